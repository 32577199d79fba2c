"""How a table's collaborators take part."""

from typing import Any, NamedTuple

from calcmath.game import Move
from calcmath.views.table.gestures import Gesture
from calcmath.views.table.replies import Reply
from calcmath.views.table.state import TableState


class Later(NamedTuple):
    """An action for the browser to call after a pause, unless the player acts first."""

    action: str
    milliseconds: int


class Collaborator:
    """One feature of a table. It changes the shared state, and the table stores and draws that.

    The browser may call its `@action` methods. What must outlast a reload goes in the game's
    `topic` or `notes`. The table asks its collaborators in order.
    """

    def __init__(self, state: TableState) -> None:
        self._state = state

    def intercept(self, gesture: Gesture) -> bool:
        """See a gesture before it moves a card. True means that it has been dealt with."""
        return False

    def after_move(self, move: Move) -> None:
        """Hear of a move, whoever made it."""

    def reply(self) -> Reply | None:
        """What to say, if the topic is this collaborator's. The first reply is used."""
        return None

    def amend(self, reply: Reply) -> Reply:
        """Add to the reply, whoever gave it."""
        return reply

    def dress(self, scene: dict[str, Any]) -> None:
        """Change or add to what the browser will draw."""

    def later(self) -> Later | None:
        return None
