import { html } from "../../views/shared/dom.js";

/** Start Voilà's front end, which draws every output that has been left for it. */
export async function loadVoila(kernelId) {
  const base = document.body.dataset.baseUrl;
  const config = { ...(await (await fetch(`${base}voila/config`)).json()), kernelId };
  const settings = { id: "jupyter-config-data", type: "application/json" };
  document.body.append(html("script", settings, JSON.stringify(config)));
  // It starts on the window's load event, which has long gone by.
  const listen = window.addEventListener;
  window.addEventListener = (type, listener, ...options) => {
    if (type !== "load") return listen.call(window, type, listener, ...options);
    window.addEventListener = listen;
    setTimeout(listener);
  };
  for (const file of ["voila-style.js", "voila.js"]) {
    document.head.append(html("script", { src: `${config.fullStaticUrl}/${file}` }));
  }
}
