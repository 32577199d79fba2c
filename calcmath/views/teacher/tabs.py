"""What each tab of the teacher's page shows."""

import time
from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from calcmath.classes.activity import Activity, Tables, in_lesson, in_practice
from calcmath.classes.class_mastery import ClassFacts, class_standing, recent_errors
from calcmath.classes.lesson_work import OUTCOMES, CommonError, LessonWork, plain
from calcmath.classes.pupils import Pupil, pupils_of
from calcmath.classes.store import SchoolClass
from calcmath.learn.lesson_files import Lesson
from calcmath.learn.markup import to_html
from calcmath.learn.mastery import Standing
from calcmath.learn.skills import Fact
from calcmath.views.progress.heat_map import Tally, heat_maps
from calcmath.views.room import Room
from calcmath.views.teacher.invitation import invitation

TABS = ("join", "now", "lesson", "facts", "register", "results")
_LISTED = 5  # mistakes, or hard facts
_READING_SECONDS = 0.4  # at a time, so that Pause never waits for a year of answers
_PLACES = {"": "Home page", "home": "Home page", "lessons": "Choosing a lesson"}


class Tabs:
    """Call `look`, and then the method named after a tab."""

    def __init__(
        self, school_class: SchoolClass, lessons: Mapping[str, Lesson], room: Room
    ) -> None:
        self._class, self._lessons, self._room = school_class, lessons, room
        self._facts, self._tables = ClassFacts(school_class.database), Tables()
        self.chosen_lesson = ""
        self.look()

    def look(self) -> None:
        self._news = self._room.news
        self.settings, self.pupils = self._class.settings, pupils_of(self._class)
        self.task = self.settings.current_task
        self._names = {pupil.id: pupil.label for pupil in self.pupils}
        if self.settings.hide_names:
            # In the order of the register, a number would give its pupil away.
            self.pupils.sort(key=lambda pupil: pupil.id)
            self._names = {each.id: f"Pupil {n}" for n, each in enumerate(self.pupils, 1)}
        self.here = {key: page for key, page in self._news.here.items() if key in self._names}
        self._works: dict[str, LessonWork] = {}

    def join(self) -> dict[str, Any]:
        return {
            **invitation(self._news, self.settings.code),
            "arrived": [self._names[pupil.id] for pupil in self.pupils if pupil.id in self.here],
        }

    def now(self) -> dict[str, Any]:
        cards = [
            {**self._person(pupil), **asdict(self._activity(pupil))}
            for pupil in self.pupils
            if pupil.id in self.here
        ]
        away = [self._person(pupil) for pupil in self.pupils if pupil.id not in self.here]
        return {"cards": cards, "away": away}

    def lesson(self) -> dict[str, Any] | None:
        routes = Counter(page.route for page in self.here.values()).most_common()
        likely = [self.chosen_lesson, unquote(self.task), *dict(routes), *self._lessons]
        work = next(filter(None, (self._work(name) for name in likely)), None)
        if work is None:
            return None
        results = [work.results(pupil) for pupil in self.pupils]
        rows = [
            {
                **self._person(pupil),
                "here": pupil.id in self.here,
                "on": work.place(pupil) if self._is_in(pupil, work.lesson) else None,
                "cells": [
                    [each.outcome, [plain(m.answer) for m in each.misses[:9]]] for each in row
                ],
            }
            for pupil, row in zip(self.pupils, results, strict=True)
        ]
        questions = [
            {
                "step": question.step,
                "prompt": plain(work.prompts.get(question.id, question.prompt)),
                "first": sum(row[place].outcome == "first" for row in results),
                "tried": sum(row[place].outcome != "untried" for row in results),
                "errors": self._errors(work.errors(question)),
            }
            for place, question in enumerate(work.questions)
        ]
        return {
            "name": work.lesson.name,
            "notes": _notes(work.lesson.notes),
            "outcomes": OUTCOMES,
            "questions": questions,
            "rows": rows,
        }

    def facts(self) -> dict[str, Any]:
        standings = self._facts.standings(self.pupils, _READING_SECONDS)
        tallies, missed = {}, {}
        for fact, pupils in standings.items():
            tried, missed[fact] = sum(map(len, pupils.values())), pupils[Standing.TRICKY]
            tallies[fact] = Tally(class_standing(pupils), tried - len(missed[fact]), tried)
        hardest = sorted(missed, key=lambda fact: (-len(missed[fact]), fact))[:_LISTED]
        return {
            "unread": len(self.pupils) - self._facts.pupils_read,
            "maps": heat_maps(tallies),
            "hardest": [
                {"prompt": _wording(fact), "names": [self._names[key] for key in missed[fact]]}
                for fact in hardest
                if missed[fact]
            ],
            "errors": self._errors(recent_errors(self.pupils, time.time())),
        }

    def register(self) -> dict[str, Any]:
        return {"pupils": [{**self._person(p), "claimed": p.claimed} for p in self.pupils]}

    def results(self) -> dict[str, Any]:
        return {}

    def _person(self, pupil: Pupil) -> dict[str, Any]:
        return {"id": pupil.id, "name": self._names[pupil.id]}

    def _errors(self, errors: list[CommonError]) -> list[dict[str, Any]]:
        return [
            {**asdict(error), "pupils": [self._names[key] for key in error.pupils]}
            for error in errors[:_LISTED]
        ]

    def _is_in(self, pupil: Pupil, lesson: Lesson) -> bool:
        return pupil.id in self.here and self.here[pupil.id].route == f"lessons/{lesson.name}"

    def _work(self, route: str) -> LessonWork | None:
        name = route.removeprefix("lessons/")
        if name in self._lessons and name not in self._works:
            self._works[name] = LessonWork(self._class.database, self._lessons[name], self.pupils)
        return self._works.get(name)

    def _activity(self, pupil: Pupil) -> Activity:
        page, now = self.here[pupil.id], time.time()
        route = page.route
        if not page.connected:
            return Activity("Asleep or offline")
        if route.startswith("lessons/") and (work := self._work(route)):
            # Nobody answers while the class is paused.
            since = now if self.settings.paused else max(page.since, self._news.resumed_at)
            return in_lesson(pupil, work, since, now)
        if route == "practice":
            return in_practice(pupil, now)
        if route == "play":
            return self._tables.activity(pupil)
        return Activity(_PLACES.get(route) or route.replace("-", " ").capitalize())


@lru_cache(maxsize=64)
def _wording(fact: Fact) -> str:
    return plain(fact.question().prompt)


@lru_cache(maxsize=4)
def _notes(markdown: str) -> str:
    # The page gives them a heading of its own.
    body = markdown.partition("\n")[2] if markdown.startswith("#") else markdown
    return to_html(body, tags=True)
