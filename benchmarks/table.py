"""One player at the table: `uv run python -m benchmarks.table`.

Chromium plays whole games on the real server, with animation on, at a quick player's pace. A tap is
timed in the page, from the lifting of the finger until the new position is in the document and laid
out; "painted" adds the next frame. The first card is timed from the start of navigation, with a
warm browser cache.
"""

import math
import statistics
import tempfile
import time

from tests.browser.browsing import chromium, new_page, visit
from tests.browser.table import centre, expect_moves, park, spot
from tests.games import by_tips
from tests.servers import Calcmath

GAMES, PAGE_LOADS, TIPS_DEALS = 2, 7, 2000
PRESS_MILLISECONDS, THINKING_SECONDS, DOUBLE_TAP_PIXELS = 70, 0.26, 40

STOPWATCH = """
window.taps = [];
let tapped = null;
addEventListener("click", (event) => (tapped = event.timeStamp), true);
new MutationObserver((changes) => {
  const isDraw = changes.some((change) => change.attributeName === "data-draws");
  if (!document.querySelector(".cm-card") || (window.firstCard && !isDraw)) return;
  document.body.getBoundingClientRect();
  window.firstCard ??= performance.now();
  if (tapped === null) return;
  const [start, drawn] = [tapped, performance.now()];
  tapped = null;
  requestAnimationFrame(() =>
    setTimeout(() => taps.push([drawn - start, performance.now() - start])));
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-draws"] });
"""


def play(page, game):
    """Playwright's checks after a click would run in the page while the tap is being timed."""
    time.sleep(2)
    last = (0, 0)
    for position, move in zip(game.positions, game.moves, strict=False):
        places = [park(page, move.target) if move.to_pile is not None else spot(page, move.source)]
        if move.to_pile is None and len(position.takers(position.face_up()[move.source])) > 1:
            places.append(spot(page, move.target))
        for place in places:
            if math.dist(last, centre(place)) < DOUBLE_TAP_PIXELS:
                time.sleep(THINKING_SECONDS)  # Any sooner, it would be taken for a double tap.
            last = centre(place)
            page.mouse.click(*last, delay=PRESS_MILLISECONDS)
            time.sleep(THINKING_SECONDS)
    expect_moves(page, len(game.moves))


def report(name, milliseconds):
    median, high = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(f"{name}: median {median:.1f} ms, 95th percentile {high:.1f} ms (n={len(milliseconds)})")


def main():
    with tempfile.TemporaryDirectory() as folder, Calcmath(folder) as server, chromium() as browser:
        page = new_page(browser, motion=True)
        page.add_init_script(STOPWATCH)
        taps, first_cards = [], []
        for number in range(1, GAMES + 1):
            play(visit(page, f"{server.url}play?deal={number}"), by_tips(number))
            taps += page.evaluate("taps")
        for _ in range(PAGE_LOADS):
            time.sleep(1)  # A player does not reload in a tight loop.
            first_cards.append(visit(page, f"{server.url}play?deal=99").evaluate("firstCard"))
    report("Tap to redraw", [drawn for drawn, _ in taps])
    report("Tap to painted", [painted for _, painted in taps])
    report("First card", first_cards)
    wins = sum(by_tips(number).status == "won" for number in range(1, TIPS_DEALS + 1))
    print(f"The tips coach wins {wins} of {TIPS_DEALS} deals: {wins / TIPS_DEALS:.1%}")


if __name__ == "__main__":
    main()
