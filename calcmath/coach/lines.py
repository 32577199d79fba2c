"""A beam search for a winning line when the stock is known, steered by the coach's values."""

import time
from contextlib import suppress

import numpy as np

from calcmath.coach.clearing import Clearer, OutOfEffort
from calcmath.coach.labellings import Shortlist
from calcmath.coach.plans import Placings
from calcmath.coach.slots import Labelling, due_lift, hand_move
from calcmath.coach.value import distinct_best, worth
from calcmath.game import Game, Move


def winning_line(game: Game, width: int, deadline: float) -> tuple[Move, ...] | None:
    position, shortlist = game.position, Shortlist(game.position)
    shortlist.guess(min(16 * width, 2048), min(8 * width, 1024))
    if not len(shortlist):
        with suppress(OutOfEffort):
            if (labelling := Clearer(game.rules).labelling(position)) is not None:
                shortlist.add(labelling)
    if not len(shortlist):
        return None
    shortlist.swap(2)
    plans = first_plans = shortlist.plans(shortlist.best(4 * width))
    history = []
    for rank in () if position.hand is None else (position.hand, *game.face_down):
        placings = plans.placings(rank)
        if not len(placings.parents) or time.monotonic() >= deadline:
            return None
        children = plans.placed(placings)
        kept = distinct_best(worth(children), width)
        history.append(Placings(*(np.take(each, kept) for each in placings)))
        plans = children.pick(kept)
    column, steps = 0, []
    for parents, slots, places in reversed(history):
        steps.append((int(slots[column]), int(places[column])))
        column = int(parents[column])
    return _replay(game, first_plans.labelling(position, column), steps[::-1])


def _replay(game: Game, labelling: Labelling, steps: list[tuple[int, int]]) -> tuple[Move, ...]:
    """The moves that give each card of the stock its slot and place, lifting whatever is due."""
    game, piles = Game.from_position(game.position, game.face_down), list(labelling)

    def lift() -> None:
        while (move := due_lift(game.position, tuple(piles))) and move.from_pile is not None:
            game.play(move)
            piles[move.from_pile] = piles[move.from_pile][:-1]

    lift()
    for slot, place in steps:
        game.play(hand_move(game.rules, slot, place))
        if place < len(piles):
            piles[place] += (slot,)
        lift()
    return game.moves
