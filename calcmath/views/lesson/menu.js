import { html, setChildren } from "../shared/dom.js";
import { defineView } from "../shared/view.js";

function lessonEntry({ title, summary, link, questions, done }) {
  const complete = questions > 0 && done === questions;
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
      html("span", { class: "cm-lesson-bar", style: `--done:${done / (questions || 1)}` }),
    ),
  );
}

export default defineView("cm-lessons", ({ root }) => (shown) => {
  root.hidden = !shown.lessons;
  if (!shown.lessons) return;
  setChildren(
    root,
    shown.ending && html("p", { class: "cm-ending" }, shown.ending),
    shown.ending && shown.lessons.length > 0 && html("p", {}, "Up next:"),
    shown.lessons.length > 0 && html("ul", {}, shown.lessons.map(lessonEntry)),
    !shown.ending && !shown.lessons.length && html("p", {}, "This folder has no lessons yet."),
    shown.lessons.some(({ link }) => !link) &&
      html("p", { class: "cm-muted" }, "Lessons cannot be opened from this page."),
    (shown.menu || shown.practice) &&
      html(
        "div",
        { class: "cm-row" },
        shown.practice && html("a", { class: "cm-button", href: shown.practice }, "Practise this"),
        shown.menu && html("a", { class: "cm-button", href: shown.menu }, "All lessons"),
      ),
  );
});
