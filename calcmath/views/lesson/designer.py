"""Choosing a clock and its steps, and playing the game that they make."""

from collections.abc import Callable
from typing import Any

from calcmath.arithmetic import never_visited, sequence
from calcmath.game import Game, Rules
from calcmath.game.deals import random_number
from calcmath.game.rules import PILE_CHOICES, RANK_CHOICES
from calcmath.game.words import listed, rank_symbol
from calcmath.views.lesson.exhibit import Dial, Exhibit
from calcmath.views.lesson.paper import on_screen
from calcmath.views.view import action

_STEP_DIALS = ("First step", "Second step", "Third step", "Fourth step")


class Designer(Exhibit):
    """Hands each game that it deals to `play`."""

    def __init__(self, rules: Rules, play: Callable[[Game], None]) -> None:
        super().__init__()
        self._play, self._dealt = play, rules
        self._dials["Clock size"] = Dial(RANK_CHOICES, rules.ranks)
        self._dials["Waste piles"] = Dial(PILE_CHOICES, rules.piles)
        for name, step in zip(_STEP_DIALS, rules.steps, strict=True):
            self._dials[name] = Dial(range(1, rules.ranks), step)

    def on_paper(self) -> dict[str, Any]:
        return {"html": on_screen("choose a clock and four steps, and play the game they make.")}

    def _turned(self) -> None:
        size = self._dials["Clock size"].value
        for name in _STEP_DIALS:
            self._dials[name] = Dial(range(1, size), min(self._dials[name].value, size - 1))

    def _steps(self) -> list[int]:
        return [self._dials[name].value for name in _STEP_DIALS]

    def _rules(self) -> Rules | None:
        size, piles = self._dials["Clock size"].value, self._dials["Waste piles"].value
        try:
            return Rules(piles=piles, ranks=size, steps=self._steps())
        except ValueError:
            return None

    @action
    def _deal(self) -> None:
        if rules := self._rules():
            self._play(Game.numbered(random_number(), rules))
            self._dealt = rules
            self._draw()

    def _buttons(self) -> list[tuple[str, str, bool]]:
        return [("deal", "Deal my game", self._rules() is not None)]

    def _picture(self) -> str:
        size = self._dials["Clock size"].value

        def line(step: int) -> str:
            order = " ".join(rank_symbol(rank, size) for rank in sequence(step, size))
            missed = listed(never_visited(step, size), "or")
            verdict = f" <strong>It never reaches {missed}.</strong>" if missed else ""
            return (
                f"<p><strong>{'✗' if missed else '✓'} Step {step}:</strong> {order}.{verdict}</p>"
            )

        return "".join(map(line, self._steps()))

    def _caption(self) -> str:
        rules = self._rules()
        if rules == self._dealt:
            return "These rules work, and they are on the table below."
        if rules:
            return "These rules work! Press **Deal my game** to play them below."
        if len(set(self._steps())) < len(_STEP_DIALS):
            return "Choose four **different** steps."
        return "Nobody could win this game. Change the steps that have a ✗, or change the clock."
