import { heatMap } from "../../progress/heat_map.js";
import { artwork, button, html } from "../../shared/dom.js";
import { countOf, errorLine, linkButton, listOr, menuOf, region, tallyLine } from "./parts.js";

const MOST_WITHOUT_SCROLLING = 12;

const SIGNS = { first: "✓", later: "(✓)", shown: "?", trying: "✗", untried: "" };

function outcomeMark(outcome, misses, attributes) {
  const count = outcome !== "first" && misses > 0 && html("small", {}, misses);
  return html("span", { class: "cm-outcome", "data-outcome": outcome, ...attributes }, SIGNS[outcome], count);
}

function gridRow({ name, here, on, cells }, outcomes) {
  const cell = ([outcome, wrong], place) => {
    const label = [outcomes[outcome], wrong.length && `tried ${wrong.join("; ")}`, place === on && "here now"]
      .filter(Boolean)
      .join(", ");
    const attributes = { role: "img", "aria-label": label, title: label, "data-on": place === on };
    return html("td", {}, outcomeMark(outcome, wrong.length, attributes));
  };
  return html("tr", { "data-here": here }, html("th", { scope: "row", title: name }, name), cells.map(cell));
}

function errorsOf(questions, chosen) {
  const question = questions[chosen];
  if (question) {
    return [
      html("h2", {}, `Question ${chosen + 1}`),
      html("p", {}, question.prompt),
      html("p", { class: "cm-muted" }, `${question.first} of ${question.tried} got it right first time.`),
      listOr(question.errors.map(errorLine), "No wrong answers."),
    ];
  }
  const every = questions.flatMap((each, place) => each.errors.map((error) => ({ ...error, number: place + 1 })));
  every.sort((one, other) => other.pupils.length - one.pupils.length);
  return [
    html("h2", {}, "Commonest wrong answers"),
    listOr(every.slice(0, 3).map(errorLine), "None so far."),
    html("p", { class: "cm-muted" }, "Press a question’s number to see more."),
  ];
}

export function lessonTab({ act, shown }) {
  let chosen = null;
  const choose = (place) => {
    chosen = place === chosen ? null : place;
    draw(shown());
  };
  const chooser = region(html("div", { class: "cm-row" }), (lessons, name, base) => {
    const onchange = ({ target }) => {
      chosen = null;
      act("open_lesson", { name: target.value });
    };
    const menu = menuOf(lessons, { "aria-label": "Lesson", "data-key": "lesson", onchange });
    menu.value = name;
    return [
      menu,
      button("Send everyone here", () => act("send_to_lesson", { name })),
      linkButton("Try it yourself", `${base}lessons/${encodeURIComponent(name)}`, { target: "_blank" }),
    ];
  });
  const numbers = region(html("tr"), (prompts, pressed) => [
    html("th", { scope: "col" }, "Question"),
    prompts.map((title, place) => {
      const details = { title, "data-key": `q${place}`, "aria-pressed": String(place === pressed) };
      return html("th", { scope: "col" }, button(place + 1, () => choose(place), details));
    }),
  ]);
  const shares = region(html("tr", { class: "cm-shares" }), (counts) => [
    html("th", { scope: "row" }, "Right first time"),
    counts.map(([first, tried]) => html("td", {}, tried ? `${first}/${tried}` : "–")),
  ]);
  const rows = region(html("tbody"), (every, outcomes) => every.map((row) => gridRow(row, outcomes)));
  const key = region(html("ul", { class: "cm-outcome-key" }), (outcomes) => [
    ["first", "later", "trying", "shown"].map((each) => html("li", {}, outcomeMark(each, 0), outcomes[each])),
    html("li", {}, outcomeMark("untried", 0, { "data-on": true }), "Here now"),
    html("li", {}, "Numbers count wrong tries."),
  ]);
  const errors = region(html("section", { class: "cm-panel cm-errors" }), errorsOf);
  // The notes are the teacher's own file, with any HTML in it already made text.
  const notes = region(html("div"), (text, projecting) =>
    html(
      "details",
      { class: "cm-panel cm-notes", open: !projecting },
      html("summary", {}, "Teacher’s notes"),
      text ? artwork(text) : html("p", {}, "This lesson has none."),
    ),
  );
  const table = html("table", { class: "cm-grid" }, html("thead", {}, numbers.node, shares.node), rows.node);
  const work = html(
    "div",
    { class: "cm-sides" },
    html("div", {}, chooser.node, key.node, html("div", { class: "cm-grid-frame" }, table)),
    html("div", { class: "cm-aside" }, errors.node, notes.node),
  );
  const none = html("p", { class: "cm-empty" }, "There are no lessons in the lessons folder.");

  function draw({ panel, lessons, baseUrl, hide_names: projecting }) {
    [work.hidden, none.hidden] = [!panel, Boolean(panel)];
    if (!panel) return;
    table.parentNode.classList.toggle("cm-fits", panel.questions.length <= MOST_WITHOUT_SCROLLING);
    chooser.draw(lessons, panel.name, baseUrl);
    numbers.draw(panel.questions.map((each) => each.prompt), chosen);
    shares.draw(panel.questions.map((each) => [each.first, each.tried]));
    rows.draw(panel.rows, panel.outcomes);
    key.draw(panel.outcomes);
    errors.draw(panel.questions, chosen);
    notes.draw(panel.notes, projecting);
  }

  return { node: html("div", {}, work, none), draw };
}

export function factsTab() {
  const map = heatMap();
  const about =
    "From practice and games. A fact needs practice when a third of the pupils who have tried it " +
    "missed it last time. It is known when two thirds know it.";
  const lists = region(html("div", { class: "cm-aside" }), (hardest, errors) => [
    html(
      "section",
      { class: "cm-panel" },
      html("h2", {}, "Missed by the most pupils"),
      listOr(hardest.map(({ prompt, names }) => tallyLine(names, html("p", {}, prompt))), "Nothing so far."),
    ),
    html(
      "section",
      { class: "cm-panel" },
      html("h2", {}, "This week’s commonest mistakes"),
      listOr(errors.map(errorLine), "None so far."),
    ),
  ]);
  const reading = html("p", { class: "cm-warning cm-reading" });
  let drawn;
  return {
    node: html("div", { class: "cm-sides" }, html("div", {}, reading, map.node, html("p", { class: "cm-muted" }, about)), lists.node),
    draw({ panel }) {
      reading.hidden = !panel.unread;
      reading.textContent = `Still reading the answers of ${countOf(panel.unread, "pupil")}…`;
      if (drawn !== (drawn = JSON.stringify(panel.maps))) map.draw(panel.maps);
      lists.draw(panel.hardest, panel.errors);
    },
  };
}
