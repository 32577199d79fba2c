"""One game of self-play. The player carries a few labellings along, and swaps labels in them."""

from typing import NamedTuple

import numpy as np

from calcmath.coach.slots import NO_SLOT, SLOTS
from training import features, network
from training.features import FEATURES, describe
from training.tables import (
    BUILT,
    HEIGHTS,
    TABLE_SIZE,
    TOPS,
    UNSEEN,
    build,
    close,
    copy,
    settle,
    swap,
    wanted,
)
from training.vectors import kernel

LOOP, WON, TAKEN = -1000.0, 30.0, -2000.0
TRACE = 0.6  # The λ of TD(λ).
_ROOM = 1024


class Desk(NamedTuple):
    """Working space, and the record of the last game."""

    parents: np.ndarray
    parent_values: np.ndarray
    children: np.ndarray
    child_values: np.ndarray
    child_moves: np.ndarray
    table: np.ndarray
    after: np.ndarray
    parent_after: np.ndarray
    work: np.ndarray
    active: np.ndarray
    features: np.ndarray
    played_features: np.ndarray
    best_chances: np.ndarray
    targets: np.ndarray


def new_desk():
    def tables(count):
        return np.zeros((count, TABLE_SIZE), np.int8)

    return Desk(
        *(tables(_ROOM), np.zeros(_ROOM), tables(_ROOM), np.zeros(_ROOM)),
        *(np.zeros(_ROOM, np.int64), tables(1)[0], *np.zeros((2, 64), np.int64)),
        *(features.scratch(), network.activations(), np.zeros(FEATURES, np.int16)),
        *(np.zeros((SLOTS, FEATURES), np.int16), *np.zeros((2, SLOTS + 1))),
    )


@kernel
def evaluate(table, setting, weights, desk):
    copy(table, desk.table)
    settle(desk.table, setting)
    if not close(desk.table, setting, desk.after):
        return LOOP
    if describe(desk.table, setting, desk.after, desk.work, desk.features) == 0:
        return WON
    return network.forward(weights, desk.features, desk.active)


@kernel
def _is_new(tables, count):
    for other in range(count):
        at = 0
        while at < TABLE_SIZE and tables[other, at] == tables[count, at]:
            at += 1
        if at == TABLE_SIZE:
            return False
    return True


@kernel
def _relabel(count, rounds, setting, weights, desk):
    """Add every swap of the best parents to the parents."""
    parents, values, ceiling = desk.parents, desk.parent_values, np.inf
    done = -1
    for _ in range(rounds):
        source = -1
        for at in range(count):
            fresh = at != done and (values[at] < ceiling or values[at] > values[done])
            if fresh and (source < 0 or values[at] > values[source]):
                source = at
        if source < 0:
            break
        ceiling, done = values[source], source
        for first in range(SLOTS):
            for second in range(first + 1, (first | 3) + 1):
                one, other = parents[source, first], parents[source, second]
                if one == BUILT or other == BUILT or one == other == UNSEEN:
                    continue
                copy(parents[source], parents[count])
                swap(parents[count], first, second)
                if _is_new(parents, count):
                    values[count] = evaluate(parents[count], setting, weights, desk)
                    count += values[count] > LOOP
    return count


@kernel
def _expand(parent, rank, count, setting, weights, desk):
    """Add each way in which a labelling can take the hand card to the children."""
    settle(parent, setting)
    close(parent, setting, desk.parent_after)
    forced, seen = False, 0
    for foundation in range(4):
        forced |= setting.must_play and wanted(parent, setting, foundation) >> 2 == rank - 1
        seen = seen * 16 + parent[HEIGHTS + foundation]
    for pile in range(setting.piles):
        depth, slot = 0, parent[TOPS + pile]
        while slot != NO_SLOT:
            depth, slot = depth + 1, parent[slot]
        seen = seen * 64 + depth
    for slot in range(4 * rank - 4, 4 * rank):
        fits = slot == wanted(parent, setting, slot % 4)
        if parent[slot] != UNSEEN or (forced and not fits):
            continue
        tried_empty = False
        for pile in range(1 if fits else setting.piles):
            child, top = desk.children[count], parent[TOPS + pile]
            copy(parent, child)
            if fits:
                build(child, slot)
            elif tried_empty if top == NO_SLOT else desk.parent_after[top] >> slot & 1:
                continue
            else:
                tried_empty |= top == NO_SLOT
                child[slot], child[TOPS + pile] = top, slot
            desk.child_values[count] = evaluate(child, setting, weights, desk)
            desk.child_moves[count] = seen * 16 + (8 + slot % 4 if fits else pile)
            count += 1
    return count


@kernel
def play(start, stock, blunders, breadths, credit, setting, weights, desk):
    """Play a deal and return how many cards were placed. The desk keeps what there is to learn.

    A turn's breadth is how many placings are tried; a breadth of 1 also forbids swaps.
    Where `blunders` is not negative, it picks a careless move. A lost game earns `credit` times
    0.9 to the power of the cards left, which gives an untrained player something to climb.
    """
    copy(start, desk.parents[0])
    desk.parent_values[0], parents, placed = 0.0, 1, 0
    for turn in range(len(stock)):
        breadth = breadths[turn]
        parents = _relabel(parents, (breadth + 16) // 20, setting, weights, desk)
        children, last = 0, np.inf
        for _ in range(parents):
            best = np.argmax(desk.parent_values[:parents])
            value, desk.parent_values[best] = desk.parent_values[best], TAKEN
            # An equal value marks a labelling that differs in nothing that matters.
            if value != last or children == 0:
                children = _expand(
                    desk.parents[best], stock[turn], children, setting, weights, desk
                )
            last = value
            if children >= breadth:
                break
        if children == 0:
            break
        values = desk.child_values[:children]
        best = np.argmax(values)
        desk.best_chances[turn] = 1 / (1 + np.exp(-values[best]))
        move = desk.child_moves[best if blunders[turn] < 0 else blunders[turn] % children]
        parents = 0
        for _ in range(children):
            best = np.argmax(values)
            if desk.child_moves[best] == move and parents <= breadth // 2:
                copy(desk.children[best], desk.parents[parents])
                desk.parent_values[parents] = values[best]
                parents += _is_new(desk.parents, parents)
            values[best] = TAKEN
        evaluate(desk.parents[0], setting, weights, desk)
        copy(desk.features, desk.played_features[turn])
        placed += 1
    target = 1.0 if placed == len(stock) else credit * 0.9 ** (len(stock) - placed)
    for turn in range(placed - 1, -1, -1):
        desk.targets[turn] = target
        trace = TRACE if blunders[turn] < 0 else 0.0
        target = trace * target + (1 - trace) * desk.best_chances[turn]
    return placed
