"""The list of lessons, and the link from one lesson to the next."""

from pathlib import Path
from typing import Any

from calcmath.learn.lesson_files import Lesson, lessons_in
from calcmath.learn.skills import SKILLS
from calcmath.records.attempts import finished_questions
from calcmath.views.assets import script, styles
from calcmath.views.host import Host
from calcmath.views.lesson.part import HERE, Part, current_lesson
from calcmath.views.lesson.static_copy import StaticCopy, words_copy
from calcmath.views.view import View


class LessonMenu(View):
    """Every lesson in the folder being served, with how much of it the learner has done."""

    _esm = script(HERE / "menu.js")
    _css = styles(HERE / "menu.css")

    def __init__(self) -> None:
        super().__init__()
        finished = finished_questions(self._host.learner)
        self.shown = {
            "lessons": [
                _entry(self._host, lesson, finished.get(lesson.name, set()))
                for lesson in lessons_in(self._host.lessons_folder or Path("../lessons"))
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

    def static_copy(self) -> StaticCopy:
        return words_copy("*That is the end of this lesson.*")

    def _content(self) -> dict[str, Any]:
        host = self._host
        if not host.lessons_folder:
            return {"ending": "In the app, this links to the next lesson.", "lessons": []}
        lessons, finished = lessons_in(host.lessons_folder), finished_questions(host.learner)
        names = [lesson.name for lesson in lessons]
        here = current_lesson().lesson
        later = lessons[names.index(here) + 1 :] if here in names else []
        later = [each for each in later if host.link(f"lessons/{each.name}")]
        return {
            "ending": "Lesson complete. Well done!",
            "lessons": [_entry(host, each, finished.get(each.name, set())) for each in later[:1]],
            "practice": self._skill and host.link(f"practice?skill={self._skill}"),
            "menu": host.link("lessons"),
        }


def _entry(host: Host, lesson: Lesson, finished: set[str]) -> dict[str, Any]:
    ids = {question.id for question in lesson.questions}
    return {
        "title": lesson.title,
        "summary": lesson.summary,
        "link": host.link(f"lessons/{lesson.name}"),
        "questions": len(ids),
        "done": len(ids & finished),
    }
