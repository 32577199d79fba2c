"""Puzzles: find the one move that wins, then play the endgame out."""

from dataclasses import replace
from functools import lru_cache, partial
from typing import Any

from calcmath.coach.puzzles import DIFFICULTIES, Puzzle, puzzle
from calcmath.game import Game, Move, Position
from calcmath.records.puzzles import first_difficulty, merge_solved_puzzles, solved_puzzles
from calcmath.records.saved_games import KeptGame, SavedGames
from calcmath.views.table.coach import Coach, compared
from calcmath.views.table.collaborator import Collaborator
from calcmath.views.table.dealer import Dealer
from calcmath.views.table.finisher import Finisher
from calcmath.views.table.gestures import Gesture
from calcmath.views.table.replies import Offer, Reply, move_in_words, offer, pointing
from calcmath.views.table.state import TableState
from calcmath.views.table.table import Table
from calcmath.views.view import action

_puzzle = lru_cache(maxsize=8)(puzzle)  # Making one is a search.


class Puzzles(Table):
    """The puzzle that the learner last had, or else their next."""

    def _assemble(
        self, state: TableState, game: Game | None, help: str | None
    ) -> tuple[Dealer, list[Collaborator]]:
        coach = Coach(state)
        return PuzzleSetter(state, coach, help), [coach, Finisher(state)]


class PuzzleSetter(Dealer):
    """Notes on each game which puzzle it is."""

    page = "puzzles"

    def __init__(self, state: TableState, coach: Coach, first_help: str | None) -> None:
        super().__init__(state, SavedGames(state.host.learner, "puzzle-table"), first_help)
        self._coach = coach

    @property
    def _name(self) -> tuple[int, str]:
        number, difficulty = self._state.kept.notes["puzzle"]
        return number, difficulty

    @property
    def _posed(self) -> Puzzle:
        return _puzzle(*self._name)

    def _opening(self) -> KeptGame:
        if self._saved.games:
            return self._saved.games[0]
        return self._next(first_difficulty(self._state.host.learner))

    def _next(self, difficulty: str) -> KeptGame:
        number = solved_puzzles(self._state.host.learner).get(difficulty, 0) + 1
        game = _puzzle(number, difficulty).game.rewound()
        return KeptGame(game, helped=True, notes={"puzzle": [number, difficulty]})

    def intercept(self, gesture: Gesture) -> bool:
        state = self._state
        if state.game.moves or len(gesture.moves) != 1 or self._coach.is_asking:
            return False
        [move] = gesture.moves
        if move == self._posed.answer or move not in state.game.legal_moves():
            return False
        state.talk_about("refuted", str(move), event="refusal")
        return True

    def after_move(self, move: Move) -> None:
        state, (number, difficulty) = self._state, self._name
        if state.game.moves == (self._posed.answer,):
            solved = {difficulty: number}
            state.writes.append(partial(merge_solved_puzzles, state.host.learner, solved))

    def reply(self) -> Reply | None:
        (number, difficulty), posed = self._name, self._posed
        match len(self._state.game.moves), self._state.topic:
            case 0, ():
                others = [each for each in DIFFICULTIES if each != difficulty]
                offers = [offer(f"Try {each}", "pose", difficulty=each) for each in others]
                title = f"{difficulty.capitalize()} puzzle {number}"
                return Reply(posed.prompt, "question", title, offers=offers)
            case 0, ("hint",):
                return pointing(posed.answer, posed.explanation)
            case 0, ("refuted", str(move)):
                return _refutation(self._state.position, Move.parse(move))
            case 1, ():
                note, offers = "You can play it out, or go on.", [self._onward()]
                return Reply(posed.explanation, title="That’s it!", note=note, offers=offers)
        return None

    def amend(self, reply: Reply) -> Reply:
        return reply.offering(self._onward()) if reply.is_ending else reply

    def dress(self, scene: dict[str, Any]) -> None:
        super().dress(scene)
        number, difficulty = self._name
        scene |= {"name": f"Puzzle {number}", "rules_name": difficulty.capitalize()}
        scene["is_puzzle"] = True

    def _onward(self) -> Offer:
        return offer("Next puzzle", "pose", difficulty=self._name[1])

    @action
    def _pose(self, difficulty: str) -> None:
        self._state.lay_out(self._next(difficulty))


def _refutation(position: Position, move: Move) -> Reply:
    if move.to_pile is None:
        played = move_in_words(position, move)
        text = f"With the {played}, some cards would block each other for good."
        reply = Reply(text, source=move.source)
    else:
        reply = compared(position, move.to_pile)
    again = [offer("Try again", "cancel")]
    return replace(reply, tone="refusal", title="Not that one", offers=again)
