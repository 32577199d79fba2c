"""Copying lessons to a folder that pupils can read."""

import json
from pathlib import Path
from typing import Any

from calcmath.learn.lesson_files import lessons_in
from calcmath.learn.linked_files import files_of
from calcmath.learn.notebooks import Notebook, UnreadableNotebook, read_notebook
from calcmath.refusal import Refusal


def publish(source: Path, target: Path) -> list[str]:
    """Copy the pupils' cells and the files that they link to. Returns the lessons' names."""
    if source.resolve() == target.resolve():
        raise Refusal("Publish from your own folder: the copies lose their teacher’s notes.")
    try:
        notebooks = [read_notebook(lesson.path) for lesson in lessons_in(source)]
    except UnreadableNotebook as error:
        raise Refusal(f"Nothing was published. {error}") from error
    if not notebooks:
        raise Refusal(f"There are no lessons in {source}.")
    links = {name: link for each in notebooks for name, link in files_of(each).items()}
    copies = {notebook.path.name: pupils_copy(notebook) for notebook in notebooks}
    for name, link in links.items():
        if file := link.file_in(source):
            _replace(target / name, file.read_bytes())
    for name, copy in copies.items():
        _replace(target / name, copy)
    return [notebook.path.stem for notebook in notebooks]


def pupils_copy(notebook: Notebook) -> bytes:
    """The notebook's file, without the teacher's cells or any stored output."""
    cells = []
    for cell in notebook.pupils_cells:
        stored: dict[str, Any] = {"cell_type": cell.kind, "source": cell.source}
        stored |= {"id": f"cell-{cell.number}", "metadata": {"tags": cell.tags}}
        if cell.kind == "code":
            stored |= {"outputs": [], "execution_count": None}
        elif cell.attachments:
            stored["attachments"] = cell.attachments
        cells.append(stored)
    copy = {"nbformat": 4, "nbformat_minor": 5, "metadata": notebook.metadata, "cells": cells}
    return json.dumps(copy, indent=1).encode()


def _replace(file: Path, content: bytes) -> None:
    """A pupil who opens it at this moment gets the old one or the new one, whole."""
    file.parent.mkdir(parents=True, exist_ok=True)
    draft = file.with_name(f".{file.name}.draft")
    draft.write_bytes(content)
    draft.chmod(0o664)
    draft.replace(file)
