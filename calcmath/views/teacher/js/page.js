import { button, html, setChildren } from "../../shared/dom.js";
import { defineView } from "../../shared/view.js";
import { dialogs } from "./dialogs.js";
import { factsTab, lessonTab } from "./lesson.js";
import { countOf, region } from "./parts.js";
import { registerTab, resultsTab } from "./records.js";
import { joinTab, nowTab } from "./room.js";

const REFRESH_MS = 500;
const PATIENCE_MS = 5000;
const TABS = {
  join: ["Join", joinTab],
  now: ["Right now", nowTab],
  lesson: ["Lesson", lessonTab],
  facts: ["Facts", factsTab],
  register: ["Pupils", registerTab],
  results: ["Results", resultsTab],
};

function noClass() {
  return html(
    "div",
    { class: "cm-panel" },
    html("h2", {}, "Teaching a class?"),
    html("p", {}, "Start calcmath with ", html("code", {}, "calcmath class serve"), ", and your page will open."),
  );
}

function mountTeachersPage({ root, act, model, signal }) {
  const shown = () => model.get("shown");
  if (shown().noClass) return () => setChildren(root, noClass());
  const complaint = html("p", { class: "cm-trouble", role: "alert" });
  const page = {
    shown,
    act(...what) {
      complaint.remove();
      act(...what);
    },
    open: (kind) => sheet.open(kind),
    complain(text) {
      complaint.textContent = text;
      (sheet.node.open ? sheet.node : root).append(complaint);
    },
  };
  const sheet = dialogs(page);
  const toggle = (name, on, label) =>
    button(label, () => page.act("switch", { name, on: !on }), { "data-key": name, "data-on": on });

  const title = region(html("div", { class: "cm-class-name" }), (name, base) => [
    html("h2", { title: name }, name),
    html("a", { href: `${base}teacher/classes` }, "Change class"),
  ]);
  const standing = region(html("p", { class: "cm-standing" }), (here, size, code) => [
    html("span", {}, html("b", {}, here), size ? ` of ${countOf(size, "pupil")} here` : " pupils here"),
    html("span", {}, "Code ", html("b", {}, code)),
  ]);
  const controls = region(html("div", { class: "cm-row" }), (paused, hidden) => [
    button("Send everyone to…", () => sheet.open("send"), { class: "cm-button cm-primary", "data-key": "send" }),
    toggle("paused", paused, paused ? "Carry on" : "Pause all screens"),
    toggle("hide_names", hidden, hidden ? "Show names" : "Hide names"),
  ]);
  const tabs = region(html("nav", { "aria-label": "Your class" }), (current) =>
    Object.entries(TABS).map(([tab, [label]]) =>
      button(label, () => page.act("open_tab", { tab }), {
        class: "cm-tab",
        "data-key": tab,
        "aria-current": tab === current && "true",
      }),
    ),
  );
  const task = region(html("p", { class: "cm-task", role: "status" }), (sent, paused) => [
    paused && html("b", { class: "cm-paused" }, "All screens are paused"),
    sent && html("span", {}, "Sent to ", html("b", {}, sent)),
  ]);
  const report = region(html("div", { role: "status" }), (lines) => {
    const text = html("div", {}, lines.map((line) => html("p", {}, line)));
    return lines.length > 0 && html("div", { class: "cm-news" }, text, button("OK", () => page.act("dismiss")));
  });
  const body = html("div", { class: "cm-tab-body" });
  const panels = Object.fromEntries(Object.entries(TABS).map(([tab, [, make]]) => [tab, make(page)]));
  root.append(
    html("div", { class: "cm-bar" }, title.node, standing.node, controls.node),
    html("div", { class: "cm-tabs" }, tabs.node, task.node),
    report.node,
    body,
    sheet.node,
  );

  let askedAt = -Infinity;
  model.on("msg:custom", ({ refreshing }) => refreshing && (askedAt = -Infinity));
  function refresh() {
    if (document.documentElement.dataset.cmState !== "ready" || performance.now() - askedAt < PATIENCE_MS) return;
    askedAt = performance.now();
    // Not through `act`, which would wipe a message before it has been read.
    model.send({ action: "refresh" });
  }
  const timer = setInterval(refresh, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  return (latest) => {
    title.draw(latest.name, latest.baseUrl);
    standing.draw(latest.here, latest.size, latest.code);
    controls.draw(latest.paused, latest.hide_names);
    tabs.draw(latest.tab);
    task.draw(latest.task, latest.paused);
    report.draw(latest.report);
    if (body.firstChild !== panels[latest.tab].node) setChildren(body, panels[latest.tab].node);
    panels[latest.tab].draw(latest);
    sheet.draw(latest);
    root.dataset.tab = latest.tab;
    if (latest.panel?.unread) refresh();
  };
}

export default defineView("cm-teacher", mountTeachersPage);
