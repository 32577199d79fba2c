import pytest

from calcmath import Game, Rules, advise
from calcmath.coach.puzzles import DIFFICULTIES, puzzle
from calcmath.game import Position
from calcmath.records.database import Database
from calcmath.records.games import game_statistics
from calcmath.records.learner import Learner
from calcmath.views import Table
from calcmath.views.table.puzzles import Puzzles
from calcmath.views.table.watch import Watch
from tests.games import played_by_tips
from tests.views.driving import act, visiting


@pytest.fixture
def learner():
    return Learner.enrolled(Database(), "ada")


def test_a_hint_points_at_the_coachs_move_and_says_whose_chance_it_is():
    table = Table(Game.numbered(7))
    act(table, "hint")
    advice, reply = advise(table.game.position), table.shown["reply"]
    assert (reply["source"], reply["targets"]) == (advice.move.source, [advice.move.target])
    assert reply["text"] == advice.reason
    assert "not yours" in reply["note"]


def test_each_badge_names_a_turn_that_really_takes_that_card():
    table = Table(played_by_tips("won").rewound(20))
    act(table, "toggle_plan")
    position, badges = table.game.position, table.shown["reply"]["badges"]
    parked = [badge for badge in badges if badge[0] != "H"]
    assert len(parked) == sum(map(len, position.piles)) > 0
    for spot, from_top, text in parked:
        step, turn = (int(part[1:]) for part in text.split())
        assert position.piles[int(spot[1]) - 1][-1 - from_top] % 13 == step * turn % 13


def test_why_not_draws_the_cards_that_would_block_each_other():
    # Only the ones are unfinished. A King on the Queen would wait for the card beneath it.
    position = Position(Rules(), 13, ((12,), (), (), ()), (10, 13, 13, 13))
    table = Table(Game.from_position(position))
    act(table, "why_not", pile=0)
    assert table.shown["reply"]["loop"] == [("H", 0), ("W1", 0)]


def test_tapping_a_pile_answers_why_not_here_until_the_player_goes_back():
    table = Table(Game.numbered(7))
    act(table, "ask_about_a_pile")
    for pile in (2, 3):
        act(table, "tap", spot=f"W{pile}")
        assert (table.shown["reply"]["title"], table.shown["moves"]) == (f"Pile {pile}?", 0)
    act(table, "hint")
    act(table, "tap", spot="W2")
    assert table.shown["moves"] == 1


def test_there_is_no_review_of_an_unfinished_game():
    assert act(Table(Game.numbered(7)), "review") == [
        {"trouble": "A review comes at the end of the game."}
    ]


def test_a_review_shows_progress_and_outlasts_trying_again():
    lost = played_by_tips("lost", ranks=7, piles=3)
    table = Table(lost)
    *progress, last = act(table, "review")
    shares = [message["reviewing"] for message in progress]
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(last["review"]["chances"]) == len(lost.positions)
    index = last["review"]["moments"][0]["index"]
    act(table, "retry", index=index)
    assert table.game.position == lost.positions[index]
    assert act(table, "reopen_review") == [last]


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_puzzle_takes_only_its_answer_and_the_next_visit_moves_on(learner, difficulty):
    with visiting(learner, "puzzles"):
        table = Puzzles()
        act(table, "pose", difficulty=difficulty)
        answer = puzzle(1, difficulty).answer
        for wrong in set(table.game.legal_moves()) - {answer}:
            act(table, "move", move=str(wrong))
            assert (table.game.moves, table.shown["reply"]["title"]) == ((), "Not that one")
        act(table, "move", move=str(answer))
        assert table.game.moves == (answer,)
        assert Puzzles().game.position == puzzle(2, difficulty).game.position


def test_the_watched_coach_plays_to_the_end_and_it_is_not_the_players_game(learner):
    with visiting(learner, "watch", deal="7", ranks="7"):
        table = Watch()
    assert table.shown["later"] is None
    act(table, "toggle_pause")
    while later := table.shown["later"]:
        act(table, later["action"])
    assert table.game.status != "playing"
    assert game_statistics(learner) == []
