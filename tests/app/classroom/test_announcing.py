"""Changes reach the pages that show them with nobody asking."""

from calcmath.classes.pupils import add_pupil
from tests.pupils import Tab


def pushed(tab, condition):
    """Only listen, for as many beats as a busy machine might need."""
    for _ in range(60):
        if condition(tab.shown):
            return True
        tab.wait_for("beat")
    return False


def step_of(pupil, shown):
    return next((card["step"] for card in shown["panel"]["cards"] if card["id"] == pupil.id), None)


def test_the_teacher_sees_a_pupil_arrive_answer_and_leave(room):
    browser = room.arrive()
    with room.server.teacher().open("teacher?tab=now") as teacher:
        with browser.open("lessons/hops") as tab:
            assert pushed(teacher, lambda now: step_of(browser.pupil, now) == "Question 1 of 2")
            tab.act("answer", response="987654")
            assert pushed(teacher, lambda now: step_of(browser.pupil, now) == "Question 2 of 2")
        assert pushed(teacher, lambda now: step_of(browser.pupil, now) is None)


def test_what_another_process_changed_shows_when_the_teacher_looks_again(room):
    with room.server.teacher().open("teacher") as teacher:
        size = teacher.shown["size"]
        add_pupil(room.school_class, "Added by a command")
        assert teacher.act("refresh")["size"] == size + 1


def test_a_tab_is_not_handed_to_the_next_pupil_at_that_tablet(room):
    ada, ben = room.arrive(), room.arrive()
    with ada.open("lessons/counter") as hers:
        details = {**hers.details, "tab": "after-a-restart"}
    with Tab(ben, **details) as tab:
        assert tab.greeting == {"type": "end", "reason": "reload"}
