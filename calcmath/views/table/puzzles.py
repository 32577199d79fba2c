"""Puzzles: find the one move that wins, then play the endgame out."""

from dataclasses import replace
from typing import Any

from calcmath.coach.comparing import why_not
from calcmath.coach.puzzles import DIFFICULTIES, puzzle
from calcmath.game import Move
from calcmath.records.database import StorageError
from calcmath.records.puzzles import PuzzlePlace
from calcmath.records.saved_games import KeptGame, TableSettings
from calcmath.views.host import current_host
from calcmath.views.table.coaching import CoachedBoard, compared
from calcmath.views.table.replies import Offer, Reply, move_in_words, offer, pointing
from calcmath.views.view import action


class Puzzles(CoachedBoard):
    """The learner's next puzzle, at the difficulty that they last chose."""

    _page = "puzzles"

    def __init__(self) -> None:
        self._place = PuzzlePlace.of(current_host().learner)
        super().__init__(self._next_sitting(), TableSettings())

    def _next_sitting(self) -> KeptGame:
        self._difficulty, self._number = self._place.difficulty, self._place.next_number
        self._puzzle = puzzle(self._number, self._difficulty)
        return KeptGame(self._puzzle.game, helped=True)

    def _scene(self) -> dict[str, Any]:
        return {**super()._scene(), "name": f"Puzzle {self._number}", "rules_name": self._level()}

    def _level(self) -> str:
        return self._difficulty.capitalize()

    def _state_of_play(self) -> Reply:
        if not self.game.moves:
            others = [each for each in DIFFICULTIES if each != self._difficulty]
            offers = [offer(f"Try {each}", "pose", difficulty=each) for each in others]
            title = f"{self._level()} puzzle {self._number}"
            return Reply(self._puzzle.prompt, "question", title, offers=offers)
        if len(self.game.moves) == 1:
            offers = self._next_steps()
            note = "You can play it out, or go on."
            return Reply(self._puzzle.explanation, title="That’s it!", note=note, offers=offers)
        return super()._state_of_play()

    def _next_steps(self) -> list[Offer]:
        return [offer("Next puzzle", "pose", difficulty=self._difficulty)]

    def _advice(self) -> Reply:
        if self.game.moves:
            return super()._advice()
        return pointing(self._puzzle.answer, self._puzzle.explanation)

    def _play(self, move: Move, chosen: bool) -> None:
        is_first = not self.game.moves
        if is_first and move != self._puzzle.answer and move in self.game.legal_moves():
            self._draw(self._refutation(move), "refusal")
            return
        super()._play(move, chosen)
        if is_first:
            self._keep(self._place.having_solved(self._number))

    def _refutation(self, move: Move) -> Reply:
        position = self.game.position
        if move.to_pile is None:
            played = move_in_words(position, move)
            reply = Reply(f"With the {played}, some cards would block each other for good.")
        else:
            reply = compared(position, move.to_pile, why_not(position, move.to_pile))
        again = [offer("Try again", "cancel")]
        return replace(reply, tone="refusal", title="Not that one", offers=again)

    def _keep(self, place: PuzzlePlace) -> None:
        self._place = place
        try:
            place.keep(self._host.learner)
        except StorageError as error:
            self._warn_unsaved(error)

    @action
    def _pose(self, difficulty: str) -> None:
        self._keep(replace(self._place, difficulty=difficulty))
        self._sit(self._next_sitting())
