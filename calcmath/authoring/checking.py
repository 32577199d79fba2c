"""Finding a lesson's faults before a class does."""

import re
from collections.abc import Iterator

from calcmath.authoring.dry_run import LessonFault, RanCell, dry_run
from calcmath.learn.lesson_files import Lesson
from calcmath.learn.markup import to_html

_MEANT_AS_WRITTEN = re.compile(r"<(math|code|svg|style)\b.*?</\1>", re.DOTALL)
_UNFILLED = re.compile(r"\{[a-z_][\w.() +*%/-]*\}")


def faults_in(lesson: Lesson, seeds: int) -> list[str]:
    """Each fault once, as the lesson, the cell and the cause."""
    try:
        runs = dry_run(lesson, seeds)
    except LessonFault as fault:
        return [str(fault)]
    return list(dict.fromkeys(fault for run in runs for fault in _faults(lesson, run)))


def _faults(lesson: Lesson, run: list[RanCell]) -> Iterator[str]:
    listed = {question.id for question in lesson.questions}
    seen = set()
    for ran in run:
        for question in ran.questions:
            name = question["id"]
            if name in seen:
                yield f"{ran.place}: the id “{name}” is already used by an earlier question"
            elif name not in listed:
                yield f"{ran.place}: write the id “{name}” out in full, so that progress counts it"
            seen.add(name)
            yield from (f"{ran.place}: {fault}" for fault in question["faults"])
        for paper in ran.papers:
            words = _MEANT_AS_WRITTEN.sub("", paper.get("html", "") + paper.get("key", ""))
            if gap := _UNFILLED.search(words):
                yield f"{ran.place}: to fill in {gap[0]}, put an f before the quotation marks"
        if ran.cell.cell_type == "markdown":
            try:
                to_html(ran.cell.source)
            except ValueError as error:
                yield f"{ran.place}: {error}"
        yield from ran.errors
