import { html, setChildren } from "../../shared/dom.js";

const ROOMY_PIXELS = 860; // Where layout.css puts a panel beside the cards.

/** The four orders, marking how far each foundation has come. */
export function mountSequences({ root, act, shown, signal }) {
  const node = html("section", { class: "cm-sequences", "aria-label": "Sequences" });
  let roomy = false;
  let drawn;
  let report = () => {};

  function order(symbols, index) {
    const { step, name, cards } = shown().spots[`F${index + 1}`];
    const items = symbols.map((symbol, at) => {
      const played = at < cards.length;
      const attributes = { class: played && "cm-played", "aria-current": at === cards.length && "step" };
      return html("li", attributes, symbol, played && html("span", { class: "cm-spoken" }, " played"));
    });
    const list = html("ol", { "aria-label": `The ${name}` }, items);
    return html("div", {}, html("b", {}, `+${step}`), list);
  }

  function draw() {
    const { settings, orders, spots } = shown();
    node.hidden = !(settings.sequences ?? (roomy && settings.help !== "none"));
    report(!node.hidden);
    const content = JSON.stringify([orders, orders.map((_, at) => spots[`F${at + 1}`].rank)]);
    if (node.hidden || content === drawn) return;
    drawn = content;
    setChildren(node, orders.map(order));
  }

  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (roomy === contentRect.width >= ROOMY_PIXELS) return;
    roomy = !roomy;
    requestAnimationFrame(draw);
  });
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());

  return {
    node,
    draw,
    toggle: () => act("choose", { setting: "sequences", value: node.hidden }),
    onShow: (listener) => (report = listener),
  };
}
