"""Robot players on the same deals, with a progress bar and a plot of their wins."""

import time
from collections.abc import Mapping
from html import escape
from itertools import accumulate
from math import ceil
from statistics import mean
from typing import Any

from calcmath.game import Position, Rules
from calcmath.game.rules import is_whole
from calcmath.learn.players import Player, ending
from calcmath.views.lesson.exhibit import Exhibit
from calcmath.views.lesson.paper import on_screen
from calcmath.views.view import action

_SLICE_SECONDS, _PAPER_SECONDS = 0.2, 20
_MOST_PLAYERS, _MOST_GAMES = 4, 1000
_WIDTH, _HEIGHT, _GRID_LINES = 300, 150, 5


class Simulation(Exhibit):
    def __init__(self, players: Mapping[str, Player], games: int, rules: Rules) -> None:
        super().__init__()
        if not isinstance(players, Mapping) or not 1 <= len(players) <= _MOST_PLAYERS:
            raise ValueError(f'Give 1 to {_MOST_PLAYERS} players, as {{"Name": park_anywhere}}.')
        if not all(map(callable, players.values())):
            raise ValueError("A player is a function, such as park_anywhere, with no brackets.")
        if not is_whole(games) or not 1 <= games <= _MOST_GAMES:
            raise ValueError(f"A simulation plays from 1 to {_MOST_GAMES} games at a time.")
        self._players, self._batch, self._rules = players, games, rules
        self._endings: dict[str, list[Position]] = {name: [] for name in players}
        self._played = self._wanted = 0

    def on_paper(self) -> dict[str, Any]:
        self._wanted = self._batch
        self._play_for(_PAPER_SECONDS)
        return {"html": on_screen("watch these games being played.") + self._scores()}

    @action
    def _start(self) -> None:
        if self._played == self._wanted:
            self._wanted += self._batch
            self._draw()

    @action
    def _carry_on(self) -> None:
        self._play_for(_SLICE_SECONDS)
        self._draw()

    def _play_for(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while self._played < self._wanted:
            ends = [ending(each, self._played + 1, self._rules) for each in self._players.values()]
            for endings, end in zip(self._endings.values(), ends, strict=True):
                endings.append(end)
            self._played += 1
            if time.monotonic() > deadline:
                return

    def _content(self) -> dict[str, Any]:
        return {**super()._content(), "unfinished": self._played < self._wanted}

    def _buttons(self) -> list[tuple[str, str, bool]]:
        label = f"Play {self._batch} {'more' if self._wanted else 'games'}"
        return [("start", label, self._played == self._wanted)]

    def _caption(self) -> str:
        if not self._wanted:
            return "Every player will get the same deals."
        return f"Each has played {self._played} games." if self._played == self._wanted else ""

    def _picture(self) -> str:
        if not self._wanted:
            return ""
        done = self._batch - (self._wanted - self._played)
        bar = f'<progress aria-label="Games played" max="{self._batch}" value="{done}"></progress>'
        wins = [
            list(accumulate((end.status == "won" for end in endings), initial=0))
            for endings in self._endings.values()
        ]
        return bar + _plot(wins, self._wanted) + self._scores()

    def _scores(self) -> str:
        rows = "".join(
            f'<tr><th scope="row"><svg width="34" height="10" aria-hidden="true">'
            f'<path class="cm-series cm-series-{index}" d="M0 5H30"/></svg> {escape(name)}</th>'
            f"<td>{sum(end.status == 'won' for end in endings)} of {self._played}</td>"
            f"<td>{mean([sum(end.heights) for end in endings] or [0]):.0f}</td></tr>"
            for index, (name, endings) in enumerate(self._endings.items())
        )
        head = "<tr><th>Player</th><th>Games won</th><th>Cards home, on average</th></tr>"
        return f'<table class="cm-scores"><thead>{head}</thead><tbody>{rows}</tbody></table>'


def _plot(wins: list[list[int]], games: int) -> str:
    """Each player's running total of wins."""
    spacing = ceil(max(1, *(totals[-1] for totals in wins)) / _GRID_LINES)
    shapes = []
    for line in range(_GRID_LINES + 1):
        y = _HEIGHT * (1 - line / _GRID_LINES)
        shapes.append(
            f'<line x2="{_WIDTH}" y1="{y:.0f}" y2="{y:.0f}"/>'
            f'<text x="-8" y="{y + 4:.0f}" text-anchor="end">{line * spacing}</text>'
        )
    for index, totals in enumerate(wins):
        points = " ".join(
            f"{_WIDTH * game / games:.1f},{_HEIGHT * (1 - total / spacing / _GRID_LINES):.1f}"
            for game, total in enumerate(totals)
        )
        shapes.append(f'<polyline class="cm-series cm-series-{index}" points="{points}"/>')
    for x, label in ((0, 0), (_WIDTH / 2, "Games played"), (_WIDTH, games)):
        shapes.append(f'<text x="{x}" y="{_HEIGHT + 20}" text-anchor="middle">{label}</text>')
    return (
        f'<svg class="cm-plot" viewBox="-36 -30 {_WIDTH + 56} {_HEIGHT + 58}" role="img" '
        f'aria-label="Wins so far against games played. The table below has the totals.">'
        f'<text x="-30" y="-16">Wins so far</text>{"".join(shapes)}</svg>'
    )
