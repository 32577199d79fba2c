"""A lesson as a worksheet and a separate answer key."""

from html import escape
from pathlib import Path

from calcmath.authoring import typeset
from calcmath.authoring.dry_run import LessonFault, RanCell, dry_run
from calcmath.learn.lesson_files import SCREEN_TAG, Lesson, lessons_in, read_lesson, tags_of
from calcmath.refusal import Refusal
from calcmath.views.assets import styles
from calcmath.views.lesson.exhibit import PICTURE_STYLES
from calcmath.views.lesson.part import PAPER


def find_lesson(wanted: str, folder: Path) -> Lesson:
    """By its file, its name or its number."""
    if Path(wanted).expanduser().is_file():
        return read_lesson(Path(wanted).expanduser())
    lessons, name = lessons_in(folder), wanted.removesuffix(".ipynb").casefold()
    exact = [lesson for lesson in lessons if lesson.name.casefold() == name]
    numbered = [each for each in lessons if each.name.split("-")[0].lstrip("0") == name.lstrip("0")]
    if len(exact or numbered) != 1:
        names = ", ".join(lesson.name for lesson in numbered or lessons) or "no lessons"
        raise Refusal(f"Which lesson is “{wanted}”? {folder} has {names}.")
    return (exact or numbered)[0]


def write_sheets(lesson: Lesson, versions: int, folder: Path) -> list[Path]:
    """Two files, in which each version starts a new page."""
    try:
        runs = dry_run(lesson, versions)
    except LessonFault as fault:
        raise Refusal(fault) from fault
    for error in (error for run in runs for ran in run for error in ran.errors):
        raise Refusal(error)
    labels = [f"Version {number}" if versions > 1 else "" for number in range(1, versions + 1)]
    notes = typeset.markdown(lesson.notes, lesson.path.parent)
    sheets = {
        "worksheet": [_worksheet(lesson, *each) for each in zip(runs, labels, strict=True)],
        "answers": [_key(lesson, *each) for each in zip(runs, labels, strict=True)],
    }
    sheets["answers"][-1] += f'<section class="notes">{notes}</section>'
    folder.mkdir(parents=True, exist_ok=True)
    css = styles(*PICTURE_STYLES, Path(__file__).with_name("printing.css"))
    files = []
    for kind, pages in sheets.items():
        files.append(folder / f"{lesson.name}-{kind}.html")
        files[-1].write_text(
            f'<!doctype html>\n<html lang="en"><meta charset="utf-8">'
            f"<title>{escape(lesson.title)}: {kind}</title><style>{css}</style>"
            f'<body class="cm">{"".join(f"<article>{page}</article>" for page in pages)}</html>\n',
            encoding="utf-8",
        )
    return files


def _worksheet(lesson: Lesson, run: list[RanCell], label: str) -> str:
    blank = '<span class="blank"></span>'
    parts = [f"<header><span>Name {blank}</span><span>Date {blank}</span><b>{label}</b></header>"]
    for ran in run:
        if SCREEN_TAG in tags_of(ran.cell) and not ran.questions:
            continue
        if ran.cell.cell_type == "markdown":
            pictures = ran.cell.get("attachments")
            parts.append(typeset.markdown(ran.cell.source, lesson.path.parent, pictures))
        for output in ran.outputs:
            paper = output.get("data", {}).get(PAPER)
            if paper is None:
                parts.append(typeset.output_html(output, lesson.path.parent) or "")
            else:
                look = "question" if "id" in paper else "cm-picture"
                parts.append(f'<div class="{look}">{paper["html"]}</div>')
    return "\n".join(parts)


def _key(lesson: Lesson, run: list[RanCell], label: str) -> str:
    keys = [f'<div class="question">{each["key"]}</div>' for ran in run for each in ran.questions]
    heading = f"<header><span>Answer key</span><b>{label}</b></header>"
    return f"{heading}<h1>{escape(lesson.title)}</h1>{''.join(keys)}"
