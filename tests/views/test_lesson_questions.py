import json

import pytest

from calcmath import lesson
from calcmath.records.attempts import attempts_of
from calcmath.records.database import Database
from calcmath.records.learner import Learner
from calcmath.views.host import use_host
from calcmath.views.lesson.part import current_lesson
from tests.views.driving import act, visiting


@pytest.fixture
def ada():
    database = Database()
    yield Learner.enrolled(database, "ada")
    database.close()


def open_lesson(learner, cells):
    with visiting(learner, "lessons/sums"):
        cells()
        return current_lesson().parts


def two_questions(prompt="What is 700 + 77?"):
    lesson.ask_number(
        "first",
        prompt,
        answer=777,
        hints=["Hint one.", "Hint two."],
        mistakes={770: "Remember the units."},
        solution="Worked out.",
    )
    lesson.say("It was 777.")
    lesson.ask_number("second", "And 1 more?", answer=778)
    lesson.say("The end.")


def doubling():
    @lesson.fresh(number=range(10, 60))
    def double(number):
        lesson.ask_number("double", f"{number}", answer=2 * number)


def number_in(view):
    return int(view.shown["question"]["prompt"].strip("</p>"))


def sent(parts):
    return json.dumps([part.shown for part in parts])


def test_the_browser_is_told_nothing_that_has_not_been_earned(ada):
    parts = open_lesson(ada, two_questions)
    for secret in ("777", "778", "Hint one", "units", "Worked", "1 more"):
        assert secret not in sent(parts)
    act(parts[0], "hint")
    assert "Hint one" in sent(parts)
    assert "Hint two" not in sent(parts)


def test_a_right_answer_opens_the_lesson_as_far_as_the_next_question(ada):
    parts = open_lesson(ada, two_questions)
    act(parts[0], "answer", response="777")
    assert "It was 777" in sent(parts)
    assert "1 more" in sent(parts)
    assert "The end" not in sent(parts)


def test_a_question_that_is_out_of_sight_cannot_be_answered(ada):
    second = open_lesson(ada, two_questions)[2]
    assert "above" in act(second, "answer", response="778")[0]["trouble"]
    assert attempts_of(ada) == []


def test_an_answer_is_stored_with_its_mistake_and_hints(ada):
    first = open_lesson(ada, two_questions)[0]
    act(first, "hint")
    act(first, "answer", response=" 770.0")
    [stored] = attempts_of(ada, "lesson", "sums")
    assert (stored.item, stored.answer, stored.correct) == ("first", "770", False)
    assert (stored.mistake, stored.hints) == ("Remember the units.", 1)


def test_unreadable_and_repeated_answers_cost_no_try(ada):
    first = open_lesson(ada, two_questions)[0]
    act(first, "answer", response="5")
    for response in ("lots", "", "05", [1]):
        assert act(first, "answer", response=response)[0]["trouble"]
    assert len(attempts_of(ada)) == 1
    assert not first.shown["question"]["mayGiveUp"]


def test_an_answer_that_cannot_be_stored_is_not_acknowledged(ada):
    first = open_lesson(ada, two_questions)[0]
    ada.database.execute("PRAGMA query_only = ON")
    assert "cannot be used" in act(first, "answer", response="777")[0]["trouble"]
    assert first.shown["question"]["outcome"] == "open"


@pytest.mark.parametrize(
    "effort",
    [[("hint", {}), ("hint", {})], [("answer", {"response": "1"}), ("answer", {"response": "2"})]],
)
def test_a_stuck_pupil_gets_past_but_only_after_some_effort(ada, effort):
    parts = open_lesson(ada, two_questions)
    for action, arguments in effort:
        act(parts[0], "give_up")
        assert "Worked out" not in sent(parts)
        act(parts[0], action, **arguments)
    act(parts[0], "give_up")
    assert "Worked out" in sent(parts)
    assert open_lesson(ada, two_questions)[0].shown["question"]["outcome"] == "shown"


def test_a_reload_finds_the_lesson_as_it_was_left_but_not_for_someone_else(ada):
    first, _, second, _ = open_lesson(ada, two_questions)
    act(first, "answer", response="777")
    act(second, "answer", response="5")
    first, _, second, _ = open_lesson(ada, two_questions)
    assert first.shown["question"]["outcome"] == "right"
    assert second.shown["question"]["tried"] == ["5"]
    assert "777" not in sent(open_lesson(Learner.enrolled(ada.database, "ben"), two_questions))


def test_a_reworded_question_is_asked_again_without_holding_the_pupil_back(ada):
    act(open_lesson(ada, two_questions)[0], "answer", response="777")
    first, *rest = open_lesson(ada, lambda: two_questions("What is 7 × 111?"))
    assert first.shown["question"]["outcome"] == "open"
    assert "1 more" in sent(rest)


def test_fresh_numbers_differ_between_pupils(ada):
    pupils = [Learner.enrolled(ada.database, str(number)) for number in range(8)]
    assert len({number_in(open_lesson(pupil, doubling)[0]) for pupil in pupils}) > 4


def test_each_retry_has_new_numbers_which_survive_a_reload(ada):
    [view] = open_lesson(ada, doubling)
    seen = []
    for _ in range(4):
        seen.append(number_in(view))
        act(view, "answer", response="1")
        assert number_in(open_lesson(ada, doubling)[0]) == seen[-1]
        act(view, "answer", response=str(2 * seen[-1]))
        assert open_lesson(ada, doubling)[0].shown["question"] | {"serial": 0} == (
            view.shown["question"] | {"serial": 0}
        )
        act(view, "retry")
    assert len(set(seen)) == 4


def test_in_jupyterlab_every_step_shows():
    use_host(None)
    two_questions()
    first, second = current_lesson().parts
    use_host(None)
    assert not first.shown["holdsBack"]
    assert "1 more" in sent([second])
