import { questionPanel } from "../question/panel.js";
import { button, html, setAttribute } from "../shared/dom.js";
import { defineView } from "../shared/view.js";

export default defineView("cm-asked", ({ root, act }) => {
  const title = html("p", { class: "cm-asked-title" });
  const panel = questionPanel(act);
  const retry = button("", () => act("retry"), { class: "cm-button cm-retry" });
  const more = html("p", { class: "cm-asked-more cm-muted" }, "Answer this to see what comes next.");
  root.append(html("div", { class: "cm-panel" }, title, panel.node, retry), more);
  return (shown) => {
    root.hidden = !shown.question;
    setAttribute(root, "data-holds-back", shown.holdsBack);
    if (!shown.question) return;
    const retried = document.activeElement === retry;
    root.dataset.question = shown.id;
    title.textContent = shown.title;
    panel.draw(shown.question);
    retry.textContent = shown.retry;
    retry.hidden = shown.question.outcome === "open";
    more.hidden = !shown.holdsBack;
    if (retried && retry.hidden) panel.focus();
  };
});
