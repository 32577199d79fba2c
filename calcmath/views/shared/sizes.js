/**
 * Tell the stylesheets what school tablets are often too old to work out: which view a cell holds,
 * whether it fills the page, `--cm-width` and `--cm-window-height`. Returns a function to do it now.
 */
export function publishSizes(root, className, signal) {
  const publish = () => {
    root.closest(".cm-cell")?.classList.add(`${className}-cell`);
    if (root.matches(".cm-fills-page")) root.closest(".cm-page")?.classList.add("cm-filled");
    if (root.clientWidth) root.style.setProperty("--cm-width", `${root.clientWidth}px`);
    root.style.setProperty("--cm-window-height", `${innerHeight}px`);
  };
  // A new width changes the height, which the observer would report as a loop.
  const observer = new ResizeObserver(() => requestAnimationFrame(publish));
  observer.observe(root);
  addEventListener("resize", publish, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  publish();
  return publish;
}
