"""Whole games for tests to replay."""

from itertools import count

from calcmath import Game, Rules
from calcmath.coach.tips import follow_tips


def by_tips(number, **options):
    game = Game.numbered(number, Rules(**options))
    while game.status == "playing":
        game.play(follow_tips(game.position).move)
    return game


def played_by_tips(status, **options):
    """The first numbered deal that the players' tips bring to this end."""
    games = (by_tips(number, **options) for number in count(1))
    return next(game for game in games if game.status == status)


def daily_by_tips(status):
    """The first Daily Deal of 2027 that they bring to this end."""
    return next(game for game in map(by_tips, range(20270101, 20270132)) if game.status == status)
