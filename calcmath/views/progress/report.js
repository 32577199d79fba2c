import { html, setChildren } from "../shared/dom.js";
import { defineView } from "../shared/view.js";
import { heatMap } from "./heat_map.js";
import { keepingSection } from "./keeping.js";
import { pageHeading } from "./parts.js";
import { gamesTable, glance, lessonList, puzzleList, skillList } from "./sections.js";

export default defineView("cm-progress", ({ root, act, model }) => {
  const facts = heatMap((place) => act("choose_heat_map", { place }));
  const keeping = keepingSection(act, model);
  const section = (title, ...content) =>
    html("section", { class: "cm-panel" }, html("h2", {}, title), content);
  return (shown) => {
    const focused = root.contains(document.activeElement) && document.activeElement;
    facts.draw(shown.heat_maps, shown.heat_map);
    setChildren(
      root,
      pageHeading("Progress", shown.person),
      glance(shown),
      section("Facts", facts.node),
      section("Skills", skillList(shown.groups)),
      shown.lessons.length > 0 && section("Lessons", lessonList(shown.lessons)),
      section("Games", gamesTable(shown.games)),
      shown.puzzles.length > 0 && section("Puzzles", puzzleList(shown.puzzles)),
      section("Your progress is yours", keeping(shown)),
    );
    if (focused.isConnected) focused.focus({ preventScroll: true });
  };
});
