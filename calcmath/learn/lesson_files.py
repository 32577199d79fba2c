"""What can be told about a lesson from its file, without running it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import nbformat

TEACHER_TAG = "teacher"
_ASKING_CALLS = {"ask_number", "ask_card", "ask_choice", "ask_several", "ask_order"}
_HEADING = re.compile(r"^(#{1,2}) +(.+)$", re.MULTILINE)
_SUMMARY = re.compile(r"^# .+\n+[*_]([^*_\n].*)[*_]$", re.MULTILINE)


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
        return self.path.stem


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
        if is_for_teacher(cell):
            notes += [cell.source] if cell.cell_type == "markdown" else []
        elif cell.cell_type == "code":
            questions += [ListedQuestion(*asked, step) for asked in _asked_in(cell.source)]
        elif cell.cell_type == "markdown":
            for level, heading in _HEADING.findall(cell.source):
                step = heading.strip()
                title = title or (step if level == "#" else "")
            summary = summary or "".join(_SUMMARY.findall(cell.source)[:1])
    return Lesson(path, title or path.stem, summary, tuple(questions), "\n\n".join(notes))


def read_cells(path: Path) -> list[nbformat.NotebookNode]:
    try:
        # The menu reads every lesson at each page load, so skip nbformat's slow validation.
        notebook = nbformat.reader.reads(path.read_text(encoding="utf-8-sig"))  # type: ignore[no-untyped-call]
        cells = list(notebook.cells)
        if not all(cell.cell_type and isinstance(cell.source, str) for cell in cells):
            raise ValueError("a cell is damaged")
    except Exception as error:  # nbformat lets all kinds of error out of a damaged file.
        raise ValueError(f"{path.name} cannot be read as a notebook.") from error
    return cells


def is_for_teacher(cell: nbformat.NotebookNode) -> bool:
    return TEACHER_TAG in cell.metadata.get("tags", ())


def _natural_order(path: Path) -> list[str]:
    return [
        part.zfill(12) if part.isdigit() else part
        for part in re.split(r"(\d+)", path.stem.casefold())
    ]


def _asked_in(source: str) -> Iterator[tuple[str, str]]:
    if "ask_" not in source:
        return
    try:
        # A line of IPython's own, such as %time, is not Python.
        tree = ast.parse(re.sub(r"(?m)^[%!].*", "", source))
    except (SyntaxError, ValueError):
        return
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: call.lineno):
        if ast.unparse(call.func).split(".")[-1] in _ASKING_CALLS:
            match call.args:
                case [ast.Constant(str(question_id)), prompt, *_]:
                    yield question_id, _wording(prompt)


def _wording(node: ast.expr) -> str:
    if isinstance(node, ast.JoinedStr):
        return "".join(map(_wording, node.values))
    return str(node.value) if isinstance(node, ast.Constant) else "…"
