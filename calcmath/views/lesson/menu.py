"""The list of lessons, and the link from one lesson to the next."""

from pathlib import Path
from typing import Any
from urllib.parse import quote

from calcmath.learn.lesson_files import Lesson, lessons_in
from calcmath.learn.skills import SKILLS
from calcmath.records.attempts import finished_questions
from calcmath.views.assets import script, styles
from calcmath.views.lesson.part import HERE, Part, current_sitting
from calcmath.views.view import View
from calcmath.views.visit import Visit


class LessonMenu(View):
    """Every lesson in the folder being served, with how much of it the learner has done."""

    _esm = script(HERE / "menu.js")
    _css = styles(HERE / "menu.css")

    def __init__(self) -> None:
        super().__init__()
        finished = finished_questions(self._visit.learner)
        self.shown = {
            "lessons": [
                _entry(self._visit, lesson, finished.get(lesson.name, set()))
                for lesson in lessons_in(self._visit.lessons_folder or Path("../lessons"))
            ]
        }


class Ending(Part):
    _esm = script(HERE / "menu.js")
    _css = styles(HERE / "menu.css")

    def __init__(self, skill: str | None) -> None:
        if skill is not None and skill not in SKILLS:
            raise ValueError(f"There is no skill “{skill}”. Choose from {', '.join(SKILLS)}.")
        super().__init__()
        self._skill = skill

    def _content(self) -> dict[str, Any]:
        visit = self._visit
        if not visit.lessons_folder:
            return {"ending": "In the app, this links to the next lesson.", "lessons": []}
        lessons, finished = lessons_in(visit.lessons_folder), finished_questions(visit.learner)
        names = [lesson.name for lesson in lessons]
        here = current_sitting().lesson
        later = lessons[names.index(here) + 1 :] if here in names else []
        return {
            "ending": "Lesson complete. Well done!",
            "lessons": [_entry(visit, each, finished.get(each.name, set())) for each in later[:1]],
            "practice": self._skill and f"{visit.base_url}practice?skill={self._skill}",
            "menu": f"{visit.base_url}lessons",
        }


def _entry(visit: Visit, lesson: Lesson, finished: set[str]) -> dict[str, Any]:
    ids = {question.id for question in lesson.questions}
    in_app = f"{visit.base_url}lessons/{quote(lesson.name)}"
    return {
        "title": lesson.title,
        "summary": lesson.summary,
        "link": in_app if visit.in_app else None,
        "questions": len(ids),
        "done": len(ids & finished),
    }
