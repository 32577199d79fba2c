import { lessonEntry } from "../lesson/entry.js";
import { button, html } from "../shared/dom.js";

const NAME_LABEL = "Your first and last name";

function lineForm(label, attributes, verb, isMain, onsend) {
  const box = html("input", { class: "cm-input", required: true, autocomplete: "off", spellcheck: "false", ...attributes });
  const onsubmit = (event) => {
    event.preventDefault();
    onsend(box.value);
  };
  const send = html("button", { class: `cm-button ${isMain ? "cm-primary" : ""}` }, verb);
  return html("form", { onsubmit }, html("label", {}, label, box), send);
}

function homeworkPanel(key, heading, ...body) {
  return html("section", { class: "cm-panel cm-homework", "data-homework": key }, html("h2", { tabindex: -1 }, heading), body);
}

export function linkForm(act) {
  return lineForm("The link from your teacher", { inputmode: "url" }, "Open", true, (link) => act("paste", { link }));
}

/** It joins nobody's list until they say so, since a brother or sister may have had the last turn. */
export function homeworkOffer({ heading, titles, person, switch: people }, { longestName }, act) {
  const start = (name) => act("start", { name });
  const other = (label) => people && html("a", { class: person ? "cm-button" : null, href: people }, label);
  return homeworkPanel(
    "new",
    heading,
    html("ol", {}, titles.map((title) => html("li", {}, title))),
    person
      ? html(
          "div",
          { class: "cm-row" },
          button(html("span", {}, "Start as ", html("bdi", {}, person)), () => start(""), { class: "cm-button cm-primary" }),
          other("I am someone else"),
        )
      : [lineForm(NAME_LABEL, { maxlength: longestName }, "Start", true, start), html("p", {}, other("Sharing this device?"))],
  );
}

function handingIn({ key, tasks, file }, { name, longestName }, act) {
  const done = tasks.filter((task) => task.finished).length;
  const isDone = done === tasks.length;
  const handIn = (typed) => act("hand_in", { key, name: typed });
  const form = (verb, isMain) => lineForm(NAME_LABEL, { value: name, maxlength: longestName }, verb, isMain, handIn);
  if (file?.isCurrent) {
    return [
      html(
        "div",
        { class: "cm-to-send", tabindex: -1 },
        html("b", {}, "Send your file to your teacher, if you have not yet."),
        html("p", {}, "Look in your downloads for ", html("bdi", {}, file.name), ". Send it as you would any other homework."),
        !isDone && html("p", {}, `It shows ${done} of ${tasks.length} done. If you do more, hand in again.`),
      ),
      form("Hand in again", false),
    ];
  }
  const advice = file
    ? `You have done more since you made your file on ${file.day}. Hand in again, and send the new file.`
    : isDone
      ? "All done! Hand in makes a small file for you to send to your teacher."
      : `${done} of ${tasks.length} done. Hand in makes a small file for your teacher, even if you cannot finish.`;
  return [html("p", {}, advice), form(file ? "Hand in again" : "Hand in", isDone || file)];
}

export function homeworkCard(homework, shown, act) {
  const { key, heading, tasks } = homework;
  const last = html("p");
  const putAway = () => act("put_away", { key });
  const offer = () => last.replaceChildren(button("Take this off my list…", ask, { class: "cm-quiet" }));
  function ask() {
    const keep = button("Keep it", offer);
    last.replaceChildren(html("span", { class: "cm-row" }, "Your work stays, and the link brings it back.", keep, button("Take it off", putAway)));
    keep.focus();
  }
  offer();
  return homeworkPanel(
    key,
    heading,
    html("ul", {}, tasks.map(lessonEntry)),
    shown.atHome ? [handingIn(homework, shown, act), last] : html("p", { class: "cm-muted" }, "Your teacher can see what you do here, so it needs no file."),
  );
}
