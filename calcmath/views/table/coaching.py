"""The coach at the table: Hint, and Full help's suggestion."""

from typing import Any

from calcmath.coach import advise
from calcmath.views.table import replies
from calcmath.views.table.board import Board
from calcmath.views.view import action

# The coach thinks once the card has landed, so a quick run of taps never waits for it.
_SUGGESTION_MILLISECONDS = 160


class CoachedBoard(Board):
    def _later(self) -> dict[str, Any] | None:
        idle = self._reply.tone == "plain" and not self._reply.offers
        if idle and self._settings.help == "full" and self.game.status == "playing":
            return {"action": "hint", "milliseconds": _SUGGESTION_MILLISECONDS}
        return super()._later()

    @action
    def _hint(self) -> None:
        if self.game.status != "playing":
            self._draw()
            return
        advice = advise(self.game.position)
        self._sitting.helped = True
        self._draw(replies.pointing(advice.move, advice.reason))
