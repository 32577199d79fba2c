"""Bringing a class to one of a lesson's questions, and holding it from going past one."""

import time
from dataclasses import astuple, dataclass, replace

from calcmath.learn.lesson_files import Lesson
from calcmath.records.bulletin import tell_pupils
from calcmath.records.database import Database


@dataclass(frozen=True)
class Pace:
    """Questions are named by their ids. One that has left the lesson has no effect."""

    brought_to: str = ""
    brought_at: float = 0
    held_after: str = ""

    def skipped(self, lesson: Lesson) -> list[str]:
        """The questions that keep nobody back, answered or not."""
        return _before(lesson, self.brought_to)


def paces_of(database: Database) -> dict[str, Pace]:
    """By the lesson's name."""
    rows = database.execute("SELECT lesson, brought_to, brought_at, held_after FROM paces")
    return {lesson: Pace(*pace) for lesson, *pace in rows}


def pace_of(database: Database, lesson: str) -> Pace:
    return paces_of(database).get(lesson, Pace())


def bring_to(database: Database, lesson: Lesson, question: str) -> None:
    """A hold that is in the way moves on with the class."""
    held = pace_of(database, lesson.name).held_after
    held = question if held in _before(lesson, question) else held
    _keep(database, lesson, Pace(question, time.time(), held))


def hold_after(database: Database, lesson: Lesson, question: str) -> None:
    """With no question, let the class go on."""
    pace = replace(pace_of(database, lesson.name), held_after=question)
    if question in pace.skipped(lesson):
        pace = replace(pace, brought_to=question)
    _keep(database, lesson, pace)


def _before(lesson: Lesson, question: str) -> list[str]:
    ids = [each.id for each in lesson.questions]
    return ids[: ids.index(question)] if question in ids else []


def _keep(database: Database, lesson: Lesson, pace: Pace) -> None:
    with database.transaction():
        database.execute("REPLACE INTO paces VALUES (?, ?, ?, ?)", [lesson.name, *astuple(pace)])
        tell_pupils(database)
