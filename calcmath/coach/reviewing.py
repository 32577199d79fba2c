"""Looking back over a game: the chance move by move, the costly moves, and where the win went."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from calcmath.coach.comparing import chance_after
from calcmath.coach.player import advise
from calcmath.coach.solver import Solution, solve
from calcmath.game import Game, Move

_WORTH_A_MENTION, _MOST_MISTAKES = 0.03, 3
_SECONDS, _GLANCE_SECONDS = 4.0, 0.1  # The solver has whatever time judging the moves leaves.
_JUDGING_SHARE = 0.6  # Of the progress bar.


@dataclass(frozen=True)
class Mistake:
    """A move that cost much, whatever card came next. `game.rewound(index)` tries it again."""

    index: int  # The move is `game.moves[index]`.
    played: Move
    better: Move
    reason: str  # For the better move.
    before: float  # The coach's chance with the better move.
    after: float  # Its chance with the move played.

    @property
    def cost(self) -> float:
        return self.before - self.after


@dataclass(frozen=True)
class Review:
    chances: tuple[float, ...]  # The coach's chance in each of `game.positions`.
    mistakes: tuple[Mistake, ...]  # The costliest few, in the order they were made.
    winnable_until: int | None  # With the stock known, a win was found after this many moves.
    lost_from: int | None  # And it is proved that there was none after this many.

    @property
    def losing_move(self) -> int | None:
        """The index of the move after which no win was left, if that is known exactly."""
        known = self.winnable_until is not None and self.lost_from == self.winnable_until + 1
        return self.winnable_until if known else None

    @property
    def summary(self) -> str:
        """Where the win went, in words. They count moves from 1."""
        if self.winnable_until == len(self.chances) - 1:
            return "No move threw the win away."
        if self.lost_from == 0:
            return "This deal could not be won, however it was played."
        if self.losing_move is not None:
            return f"After move {self.losing_move + 1}, no win was left."
        if self.winnable_until is None and self.lost_from is None:
            return "I could not work out whether this deal can be won."
        facts = []
        if self.winnable_until is not None:
            facts.append(f"Before move {self.winnable_until + 1}, the game could still be won.")
        if self.lost_from is not None:
            facts.append(f"After move {self.lost_from}, no win was left.")
        return " ".join([*facts, "I could not work out the rest in time."])


def review(game: Game, on_progress: Callable[[float], object] = lambda share: None) -> Review:
    """Review the moves made so far. `on_progress` hears a share that rises to 1."""
    deadline = time.monotonic() + _SECONDS
    game = game.rewound(len(game.moves))  # The caller may play on while this runs.
    positions, chances, mistakes = game.positions, [], []
    lost_from = None
    for index, position in enumerate(positions):
        advice = advise(position)
        chances.append(chance := advice.chance or 0.0)
        if advice.lost:
            lost_from = index
            break
        if advice.move and index < len(game.moves) and chance >= _WORTH_A_MENTION:
            played = game.moves[index]
            after = chance_after(position, played)
            if chance - after >= _WORTH_A_MENTION:
                mistakes.append(Mistake(index, played, advice.move, advice.reason, chance, after))
        on_progress(_JUDGING_SHARE * (index + 1) / len(positions))
    chances += [0.0] * (len(positions) - len(chances))
    costliest = sorted(mistakes, key=lambda mistake: -mistake.cost)[:_MOST_MISTAKES]
    bounds = _where_the_win_went(game, lost_from, deadline, on_progress)
    on_progress(1.0)
    return Review(tuple(chances), tuple(each for each in mistakes if each in costliest), *bounds)


def _where_the_win_went(
    game: Game, lost_from: int | None, deadline: float, on_progress: Callable[[float], object]
) -> tuple[int | None, int | None]:
    if game.status == "won":
        return len(game.moves), None
    allowed = max(_GLANCE_SECONDS, deadline - time.monotonic())
    won, lost = -1, len(game.positions) if lost_from is None else lost_from

    def settle(moves: int, seconds: float) -> Solution:
        nonlocal won, lost
        left = max(0.0, deadline - time.monotonic())
        on_progress(1 - (1 - _JUDGING_SHARE) * left / allowed)
        solution = solve(game.rewound(moves), min(seconds, left))
        if solution.winnable:
            won = max(won, moves)
        elif solution.winnable is False:
            lost = min(lost, moves)
        return solution

    # Late positions are the quickest to settle, so stride back to a win, then halve the gap.
    seconds = _GLANCE_SECONDS
    while lost - won > 1 and time.monotonic() < deadline:
        moves, stride = lost - 1, 1
        while moves > won and not settle(moves, seconds).winnable:
            moves, stride = moves - stride, 2 * stride
        high = min(lost, moves + stride // 2)
        while high - won > 1:
            if not settle(middle := (won + high) // 2, seconds).winnable:
                high = middle
        seconds *= 3
    return None if won < 0 else won, None if lost == len(game.positions) else lost
