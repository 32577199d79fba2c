"""One run of a notebook: its outputs, and the state of its widgets from then on."""

import asyncio
import logging
from types import SimpleNamespace
from typing import Any

from nbclient.exceptions import CellExecutionComplete
from nbconvert.preprocessors import CoalesceStreamsPreprocessor
from nbformat import NotebookNode
from voila.execute import VoilaExecutor

from calcmath.app.jupyter.kernel import Kernel, Message
from calcmath.app.pages import BrokenPage, Page
from calcmath.authoring import typeset
from calcmath.learn.lesson_files import CELL_SECONDS
from calcmath.records.database import StorageError

_log = logging.getLogger("calcmath")


class Run:
    def __init__(self, page: Page, kernel: Kernel) -> None:
        self._page = page
        self._kernel = kernel
        self._cells = [NotebookNode(outputs=[]) for _ in page.cells]
        self._running: int | None = None
        self._error = self._storage_trouble = ""
        # Voilà's executor gathers outputs as a front end would, Output widgets included.
        self._executor = VoilaExecutor(NotebookNode(cells=self._cells), record_timing=False)
        self._executor.reset_execution_trackers()
        self._executor.kc = SimpleNamespace(session=kernel.session, shell_channel=kernel)
        self.views: dict[str, dict[str, Any]] = {}  # by model id: those that the page draws itself
        self.early_messages: list[Message] = []  # sent by widgets before they were on the page

    async def execute(self) -> None:
        for index, cell in enumerate(self._page.cells):
            if not cell.code:
                continue
            self._running = index
            self._executor.clear_before_next_output = False
            try:
                async with asyncio.timeout(CELL_SECONDS):
                    await self._kernel.complete(
                        "execute_request",
                        code=cell.code,
                        silent=False,
                        store_history=False,
                        allow_stdin=False,
                        stop_on_error=False,
                    )
            except TimeoutError:
                self._error = f"It was still running after {CELL_SECONDS} seconds."
            if self._storage_trouble:
                raise StorageError(self._storage_trouble)
            if self._error:
                raise BrokenPage(
                    f"{self._page.file} failed in the cell that begins "
                    f"{cell.code.strip().splitlines()[0]!r}:\n{self._error}"
                )
        self._running = None

    def hear(self, message: Message) -> None:
        kind, content = message["msg_type"], message["content"]
        if kind == "stream" and content["name"] == "stderr":
            _log.warning("%s: %s", self._page.file.name, content["text"].rstrip())
        elif kind == "error":
            self._error = "\n".join(content["traceback"])
            if content["ename"] == StorageError.__name__:
                self._storage_trouble = content["evalue"]
            if self._running is None:
                _log.error("%s: %s", self._page.file.name, self._error)
        elif self._running is not None and message["channel"] == "iopub":
            if kind == "comm_msg" and content["data"].get("method") == "custom":
                self.early_messages.append(content)
            try:
                self._executor.process_message(message, self._cells[self._running], self._running)
            except CellExecutionComplete:
                pass
            except Exception as error:
                self._error = f"Its output cannot be shown: {error}"
        elif kind == "comm_msg" and content["comm_id"] in self.views:
            self.views[content["comm_id"]].update(content["data"].get("state", {}))

    def outputs(self) -> list[list[dict[str, Any]]]:
        """For each cell, what it showed: `html`, one of our `view`s, or something for `voila`."""
        # A busy kernel can send one printed line in several pieces.
        CoalesceStreamsPreprocessor().preprocess(NotebookNode(cells=self._cells), {})
        return [[self._describe(output) for output in cell.outputs] for cell in self._cells]

    def packed_views(self) -> dict[str, Any]:
        """Twenty questions share one script and one stylesheet, so each text goes once."""
        texts: dict[str, int] = {}
        views = {
            model: {
                name: texts.setdefault(value, len(texts)) if name in ("_esm", "_css") else value
                for name, value in state.items()
            }
            for model, state in self.views.items()
        }
        return {"views": views, "texts": list(texts)}

    def _describe(self, output: Any) -> dict[str, Any]:
        model = output.get("data", {}).get(typeset.WIDGET, {}).get("model_id")
        state = self._executor.widget_state.get(model, {})
        if "shown" in state and "_esm" in state:
            self.views[model] = state
            return {"view": model}
        html = typeset.output_html(output, self._page.file.parent)
        return {"voila": {**output, "trusted": True}} if html is None else {"html": html}
