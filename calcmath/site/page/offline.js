// The service worker. It holds one version of the site, whole, and answers from that alone.
const { scope } = self.registration;
const FAMILY = `calcmath ${scope} `;
const addressOf = (path) => scope + path.split("/").map(encodeURIComponent).join("/");

async function isWhole(path, reply) {
  if (!reply?.ok) return false;
  // Some hosts rewrite HTML as they serve it.
  if (path.endsWith("index.html")) return (await reply.clone().text()).includes(SITE.version);
  const digest = await crypto.subtle.digest("SHA-256", await reply.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === SITE.files[path];
}

/** What came before a failure stays, so that the next try fetches only the rest. */
async function keepEverything() {
  const cache = await caches.open(FAMILY + SITE.version);
  const keep = async (path) => {
    const address = addressOf(path);
    const sources = [() => caches.match(address), () => fetch(address), () => fetch(address, { cache: "reload" })];
    for (const source of sources) {
      const reply = await source();
      // A copy, since a browser refuses a page that is marked as having been redirected.
      if (await isWhole(path, reply)) return cache.put(address, new Response(await reply.blob(), reply));
    }
    throw new Error(`${path} is missing, or is from another version`);
  };
  await Promise.all(Object.keys(SITE.files).map(keep));
}

async function dropOtherVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== FAMILY + SITE.version);
  await Promise.all(others.map((name) => caches.delete(name)));
  await clients.claim();
}

async function answer(request, path) {
  const cache = await caches.open(FAMILY + SITE.version);
  return (await cache.match(addressOf(path), { ignoreVary: true })) ?? fetch(request);
}

async function takeOverIfAlone(asker) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) asker.postMessage("not yet");
  else await skipWaiting();
}

addEventListener("install", (event) => event.waitUntil(keepEverything()));
addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));
addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.source)));
addEventListener("fetch", (event) => {
  const { origin, pathname, search } = new URL(event.request.url);
  if (!(origin + pathname).startsWith(scope) || event.request.method !== "GET") return;
  const path = decodeURIComponent((origin + pathname).slice(scope.length)).normalize();
  const file = [path, `${path}index.html`].find((each) => Object.hasOwn(SITE.files, each));
  if (file) event.respondWith(answer(event.request, file));
  // As a host does, for a folder.
  else if (Object.hasOwn(SITE.files, `${path}/index.html`)) {
    event.respondWith(Response.redirect(`${origin}${pathname}/${search}`));
  }
});
