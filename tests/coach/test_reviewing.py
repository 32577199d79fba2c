import pytest

from calcmath import Game, Rules, advise, solve
from calcmath.coach import Review, review, reviewing
from tests.coach.tables import sloppy_game, table
from tests.games import played_by_tips


@pytest.fixture(autouse=True)
def patient_solver(monkeypatch):
    monkeypatch.setattr(reviewing, "_SECONDS", 60)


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


def test_a_move_is_judged_the_same_whatever_card_comes_next(monkeypatch):
    monkeypatch.setattr(reviewing, "_SECONDS", 0.001)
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


def test_a_won_game_has_no_losing_move():
    result = review(played_by_tips("won", ranks=7))
    assert result.losing_move is None and result.chances[-1] == 1
    assert result.summary == "No move threw the win away."


@pytest.mark.parametrize(
    ("won", "lost", "words"),
    [
        (None, 0, "could not be won"),
        (None, None, "could not work out whether"),
        (
            2,
            6,
            "Before move 3, the game could still be won. After move 6, no win was left. I could",
        ),
    ],
)
def test_what_the_solver_could_not_settle_is_said(won, lost, words):
    result = Review((0.5,) * 9, (), won, lost)
    assert result.losing_move is None and words in result.summary
