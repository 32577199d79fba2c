"""What a lesson's parts share: each waits until the questions above it are done."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from IPython.display import display

from calcmath.learn.lesson_files import read_lesson
from calcmath.learn.linked_files import with_pictures
from calcmath.views.host import Host, once_a_page, use_host
from calcmath.views.lesson.static_copy import StaticCopy
from calcmath.views.table import Table
from calcmath.views.view import View

HERE = Path(__file__).parent
PAPER = "application/vnd.calcmath.paper+json"


class OpenLesson:
    """One pupil's way through one lesson, from page load to page close."""

    def __init__(self, host: Host) -> None:
        self.host = host
        self.lesson = unicodedata.normalize("NFC", host.page.removeprefix("lessons/"))
        self.parts: list[Part] = []
        self.paper_version: int | None = None

    @cached_property
    def question_count(self) -> int:
        """From the lesson's file, since the questions further down have not been made yet."""
        folder = self.host.lessons_folder
        return len(read_lesson(folder / f"{self.lesson}.ipynb").questions) if folder else 0

    def show(self, part: "Part") -> None:
        if self.paper_version is not None:
            display({PAPER: part.on_paper()}, raw=True)  # type: ignore[no-untyped-call]
            return
        part.waiting = self.host.questions_wait and any(each.holds_back for each in self.parts)
        part.take_place(self.parts)
        self.parts.append(part)
        part._draw()
        display(part)  # type: ignore[no-untyped-call]

    def show_table(self, table: Table, on_paper: str) -> None:
        """A table gives no answer away, so it is sent at once and only hidden, like the prose."""
        if self.paper_version is not None:
            shown: dict[str, Any] = {PAPER: {"html": on_paper}}
        else:
            shown = (table._repr_mimebundle_() or [{}])[0]
            if self.host.saves_outputs:
                shown["text/plain"] = f"A game to play: {str(table.game.rules).lower()}."
        display(shown, raw=True)  # type: ignore[no-untyped-call]

    def move_on(self) -> None:
        """Bring in the parts down to the next question that is not done."""
        for part in self.parts:
            if part.waiting:
                part.waiting = False
                part._draw()
            if part.holds_back:
                return


def current_lesson() -> OpenLesson:
    return once_a_page(OpenLesson)


def begin_paper(version: int) -> None:
    """From now on, parts describe themselves for print, with this version of their numbers."""
    use_host(None)
    current_lesson().paper_version = version


class Part(View):
    """A waiting part tells the browser nothing, so it cannot give an answer away."""

    waiting = False

    @property
    def holds_back(self) -> bool:
        """Whether the rest of the lesson waits for this part."""
        return False

    def take_place(self, above: Sequence["Part"]) -> None:
        """Called as it joins a lesson, below these parts."""

    def on_paper(self) -> dict[str, Any]:
        """`html` for the worksheet and, for a question, its `id`, `key` and `faults`."""
        return {"html": ""}

    def static_copy(self) -> StaticCopy | None:
        """What stands in for this part where a notebook is read without being run."""
        return None

    def _repr_mimebundle_(self, **options: Any) -> Any:
        bundle = super()._repr_mimebundle_(**options)
        if bundle and self._host.saves_outputs and (copy := self.static_copy()):
            bundle[0].update(_carrying_pictures(copy.bundle()))
        return bundle

    def _content(self) -> dict[str, Any]:
        raise NotImplementedError

    def _draw(self) -> None:
        content = {"waiting": True} if self.waiting else self._content()
        self.shown = _carrying_pictures(content) if self._host.saves_outputs else content

    def _act(self, message: Any) -> None:
        if self.waiting:
            raise ValueError("Finish the question above this one first.")
        super()._act(message)


def _carrying_pictures(content: Any) -> Any:
    """In a notebook, nothing serves the pictures that lie beside it."""
    if isinstance(content, dict):
        return {key: _carrying_pictures(value) for key, value in content.items()}
    if isinstance(content, list):
        return list(map(_carrying_pictures, content))
    return with_pictures(content, Path.cwd()) if isinstance(content, str) else content
