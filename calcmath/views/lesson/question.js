import { questionPanel } from "../question/panel.js";
import { button, html, setAttribute } from "../shared/dom.js";
import { defineView } from "../shared/view.js";
import { holdsBackProse } from "./waiting.js";

export default defineView("cm-asked", ({ root, act, signal }) => {
  const title = html("p", { class: "cm-asked-title" });
  const panel = questionPanel(act);
  const retry = button("", () => act("retry"), { class: "cm-button cm-retry" });
  const more = html("p", { class: "cm-asked-more cm-muted" }, "Answer this to see what comes next.");
  const corrected = html("p", { class: "cm-muted" }, "This question has been corrected since you answered it.");
  const holdBack = holdsBackProse(root, signal);
  root.append(html("div", { class: "cm-panel" }, title, corrected, panel.node, retry), more);
  return (shown) => {
    root.hidden = !shown.question;
    holdBack(shown.holdsBack);
    if (!shown.question) return;
    const retried = document.activeElement === retry;
    root.dataset.question = shown.id;
    title.textContent = shown.title;
    setAttribute(root, "data-solved", shown.question.outcome === "right");
    corrected.hidden = !shown.corrected;
    panel.draw(shown.question);
    retry.textContent = shown.retry;
    retry.hidden = shown.question.outcome === "open";
    more.hidden = !shown.holdsBack;
    if (retried && retry.hidden) panel.focus();
  };
});
