const HOLDING = "data-cm-holding";

/** Mark all that surrounds the first unfinished question, for waiting.css. */
function markHolders() {
  const holders = new Set();
  const question = document.querySelector("[data-holds-back]");
  for (let node = question; node; node = node.parentElement) holders.add(node);
  for (const node of document.querySelectorAll(`[${HOLDING}]`)) {
    if (!holders.has(node)) node.removeAttribute(HOLDING);
  }
  for (const node of holders) node.toggleAttribute(HOLDING, true);
}

/** Returns a function that is told whether all below this view is to stay out of sight. */
export function holdsBackProse(root, signal) {
  // A view may be drawn before it is put in the page. It gains a size when it gets there.
  const arrival = new ResizeObserver(() => requestAnimationFrame(markHolders));
  arrival.observe(root);
  signal.addEventListener("abort", () => arrival.disconnect());
  return (holdsBack) => {
    root.toggleAttribute("data-holds-back", Boolean(holdsBack));
    markHolders();
  };
}
