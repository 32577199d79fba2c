"""Simple robot players, against which a lesson can measure the players' tips."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from calcmath.coach import Advice
from calcmath.game import Game, Move, Position, Rules

Player = Callable[[Position], Move | Advice]


def park_anywhere(position: Position) -> Move:
    """Play what fits, and park anything else at random."""
    return _play_or_park(position, lambda pile: 0)


def keep_a_king_pile(position: Position) -> Move:
    """Park kings on the last pile, and other cards elsewhere at random."""
    is_king = position.hand == position.rules.ranks
    return _play_or_park(position, lambda pile: is_king != (pile == position.rules.piles - 1))


def play_out(game: Game, player: Player) -> Game:
    while game.status == "playing":
        choice = player(game.position)
        move = choice.move if isinstance(choice, Advice) else choice
        if move is None:
            raise ValueError("A player must choose a move while the game lasts.")
        game.play(move)
    return game


@lru_cache(maxsize=4096)
def ending(player: Player, deal: int, rules: Rules) -> Position:
    """How a player leaves a numbered deal. Every pupil asks about the same deals."""
    return play_out(Game.numbered(deal, rules), player).position


def _play_or_park(position: Position, cost: Callable[[int], int]) -> Move:
    moves = position.legal_moves()
    if builds := [move for move in moves if move.to_foundation is not None]:
        return builds[0]
    # Seeded by the position, so that a simulation can be repeated.
    Random(str((position.hand, position.piles, position.heights))).shuffle(moves)
    return min(moves, key=lambda move: cost(move.to_pile or 0))
