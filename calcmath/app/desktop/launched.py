"""What a double click runs."""

import sys
import time
import traceback
import webbrowser
from collections.abc import Callable
from pathlib import Path

from calcmath.app.desktop.failure_page import show_failure
from calcmath.app.desktop.log_file import print_to
from calcmath.app.desktop.running_copy import RunningCopy
from calcmath.records.database import StorageError, data_folder
from calcmath.refusal import Refusal

Serve = Callable[[Callable[[str], None]], None]


def launch(serve: Serve, open_browser: bool) -> int:
    """Open the running copy, or else `serve`, which hands back its link once it is listening."""
    folder, log = data_folder() / "launched", None
    try:
        _make_private(folder)
        with RunningCopy(folder) as copy:
            if (link := copy.find()) is None:
                print_to(folder / "log.txt")
                log = folder / "log.txt"
                print(f"Started on {time.asctime()}.")
                serve(copy.record)
    except Exception as error:
        if sys.stderr:
            traceback.print_exc()
        if open_browser:
            show_failure(_in_words(error), log)
        return 1
    if link and open_browser:
        webbrowser.open(link)
    return 0


def _make_private(folder: Path) -> None:
    """The log holds the teacher's link too."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal(f"Nothing can be saved in {folder.parent}: {error.strerror}.") from error


def _in_words(error: Exception) -> str:
    if isinstance(error, Refusal | StorageError | OSError):
        return str(error)
    if isinstance(error, ImportError):
        return "A part of calcmath is missing or was blocked. Install it, or unzip it, again."
    return "Something went wrong inside calcmath."
