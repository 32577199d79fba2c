"""Who has finished a lesson. Adding a question to it takes that away from nobody."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from calcmath.learn.lesson_files import Lesson
from calcmath.records.database import Database, StorageError
from calcmath.records.learner import Learner

_FIRST_RELEASES_KINDS = {"number", "choice", "several", "order"}


class Done(NamedTuple):
    questions: int
    done: int
    finished: bool  # which it may be with questions to spare, if those were added afterwards


def lessons_done(learner: Learner, lessons: Iterable[Lesson]) -> dict[str, Done]:
    """By name. A finish that is not yet stored is stored now."""
    done, found = {}, _Found(learner.database, "learner", learner.id)
    for lesson in lessons:
        ids, key = {question.id for question in lesson.questions}, (learner.id, lesson.name)
        finished = found.has_finished(learner.id, lesson)
        if finished and not found.stored.get(key):
            with suppress(StorageError):  # With a full disk, progress can still be looked at.
                store_finish(learner, lesson.name, True)
        done[lesson.name] = Done(len(ids), len(ids & found.past.get(key, set())), finished)
    return done


def finishers(database: Database, lesson: Lesson) -> set[str]:
    """The ids of all who have finished it."""
    found = _Found(database, "topic", lesson.name)
    return {who for who, _ in {*found.past, *found.stored} if found.has_finished(who, lesson)}


def questions_past(learner: Learner, topic: str) -> set[str]:
    """The ids of the questions that the learner has answered, or been shown the answer to."""
    return _Found(learner.database, "learner", learner.id).past.get((learner.id, topic), set())


def questions_answered(learner: Learner, topic: str) -> set[str]:
    """The same for a quiz, where any answer ends a question. It says nothing of the marks."""
    rows = learner.database.execute(
        """SELECT item FROM attempts WHERE learner = ? AND source = 'lesson' AND topic = ?
        UNION SELECT item FROM contributions WHERE learner = ? AND topic = ?""",
        [learner.id, topic] * 2,
    )
    return {item for (item,) in rows}


def store_finish(learner: Learner, lesson: str, finished: bool) -> bool:
    """Note that a lesson is begun, or finished for good. Returns whether that is news."""
    with learner.database.transaction() as connection:
        stored = connection.execute(
            """INSERT INTO begun_lessons VALUES (?, ?, ?) ON CONFLICT (learner, topic)
            DO UPDATE SET finished = 1 WHERE excluded.finished > finished""",
            [learner.id, lesson, finished],
        )
        return stored.rowcount > 0


class _Found:
    """What is stored about one learner or one lesson, keyed by both."""

    def __init__(self, database: Database, column: str, value: str) -> None:
        self.past: dict[tuple[str, str], set[str]] = {}
        for learner, lesson, item in database.execute(
            f"""SELECT learner, topic, item FROM attempts
            WHERE {column} = ? AND source = 'lesson' AND (correct OR answer = '')
            UNION SELECT learner, topic, item FROM contributions WHERE {column} = ?""",
            [value, value],
        ):
            self.past.setdefault((learner, lesson), set()).add(item)
        rows = database.execute(f"SELECT * FROM begun_lessons WHERE {column} = ?", [value])
        self.stored = {(learner, lesson): bool(finished) for learner, lesson, finished in rows}

    def has_finished(self, learner: str, lesson: Lesson) -> bool:
        past, stored = self.past.get((learner, lesson.name), set()), self.stored
        needed = [question.id for question in lesson.questions]
        if (learner, lesson.name) not in stored:
            # The first release stored no finishes, but it let nobody skip to its last question.
            old = [each.id for each in lesson.questions if each.kind in _FIRST_RELEASES_KINDS]
            needed = old[-1:] or needed
        return stored.get((learner, lesson.name)) or (bool(needed) and past.issuperset(needed))
