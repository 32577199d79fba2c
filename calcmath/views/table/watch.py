"""Watch the coach: it says what it will do and why, and then does it."""

from dataclasses import replace
from typing import Any

from calcmath.coach.advice import Advice
from calcmath.coach.player import advise
from calcmath.game import Game, Move
from calcmath.game.deals import random_number
from calcmath.records.saved_games import KeptGame, TableSettings
from calcmath.views.host import current_host
from calcmath.views.table import links
from calcmath.views.table.coaching import CoachedBoard
from calcmath.views.table.replies import Offer, Reply, link, offer
from calcmath.views.view import action

# A reason for parking takes longer to read than a sum.
_PARK_MILLISECONDS, _BUILD_MILLISECONDS = 3800, 1300


class Watch(CoachedBoard):
    """The coach plays the linked deal, or a random one. Its games are not the player's."""

    _page = "watch"

    def __init__(self) -> None:
        self._paused = True
        try:
            game, reply = links.linked_game(current_host().query), None
        except ValueError as fault:
            game, reply = None, links.refusal(fault)
        opening = Reply(
            "The coach cannot see the stock either. It gives each parked card a job, "
            "and tells you why before every move.",
            title="Watch the coach",
            offers=self._controls(),
        )
        sitting = KeptGame(game or Game.numbered(random_number()), helped=True)
        super().__init__(sitting, TableSettings(help="full", plan=True), reply or opening)

    def _state_of_play(self) -> Reply:
        if self.game.status == "playing":
            return self._advice()
        reply = super()._state_of_play()
        return replace(reply, title="Solved!") if self.game.status == "won" else reply

    def _controls(self) -> list[Offer]:
        return [offer("Play" if self._paused else "Pause", "toggle_pause"), offer("Step", "step")]

    def _asks(self, advice: Advice) -> list[Offer]:
        return [*self._controls(), *(super()._asks(advice) if self._paused else [])]

    def _next_steps(self) -> list[Offer]:
        steps, route = [offer("Watch another", "another")], links.link_to(self.game)
        if route and (address := self._host.link(route)):
            steps.append(link("Try this deal yourself", address))
        return steps

    def _later(self) -> dict[str, Any] | None:
        if self._paused or self.game.status != "playing":
            return None
        parks = any(target.startswith("W") for target in self._reply.targets)
        pause = _PARK_MILLISECONDS if parks else _BUILD_MILLISECONDS
        return {"action": "carry_on", "milliseconds": pause}

    def _play(self, move: Move, chosen: bool) -> None:
        self._paused = True
        super()._play(move, chosen)

    @action
    def _undo(self) -> None:
        self._paused = True
        if not self.game.undo():
            self._draw()

    @action
    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._draw()

    @action
    def _step(self) -> None:
        self._paused = True
        if self._reply.tone == "advice":
            self._carry_on()
        else:
            self._draw()  # It says what it will do first.

    @action
    def _carry_on(self) -> None:
        if move := advise(self.game.position).move:
            self.game.play(move)

    @action
    def _another(self) -> None:
        self.game = Game.numbered(random_number(), self.game.rules)
