"""Finding good labellings of a position from nothing: a beam over its cards, then swaps."""

from itertools import chain, combinations

import numpy as np

from calcmath.coach.hunches import hunches
from calcmath.coach.plans import Array, Plans, put_before, unlabelled
from calcmath.coach.slots import Labelling, layout_of, slot_of
from calcmath.coach.value import distinct_best, worth
from calcmath.game import Position

_FOUR = np.arange(4)[:, None]
_TANGLE = 0.1  # What a guess loses for each slot that it newly puts after a card.


class Shortlist:
    """The labellings found so far for one position, and what each is worth."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.labels = np.zeros((sum(map(len, position.piles)), 0), np.int64)
        self.after = unlabelled(position.rules, 0)
        self.values = np.zeros(0)
        self.is_complete = False  # Whether a wider beam would find nothing more.
        self._hunches = hunches(position) if len(self.labels) else np.zeros((0, 4, 4))
        self._known: set[bytes] = set()
        self._swapped: set[int] = set()

    def __len__(self) -> int:
        return len(self.values)

    def best(self, count: int) -> Array:
        return distinct_best(self.values, count)

    def plans(self, columns: Array) -> Plans:
        labels, after = self.labels.take(columns, axis=1), self.after.take(columns, axis=1)
        return Plans.labelled(self.position, labels, after)

    def add(self, labelling: Labelling) -> None:
        labels = np.array([*chain(*labelling)], np.int64)[:, None]
        self._keep(labels.take(self._unknown(labels), axis=1))

    def guess(self, width: int, keep: int) -> None:
        """Add the `keep` likeliest labellings from a beam of this width."""
        if not self.is_complete:
            labels, after, is_whole = _beam(self.position, self._hunches, width, keep)
            self.is_complete = is_whole
            fresh = self._unknown(labels)
            self._keep(labels.take(fresh, axis=1), after.take(fresh, axis=1))

    def swap(self, count: int) -> None:
        """Try every exchange of two jobs of one rank in the best labellings not yet tried."""
        sources = [each for each in self.best(count).tolist() if each not in self._swapped]
        self._swapped.update(sources)
        unfilled = layout_of(self.position.rules).unfilled(self.position.heights)
        pairs = [
            pair
            for rank in sorted({*chain(*self.position.piles)})
            for pair in combinations(range(slot_of(rank, 0), slot_of(rank + 1, 0)), 2)
            if unfilled >> pair[0] & unfilled >> pair[1] & 1
        ]
        if sources and pairs:
            (one, other), labels = np.array(pairs).T, self.labels[:, sources, None]
            swapped = labels ^ ((labels == one) | (labels == other)) * (one ^ other)
            swapped = swapped.reshape(len(labels), -1)
            self._keep(swapped.take(self._unknown(swapped), axis=1))

    def _unknown(self, labels: Array) -> list[int]:
        packed, size, fresh = labels.T.astype(np.int8).tobytes(), len(labels), []
        for column in range(labels.shape[1]):
            key = packed[column * size : (column + 1) * size]
            if key not in self._known:
                self._known.add(key)
                fresh.append(column)
        return fresh

    def _keep(self, labels: Array, after: Array | None = None) -> None:
        if not labels.shape[1]:
            return
        if after is None:
            labels, after = without_loops(self.position, labels)
        values = worth(Plans.labelled(self.position, labels, after))
        self.labels = np.concatenate([self.labels, labels], axis=1)
        self.after = np.concatenate([self.after, after], axis=1)
        self.values = np.concatenate([self.values, values])


def without_loops(position: Position, labels: Array) -> tuple[Array, Array]:
    """The columns of `labels` that have no loop, and what comes after each slot in them."""
    after, columns = unlabelled(position.rules, labels.shape[1]), np.arange(labels.shape[1])
    loops, first = np.zeros(len(columns), np.int64), 0
    for pile in position.piles:
        for card in range(first + 1, first + len(pile)):
            covered = after[labels[card - 1], columns]
            loops |= covered >> labels[card]
            put_before(after, labels[card], covered)
        first += len(pile)
    return labels.compress(loops & 1 == 0, axis=1), after.compress(loops & 1 == 0, axis=1)


def _beam(position: Position, hunch: Array, width: int, keep: int) -> tuple[Array, Array, bool]:
    """Label the piles together from the top down, keeping the likeliest with no loop."""
    cards, kings = _in_order(position)
    after, labels = unlabelled(position.rules), np.zeros((len(hunch), 1), np.int64)
    free = np.array([layout_of(position.rules).unfilled(position.heights)])
    scores, is_whole = np.zeros(1), True
    for step, (card, rank, is_covered) in enumerate(cards, 1):
        first = slot_of(rank, 0)
        allowed = free >> (first + _FOUR)
        if is_covered:
            upper, later = labels[card + 1], after[first : first + 4]
            allowed &= ~(later >> upper)
            tangle = np.bitwise_count(later & ~after[upper, np.arange(len(upper))])
            options = scores + hunch[card].take(upper & 3, axis=1) - _TANGLE * tangle
        else:
            options = scores + hunch[card, :, :1]
        chosen, room = (allowed & 1).ravel().nonzero()[0], keep if step == len(cards) else width
        scores = options.take(chosen)
        if len(chosen) > room:
            likeliest = (-scores).argsort(kind="stable")[:room]
            chosen, scores, is_whole = chosen[likeliest], scores[likeliest], False
        foundations, parents = np.divmod(chosen, len(free))
        after, labels = after.take(parents, axis=1), labels.take(parents, axis=1)
        labels[card] = foundations + first
        free = free[parents] ^ (1 << labels[card])
        if is_covered:
            put_before(after, labels[card + 1], later.take(chosen))
        if not len(free):
            return labels, after, is_whole
    if kings:
        _crown(position.rules.ranks, kings, labels, after, free)
    return labels, after, is_whole


def _crown(
    king: int, cards: list[tuple[int, int, bool]], labels: Array, after: Array, free: Array
) -> None:
    """Kings at the foot of a pile make no loop. They take the slots hardest to park."""
    slots = slot_of(king, 0) + _FOUR
    delays = ((after[:, None] & (1 << slots)) != 0).sum(axis=0) * (free >> slots & 1)
    choices = (-delays).argsort(axis=0, kind="stable") + slots[0]
    for (card, _, _), choice in zip(cards[::-1], choices, strict=False):
        labels[card] = choice
    for card, _, is_covered in cards:
        if is_covered:
            put_before(after, labels[card + 1], np.int64(1) << labels[card])


def _in_order(position: Position) -> tuple[list[tuple[int, int, bool]], ...]:
    """Each card's number, rank and whether it is covered, top first; Kings at the foot apart."""
    cards: list[tuple[float, tuple[int, int, bool]]] = []
    kings: list[tuple[float, tuple[int, int, bool]]] = []
    for pile in position.piles:
        at_foot = True
        for depth, rank in enumerate(pile):
            at_foot &= rank == position.rules.ranks
            card = len(cards) + len(kings), rank, depth + 1 < len(pile)
            (kings if at_foot else cards).append((-(depth + 0.5) / len(pile), card))
    return tuple([card for _, card in sorted(each)] for each in (cards, kings))
