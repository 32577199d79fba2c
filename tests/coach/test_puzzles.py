import re
from hashlib import md5
from itertools import permutations

import pytest

from calcmath import Game, advise
from calcmath.coach import DIFFICULTIES, MISSTEPS, Method, find_loss, puzzle, puzzle_on
from calcmath.game import Move
from tests.coach.tables import can_clear
from tests.coach.test_reasons import PICTURES, survives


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


@pytest.mark.parametrize(
    ("difficulty", "digest"),
    [("easy", "3e7133cccf12"), ("medium", "e677855fc049"), ("hard", "e3cb2f12f24b")],
)
def test_released_puzzles_keep_their_numbers(difficulty, digest):
    made = [puzzle(number, difficulty) for number in (1, 2)]
    facts = [
        (p.game.position.piles, p.game.position.heights, p.game.stock, str(p.answer)) for p in made
    ]
    assert md5(repr(facts).encode()).hexdigest().startswith(digest)


@pytest.mark.parametrize("misstep", sorted(set(MISSTEPS) - {"no_room"}))
@pytest.mark.parametrize("number", [1, 2])
def test_a_puzzle_on_a_misstep_offers_that_misstep(misstep, number):
    made, found = puzzle_on(misstep, number), {}
    for move in made.game.legal_moves():
        game = made.game.rewound()
        game.play(move)
        found[move] = (loss := find_loss(game)) and loss.misstep
    assert [move for move in found if not found[move]] == [made.answer]
    assert misstep in found.values()


@pytest.mark.parametrize("number", [1, 2])
def test_in_a_puzzle_on_room_the_closest_turn_is_sure_and_another_pile_is_a_risk(number):
    made = puzzle_on("no_room", number)
    position = made.game.position
    assert Method().advise(made.jobs).move == made.answer
    assert all(survives(position.after(made.answer, rank)) for rank in position.unseen())
    pile, card = re.search(r"pile (.), there .* for an? (\w+) if", made.explanation).groups()
    risky = Move("H", f"W{pile}")
    assert can_clear(position.after(risky))
    assert not survives(position.after(risky, PICTURES.get(card) or int(card)))


def test_harder_puzzles_have_more_cards():
    built = [sum(puzzle(1, each).game.position.heights) for each in DIFFICULTIES]
    assert built == sorted(set(built), reverse=True)


@pytest.mark.parametrize(("arguments", "words"), [((-1,), "whole number"), ((1, "x"), "or hard")])
def test_a_puzzle_that_does_not_exist_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        puzzle(*arguments)
