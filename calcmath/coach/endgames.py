"""Random endgames that can be cleared, made by taking cards back from a won game."""

import random
from typing import NamedTuple

from calcmath.coach.slots import NO_SLOT, SLOTS, layout_of, rank_of
from calcmath.game import Game, Position
from calcmath.game.rules import CLASSIC, FOUNDATIONS

_CHAINS = layout_of(CLASSIC).chains


class Recipe(NamedTuple):
    parked: int
    face_down: int  # With none, there is no hand card either, and the choice is what goes up.
    foundations: int  # How many may be unfinished.
    hand_fits: bool = False
    fools_the_tips: bool = True
    places: int = 1  # Piles on which the hand card makes no loop.


def endgame(recipe: Recipe, dice: random.Random) -> Game:
    """An endgame that may have only one right move: most other tables are quickly ruled out."""
    while True:
        heights, piles, hidden, after = _taken_back(recipe, dice)
        wanted = [rank_of(chain[n]) for chain, n in zip(_CHAINS, heights, strict=True) if n < 13]
        fitting = [rank_of(pile[-1]) for pile in piles if rank_of(pile[-1]) in wanted]
        if hidden:
            places = sum(not after[pile[-1]] >> hidden[0] & 1 for pile in piles)
            fits = rank_of(hidden[0]) in wanted
            is_king = rank_of(hidden[0]) == CLASSIC.ranks  # Where a King goes is too plain.
            is_a_choice = (places, fits) == (recipe.places, recipe.hand_fits)
            is_a_choice &= not fitting and not is_king
        else:
            is_a_choice = len(set(fitting)) == 1 and len(fitting) * wanted.count(fitting[0]) > 1
        if is_a_choice:
            hand, cards = rank_of(hidden[0]) if hidden else None, [map(rank_of, p) for p in piles]
            position = Position(CLASSIC, hand, tuple(map(tuple, cards)), tuple(heights))
            face_down = sorted(map(rank_of, hidden[1:]), key=lambda _: dice.random())
            return Game.from_position(position, face_down)


def _taken_back(
    recipe: Recipe, dice: random.Random
) -> tuple[list[int], list[list[int]], list[int], list[int]]:
    """The heights, the slots on each pile and in the stock, and what comes after each slot."""

    def roll(sides: int) -> int:
        return int(dice.random() * sides)  # Only `random` is the same in every Python.

    places: list[int | None] = list(range(CLASSIC.piles))  # None is the stock.
    places += [roll(CLASSIC.piles) for _ in range(recipe.parked - CLASSIC.piles)]
    places.sort(key=lambda _: dice.random())
    if recipe.face_down:
        # The hand card is needed late, and the card needed first is face down.
        places.insert(roll(len(places) // 2 + 1), None)
        has_a_rival = recipe.places > 1  # A face-down card that is needed later still.
        if has_a_rival:
            places.insert(roll(len(places) // 2 + 1), None)
        for _ in range(recipe.face_down - 1 - has_a_rival):
            places.insert(len(places) - roll(len(places) // 3), None)
        places.append(None)
    heights, hidden, after = [CLASSIC.ranks] * FOUNDATIONS, [], [0] * (SLOTS + 1)
    piles: list[list[int]] = [[] for _ in range(CLASSIC.piles)]
    first, latest = roll(FOUNDATIONS), [NO_SLOT] * FOUNDATIONS
    for place in places:
        while heights[foundation := (first + roll(recipe.foundations)) % FOUNDATIONS] == 1:
            pass
        heights[foundation] -= 1
        slot = _CHAINS[foundation][heights[foundation]]
        after[slot], latest[foundation] = 1 << slot | after[latest[foundation]], slot
        if place is None:
            hidden.append(slot)
        else:
            after[slot] |= after[piles[place][-1]] if piles[place] else 0
            piles[place].append(slot)
    if recipe.places > 1:
        hidden[:2] = hidden[1::-1]
    return heights, piles, hidden, after
