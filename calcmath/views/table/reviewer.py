"""Looking back over a finished game, and trying a move again."""

from typing import Any

from calcmath.coach.comparing import in_percent
from calcmath.coach.player import advise
from calcmath.coach.reviewing import Review, review
from calcmath.game import Game
from calcmath.records.saved_games import KeptGame
from calcmath.views.table.collaborator import Collaborator
from calcmath.views.table.replies import Reply, move_in_words, offer
from calcmath.views.view import action


class Reviewer(Collaborator):
    """Notes the moves that it reviewed, which trying again does not alter, and what it found."""

    @property
    def _found(self) -> dict[str, Any]:
        found: dict[str, Any] = self._state.kept.notes.get("review", {})
        return found

    def _reviewed_game(self) -> Game:
        game = self._state.game.rewound()
        for move in self._found["moves"]:
            game.play(move)
        return game

    def reply(self) -> Reply | None:
        match self._state.topic:
            case ("retry", int(index)):
                game = self._reviewed_game()
                last_time = move_in_words(game.positions[index], game.moves[index])
                return Reply(
                    f"Last time: {last_time}. What else could you try?",
                    title=f"Move {index + 1} again",
                    offers=[offer("Hint", "hint"), offer("Back to the review", "reopen_review")],
                )
        return None

    def amend(self, reply: Reply) -> Reply:
        return reply.offering(offer("Review", "review")) if reply.is_ending else reply

    def dress(self, scene: dict[str, Any]) -> None:
        is_open = self._found.get("is_open")
        scene["review"] = _report(self._reviewed_game(), self._found) if is_open else None

    @action
    def _review(self) -> None:
        state = self._state
        # A review knows the stock's order, so it would give away an unfinished game.
        if state.game.status == "playing":
            raise ValueError("A review comes at the end of the game.")
        moves = [str(move) for move in state.game.moves]
        if self._found.get("moves") != moves:
            state.send({"reviewing": 0})
            found = review(state.game, lambda share: state.send({"reviewing": share}))
            state.kept.notes["review"] = {
                "moves": moves,
                "chances": [round(chance, 3) for chance in found.chances],
                "costly": [[each.index, each.before, each.after] for each in found.mistakes],
                "winnable_until": found.winnable_until,
                "lost_from": found.lost_from,
            }
        self._reopen_review()

    @action
    def _reopen_review(self) -> None:
        if self._found:
            self._found["is_open"] = True

    @action
    def _close_review(self) -> None:
        self._found.pop("is_open", None)

    @action
    def _retry(self, index: int) -> None:
        if not 0 <= index < len(self._found.get("moves", ())):
            raise ValueError("That move is not in the review.")
        self._close_review()
        game, notes = self._reviewed_game().rewound(index), self._state.kept.notes
        self._state.lay_out(KeptGame(game, True, ("retry", int(index)), notes=notes))


def _report(game: Game, found: dict[str, Any]) -> dict[str, Any]:
    verdict = Review(tuple(found["chances"]), (), found["winnable_until"], found["lost_from"])
    notes = {
        index: [
            f"The coach’s chance fell from {in_percent(before)} to {in_percent(after)}.",
            f"Better: {advise(game.positions[index]).reason}",
        ]
        for index, before, after in found["costly"]
    }
    last_hope = verdict.winnable_until
    if last_hope is not None and last_hope < len(game.moves):
        is_proved = verdict.losing_move is not None
        fact = "No win was left after this." if is_proved else "I found no win after this."
        notes.setdefault(last_hope, []).append(
            f"{fact} That depends on the order of the stock, which you could not see."
        )
    return {
        "chances": found["chances"],
        "summary": verdict.summary,
        "praise": "" if found["costly"] else "Judged by what you could see, no move cost much.",
        "moments": [
            {
                "index": index,
                "played": move_in_words(game.positions[index], game.moves[index]),
                "notes": notes[index],
                "is_losing": index == verdict.losing_move,
            }
            for index in sorted(notes)
        ],
    }
