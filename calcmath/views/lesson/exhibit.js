import { artwork, button, html, setAttribute, setChildren } from "../shared/dom.js";
import { defineView } from "../shared/view.js";

/** A list to choose from, between a minus and a plus. */
function dialControl(name, act) {
  const turn = () => act("turn", { dial: name, place: list.selectedIndex });
  const list = html("select", { class: "cm-input", "aria-label": name, onchange: turn });
  const nudge = (by) => () => {
    if (!list.options[list.selectedIndex + by]) return;
    list.selectedIndex += by;
    turn();
  };
  const less = button("−", nudge(-1), { "aria-label": `${name}: previous` });
  const more = button("+", nudge(1), { "aria-label": `${name}: next` });
  const title = html("span", { "aria-hidden": "true" }, name);
  let listed;
  return {
    node: html("div", { class: "cm-dial" }, title, html("div", {}, less, list, more)),
    draw({ labels, place }) {
      if (listed !== labels.join()) setChildren(list, labels.map((each) => new Option(each)));
      listed = labels.join();
      list.selectedIndex = place;
      less.hidden = more.hidden = !labels.some((label) => /^−?\d+$/.test(label));
      setAttribute(less, "aria-disabled", place === 0 && "true");
      setAttribute(more, "aria-disabled", place === labels.length - 1 && "true");
    },
  };
}

export default defineView("cm-exhibit", ({ root, act }) => {
  const dialRow = html("div", { class: "cm-row cm-dials" });
  const buttonRow = html("div", { class: "cm-row cm-buttons" });
  const picture = html("div", { class: "cm-picture" });
  const caption = html("div", { class: "cm-caption", "aria-live": "polite" });
  root.append(dialRow, buttonRow, picture, caption);
  // Controls outlive a redraw, so that they keep the focus.
  const dials = new Map();
  const buttons = new Map();
  return (shown) => {
    root.hidden = !shown.look;
    if (!shown.look) return;
    root.dataset.look = shown.look;
    picture.classList.toggle("cm-prose", shown.look === "plain");
    for (const dial of shown.dials) {
      if (!dials.has(dial.name)) {
        dials.set(dial.name, dialControl(dial.name, act));
        dialRow.append(dials.get(dial.name).node);
      }
      dials.get(dial.name).draw(dial);
    }
    for (const [action, label, enabled] of shown.buttons) {
      if (!buttons.has(action)) {
        const look = buttons.size ? "cm-button" : "cm-button cm-primary";
        buttons.set(action, buttonRow.appendChild(button("", () => act(action), { class: look })));
      }
      buttons.get(action).textContent = label;
      setAttribute(buttons.get(action), "aria-disabled", !enabled && "true");
    }
    setChildren(picture, artwork(shown.picture));
    setChildren(caption, artwork(shown.caption));
    // Long work is asked for a slice at a time, so it stops when the page is closed.
    if (shown.unfinished) act("carry_on");
  };
});
