import { showNotice } from "../../app/page/status.js";

const TAPS_BETWEEN_REMINDERS = 300;
const SAVE = "To keep it safe, go to Progress and press “Save a copy”.";
export const NOT_KEPT = {
  full: `This device has no room left, so your latest work is not being kept. ${SAVE}`,
  blocked: `This browser will not let calcmath keep your work, so it lasts only until you close or reload this tab. ${SAVE}`,
  unreadable: `Your earlier work cannot be read here. It has been left as it is, and new work is not being kept. ${SAVE}`,
};

/** Tells the learner how safe their work is, and asks the browser to hold on to it. */
export class Keeping {
  #trouble = null;
  #hasAsked = false;

  constructor(base) {
    this.key = `calcmath-taps-since-copy ${base.pathname}`;
  }

  /** Called with each of Python's replies, before the page sees it. */
  hear(request, replies) {
    const [before, trouble] = [this.#trouble, (this.#trouble = replies.trouble)];
    if (request.type === "open") replies[0].notice = NOT_KEPT[trouble] ?? this.#reminder(request.route);
    if (request.type !== "act") return;
    if (trouble !== before) showNotice(NOT_KEPT[trouble] ?? "Your work is being kept again.");
    this.#count(replies.some(({ data }) => data?.content?.file) ? 0 : this.#count() + 1);
    if (!this.#hasAsked) navigator.storage?.persist?.().then(() => this.describe(), () => {});
    this.#hasAsked = true;
  }

  /** Fill in the footer, on a page that has one. */
  async describe() {
    const isLasting = await navigator.storage?.persisted?.().catch(() => false);
    const state = this.#trouble ? "lost" : isLasting ? "lasting" : "unsure";
    for (const line of document.querySelectorAll("[data-keeping]")) line.hidden = line.dataset.keeping !== state;
  }

  #reminder(route) {
    if (route === "progress" || this.#count() < TAPS_BETWEEN_REMINDERS) return "";
    this.#count(0);
    return `Your work is kept only in this browser, which could clear it. ${SAVE}`;
  }

  #count(taps) {
    try {
      if (taps !== undefined) localStorage.setItem(this.key, taps);
      return Number(localStorage.getItem(this.key));
    } catch {
      return 0;
    }
  }
}
