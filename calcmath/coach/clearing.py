"""Can the piles be cleared at all, if every unseen card comes just when it is wanted?

The answer is yes exactly when some labelling has no loop, so a no proves a game lost whatever
the stock holds. The search is exact, and needs no numpy.
"""

from functools import lru_cache
from itertools import accumulate, combinations

from calcmath.coach.slots import Labelling, slot_of
from calcmath.game import Move, Position, Rules
from calcmath.game.rules import FOUNDATIONS

# Counts and heights are packed five bits each. The top bit survives a subtraction only if the
# result is not negative, so one subtraction compares them all.
_BITS, _GUARD = 5, 16
_RANK_GUARDS = sum(_GUARD << _BITS * rank for rank in range(14))
_HEIGHT_GUARDS = sum(_GUARD << _BITS * foundation for foundation in range(FOUNDATIONS))
_FIRST_TRY = 150


class OutOfEffort(Exception):
    """The search has looked at as many tables as it was allowed."""


@lru_cache(maxsize=64)
def _tables(rules: Rules) -> tuple[list[list[int]], list[list[tuple[int, int]]]]:
    """The ranks on each foundation at each height, packed; and where each rank falls on each."""
    built = [
        [*accumulate((1 << _BITS * rank for rank in each), initial=0)] for each in rules.orders
    ]
    places = [
        [(foundation, order.index(rank)) for foundation, order in enumerate(rules.orders)]
        for rank in range(1, rules.ranks + 1)
    ]
    return built, [[], *places]


class Clearer:
    """A search with a fixed allowance of effort, which remembers its dead ends."""

    def __init__(self, rules: Rules, effort: int = 12_000) -> None:
        self.effort = effort
        self._built, self._places = _tables(rules)
        self._dead_ends: dict[tuple[int, ...], list[int]] = {}
        self._answers: dict[object, Labelling | None] = {}
        self._surviving: dict[Position, Move | None] = {}
        self._stop_at = 0

    def labelling(self, position: Position) -> Labelling | None:
        """A labelling of the piles with no loop, or None if there is none."""
        table = position.piles, position.heights
        if table not in self._answers:
            self._answers[table] = self._search(position)
        return self._answers[table]

    def _search(self, position: Position) -> Labelling | None:
        piles = position.piles
        try:
            return self._label(position, piles, _FIRST_TRY)
        except OutOfEffort:
            pass
        # A knot usually lies in a few piles, and is found far sooner without the others.
        for size in range(1, len(piles)):
            for some in combinations(piles, size):
                try:
                    if self._label(position, some, _FIRST_TRY * size) is None:
                        return None
                except OutOfEffort:
                    continue
        return self._label(position, piles, self.effort)

    def safe_move(self, position: Position) -> Move | None:
        """A move on the way to placing the hand card with no loop, or None if there is none."""
        if position not in self._surviving:
            moves = [] if self.labelling(position) is None else position.legal_moves()
            self._surviving[position] = next(
                (move for move in moves if self.has_hope(position.after(move))), None
            )
        return self._surviving[position]

    def has_hope(self, position: Position) -> bool:
        """Whether some order of the stock can win."""
        if position.hand is None:
            return self.labelling(position) is not None
        return self.safe_move(position) is not None

    def _label(
        self, position: Position, piles: tuple[tuple[int, ...], ...], effort: int
    ) -> Labelling | None:
        self._stop_at = max(0, self.effort - effort)
        spare = _RANK_GUARDS - sum(1 << _BITS * rank for pile in piles for rank in pile)
        heights = 0
        for foundation, height in enumerate(position.heights):
            spare += self._built[foundation][-1] - self._built[foundation][height]
            heights += height << _BITS * foundation
        # A pile is one number, a card to each four bits, with its top card lowest.
        packed = tuple(sum(rank << 4 * at for at, rank in enumerate(pile[::-1])) for pile in piles)
        labels: list[list[int]] = [[] for _ in piles]
        return tuple(map(tuple, labels)) if self._clear(packed, heights, spare, labels) else None

    def _clear(
        self, piles: tuple[int, ...], heights: int, spare: int, labels: list[list[int]]
    ) -> bool:
        """Lift some top card, after building up to it with unseen cards, and so on to the end."""
        if not any(piles):
            return True
        failures = self._dead_ends.setdefault(piles, [])
        for lower in failures:  # Higher foundations are never better.
            if (heights + _HEIGHT_GUARDS - lower) & _HEIGHT_GUARDS == _HEIGHT_GUARDS:
                return False
        if self.effort <= self._stop_at:
            raise OutOfEffort
        self.effort -= 1
        lifts = []
        for index, pile in enumerate(piles):
            for foundation, place in self._places[pile & 15]:
                height, built = heights >> _BITS * foundation & 15, self._built[foundation]
                left = spare - built[place] + built[height]
                if place >= height and left & _RANK_GUARDS == _RANK_GUARDS:
                    lifts.append((place - height, index, foundation, left))
        for gap, index, foundation, left in sorted(lifts):
            rest = (*piles[:index], piles[index] >> 4, *piles[index + 1 :])
            if self._clear(rest, heights + (gap + 1 << _BITS * foundation), left, labels):
                labels[index].append(slot_of(piles[index] & 15, foundation))
                return True
        failures.append(heights)
        return False


def is_blocked(position: Position) -> bool:
    """True if it is proved that parked cards block each other under every labelling."""
    try:
        return Clearer(position.rules).labelling(position) is None
    except OutOfEffort:
        return False
