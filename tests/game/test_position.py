import pytest

from calcmath import Game, Rules
from calcmath.game import IllegalMove, Move, Position
from calcmath.game.endings import Buried, buried_cards, obvious_finish


def position(hand, piles=((), (), (), ()), heights=(1, 1, 1, 1), **rules):
    return Position(Rules(**rules), hand, piles, heights)


def builds(table):
    return [str(move) for move in table.legal_moves() if move.target.startswith("F")]


def test_a_buried_card_cannot_move():
    assert builds(position(13, ((2, 6), (), (), ()))) == ["W1-F3"]


def test_a_card_may_fit_two_foundations():
    assert builds(position(6, heights=(1, 2, 1, 1))) == ["H-F2", "H-F3"]


def test_a_card_that_fits_may_be_parked_unless_it_must_be_played():
    assert Move.parse("H-W1") in position(6).legal_moves()
    assert [str(move) for move in position(6, must_play=True).legal_moves()] == ["H-F3"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("H-F2", r"The twos need a 4, not a 6: 2\+2=4"),
        ("H-W1", "must play it"),
        ("W1-W2", "only go up to a foundation"),
        ("W2-F1", "pile is empty"),
        ("F1-W1", "stays there"),
        ("H-W5", "only 4 piles"),
        ("H-F5", "only four foundations"),
    ],
)
def test_an_illegal_move_says_why(move, why):
    with pytest.raises(IllegalMove, match=why):
        position(6, ((9,), (), (), ()), must_play=True).after(Move.parse(move))


def test_an_empty_foundation_sums_from_zero_and_a_finished_one_has_no_sum():
    table = position(5, heights=(13, 0, 0, 0), started=False)
    assert [table.next_sum(0), table.next_sum(1)] == [None, "0+2=2"]


def test_a_game_is_lost_when_nothing_is_left_to_deal_and_no_top_fits():
    table = position(None, ((12, 13), (), (), ()), (11, 13, 13, 13))
    assert table.status == "lost"
    assert buried_cards(table) == [Buried(foundation=0, rank=12, pile=0, covered_by=1)]
    assert obvious_finish(table) == []


def test_cards_that_simply_come_off_are_an_obvious_finish():
    table = position(None, ((13, 12), (), (), ()), (11, 13, 13, 13))
    assert [str(move) for move in obvious_finish(table)] == ["W1-F1", "W1-F1"]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (position(5, ((5, 5, 5, 5), (), (), ())), "The 5 is there 5 times"),
        (position(14), "not a rank"),
        (position(None), "must be a hand card"),
        (position(5, ((), ())), "4 piles, not 2"),
        (position(5, heights=(0, 1, 1, 1)), "from 1 to 13"),
    ],
)
def test_a_game_cannot_start_from_an_impossible_position(table, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_position(table)
