"""A question in a lesson."""

from collections.abc import Callable, Sequence
from typing import Any

from calcmath.learn.questions import Question
from calcmath.learn.trial import Trial
from calcmath.records.attempts import Attempt
from calcmath.views.assets import script, styles
from calcmath.views.lesson.paper import answer_html, question_html
from calcmath.views.lesson.part import HERE, Part, current_lesson
from calcmath.views.question.asking import PANEL_STYLES, Asking
from calcmath.views.view import action


class LessonQuestion(Part, Asking):
    """`versions` make the same question with different numbers. Each retry takes the next."""

    _esm = script(HERE / "question.js")
    _css = styles(*PANEL_STYLES, HERE / "question.css")

    def __init__(self, question_id: str, versions: Sequence[Callable[[], Question]]) -> None:
        super().__init__()
        self._id, self._versions = question_id, versions
        self._open_lesson = current_lesson()
        self._number = 1 + sum(isinstance(part, LessonQuestion) for part in self._open_lesson.parts)
        self._resume(self._open_lesson.earlier_attempts.get(question_id, []))

    @property
    def holds_back(self) -> bool:
        return not self._finished

    def on_paper(self) -> dict[str, Any]:
        question = self._version(self._open_lesson.paper_version or 0)
        paper = {"id": self._id, "html": question_html(question), "key": answer_html(question)}
        # The first version vouches for all of them.
        checked = (
            [question] if self._open_lesson.paper_version else [make() for make in self._versions]
        )
        return {**paper, "faults": [fault for each in checked for fault in each.faults()][:1]}

    def _version(self, number: int) -> Question:
        return self._versions[number % len(self._versions)]()

    def _resume(self, attempts: list[Attempt]) -> None:
        """Carry on from the stored attempts, unless the teacher has since changed the question."""
        ends = [place + 1 for place, attempt in enumerate(attempts) if attempt.finishes]
        self._finished, self._stored = len(ends), len(attempts)
        last_round = len(ends) - (len(attempts) in ends)
        trial = Trial(self._version(last_round))
        for attempt in attempts[[0, *ends][last_round] :]:
            if attempt.prompt == trial.question.prompt:
                self._take_again(trial, attempt)
        if trial.is_open and last_round < len(ends):
            trial = Trial(self._version(len(ends)))
        self._begin(trial)

    def _begin(self, trial: Trial) -> None:
        self._pose(trial, "lesson", self._open_lesson.lesson, self._id)

    def _attempted(self, attempt: Attempt) -> None:
        self._stored += 1
        if attempt.finishes:
            self._finished += 1
            self._open_lesson.move_on()

    @action
    def _retry(self) -> None:
        if not self._open_trial():
            self._begin(Trial(self._version(self._finished)))
            self._draw()

    def _content(self) -> dict[str, Any]:
        waits, count = self._host.questions_wait, self._open_lesson.question_count
        number = f"{self._number} of {count}" if self._number <= count else self._number
        return {
            "id": self._id,
            "title": f"Question {number}" if waits else f"Question “{self._id}”",
            "question": self._panel(),
            "holdsBack": waits and self.holds_back,
            "stage": f"{self._id} {self._stored}",
            "wayBack": {"action": "retry"} if self._finished and self._open_trial() else None,
            "retry": "Try another" if len(self._versions) > 1 else "Try it again",
        }

    def __repr__(self) -> str:
        return f"<Question {self._id}>"
