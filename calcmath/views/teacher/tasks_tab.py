"""What the Tasks tab shows: each list, and how its takers have done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from calcmath.classes.menu import hidden_lessons
from calcmath.classes.pupils import Pupil
from calcmath.classes.task_results import TaskResults, group_of, result_in_words
from calcmath.game.words import counted, listed
from calcmath.learn.lesson_files import Lesson
from calcmath.learn.task_titles import task_title
from calcmath.learn.tasks import Task
from calcmath.records.database import Database
from calcmath.records.tasks import TaskList, every_list

_MOST_NAMED = 3


@dataclass
class TasksTab:
    database: Database
    lessons: Mapping[str, Lesson]
    results: TaskResults
    names: Mapping[str, str]
    is_stuck: Callable[[Task, Pupil], bool]

    def shown(self, earlier_list: str) -> dict[str, Any]:
        """Of the lists that have ended, only the one asked for has its results worked out."""
        every = every_list(self.database)
        earlier = [each for each in every if each.set_at and not each.is_open]
        return {
            "prepared": [self._list(each) for each in reversed(every) if not each.set_at],
            "open": [self._list(each) for each in every if each.is_open],
            "earlier": [[each.id, self._label(each)] for each in earlier],
            "chosen": next((self._list(e) for e in earlier if e.id == earlier_list), None),
            "hidden": list(hidden_lessons(self.database)),
        }

    def _label(self, tasks: TaskList) -> str:
        titles = "; ".join(task_title(task, self.lessons) for task in tasks.tasks)
        return f"{_day(tasks)} · {titles:.80}"

    def _list(self, tasks: TaskList) -> dict[str, Any]:
        names = [self.names[pupil.id] for pupil in self.results.takers(tasks)]
        few = listed(names) if 0 < len(names) <= _MOST_NAMED else counted(len(names), "pupil")
        return {
            "key": tasks.id,
            "who": "Everyone" if tasks.takers is None else few,
            "names": names,
            "day": _day(tasks) if tasks.set_at else "",
            "tasks": [self._task(tasks, task) for task in tasks.tasks],
        }

    def _task(self, tasks: TaskList, task: Task) -> dict[str, Any]:
        results = self.results.of(task) if tasks.set_at else {}
        rows = [
            {
                "name": self.names[pupil.id],
                "group": group_of(task, results.get(pupil.id)),
                "result": result_in_words(task, results.get(pupil.id)),
                "stuck": tasks.is_open and self.is_stuck(task, pupil),
            }
            for pupil in (self.results.takers(tasks) if tasks.set_at else ())
        ]
        return {
            "id": task.id,
            "title": task_title(task, self.lessons),
            "sealed": task.is_sealed,
            "released": task.released,
            "done": sum(row["group"] != "unfinished" for row in rows),
            "rows": rows,
        }


def _day(tasks: TaskList) -> str:
    day = date.fromtimestamp(tasks.set_at)
    return "Today" if day == date.today() else f"{day:%a} {day.day} {day:%b}"
