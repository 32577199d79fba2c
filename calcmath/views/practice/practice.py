"""Rounds of practice, one question at a time."""

import re
import time
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Any
from uuid import uuid4

from calcmath.learn.questions import Question, Response
from calcmath.learn.rounds import Placement, Round, Sprint
from calcmath.learn.skills import SKILLS, Fact
from calcmath.learn.trial import Trial
from calcmath.records.attempts import Attempt, record_attempts
from calcmath.records.evidence import linked_facts
from calcmath.records.open_round import OpenRound
from calcmath.records.progress import SPRINT_PREFIX, TRIES, Progress
from calcmath.views.assets import script, styles
from calcmath.views.practice import screens
from calcmath.views.progress.parts import PART_STYLES
from calcmath.views.question.asking import PANEL_STYLES, Asking
from calcmath.views.view import action

HERE = Path(__file__).parent
_GRACE_SECONDS = 1  # for an answer that was on its way when the sprint ended


class Practice(Asking):
    """The practice page. Given the name of a skill, it opens with a round on that skill."""

    _esm = script(HERE / "practice.js")
    _css = styles(*PANEL_STYLES, PART_STYLES, HERE / "menu.css", HERE / "round.css")

    def __init__(self, skill: str | None = None) -> None:
        super().__init__()
        self._progress = Progress(self._host.learner)
        self._round: Round | None = None
        query = self._host.query if self._host.page == "practice" else {}
        linked_skill = query.get("skill", "").strip().lower()
        self._opened_by = f"{skill or linked_skill} {query.get('facts', '')}"
        if self._host.resumes_work and (kept := OpenRound.of(self._host.learner, self._opened_by)):
            self._carry_on(kept)
        elif skill is not None:
            self._start(skill)
        elif facts := linked_facts(query.get("facts", "")):
            self._begin(Round(dict.fromkeys(fact.skill for fact in facts), facts))
        elif linked_skill in SKILLS:
            self._start(linked_skill)
        elif "skill" in query or "facts" in query:
            self._menu("That link does not lead to anything to practise. Choose something here.")
        else:
            self._menu()

    @action
    def _start(self, skill: str | None = None) -> None:
        self._begin(Round() if skill is None else Round([_checked(skill)]))

    @action
    def _place(self) -> None:
        self._begin(Placement())

    @action
    def _sprint(self, skill: str) -> None:
        self._begin(Sprint([_checked(skill)]))

    @action
    def _next(self, serial: int) -> None:
        """`serial` names the question being left, so that a double tap skips nothing."""
        if self._round and self._trial and not self._trial.is_open and serial == self._posed:
            self._ask(self._round)

    @action
    def _stop(self) -> None:
        if self._round and self._round.outcomes:
            self._finish(self._round)
        elif self._round:
            self._menu()

    @action
    def _home(self) -> None:
        self._menu()

    def _menu(self, notice: str = "") -> None:
        self._leave_round()
        menu = screens.menu(self._host, self._progress)
        self.shown = {**menu, "notice": notice, "stage": "practice menu"}

    def _leave_round(self) -> None:
        if self._round:
            OpenRound.close(self._host.learner)
        self._round = self._trial = None
        self._progress.catch_up()

    def _carry_on(self, kept: OpenRound) -> None:
        self._round, self._before = kept.questions(), screens.Before(kept.levels, {})
        self._posed = kept.serial - 1
        trial = self._put(self._round, kept.fact)
        for attempt in kept.attempts(self._host.learner):
            self._take_again(trial, attempt)
            self._attempted(attempt)
        self._draw()

    def _begin(self, questions: Round) -> None:
        self._progress.catch_up()
        self._round, self._before = questions, screens.Before.of(self._progress)
        self._began, self._run = time.monotonic(), uuid4().hex
        self._last_answer: dict[str, Any] | None = None
        self._ask(questions)

    def _ask(self, questions: Round) -> None:
        if questions.is_over:
            self._finish(questions)
            return
        self._progress.catch_up()
        fact = questions.next_fact(self._progress.mastery, date.today().toordinal())
        self._put(questions, fact)
        if not isinstance(questions, Sprint):  # Its clock would not wait.
            so_far = questions.kind, [*questions.skills], [*questions.first], questions.outcomes
            kept = OpenRound(self._opened_by, *so_far, fact, self._posed, self._before.levels)
            kept.keep(self._host.learner)
        self._draw()

    def _put(self, questions: Round, fact: Fact) -> Trial:
        self._fact, self._place_in_round = fact, len(questions.outcomes)
        question = _with_unbroken_sums(fact.question())
        trial = Trial(replace(question, hints=()) if isinstance(questions, Sprint) else question)
        self._pose(trial, "practice", *fact)
        return trial

    def _finish(self, questions: Round) -> None:
        self._leave_round()
        self.shown = screens.summary(self._host, self._progress, questions, self._before)

    def _attempted(self, attempt: Attempt) -> None:
        assert self._round and self._trial
        if len(self._round.outcomes) == self._place_in_round:
            self._round.note(self._fact, attempt.correct)
        if len(self._trial.misses) >= TRIES:
            self._trial.outcome = "shown"

    def _mark(self, trial: Trial, response: Response) -> None:
        sprint = self._round
        if not isinstance(sprint, Sprint):
            super()._mark(trial, response)
        elif self._seconds_left() < -_GRACE_SECONDS:
            self._stop()
        else:
            marked = trial.question.mark(response)
            attempt = Attempt(
                *self._filed_under,
                marked.answer,
                marked.right,
                marked.mistake.name,
                prompt=trial.question.prompt,
                id=f"{SPRINT_PREFIX}{self._run}:{len(sprint.outcomes)}",
            )
            record_attempts(self._host.learner, [attempt])
            sprint.note(self._fact, marked.right)
            self._last_answer = {"right": marked.right, "answer": trial.question.answer_text}
            self._ask(sprint)

    def _seconds_left(self) -> float:
        return self._began + Sprint.seconds - time.monotonic()

    def _draw(self) -> None:
        assert self._round and self._trial
        questions, skill = self._round, SKILLS[self._fact.skill]
        shown: dict[str, Any] = {
            "screen": "question",
            "kind": questions.kind,
            "skill": skill.name,
            "title": skill.title,
            "question": self._panel(),
            "outcomes": [right for _, right in questions.outcomes],
        }
        if isinstance(questions, Sprint):
            shown["sprint"] = {
                "seconds": Sprint.seconds,
                "left": self._seconds_left(),
                "last": self._last_answer,
            }
        else:
            earlier = questions.outcomes[: self._place_in_round]
            tries = len(self._trial.misses), self._trial.outcome
            shown |= {
                "stage": f"{self._posed} {self._fact} {tries}",
                "place": self._place_in_round,
                "length": questions.length,
                "again": (self._fact, False) in earlier,
                "returns": questions.will_return(self._fact),
                "lesson": self._trial.outcome == "shown" and screens.lesson(self._host, skill),
            }
        self.shown = shown


def _checked(skill: str) -> str:
    if skill not in SKILLS:
        raise ValueError(f"There is no skill “{skill:.40}”. Choose from {', '.join(SKILLS)}.")
    return skill


def _with_unbroken_sums(question: Question) -> Question:
    """So that a narrow screen never splits a sum of the working across two lines."""
    solution = re.sub(" ([+−×÷=]) ", "\N{NO-BREAK SPACE}\\1\N{NO-BREAK SPACE}", question.solution)
    return replace(question, solution=solution)
