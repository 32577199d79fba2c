import { connect } from "./link.js";
import { Outputs } from "./outputs.js";
import { showNotice, showState } from "./status.js";

function watchMenu() {
  const menu = document.querySelector(".cm-menu");
  const isOpen = () => menu.getAttribute("aria-expanded") === "true";
  addEventListener("click", (event) => {
    menu.setAttribute("aria-expanded", menu.contains(event.target) && !isOpen());
  });
  addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    menu.setAttribute("aria-expanded", false);
    menu.focus();
  });
}

function bringToLife(main) {
  const outputs = new Outputs(main, (...message) => link.send(...message));
  const link = connect(main.dataset, {
    async onReady(page, { fresh, unconfirmed }) {
      if (!fresh) return outputs.refresh(page);
      const isWhole = await outputs.draw(page, unconfirmed);
      const doubt = "The page had to start again, so check that your last move or answer is there.";
      showNotice(page.notice || (isWhole ? "" : doubt));
    },
    onMessage(message) {
      if (message.type === "view") outputs.hear(message.model, message.data);
      else dispatchEvent(new CustomEvent("cm-message", { detail: message }));
    },
    onState: showState,
  });
}

watchMenu();
const notebook = document.querySelector("main[data-route]");
if (notebook) bringToLife(notebook);
