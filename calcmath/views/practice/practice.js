import { setChildren } from "../shared/dom.js";
import { guardLateTaps } from "../shared/taps.js";
import { defineView } from "../shared/view.js";
import { menuScreen } from "./menu.js";
import { roundScreen } from "./round.js";
import { summaryScreen } from "./summary.js";

export default defineView("cm-practice", ({ root, act, signal }) => {
  let round, run, drawn;
  signal.addEventListener("abort", () => round?.leave());
  return (shown) => {
    const arriving = root.dataset.screen !== shown.screen || run !== shown.run;
    if (arriving && round?.leave()) guardLateTaps();
    run = shown.run;
    root.dataset.screen = shown.screen;
    if (shown.screen === "question") {
      if (arriving) setChildren(root, (round = roundScreen(act)).node);
      round.draw(shown);
    } else {
      round = null;
      setChildren(root, (shown.screen === "menu" ? menuScreen : summaryScreen)(shown, act));
      // Not a button: the Enter that ends a sprint would start another.
      if (drawn) root.querySelector("h1").focus({ preventScroll: true });
    }
    if (drawn && arriving && root.getBoundingClientRect().top < 0) root.scrollIntoView();
    drawn = true;
  };
});
