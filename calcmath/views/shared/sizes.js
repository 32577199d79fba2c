/**
 * Keep `--cm-width` and `--cm-window-height` on a view's root, for the stylesheets. School tablets
 * are often too old for `cqw` and `dvh`.
 */
export function publishSizes(root, signal) {
  const publish = () => {
    if (root.clientWidth) root.style.setProperty("--cm-width", `${root.clientWidth}px`);
    root.style.setProperty("--cm-window-height", `${innerHeight}px`);
  };
  // A new width changes the height, which the observer would report as a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(publish));
  observer.observe(root);
  addEventListener("resize", publish, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  publish();
}
