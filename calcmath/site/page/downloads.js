/** Fetching the packs that `SITE` lists. */
export class Downloads {
  #held = new Map(); // compressed, by name

  constructor(onProgress) {
    this.onProgress = onProgress;
  }

  /** A promise of each, unzipped. Their progress is reported as one. */
  fetch(names) {
    const total = names.reduce((sum, name) => sum + SITE.packs[name].size, 0);
    let loaded = 0;
    const counting = (chunk, stream) => {
      this.onProgress((loaded += chunk.length), total);
      stream.enqueue(chunk);
    };
    return names.map(async (name) => {
      const reply = await fetch(this.#address(name));
      if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
      this.#held.delete(name);
      const counted = reply.body.pipeThrough(new TransformStream({ transform: counting }));
      const unzipped = new Response(counted.pipeThrough(new DecompressionStream("gzip")));
      return new Uint8Array(await unzipped.arrayBuffer());
    });
  }

  /** Still compressed, for an `import`, which cannot wait for a promise. */
  fetchAtOnce(name) {
    const held = this.#held.get(name);
    this.#held.delete(name);
    if (held) return held;
    const request = new XMLHttpRequest();
    request.open("GET", this.#address(name), false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${request.responseURL}: ${request.status}`);
    return new Uint8Array(request.response);
  }

  /** Not every browser lets the request above see what is kept for working offline. */
  async holdKept(names) {
    for (const name of names.filter((each) => !this.#held.has(each))) {
      const kept = await self.caches?.match(this.#address(name));
      if (kept) this.#held.set(name, new Uint8Array(await kept.arrayBuffer()));
    }
  }

  #address(name) {
    return new URL(`../../${SITE.packs[name].path}`, location.href).href;
  }
}
