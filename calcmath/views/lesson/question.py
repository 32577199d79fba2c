"""A question in a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from calcmath.learn.questions import Question
from calcmath.learn.trial import Trial
from calcmath.records.attempts import Attempt, attempts_of
from calcmath.records.corrections import correct_marks
from calcmath.views.assets import script, styles
from calcmath.views.lesson.paper import answer_html, question_faults, question_html
from calcmath.views.lesson.part import HERE, Part, current_lesson
from calcmath.views.lesson.static_copy import StaticCopy, question_copy
from calcmath.views.question.asking import PANEL_STYLES, Asking
from calcmath.views.view import action


class LessonQuestion(Part, Asking):
    """`versions` make the same question with different numbers. Each go takes the next."""

    _esm = script(HERE / "question.js")
    _css = styles(*PANEL_STYLES, HERE / "question.css", HERE / "waiting.css")
    _trial: Trial

    def __init__(self, question_id: str, versions: Sequence[Callable[[], Question]]) -> None:
        super().__init__()
        self.question_id, self.versions = question_id, versions
        self._open_lesson = current_lesson()
        self._number = 1 + sum(isinstance(part, LessonQuestion) for part in self._open_lesson.parts)
        self._filed_under = "lesson", self._open_lesson.lesson, question_id
        state = self._remember_as(f"question {self._open_lesson.lesson}/{question_id}")
        if self._host.resumes_work:
            self._correct_marks()
        self._take_up(state)

    @property
    def holds_back(self) -> bool:
        return not self._passed

    def on_paper(self) -> dict[str, Any]:
        question = self._version(self._open_lesson.paper_version or 0)
        paper = {
            "id": self.question_id,
            "html": question_html(question),
            "key": answer_html(question),
        }
        # The first version vouches for all of them.
        checked = (
            [question] if self._open_lesson.paper_version else [make() for make in self.versions]
        )
        return {
            **paper,
            "faults": [fault for each in checked for fault in question_faults(each)][:1],
        }

    def static_copy(self) -> StaticCopy:
        return question_copy(self._version(0))

    def _version(self, go: int) -> Question:
        return self.versions[go % len(self.versions)]()

    def _stored_goes(self) -> list[list[Attempt]]:
        """In JupyterLab there are none: running a cell again starts it afresh."""
        goes: list[list[Attempt]] = []
        if self._host.resumes_work:
            for attempt in attempts_of(self._host.learner, *self._filed_under):
                if not (goes and attempt.retry):
                    goes.append([])
                goes[-1].append(attempt)
        return goes

    def _correct_marks(self) -> None:
        _, lesson, item = self._filed_under
        is_only_version = len(self.versions) == 1
        for make in self.versions[: len(self._stored_goes()) or int(is_only_version)]:
            correct_marks(self._host.learner.database, lesson, item, make(), is_only_version)

    def _state(self) -> dict[str, Any]:
        # The tries are in the attempts. They are counted here so that another tab notices them.
        tries, hints = len(self._trial.tries), self._trial.hints_used
        return {"go": self._serial, "tries": tries, "hints": hints, "passed": self._passed}

    def _restore(self, state: dict[str, Any]) -> None:
        goes = self._stored_goes()
        self._has_finished = any(attempt.finishes for go in goes for attempt in go)
        self._passed = self._has_finished or bool(state.get("passed"))
        is_between_goes = state.get("go", 0) >= len(goes)
        if not is_between_goes:
            self._begin(len(goes) - 1, goes[-1])
        if is_between_goes or not self._trial.tries:
            self._begin(len(goes))
        if state.get("go") == self._serial:
            self._trial.hints_used = max(self._trial.hints_used, int(state["hints"]))
        if self.shown:  # Until the lesson shows it, nobody knows whether it must wait.
            self._draw()

    def _perform(self, deed: Callable[[], None]) -> None:
        try:
            super()._perform(deed)
        finally:
            # Not inside the transaction, where a slow part would hold up a whole class.
            self._open_lesson.move_on()

    def _begin(self, go: int, attempts: Sequence[Attempt] = ()) -> None:
        """Attempts at the question as it stood before a rewording are left out."""
        question = self._version(go)
        self._serial, self._trial = go, Trial(question)
        for attempt in attempts:
            fits = attempt.prompt == question.prompt and attempt.variant in (question.variant, "")
            marked = question.mark_stored(attempt.answer) if fits else None
            if marked and marked.right == attempt.correct:
                self._trial.hints_used = attempt.hints
                self._trial.take(marked)

    def _attempted(self) -> None:
        if not self._trial.is_open:
            self._passed = self._has_finished = True

    @action
    def _retry(self) -> None:
        if not self._trial.is_open:
            self._begin(self._serial + 1)
            self._draw()

    def _content(self) -> dict[str, Any]:
        waits, count = self._host.questions_wait, self._open_lesson.question_count
        number = f"{self._number} of {count}" if self._number <= count else self._number
        return {
            "id": self.question_id,
            "title": f"Question {number}" if waits else f"Question “{self.question_id}”",
            "question": self._panel(),
            "corrected": self._passed and not self._has_finished,
            "holdsBack": waits and self.holds_back,
            "stage": f"{self.question_id} {self._stage()}",
            "retry": "Try another" if len(self.versions) > 1 else "Try it again",
        }

    def __repr__(self) -> str:
        return f"<Question {self.question_id}>"
