import { prefersStillness } from "../../shared/dom.js";

const GLIDE = { duration: 240, easing: "cubic-bezier(.2, .7, .2, 1)" };

/** Where each card that could move is now: only a spot's top two can. */
export function notePlaces(board) {
  const cards = board.querySelectorAll(".cm-card:nth-last-child(-n + 2)");
  return new Map([...cards].map((card) => [card, [card.parentNode, card.getBoundingClientRect()]]));
}

/** Animate every card that has changed spot, or was dragged, from its old place to its new. */
export function glide(board, before, stock) {
  const journeys = [];
  for (const card of board.querySelectorAll(".cm-card:last-child")) {
    const [spot, from] = before.get(card) ?? [];
    if (card.classList.contains("cm-held")) continue;
    if (from && (spot !== card.parentNode || card.style.translate)) journeys.push([card, from]);
    else if (!from && card.parentNode.dataset.spot === "H") journeys.push([card, null]);
  }
  for (const [card, from] of journeys) {
    if (from || !stock.isConnected) glideFrom(card, from);
    else glideFrom(card, stock.getBoundingClientRect(), "rotateY(90deg)");
  }
}

/** Drop any drag offset, and slide a card home from a rectangle on the screen. */
export function glideFrom(card, from, turn = "") {
  card.style.translate = "";
  if (!from || prefersStillness()) return;
  for (const animation of card.getAnimations()) animation.cancel();
  const to = card.getBoundingClientRect();
  const transform = `translate(${from.left - to.left}px, ${from.top - to.top}px) ${turn}`;
  // Only the transform is animated, which the browser can do without laying the page out.
  card.style.zIndex = turn ? 5 : 10;
  card.animate([{ transform }, { transform: "none" }], GLIDE).onfinish = () => {
    card.style.zIndex = "";
  };
}
