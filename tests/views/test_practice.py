import json

import pytest

from calcmath.learn.folders import LESSONS
from calcmath.learn.skills import Fact
from calcmath.records.attempts import attempts_of
from calcmath.records.database import Database
from calcmath.records.learner import Learner
from calcmath.views.host import use_host
from calcmath.views.practice import Practice
from tests.views.driving import act, app_host


@pytest.fixture
def learner():
    yield Learner.enrolled(Database(), "ada")
    use_host(None)


def opened(learner, lessons=LESSONS, **query):
    use_host(app_host(learner, "practice", query, lessons_folder=lessons))
    return Practice()


def answer(view, typed=None):
    question = view._trial.question
    if question.kind == "several":
        return act(view, "answer", response=[step - 1 for step in question.answer])
    return act(view, "answer", response=typed or question.answer_text)


def go_on(view):
    act(view, "next", serial=view.shown["question"]["serial"])


def test_a_newcomer_is_offered_placement_once(learner):
    view = opened(learner)
    assert view.shown["placing"]
    act(view, "place")
    for _ in range(8):
        answer(view)
        go_on(view)
    assert "skip ahead" in view.shown["remark"]
    assert not opened(learner).shown["placing"]


def test_a_page_that_starts_again_is_at_the_same_point_of_the_round(learner):
    view = opened(learner, skill="times-tables")
    for place in range(9):
        for typed in [None] if place % 4 else ["997", "998"]:
            assert opened(learner, skill="times-tables").shown == view.shown
            answer(view, typed)
            before, view = view, opened(learner, skill="times-tables")
            assert view.shown == before.shown
        go_on(view)
    act(view, "stop")
    assert opened(learner, skill="times-tables").shown["outcomes"] == []


@pytest.mark.parametrize("change", [{"at": 0}, {"format": 2}, {"fact": ["gone", "1"]}, {"at": ""}])
def test_a_stale_or_unreadable_round_gives_the_menu(learner, change):
    act(opened(learner), "start")
    assert opened(learner).shown["screen"] == "question"
    learner.keep("round", json.dumps(json.loads(learner.load("round")) | change))
    assert opened(learner).shown["screen"] == "menu"


def test_two_misses_bring_the_working_the_lesson_and_another_go(learner):
    view = opened(learner, facts="past-the-king:12-2-13")
    answer(view, "14")
    assert "stops at 13" in view.shown["question"]["reply"]
    assert "Ace" not in json.dumps({**view.shown["question"], "options": None})
    answer(view, "2")
    assert "14 − 13 = 1" in " ".join(view.shown["question"]["solution"].split())
    assert view.shown["lesson"]["link"] == "/lessons/01-the-13-clock"
    agains = []
    while go_on(view) or view.shown["screen"] == "question":
        agains.append(view.shown["again"])
        answer(view)
    assert agains == [False, False, True] + [False] * 6
    assert (view.shown["score"], view.shown["asked"]) == (9, 10)
    assert [(each["answer"], each["mended"]) for each in view.shown["missed"]] == [("Ace", True)]


def test_there_is_no_link_to_a_lesson_that_the_teachers_folder_lacks(learner, tmp_path):
    view = opened(learner, tmp_path, skill="next-card")
    for wrong in ("98", "99"):
        answer(view, wrong)
    assert view.shown["lesson"] is None


def test_an_unreadable_answer_costs_nothing(learner):
    view = opened(learner, skill="Times-Tables ")
    assert "can’t read" in answer(view, "banana")[0]["trouble"]
    assert (view.shown["outcomes"], attempts_of(learner)) == ([], [])


def test_next_neither_skips_an_open_question_nor_counts_twice(learner):
    view = opened(learner, skill="remainders")
    go_on(view)
    answer(view)
    act(view, "next", serial=1)
    answer(view)
    act(view, "next", serial=1)
    assert (view.shown["place"], view.shown["question"]["outcome"]) == (1, "right")


@pytest.mark.parametrize("query", [{"skill": "<b>"}, {"facts": "times-tables:99-99"}])
def test_a_faulty_link_leads_to_the_menu_and_says_so(learner, query):
    assert "does not lead" in opened(learner, **query).shown["notice"]


def test_a_round_on_a_fact_from_an_unusual_game_asks_it_first(learner):
    view = opened(learner, facts="other-next-card:8-4-11")
    answer(view, "1")
    [attempt] = attempts_of(learner)
    assert (Fact(attempt.topic, attempt.item), attempt.correct) == (
        ("other-next-card", "8-4-11"),
        True,
    )


def test_a_sprint_gives_one_try_ends_on_the_servers_clock_and_keeps_the_best(learner):
    view, headings = opened(learner), []
    for score in (2, 3, 1):
        act(view, "sprint", skill="times-tables")
        for typed in ["999"] + [None] * score:
            answer(view, typed)
        view._began -= 62
        answer(view)
        assert (view.shown["score"], view.shown["asked"]) == (score, score + 1)
        headings.append(view.shown["heading"])
    assert headings == ["Time!", "A new best!", "Time!"]
    assert opened(learner).shown["sprints"][0] == {
        "name": "times-tables",
        "title": "Times tables",
        "best": 3,
    }


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(learner):
    view = opened(learner, skill="next-card")
    learner.database.execute("PRAGMA query_only = ON")
    assert "cannot be used" in answer(view)[0]["trouble"]
    assert view.shown["question"]["outcome"] == "open"
