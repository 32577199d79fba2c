"""From a route to the notebook behind it, less all that a pupil must not be sent."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import nbformat
from markupsafe import Markup

from calcmath.authoring import typeset

HOME = "home"
_LESSON_PREFIX = "lessons/"
_IMPORT = re.compile(r"^(?:from|import) ((?:calcmath|sympy)[\w.]*)", re.MULTILINE)
_HEADING = re.compile(r"<h1>(.*?)</h1>", re.DOTALL)


class BrokenPage(Exception):
    """A notebook cannot be read or run. The message is for the log, never for a pupil."""


@dataclass(frozen=True)
class Cell:
    tags: tuple[str, ...]
    html: str = ""
    code: str | None = None


@dataclass(frozen=True)
class Page:
    route: str
    file: Path
    version: str
    title: str
    has_heading: bool
    cells: tuple[Cell, ...]


def notebooks_in(folder: Path) -> dict[str, Path]:
    """By name. macOS spells accents in file names differently from an address bar."""
    return {
        unicodedata.normalize("NFC", file.stem): file
        for file in sorted(folder.glob("*.ipynb"))
        if not file.name.startswith(".")
    }


def find_notebook(route: str, notebooks: Path, lessons: Path) -> Path | None:
    """Names are looked up in a listing, so no route can lead out of the two folders."""
    name = unicodedata.normalize("NFC", route)
    if name.startswith(_LESSON_PREFIX):
        return notebooks_in(lessons).get(name.removeprefix(_LESSON_PREFIX))
    return notebooks_in(notebooks).get(name or HOME)


def read_page(route: str, file: Path) -> Page:
    with _reading(file):
        content = file.read_bytes()
        notebook = _for_pupils(content)
        cells = tuple(_cell(cell, file.parent) for cell in notebook.cells)
    heading = _HEADING.search("".join(cell.html for cell in cells))
    name = notebook.metadata.get("title") or file.stem.replace("-", " ").capitalize()
    title = Markup(heading[1]).striptags() if heading else str(name)
    version = hashlib.sha256(content).hexdigest()[:16]
    return Page(route, file, version, title, heading is not None, cells)


def pupils_notebook(file: Path) -> Any:
    """Without the teacher's cells, and without stored outputs, which may give answers away."""
    with _reading(file):
        return _for_pupils(file.read_bytes())


def imports_of(folder: Path) -> list[str]:
    """The parts of calcmath and sympy that these notebooks import, for a kernel to load early."""
    modules: set[str] = set()
    for file in notebooks_in(folder).values():
        with suppress(BrokenPage):
            for cell in pupils_notebook(file).cells:
                modules.update(_IMPORT.findall(cell.source))
    return sorted(modules)


@contextmanager
def _reading(file: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # A damaged notebook can fail in nbformat in many ways.
        raise BrokenPage(f"{file} cannot be read: {error}") from error


@lru_cache(maxsize=64)
def _for_pupils(content: bytes) -> Any:
    # Not nbformat.reads: its check against the schema is slow, and nothing here needs it.
    notebook = nbformat.convert(nbformat.reader.reads(content.decode("utf-8-sig")), 4)
    notebook.metadata.pop("widgets", None)
    notebook.cells = [
        cell
        for cell in notebook.cells
        if cell.cell_type in ("markdown", "code") and "teacher" not in _tags(cell)
    ]
    for cell in notebook.cells:
        if cell.cell_type == "code":
            cell.update(outputs=[], execution_count=None)
    return notebook


def _tags(cell: Any) -> tuple[str, ...]:
    return tuple(tag.strip().lower() for tag in cell.metadata.get("tags", ()))


def _cell(cell: Any, folder: Path) -> Cell:
    if cell.cell_type == "code":
        return Cell(_tags(cell), code=cell.source)
    return Cell(_tags(cell), html=typeset.markdown(cell.source, folder, cell.get("attachments")))
