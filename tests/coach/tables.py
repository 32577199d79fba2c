"""Positions for the coach's tests, and plain searches to check it against."""

import random
from functools import cache
from itertools import count, islice

from calcmath import Game, Rules
from calcmath.coach.tips import follow_tips
from calcmath.game import Position

RULE_SETS = (
    Rules(),
    Rules(ranks=7, piles=3),
    Rules(piles=3),
    Rules(ranks=5, piles=3, must_play=True, started=False),
    Rules(steps=(6, 7, 8, 9), piles=5, started=False),
    Rules(ranks=8, steps=(7, 1, 5, 3), must_play=True),
)


def table(piles, heights, hand=None, **options):
    """`table(["K 8", "", ""], (4, 2, 1, 1), hand=6)`, with each pile's top card last."""
    letters = {"A": 1, "J": 11, "Q": 12, "K": 13}
    cards = tuple(tuple(letters.get(card) or int(card) for card in pile.split()) for pile in piles)
    position = Position(Rules(piles=len(piles), **options), hand, cards, heights)
    position.check()
    return position


def sloppy_game(number, rules, blunders=0.15):
    """A finished game by a player who follows the tips, but blunders now and then."""
    game, dice = Game.numbered(number, rules), random.Random(number)
    while moves := game.legal_moves():
        game.play(
            dice.choice(moves) if dice.random() < blunders else follow_tips(game.position).move
        )
    return game


def sloppy_positions(how_many):
    games = (sloppy_game(number, RULE_SETS[number % len(RULE_SETS)]) for number in count())
    return list(islice((position for game in games for position in game.positions), how_many))


def can_win(game):
    """Plain exhaustive search, with the stock known."""

    @cache
    def wins(position):
        turned_up = game.stock[-position.stock_size] if position.stock_size else None
        moves = position.legal_moves()
        return position.status == "won" or any(wins(position.after(m, turned_up)) for m in moves)

    return wins(game.position)


def can_clear(position):
    """Plain exhaustive search, in which a card that is not parked comes whenever it is wanted."""
    orders = position.rules.orders

    @cache
    def clears(piles, heights):
        parked = [rank for pile in piles for rank in pile]
        to_come = [rank for order, n in zip(orders, heights, strict=True) for rank in order[n:]]
        for at, height in enumerate(heights):
            for rank in orders[at][height : height + 1]:
                taller = (*heights[:at], height + 1, *heights[at + 1 :])
                for index, pile in enumerate(piles):
                    rest = (*piles[:index], pile[:-1], *piles[index + 1 :])
                    if pile[-1:] == (rank,) and clears(rest, taller):
                        return True
                if to_come.count(rank) > parked.count(rank) and clears(piles, taller):
                    return True
        return not parked

    return clears(position.piles, position.heights)


def works(position, jobs):
    """Do these jobs clear the piles, if every other card comes when it is wanted?"""
    waiting = {(job.foundation, job.turn): job for job in jobs}
    depths, heights = [len(pile) for pile in position.piles], list(position.heights)
    for _ in range(4 * position.rules.ranks):
        for foundation, height in enumerate(heights):
            job = waiting.get((foundation, height + 1))
            if job is None or job.depth == depths[job.pile] - 1:
                heights[foundation] += 1
                if job:
                    depths[job.pile] -= 1
    return not any(depths)


def played_by(player, number, rules=RULE_SETS[0]):
    game = Game.numbered(number, rules)
    while game.status == "playing":
        game.play(player(game.position).move)
    return game
