"""A learner's progress, derived from their attempts.

A summary is kept so that only new attempts need reading. It can be thrown away at any time.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import cache
from hashlib import sha256
from operator import itemgetter
from typing import Any

from calcmath.learn.mastery import Mastery
from calcmath.learn.skills import SKILLS, Fact
from calcmath.records.database import StorageError
from calcmath.records.learner import Learner

SPRINT_PREFIX = "sprint:"  # A sprint's attempts have the ids `sprint:RUN:1`, `sprint:RUN:2`…
TRIES = 2  # at one question, before its solution is shown
HISTORY_DAYS = 84
_FORMAT = 1  # Raise this when the estimates change, and every summary is worked out afresh.
_KEY = "progress"
_RETRY_SECONDS = 600


class Progress:
    """Up to date when it is made. Call `catch_up` to take in later attempts."""

    def __init__(self, learner: Learner, *, afresh: bool = False) -> None:
        self._learner = learner
        self._forget()
        if not afresh:
            self._recall()
        if self.catch_up():
            self._keep()

    def _forget(self) -> None:
        self.mastery = Mastery()
        self.answers: dict[int, int] = {}  # questions by day, as `date.toordinal` numbers it
        self.levels: dict[str, dict[int, int]] = {}  # by skill and day, in per cent
        self.best_sprints: dict[str, int] = {}
        self._read_to: list[Any] = [0, ""]
        self._open_question: list[Any] = ["", 0.0, 0]
        self._sprint: list[Any] = ["", 0]

    def catch_up(self) -> bool:
        """Read the attempts that are new, and say whether there were any."""
        execute, (row, attempt) = self._learner.database.execute, self._read_to
        last = "SELECT 1 FROM attempts WHERE rowid = ? AND learner = ? AND id = ?"
        if row and not execute(last, [row, self._learner.id, attempt]):
            self._forget()
            row = 0
        # The pluses make SQLite start from the last row read, not from the learner's first.
        plus = "+" if row else ""
        rows = execute(
            f"""SELECT at, rowid, source, topic, item, correct, answer = '', hints, id
            FROM attempts WHERE {plus}learner = ? AND rowid > ? ORDER BY {plus}at, rowid""",
            [self._learner.id, row],
        )
        if rows:
            newest = max(rows, key=itemgetter(1))
            self._read_to = [newest[1], newest[-1]]
            self._take_in(rows)
        return bool(rows)

    def best_sprint(self, skill: str) -> int:
        return self.best_sprints.get(skill, 0)

    def active_days(self) -> set[int]:
        """The days on which the learner answered a question or played a game."""
        played = self._learner.database.execute(
            """SELECT DISTINCT date(played_at, 'unixepoch', 'localtime') FROM games
            WHERE learner = ?""",
            [self._learner.id],
        )
        return {*self.answers, *(date.fromisoformat(day).toordinal() for (day,) in played)}

    def _take_in(self, rows: Sequence[Any]) -> None:
        facts, observe = _facts(), self.mastery.observe
        charted_from = date.fromtimestamp(rows[-1][0]).toordinal() - HISTORY_DAYS
        day, midnight, touched = 0, -1.0, set[str]()
        for at, _, source, topic, item, correct, gave_up, hints, attempt in rows:
            if at >= midnight:
                self._note_levels(day, touched if day > charted_from else set())
                today = date.fromtimestamp(at)
                day, touched = today.toordinal(), set()
                midnight = datetime.combine(today + timedelta(days=1), time()).timestamp()
            fact = None if source == "lesson" else facts.get((topic, item))
            question = f"{source} {topic} {item}"
            last_question, last_at, misses = self._open_question
            if question != last_question or at - last_at > _RETRY_SECONDS:
                misses = 0
            if not misses:
                self.answers[day] = self.answers.get(day, 0) + 1
                if fact:
                    observe(fact, bool(correct), day, hints > 0, source == "game")
                    touched.add(topic)
            misses = 0 if correct or gave_up else (misses + 1) % TRIES
            self._open_question = [question, at, misses]
            if correct and attempt.startswith(SPRINT_PREFIX):
                self._score(topic, attempt.rpartition(":")[0])
        self._note_levels(day, touched)
        self.levels = {
            skill: {day: level for day, level in levels.items() if day > charted_from}
            for skill, levels in self.levels.items()
        }

    def _note_levels(self, day: int, skills: set[str]) -> None:
        for skill in skills:
            self.levels.setdefault(skill, {})[day] = round(100 * self.mastery.level(skill))

    def _score(self, skill: str, run: str) -> None:
        score = self._sprint[1] + 1 if self._sprint[0] == run else 1
        self._sprint = [run, score]
        self.best_sprints[skill] = max(score, self.best_sprint(skill))

    def _keep(self) -> None:
        summary = {
            "format": _edition(),
            "mastery": self.mastery.to_json(),
            "answers": list(self.answers.items()),
            "levels": {skill: list(levels.items()) for skill, levels in self.levels.items()},
            "sprints": self.best_sprints,
            "place": [self._read_to, self._open_question, self._sprint],
        }
        with suppress(StorageError):  # With a full disk, progress can still be looked at.
            self._learner.keep(_KEY, json.dumps(summary, separators=(",", ":")))

    def _recall(self) -> None:
        try:
            summary = json.loads(self._learner.load(_KEY) or "")
            if summary["format"] == _edition():
                self.mastery = Mastery.from_json(summary["mastery"])
                self.answers = dict(summary["answers"])
                self.levels = {skill: dict(days) for skill, days in summary["levels"].items()}
                self.best_sprints = summary["sprints"]
                self._read_to, self._open_question, self._sprint = summary["place"]
        except (KeyError, TypeError, ValueError):
            self._forget()


def streak(days: set[int], today: int) -> int:
    """Active days in a row. Today does not break it until it is over."""
    last = today if today in days else today - 1
    first = last
    while first in days:
        first -= 1
    return last - first


@cache
def _facts() -> dict[tuple[str, str], Fact]:
    return {fact: fact for skill in SKILLS.values() for fact in skill.difficulty}


@cache
def _edition() -> str:
    """Changes with the format, and whenever a skill gains a fact or changes a difficulty."""
    skills = [(name, skill.facts, dict(skill.difficulty)) for name, skill in sorted(SKILLS.items())]
    return f"{_FORMAT}-{sha256(repr(skills).encode()).hexdigest()[:12]}"
