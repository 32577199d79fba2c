import { html } from "./dom.js";

// Children's double taps are up to half a second apart.
const GUARD_MILLISECONDS = 500;
const GUARD_PIXELS = 48;
const MEANT_TO_REPEAT = "input, select, textarea, label, a, [data-repeats]";
const GLASS = `position:fixed;top:0;left:0;width:${GUARD_PIXELS}px;height:${GUARD_PIXELS}px;
  z-index:2147483647;touch-action:manipulation;transform:scale(0)`;

function glassIn(parent) {
  const keepFocus = (event) => event.preventDefault();
  return (
    parent.querySelector(":scope > .cm-tap-guard") ??
    parent.appendChild(html("div", { class: "cm-tap-guard", style: GLASS, onmousedown: keepFocus }))
  );
}

/**
 * Lay glass over part of the window for a moment. An open dialog needs a pane of its own. Panes are
 * kept and moved, which costs the browser no layout.
 */
function guard(transform) {
  for (const glass of [document.body, ...document.querySelectorAll("dialog[open]")].map(glassIn)) {
    glass.style.transform = transform;
    clearTimeout(glass.lifting);
    glass.lifting = setTimeout(() => (glass.style.transform = "scale(0)"), GUARD_MILLISECONDS);
  }
}

/**
 * The second half of a double tap must not land on whatever the first half brings up. A control
 * that is meant to be tapped in a run, such as Undo or a digit, has `data-repeats`.
 */
export function guardSecondTaps(root) {
  root.addEventListener("click", ({ detail, target, clientX, clientY }) => {
    const byKeyboard = detail === 0;
    if (byKeyboard || target.closest(`${MEANT_TO_REPEAT}, .cm-tap-guard`)) return;
    const [left, top] = [clientX, clientY].map((centre) => centre - GUARD_PIXELS / 2);
    guard(`translate(${left}px, ${top}px)`);
  });
}

/** For a screen that has just changed by itself: a tap on its way was meant for the old one. */
export function guardLateTaps() {
  guard("scale(1000)");
}
