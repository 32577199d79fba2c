"""Looking back over a finished game, and trying a move again."""

from typing import Any

from calcmath.coach.comparing import in_percent
from calcmath.coach.reviewing import Review, review
from calcmath.game import Game
from calcmath.records.saved_games import KeptGame
from calcmath.views.table.coaching import CoachedBoard
from calcmath.views.table.replies import Offer, Reply, move_in_words, offer
from calcmath.views.view import action


class ReviewedBoard(CoachedBoard):
    # The game as it was reviewed, which trying again does not alter, and what was found.
    _reviewed: tuple[Game, dict[str, Any]] | None = None

    def _next_steps(self) -> list[Offer]:
        return [offer("Review", "review"), *super()._next_steps()]

    @action
    def _review(self) -> None:
        # A review knows the stock's order, so it would give away an unfinished game.
        if self.game.status == "playing":
            raise ValueError("A review comes at the end of the game.")
        game = self.game.rewound(len(self.game.moves))
        self.send({"reviewing": 0})
        found = review(game, lambda share: self.send({"reviewing": share}))
        self._reviewed = game, _report(game, found)
        self._reopen_review()

    @action
    def _reopen_review(self) -> None:
        if self._reviewed:
            self.send({"review": self._reviewed[1]})

    @action
    def _retry(self, index: int) -> None:
        if self._reviewed is None or not 0 <= index < len(self._reviewed[0].moves):
            raise ValueError("That move is not in the review.")
        game = self._reviewed[0]
        last_time = move_in_words(game.positions[index], game.moves[index])
        reply = Reply(
            f"Last time: {last_time}. What else could you try?",
            title=f"Move {index + 1} again",
            offers=[offer("Hint", "hint"), offer("Back to the review", "reopen_review")],
        )
        self._sit(KeptGame(game.rewound(index), helped=True), reply)


def _report(game: Game, found: Review) -> dict[str, Any]:
    notes = {
        mistake.index: [
            f"The coach’s chance fell from {in_percent(mistake.before)} "
            f"to {in_percent(mistake.after)}.",
            f"Better: {mistake.reason}",
        ]
        for mistake in found.mistakes
    }
    last_hope = found.winnable_until
    if last_hope is not None and last_hope < len(game.moves):
        is_proved = found.losing_move is not None
        fact = "No win was left after this." if is_proved else "I found no win after this."
        notes.setdefault(last_hope, []).append(
            f"{fact} That depends on the order of the stock, which you could not see."
        )
    return {
        "chances": found.chances,
        "summary": found.summary,
        "praise": "" if found.mistakes else "Judged by what you could see, no move cost much.",
        "moments": [
            {
                "index": index,
                "played": move_in_words(game.positions[index], game.moves[index]),
                "notes": notes[index],
                "is_losing": index == found.losing_move,
            }
            for index in sorted(notes)
        ],
    }
