"""Playing out an ending that needs no thought."""

from calcmath.game.endings import obvious_finish
from calcmath.views.table.collaborator import Collaborator, Later
from calcmath.views.table.replies import Reply, offer
from calcmath.views.view import action


class Finisher(Collaborator):
    def reply(self) -> Reply | None:
        if self._state.topic or not obvious_finish(self._state.position):
            return None
        return Reply("The rest is easy.", offers=[offer("Finish for me", "finish")])

    def later(self) -> Later | None:
        return Later("finish", 110) if self._state.kept.plays_itself else None

    @action
    def _finish(self) -> None:
        moves = obvious_finish(self._state.position)
        self._state.kept.plays_itself = bool(moves)
        if moves:
            self._state.game.play(moves[0])
