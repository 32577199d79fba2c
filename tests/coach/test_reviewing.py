import time
from itertools import count

import pytest

from calcmath import Game, Rules, advise, solve
from calcmath.coach import Review, careless, review
from tests.coach.tables import played_by, sloppy_game, table
from tests.games import played_by_tips


def test_a_blunder_is_named_with_the_better_move():
    game = Game.from_position(table(["K J", "7", "5"], (13, 7, 13, 13), hand=9))
    game.play("H-W2")
    shares = []
    result = review(game, shares.append)
    (mistake,) = result.mistakes
    assert (mistake.index, str(mistake.played), str(mistake.better)) == (0, "H-W2", "H-W1")
    assert mistake.cost > 0.9 and "before the Jack" in mistake.reason
    assert result.summary == "After move 1, no win was left."
    assert shares == sorted(shares) and shares[-1] == 1


def test_bad_luck_is_not_called_a_mistake():
    # The 9 has to go on the King. If the Jack then comes before the 3, it has nowhere to go.
    game = Game.from_position(table(["K", "7", "5"], (13, 7, 13, 13), hand=9), [11, 3])
    while game.status == "playing":
        game.play(advise(game.position).move)
    result = review(game)
    assert (game.status, result.mistakes) == ("lost", ())
    assert result.chances[0] == pytest.approx(0.5, abs=0.15) and result.chances[1] == 0


def test_a_move_is_judged_the_same_whatever_card_comes_next():
    game = sloppy_game(1, Rules(piles=3))
    last = review(game).mistakes[-1]
    before = game.rewound(last.index)
    other = Game.from_position(before.position, before.face_down[::-1])
    other.play(last.played)
    assert review(other).mistakes[0].cost == last.cost


def test_the_losing_move_has_a_win_before_it_and_none_after():
    games = [sloppy_game(number, Rules(ranks=7, piles=3), blunders=1) for number in range(8)]
    lost = [game for game in games if game.status == "lost"]
    assert len(lost) >= 4
    for game in lost:
        result = review(game)
        assert len(result.chances) == len(game.positions) and result.chances[-1] == 0
        assert solve(game.rewound(result.losing_move), seconds=60).winnable
        assert solve(game.rewound(result.losing_move + 1), seconds=60).winnable is False


def test_a_remedy_that_is_said_to_win_does():
    said = []
    for number in range(10):
        game = played_by(careless, number, Rules(ranks=7, piles=3))
        if game.status == "lost" and (remedy := review(game).loss.remedy) and remedy.wins:
            trial = game.rewound(remedy.index)
            trial.play(remedy.move)
            said.append(solve(trial, seconds=60).winnable)
    assert len(said) >= 3 and all(said)


def test_a_game_that_the_stock_had_already_lost_says_both_moves():
    game = played_by(careless, 2)
    result = review(game)
    assert solve(game.rewound(result.losing_move + 1), seconds=60).winnable is False
    assert result.summary == (
        f"With this order of the stock, no win was left after move {result.losing_move + 1}. "
        f"After move {result.loss.index + 1}, no order could have won."
    )


def test_a_slow_computer_gives_the_same_review(monkeypatch):
    game = played_by(careless, 3)
    expected, hours = review(game), count(step=3600)
    monkeypatch.setattr(time, "monotonic", lambda: next(hours))
    assert review(game) == expected and expected.losing_move is not None


def test_a_won_game_has_no_losing_move():
    result = review(played_by_tips("won", ranks=7))
    assert result.losing_move is None and result.chances[-1] == 1
    assert result.summary == "No move threw the win away."


@pytest.mark.parametrize(
    ("won", "lost", "words"),
    [
        (None, 0, "could not be won"),
        (None, None, "could not work out whether"),
        (2, 6, "After move 6, no win was left. Before move 3, the game could still be won."),
    ],
)
def test_what_the_solver_could_not_settle_is_said(won, lost, words):
    result = Review((0.5,) * 9, (), won, lost)
    assert words in result.summary
