import re

import pytest

from calcmath import Game, Rules, lesson
from calcmath.learn.players import play_out
from calcmath.views.host import use_host
from calcmath.views.lesson.designer import Designer
from calcmath.views.lesson.part import current_lesson
from tests.views.driving import act


@pytest.fixture(autouse=True)
def own_notebook():
    use_host(None)
    yield
    use_host(None)


def latest():
    return current_lesson().parts[-1]


def words(view, where="caption"):
    return " ".join(re.sub(r"<[^>]+>", " ", view.shown[where]).split())


def turn(view, name, label):
    [dial] = [dial for dial in view.shown["dials"] if dial["name"] == name]
    assert act(view, "turn", dial=name, place=dial["labels"].index(label)) == []


@pytest.mark.parametrize(
    ("options", "hops", "caption"),
    [
        ({"step": 2}, 7, "12+2−13=1 Landed on: 2, 4, 6, 8, 10, Q, A"),
        ({"step": -3}, 5, "1−3+13=11 Landed on: 10, 7, 4, A, J"),
        ({"step": 3, "multiply": True}, 3, "9×3=27, which lands on A Landed on: 3, 9, A"),
        ({"size": 12, "step": 3}, 9, "after 4 hops. Never visited: 1, 2, 4, 5, 7, 8, 10 and 11."),
        ({"size": 8, "step": 2, "multiply": True}, 9, "Landed on: 2, 4, 8, 8"),
        ({"size": 3, "step": 2, "names": ["Do", "Re", "Mi"]}, 3, "Re, Do, Mi Back on Mi"),
    ],
)
def test_the_clock_says_where_its_hops_land(options, hops, caption):
    lesson.clock(**options)
    for _ in range(hops):
        act(latest(), "hop")
    assert caption in words(latest())


def test_a_smaller_clock_starts_again_with_a_step_that_fits():
    lesson.clock(size=13, step=12, sizes=[5, 13])
    act(latest(), "all_the_way")
    turn(latest(), "Clock size", "5")
    act(latest(), "hop")
    assert words(latest()).endswith("Landed on: 4")


def test_the_grid_turns_a_times_table_into_a_foundation():
    lesson.times_grid(rows=[4], plain=True)
    assert words(latest(), "picture").endswith("40 44 48 52")
    turn(latest(), "Show", "on the clock")
    turn(latest(), "Light up", "6")
    assert words(latest(), "picture").endswith("4 8 Q 3 7 J 2 6 10 A 5 9 K")
    assert re.findall(r'cm-found">(\w+)', latest().shown["picture"]) == ["6"]


def test_an_explorer_follows_its_dials_and_ignores_a_setting_that_it_lacks():
    lesson.explore(first_number=[2, 3])(lambda first_number: f"{first_number**2}")
    turn(latest(), "First number", "3")
    act(latest(), "turn", dial="First number", place=-2)
    assert words(latest()) == "9"


def test_the_designer_deals_only_rules_that_work():
    dealt = []
    designer = Designer(Rules(), dealt.append)
    designer._draw()
    turn(designer, "Clock size", "12")
    act(designer, "deal")
    assert "Step 2: 2 4 6 8 10 12. It never reaches 1, 3, 5, 7, 9 or 11." in words(
        designer, "picture"
    )
    for name, step in [("Second step", "5"), ("Third step", "7"), ("Fourth step", "11")]:
        turn(designer, name, step)
    act(designer, "deal")
    assert [game.rules for game in dealt] == [Rules(ranks=12, steps=(1, 5, 7, 11))]


def test_a_simulation_waits_for_its_button_then_counts_real_games():
    rules = Rules(ranks=5)
    lesson.simulate({"Tips": lesson.follow_tips}, games=10, rules=rules)
    view = latest()
    act(view, "carry_on")
    assert view.shown["picture"] == ""
    for _ in range(2):
        act(view, "start")
        while view.shown["unfinished"]:
            act(view, "carry_on")
    games = [play_out(Game.numbered(deal, rules), lesson.follow_tips) for deal in range(1, 21)]
    assert f"Tips {sum(game.status == 'won' for game in games)} of 20" in words(view, "picture")


@pytest.mark.parametrize(
    ("cell", "cause"),
    [
        (lambda: lesson.clock(size=1000), "from 2 to 30"),
        (lambda: lesson.clock(step=1.5), "whole numbers"),
        (lambda: lesson.clock(names=["Mo"]), "one name for each"),
        (lambda: lesson.card_row([14]), "14 is not a card"),
        (lambda: lesson.simulate({"Me": "clever"}), "A player is a function"),
        (lambda: lesson.fresh(step=3)(print), r"step=\[2, 3, 4\]"),
        (lambda: lesson.fresh(step=[3])(lambda step: None), "exactly one question"),
        (lambda: lesson.ask_number("id", "?", answer="many"), "'many' is not a number"),
        (lambda: lesson.ask_several("id", "?", options=[1, 2], answer=1), "square brackets"),
        (lambda: lesson.next_lesson(practice="juggling"), "no skill “juggling”"),
    ],
)
def test_a_teachers_slip_is_explained(cell, cause):
    with pytest.raises(ValueError, match=cause):
        cell()
