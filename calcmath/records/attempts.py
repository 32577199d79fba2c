"""The log of answers, from which all progress is derived."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Literal
from uuid import uuid4

from calcmath.records.learner import Learner

Source = Literal["lesson", "practice", "game"]


@dataclass(frozen=True, slots=True)
class Attempt:
    source: Source
    topic: str  # a lesson's name, or a skill
    item: str  # a question's id, or a fact
    answer: str  # empty when the learner asked to be shown
    correct: bool
    mistake: str = ""  # the name of the mistake that the answer suggests
    hints: int = 0
    prompt: str = ""  # the question as it was put, since its numbers may vary
    at: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: uuid4().hex)

    @property
    def finishes(self) -> bool:
        """Whether the question ended here, answered or shown."""
        return self.correct or not self.answer


_NAMES = [each.name for each in fields(Attempt)]
_COLUMNS = ", ".join(_NAMES)
_values = attrgetter(*_NAMES)


def record_attempts(learner: Learner, attempts: Iterable[Attempt]) -> int:
    """Store all of these or none, passing over any already stored. Returns how many were new."""
    with learner.database.transaction() as connection:
        return connection.executemany(
            f"""INSERT INTO attempts (learner, {_COLUMNS}) VALUES (?{", ?" * len(_NAMES)})
            ON CONFLICT (learner, id) DO NOTHING""",
            ((learner.id, *_values(attempt)) for attempt in attempts),
        ).rowcount


def attempts_of(
    learner: Learner, source: Source | None = None, topic: str | None = None
) -> list[Attempt]:
    """A learner's attempts, oldest first."""
    wanted = {"learner": learner.id, "source": source, "topic": topic}
    filters = {column: value for column, value in wanted.items() if value is not None}
    # The plus stops SQLite from reading all of a learner's rows just to save a sort.
    rows = learner.database.execute(
        f"""SELECT {_COLUMNS} FROM attempts WHERE {" AND ".join(f"{each} = ?" for each in filters)}
        ORDER BY +at, rowid""",
        list(filters.values()),
    )
    return [Attempt(row[0], row[1], row[2], row[3], bool(row[4]), *row[5:]) for row in rows]


def finished_questions(learner: Learner) -> dict[str, set[str]]:
    """For each lesson, the ids of the questions that the learner has got past."""
    finished: dict[str, set[str]] = {}
    for lesson, question in learner.database.execute(
        """SELECT DISTINCT topic, item FROM attempts
        WHERE learner = ? AND source = 'lesson' AND (correct OR answer = '')""",
        [learner.id],
    ):
        finished.setdefault(lesson, set()).add(question)
    return finished
