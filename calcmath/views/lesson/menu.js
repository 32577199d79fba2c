import { html, setChildren } from "../shared/dom.js";
import { defineView } from "../shared/view.js";

function lessonEntry({ title, summary, link, questions, done, finished: complete }) {
  const count = `${questions} ${questions === 1 ? "question" : "questions"}`;
  const progress = complete ? "✓ Done" : done ? `${done} of ${count}` : questions > 0 && count;
  return html(
    "li",
    {},
    html(
      link ? "a" : "div",
      { href: link, class: "cm-lesson", "data-complete": complete },
      html("strong", {}, title),
      html("span", { class: "cm-muted" }, summary),
      html("span", { class: "cm-lesson-progress" }, progress),
      html("span", { class: "cm-lesson-bar", style: `--done:${complete ? 1 : done / (questions || 1)}` }),
    ),
  );
}

function taskLists(tasks) {
  const toDo = tasks.filter((task) => task.open);
  const over = tasks.filter((task) => !task.open);
  return [
    toDo.length > 0 && [html("h2", {}, "To do"), html("ul", { class: "cm-to-do" }, toDo.map(lessonEntry))],
    !toDo.length && html("p", { class: "cm-ending" }, over.length ? "You have nothing left to do." : "You have no tasks just now."),
    over.length > 0 && [html("h2", {}, "Finished"), html("ul", {}, over.map(lessonEntry))],
  ];
}

export default defineView("cm-lessons", ({ root }) => (shown) => {
  if (shown.tasks) return setChildren(root, taskLists(shown.tasks));
  root.hidden = !shown.lessons;
  if (!shown.lessons) return;
  setChildren(
    root,
    shown.ending && html("p", { class: "cm-ending" }, shown.ending),
    shown.ending && shown.lessons.length > 0 && html("p", {}, "Up next:"),
    shown.lessons.length > 0 && html("ul", {}, shown.lessons.map(lessonEntry)),
    !shown.ending && !shown.lessons.length && html("p", {}, "There are no lessons here yet."),
    shown.lessons.some(({ link }) => !link) &&
      html("p", { class: "cm-muted" }, "Lessons cannot be opened from this page."),
    (shown.menu || shown.practice) &&
      html(
        "div",
        { class: "cm-row" },
        shown.practice && html("a", { class: "cm-button", href: shown.practice }, "Practise this"),
        shown.list && html("a", { class: "cm-button", href: shown.list }, "My tasks"),
        shown.menu && html("a", { class: "cm-button", href: shown.menu }, "All lessons"),
      ),
  );
});
