from itertools import permutations

import pytest

from calcmath import Game, advise
from calcmath.coach import DIFFICULTIES, puzzle
from tests.coach.tables import can_clear


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("number", range(1, 5))
def test_one_move_wins_however_the_stock_lies_and_every_other_loses(number, difficulty):
    made = puzzle(number, difficulty)
    position = made.game.position
    moves = position.legal_moves()
    assert len(moves) > 1 and not made.game.moves
    assert [move for move in moves if can_clear(position.after(move))] == [made.answer]
    for order in set(permutations(made.game.face_down)):
        game = Game.from_position(position, order)
        while game.status == "playing":
            game.play(advise(game.position).move)
        assert (game.moves[0], game.status) == (made.answer, "won")


def test_a_number_always_gives_the_same_puzzle():
    made = puzzle(1)
    assert (made.game.position.piles, made.game.stock) == (
        ((1,), (5,), (13, 12, 10), (13,)),
        (9, 6),
    )
    assert puzzle(1).explanation == made.explanation


def test_harder_puzzles_have_more_cards():
    built = [sum(puzzle(1, each).game.position.heights) for each in DIFFICULTIES]
    assert built == sorted(set(built), reverse=True)


@pytest.mark.parametrize(("arguments", "words"), [((-1,), "whole number"), ((1, "x"), "or hard")])
def test_a_puzzle_that_does_not_exist_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        puzzle(*arguments)
