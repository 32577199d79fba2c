"""What can be told about a lesson from its file, without running it."""

import ast
import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

CELL_SECONDS = 60  # after which a running cell counts as broken
TEACHER_TAG = "teacher"  # never sent to pupils
SCREEN_TAG = "screen"  # left off the worksheet
_ASKING_CALLS = {"ask_number", "ask_card", "ask_choice", "ask_several", "ask_order"}
_HEADING = re.compile(r"^(#{1,2}) +(.+)$", re.MULTILINE)
_SUMMARY = re.compile(r"^# .+\n+[*_]([^*_\n].*)[*_] *$", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    kind: str
    source: str
    tags: frozenset[str]


@dataclass(frozen=True)
class ListedQuestion:
    id: str
    prompt: str  # with … for each number that is worked out when the lesson runs
    step: str  # the heading above it


@dataclass(frozen=True)
class Lesson:
    path: Path
    title: str
    summary: str = ""  # the line in italics under the title
    questions: tuple[ListedQuestion, ...] = ()
    notes: str = ""  # Markdown, from the cells that pupils are never sent

    @property
    def name(self) -> str:
        """The lesson's part of its address, and the topic under which its answers are stored."""
        return unicodedata.normalize("NFC", self.path.stem)


def lessons_in(folder: Path) -> list[Lesson]:
    """The folder's lessons, with 2 before 10. A name that starts with `_` or `.` is left out."""
    paths = [path for path in folder.glob("*.ipynb") if not path.name.startswith(("_", "."))]
    return [read_lesson(path) for path in sorted(paths, key=_natural_order)]


def read_lesson(path: Path) -> Lesson:
    """A file that is not a notebook is still listed, under its name, so that it can be mended."""
    try:
        cells = read_cells(path)
    except ValueError:
        return Lesson(path, path.stem)
    title = summary = step = ""
    questions, notes = [], []
    for cell in cells:
        if TEACHER_TAG in cell.tags:
            notes += [cell.source] if cell.kind == "markdown" else []
        elif cell.kind == "code":
            questions += [ListedQuestion(*asked, step) for asked in _asked_in(cell.source)]
        elif cell.kind == "markdown":
            for level, heading in _HEADING.findall(cell.source):
                step = heading.strip()
                title = title or (step if level == "#" else "")
            summary = summary or "".join(_SUMMARY.findall(cell.source)[:1])
    return Lesson(path, title or path.stem, summary, tuple(questions), "\n\n".join(notes))


def read_cells(path: Path) -> list[Cell]:
    # Not nbformat: importing it would slow down and swell every pupil's kernel.
    try:
        cells = json.loads(path.read_text(encoding="utf-8-sig"))["cells"]
        return [Cell(cell["cell_type"], "".join(cell["source"]), tags_of(cell)) for cell in cells]
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise ValueError(f"{path.name} cannot be read as a notebook.") from error


def tags_of(cell: Mapping[str, Any]) -> frozenset[str]:
    return frozenset(tag.strip().lower() for tag in cell.get("metadata", {}).get("tags", ()))


def _natural_order(path: Path) -> str:
    return re.sub(r"\d+", lambda number: number[0].zfill(12), path.stem.casefold())


@lru_cache(maxsize=1024)
def _asked_in(source: str) -> tuple[tuple[str, str], ...]:
    """The id and the wording of each question in a code cell."""
    try:
        # A line of IPython's own, such as %time, is not Python.
        return tuple(_calls_in(ast.parse(re.sub(r"(?m)^[%!].*", "", source))))
    except (SyntaxError, ValueError, RecursionError):
        return ()


def _calls_in(tree: ast.Module) -> Iterator[tuple[str, str]]:
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        match call:
            case ast.Call(
                ast.Name(function) | ast.Attribute(_, function),
                [ast.Constant(str(question_id)), prompt, *_],
            ) if function in _ASKING_CALLS:
                yield question_id, _wording(prompt)


def _wording(node: ast.expr) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_wording, node.values))
    return str(node.value) if isinstance(node, ast.Constant) else "…"
