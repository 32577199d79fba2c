"""A quick guess at each parked card's job, from its neighbours. It steers the labelling search."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from calcmath.coach.plans import Array
from calcmath.coach.slots import SLOT_NAMES, layout_of
from calcmath.coach.weights import UNIT, table
from calcmath.game import Position, Rules

_NEIGHBOURS = np.array([1, -1, 2, -2, 3, -3, 4, -4])[:, None]
_REACH = 4
_NO_CARD, _FILLED, _GAPS = 25, 26, 27  # After the differences from −12 to 12.
_SIZES = [
    *[_GAPS] * (3 * len(_NEIGHBOURS)),
    *[13 * 10, 13 * 10, 4 * 4 * 4 * 4, SLOT_NAMES * 3, 13 * 14, 5 * 5 * 4, 13 * 16],
]
*_FIRST_ROWS, _ABOVE = accumulate(_SIZES, initial=0)
OUTPUT = _ABOVE + 4 * _GAPS
ROWS = OUTPUT + 1
_STARTS = np.array(_FIRST_ROWS)[:, None, None]


class Clues(NamedTuple):
    """Rows of the weights. Cards run pile by pile, bottom first."""

    alone: Array  # [feature, card, foundation]
    paired: Array  # [feature, card, foundation, the foundation of the card on top of it]
    is_open: Array  # [card, foundation]: is that slot still unfilled?


@lru_cache(maxsize=64)
def _by_rank(rules: Rules) -> Array:
    """Facts about each slot as [fact, rank, foundation], where rank 0 stands for no card."""
    layout = layout_of(rules)
    neighbours = ([slot // 4 + 1 for slot in each] for each in (layout.previous, layout.next))
    facts = np.array([layout.height, layout.name, *neighbours]).reshape(4, -1, 4)
    return np.pad(facts, ((0, 0), (1, 0), (0, 0)))


def clues(position: Position) -> Clues:
    heights, names, previous, following = _by_rank(position.rules)
    ranks, places, depths, above, copy, row = _cards(position)
    waits = heights - position.heights
    is_open = waits >= 0
    parked, spaces = np.bincount(ranks, minlength=14), is_open.sum(axis=1)
    soonest = np.where(is_open, heights, 12).min(axis=1)
    latest = np.where(is_open, heights, 0).max(axis=1)
    turn = ((heights[:, None] < heights[..., None]) & is_open[:, None]).sum(axis=2)
    spare = spaces - parked
    spare[0] = 0

    height, wait = heights[ranks], np.maximum(waits[ranks], 0)
    to_go, near = position.rules.ranks - 1 - height, row[places + _NEIGHBOURS]
    alone = np.empty((len(_SIZES), len(ranks), 4), np.int64)
    gaps = alone[: 3 * len(near)].reshape(3, *near.shape, 4)
    gaps[0] = np.where(is_open[near], heights[near] - height + 12, _FILLED)
    gaps[1] = soonest[near, None] - height + 12
    gaps[2] = latest[near, None] - height + 12
    gaps[:, near == 0] = _NO_CARD
    alone[3 * len(near) :] = (
        to_go * 10 + np.minimum(depths, 9)[:, None],
        wait * 10 + np.minimum(above, 9)[:, None],
        (((spaces - 1) * 4 + parked - 1)[ranks] * 4 + copy)[:, None] * 4 + turn[ranks],
        names[ranks] * 3 + position.rules.piles - 3,
        to_go * 14 + int(spare.sum()) // 4,
        (spare[previous[ranks]] * 5 + spare[following[ranks]]) * 4 + np.minimum(wait, 3),
        to_go * 16 + np.minimum(depths + above, 15)[:, None],
    )
    upper, same = near[0], np.eye(4, dtype=np.int64) * _GAPS
    paired = np.empty((2, len(ranks), 4, 4), np.int64)
    paired[0] = heights[upper, None] - height[..., None] + (same + 12)
    paired[1] = np.maximum(waits[upper, None], 0) - wait[..., None] + (same + 12 + 2 * _GAPS)
    paired[:, upper == 0] = _NO_CARD
    return Clues(alone + _STARTS, paired + _ABOVE, is_open[ranks])


def hunches(position: Position) -> Array:
    """The log-probability of [card, foundation, the foundation of the card on top of it]."""
    weights = table("hunches")
    alone, paired, is_open = clues(position)
    layer = weights.take(paired, axis=0).sum(axis=0, dtype=np.int16)
    layer += weights.take(alone, axis=0).sum(axis=0, dtype=np.int16)[:, :, None]
    output = weights[OUTPUT] / np.float32(UNIT**2)
    scores = np.maximum(layer.reshape(-1, len(output)).astype(np.float32), 0) @ output
    scores = np.where(is_open[..., None], scores.reshape(-1, 4, 4), -np.inf)
    logs: Array = scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)
    return logs


def _cards(position: Position) -> tuple[Array, ...]:
    """Each parked card's rank, place in a row of all the piles, depth, cover and copy number."""
    row, cards = [0] * _REACH, []
    for pile in position.piles:
        for depth, rank in enumerate(pile):
            cards.append([rank, len(row) + depth, depth, len(pile) - depth - 1, 0])
        row += [*pile, *[0] * _REACH]
    copies = [0] * 14
    for card in sorted(cards, key=lambda card: (card[2] + 0.5) / (card[2] + card[3] + 1)):
        card[4] = copies[card[0]]
        copies[card[0]] += 1
    return *np.array(cards).T, np.array(row)
