const WAIT_MS = 2000;
let registering;

/** Keep the whole site on this device. `onKept` is called once it is there. */
export function keepOffline(base, onKept) {
  // A site that is not served over HTTPS has no service worker, and works only online.
  try {
    registering ??= navigator.serviceWorker.register(new URL("offline.js", base)).catch(() => null);
    navigator.serviceWorker.ready.then(onKept, () => {});
  } catch {}
}

/** Between pages: change to a new version, if one has arrived whole and no other tab is open. */
export async function takeUpdate() {
  const waiting = (await registering)?.waiting;
  if (!waiting) return false;
  return new Promise((resolve) => {
    navigator.serviceWorker.oncontrollerchange = () => resolve(true);
    navigator.serviceWorker.onmessage = () => resolve(false);
    setTimeout(resolve, WAIT_MS, false);
    waiting.postMessage("take over");
  });
}
