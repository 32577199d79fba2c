"""Running a lesson with no pupil, in a real kernel, to check it or to print it."""

import subprocess
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellTimeoutError, DeadKernelError
from nbformat import NotebookNode, from_dict

from calcmath.authoring.error_wording import explain
from calcmath.learn.lesson_files import CELL_SECONDS, TEACHER_TAG, Lesson, tags_of
from calcmath.views.lesson.part import PAPER

_PRELUDE = """
get_ipython().reset(new_session=False)
__import__("random").seed({version})
__import__("calcmath.views.lesson.part", fromlist=["*"]).begin_paper({version})
"""


class LessonFault(Exception):
    """A lesson cannot be run to its end. The message names the lesson, the cell and the cause."""


@dataclass(frozen=True)
class RanCell:
    place: str  # the lesson and the cell, in words by which a teacher can find it
    cell: NotebookNode

    @property
    def outputs(self) -> list[NotebookNode]:
        return list(self.cell.get("outputs", []))

    @property
    def papers(self) -> list[dict[str, Any]]:
        return [output.get("data", {}).get(PAPER, {}) for output in self.outputs]

    @property
    def questions(self) -> list[dict[str, Any]]:
        return [paper for paper in self.papers if "id" in paper]

    @property
    def errors(self) -> list[str]:
        return [
            f"{self.place}: {explain(output.ename, output.evalue, self.cell.source)}"
            for output in self.outputs
            if output.output_type == "error"
        ]


def dry_run(lesson: Lesson, versions: int) -> list[list[RanCell]]:
    """For each version, the cells that pupils get, with what they showed."""
    try:
        cells = nbformat.reads(lesson.path.read_text(encoding="utf-8-sig"), 4).cells
    except Exception as error:  # A damaged notebook can fail in nbformat in many ways.
        raise LessonFault(f"{lesson.path.name} cannot be read as a notebook.") from error
    runs, everything = [], []
    for version in range(versions):
        run = [
            RanCell(_place(lesson, number, cell), _unrun(cell))
            for number, cell in enumerate(cells, 1)
            if TEACHER_TAG not in tags_of(cell)
        ]
        prelude = NotebookNode(cell_type="code", source=_PRELUDE.format(version=version))
        runs.append(run)
        everything += [RanCell(lesson.path.name, _unrun(prelude)), *run]
    _execute(lesson, everything)
    return runs


def _execute(lesson: Lesson, cells: list[RanCell]) -> None:
    started = [cells[0]]
    notebook = from_dict({"metadata": {}})
    notebook.cells = [each.cell for each in cells]
    # With no other kernels to find, Jupyter uses this Python, which has calcmath.
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook,
        km=manager,
        timeout=CELL_SECONDS,
        allow_errors=True,
        record_timing=False,
        store_widget_state=False,
        shutdown_kernel="immediate",
        on_cell_start=lambda cell, cell_index: started.append(cells[cell_index]),
    )
    try:
        client.execute(
            cleanup_kc=True, cwd=str(lesson.path.resolve().parent), stderr=subprocess.DEVNULL
        )
    except CellTimeoutError:
        cause = f"it was still running after {CELL_SECONDS} seconds"
        raise LessonFault(f"{started[-1].place}: {cause}") from None
    except DeadKernelError:
        raise LessonFault(f"{started[-1].place}: it made Python stop") from None


def _unrun(cell: NotebookNode) -> NotebookNode:
    copy = deepcopy(cell)
    copy.update(metadata=copy.get("metadata", NotebookNode()), outputs=[])
    return copy


def _place(lesson: Lesson, number: int, cell: NotebookNode) -> str:
    return f"{lesson.path.name}, cell {number} (“{' '.join(cell.source.split())[:40]}…”)"
