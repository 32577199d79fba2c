"""How far each pupil has got with a lesson, and what went wrong on the way."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from calcmath.classes.pupils import Pupil
from calcmath.learn.lesson_files import Lesson, ListedQuestion
from calcmath.learn.mistakes import Misconception
from calcmath.records.database import Database

Outcome = Literal["first", "later", "shown", "trying", "untried"]
OUTCOMES: dict[Outcome, str] = {
    "first": "Right first time",
    "later": "Right after a hint or a retry",
    "shown": "Asked for the answer",
    "trying": "Still trying",
    "untried": "Not answered yet",
}


class Miss(NamedTuple):
    pupil: str
    prompt: str
    answer: str
    mistake: str  # its id
    reply: str

    @property
    def mistake_name(self) -> str:
        return plain(Misconception(self.mistake, self.reply).name)


@dataclass(slots=True)
class FirstGo:
    """A pupil's first go at a question. Trying it again afterwards does not change it."""

    outcome: Outcome = "untried"
    misses: list[Miss] = field(default_factory=list)

    @property
    def is_finished(self) -> bool:
        return self.outcome not in ("trying", "untried")


@dataclass(frozen=True)
class CommonError:
    mistake: str  # its name, or empty if the answer suggests none
    pupils: list[str]
    prompt: str  # with `answer`, the commonest example
    answer: str


class LessonWork:
    def __init__(self, database: Database, lesson: Lesson, pupils: Sequence[Pupil]) -> None:
        self.lesson = lesson
        self._results: dict[str, dict[str, FirstGo]] = {pupil.id: {} for pupil in pupils}
        rows = database.execute(
            """SELECT learner, item, correct, hints, answer, mistake, reply, prompt
            FROM attempts WHERE source = 'lesson' AND topic = ? ORDER BY sequence, rowid""",
            [lesson.name],
        )
        asked = dict.fromkeys(question.id for question in lesson.questions)
        unlisted: dict[str, None] = {}
        self.prompts: dict[str, str] = {}  # each question with one pupil's numbers in it
        for pupil, item, correct, hints, answer, mistake, reply, prompt in rows:
            if pupil not in self._results:
                continue
            result = self._results[pupil].setdefault(item, FirstGo())
            if prompt:
                self.prompts.setdefault(item, prompt)
            if item not in asked:
                unlisted[item] = None
            if result.is_finished:
                continue
            if correct:
                result.outcome = "later" if result.misses or hints else "first"
            elif answer:
                result.outcome = "trying"
                result.misses.append(Miss(pupil, prompt, answer, mistake, reply))
            else:
                result.outcome = "shown"
        # A question asked in a loop, or since deleted, is known only by its answers.
        extra = [ListedQuestion(item, item, "Other questions") for item in list(unlisted)[:50]]
        self.questions = [*lesson.questions, *extra]

    def results(self, pupil: Pupil) -> list[FirstGo]:
        return [self._results[pupil.id].get(each.id) or FirstGo() for each in self.questions]

    def place(self, pupil: Pupil) -> int | None:
        """The place of the question that the pupil is on, or None if they have finished."""
        results = self.results(pupil)[: len(self.lesson.questions)]
        return next((place for place, each in enumerate(results) if not each.is_finished), None)

    def errors(self, question: ListedQuestion) -> list[CommonError]:
        results = [each[question.id] for each in self._results.values() if question.id in each]
        return common_errors(miss for result in results for miss in result.misses)


def common_errors(misses: Iterable[Miss]) -> list[CommonError]:
    """The most widespread first. Pupils' numbers differ, so answers are grouped by mistake."""
    groups = defaultdict(list)
    for miss in misses:
        groups[miss.mistake or (miss.prompt, miss.answer)].append(miss)
    errors = []
    for group in groups.values():
        prompt, answer = Counter((miss.prompt, miss.answer) for miss in group).most_common(1)[0][0]
        pupils = list(dict.fromkeys(miss.pupil for miss in group))
        name = next(filter(None, (miss.mistake_name for miss in reversed(group))), "")
        errors.append(CommonError(name, pupils, plain(prompt), plain(answer)))
    return sorted(errors, key=lambda error: (-len(error.pupils), not error.mistake))


def plain(markdown: str) -> str:
    """Stored text may have come in a pupil's file, so it is never rendered as Markdown."""
    text = " ".join(re.sub(r"\*\*|\$", "", markdown[:600]).split())
    return text if len(text) <= 300 else f"{text[:299]}…"
