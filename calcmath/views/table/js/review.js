import { button, html, svg } from "../../shared/dom.js";
import { snapshot } from "./snapshot.js";

const PLOT = { width: 420, height: 190, left: 42, right: 14, top: 36, bottom: 24 };
const PIN_RADIUS = 11;

function chancePlot({ chances, moments: others, loss }) {
  const moments = [...others, ...(loss ? [loss] : [])].sort((a, b) => a.index - b.index);
  const moves = Math.max(chances.length - 1, 1);
  const floor = PLOT.height - PLOT.bottom;
  const x = (move) => PLOT.left + (move / moves) * (PLOT.width - PLOT.left - PLOT.right);
  const y = (chance) => floor - chance * (floor - PLOT.top);
  const points = chances.map((chance, move) => `${x(move)},${y(chance)}`).join(" ");
  const ends = [chances[0], chances.at(-1)].map((chance) => `${Math.round(chance * 100)}%`);
  const label = `The coach’s chance went from ${ends.join(" to ")} over ${moves} moves.`;
  const ticks = [...chances.keys()].filter((move) => move > 0 && move % 10 === 0);
  // Pins stand in a row above the plot, nudged apart where moves are close.
  const spacing = 2 * PIN_RADIUS + 2;
  let lastPin = -Infinity;
  const pin = ({ index }, at) => {
    const rightmost = PLOT.width - (moments.length - at - 0.5) * spacing;
    lastPin = Math.min(Math.max(x(index), lastPin + spacing), rightmost);
    return svg(
      "g",
      {},
      svg("line", { x1: lastPin, y1: PIN_RADIUS, x2: x(index), y2: y(chances[index]) }),
      svg("circle", { cx: x(index), cy: y(chances[index]), r: 3.5 }),
      svg("circle", { cx: lastPin, cy: PIN_RADIUS + 1, r: PIN_RADIUS }),
      svg("text", { x: lastPin, y: PIN_RADIUS + 5, "text-anchor": "middle" }, index + 1),
    );
  };
  return svg(
    "svg",
    { class: "cm-chances", viewBox: `0 0 ${PLOT.width} ${PLOT.height}`, role: "img", "aria-label": label },
    [0, 0.5, 1].map((chance) => [
      svg("line", { x1: x(0), x2: x(moves), y1: y(chance), y2: y(chance) }),
      svg("text", { x: x(0) - 6, y: y(chance) + 4, "text-anchor": "end" }, `${chance * 100}%`),
    ]),
    svg("text", { x: x(0), y: floor + 20, "text-anchor": "end" }, "Move"),
    ticks.map((move) => svg("text", { x: x(move), y: floor + 20, "text-anchor": "middle" }, move)),
    svg("polygon", { points: `${x(0)},${floor} ${points} ${x(moves)},${floor}` }),
    svg("polyline", { points }),
    moments.map(pin),
  );
}

export function reviewProgress(share) {
  const bar = html("progress", { value: share });
  return html("label", { class: "cm-reviewing" }, "The coach is going through your game…", bar);
}

function lossPanel(table, loss) {
  const retry = loss.retry === loss.index ? "Try again from here" : `Try again from move ${loss.retry + 1}`;
  return html(
    "section",
    { class: "cm-panel cm-loss", "data-losing": true },
    html("h3", {}, `Move ${loss.index + 1}: ${loss.played}`),
    html("p", {}, loss.reason),
    html("figure", {}, snapshot(table, loss), html("figcaption", {}, html("small", {}, loss.caption))),
    html("p", {}, loss.loop_reason),
    loss.rule && html("p", { class: "cm-rule" }, html("b", {}, loss.rule), " ", loss.remedy),
    html(
      "div",
      { class: "cm-row" },
      button(retry, () => table.act("retry", { index: loss.retry }), { class: "cm-button cm-primary" }),
      loss.retry !== loss.index &&
        button(`Go to move ${loss.index + 1}`, () => table.act("retry", { index: loss.index })),
    ),
  );
}

export function reviewPage(table, review) {
  const moment = ({ index, played, notes }) =>
    html(
      "li",
      { class: "cm-panel" },
      html("b", {}, `Move ${index + 1}: ${played}`),
      notes.map((note) => html("p", {}, note)),
      button("Try again from here", () => table.act("retry", { index })),
    );
  const puzzles = review.puzzles.map(({ label, href }) => html("a", { class: "cm-button", href }, label));
  const caveat =
    "This is the coach’s chance of winning from each of your positions, not yours. " +
    "An unlucky card can make it fall too.";
  return [
    html("p", {}, html("b", {}, review.summary), " ", review.praise),
    review.loss && lossPanel(table, review.loss),
    review.habit && html("p", {}, review.habit),
    puzzles.length > 0 && html("p", { class: "cm-row" }, puzzles),
    chancePlot(review),
    html("p", {}, html("small", {}, caveat)),
    html("ol", { class: "cm-moments" }, review.moments.map(moment)),
  ];
}
