import pytest

from calcmath.records.database import Database
from calcmath.records.learner import Learner
from calcmath.views import Table
from calcmath.views.host import Host, use_host
from calcmath.views.room import News, Room
from tests.games import daily_by_tips, played_by_tips
from tests.views.driving import act, app_host, visiting

WON, LOST = daily_by_tips("won"), daily_by_tips("lost")


@pytest.fixture
def learner():
    return Learner.enrolled(Database(), "ada")


def opened(learner, game, **query):
    with visiting(learner, deal=str(game.number), **query):
        return Table()


def play(table, moves):
    for move in moves:
        act(table, "move", move=str(move))


def result(table):
    assert "Share result" in [offer["label"] for offer in table.shown["reply"]["offers"]]
    return act(table, "share_result")[0]["result"].splitlines()


@pytest.mark.parametrize(("level", "words"), [("none", "I had no help."), ("some", "I had help.")])
def test_a_result_has_the_day_and_how_it_went_and_nothing_else(learner, level, words):
    table = opened(learner, WON, help=level)
    play(table, WON.moves)
    heading = f"calcmath Daily Deal, {WON.number % 100} January 2027"
    assert result(table) == [heading, "I won!", words, "First try, with no Undo."]


@pytest.mark.parametrize(
    ("made", "going_back", "words"),
    [
        (1, "undo", "First try, with Undo."),
        (5, "undo", "First try, with Undo."),
        (5, "replay", "It was not my first try."),
    ],
)
def test_going_back_is_told_even_after_a_reload(learner, made, going_back, words):
    table = opened(learner, WON)
    play(table, WON.moves[:made])
    act(table, going_back)
    table = opened(learner, WON)
    play(table, WON.moves[len(table.game.moves) :])
    assert result(table)[-1] == words


def test_a_deal_that_is_won_and_dealt_again_is_no_first_try(learner):
    table = opened(learner, WON)
    play(table, WON.moves)
    act(table, "deal_number", text=str(WON.number))
    play(table, WON.moves)
    assert result(table)[-1] == "It was not my first try."


def test_reviewing_a_loss_does_not_make_it_a_helped_one(learner):
    table = opened(learner, LOST, help="none")
    play(table, LOST.moves)
    act(table, "review")
    act(table, "close_review")
    left = sum(map(len, LOST.position.piles))
    assert result(table)[1:3] == [f"I got stuck with {left} cards to go.", "I had no help."]


def test_only_a_finished_daily_deal_has_a_result(learner):
    ordinary = played_by_tips("won")
    for game, moves in ((WON, WON.moves[:-1]), (ordinary, ordinary.moves)):
        table = opened(learner, game)
        play(table, moves)
        assert "Share result" not in str(table.shown["reply"])
        assert "end of a Daily Deal" in act(table, "share_result")[0]["trouble"]


@pytest.mark.parametrize(
    ("details", "address", "audience"),
    [
        ({}, "/play?deal=7", "anyone"),
        ({"role": "pupil"}, "/play?deal=7", "you"),
        ({"role": "pupil", "room": Room()}, "/play?deal=7", "class"),
        (
            {"role": "teacher", "room": Room(News(urls=["http://10.4.0.23:8713/"]))},
            "http://10.4.0.23:8713/play?deal=7",
            "class",
        ),
        (None, None, "anyone"),
    ],
)
def test_each_host_says_whom_a_link_lets_in(learner, details, address, audience):
    use_host(Host(learner) if details is None else app_host(learner, "play", **details))
    try:
        table = Table()
    finally:
        use_host(None)
    act(table, "deal_number", text="7")
    invitation = act(table, "look_up")[0]["lists"]["invitation"]
    assert (invitation["address"], invitation["audience"]) == (address, audience)
    assert "type 7 under “Deal by number”, with these rules: Classic." in invitation["by_number"]
