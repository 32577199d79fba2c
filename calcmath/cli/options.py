"""The options that several commands share."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from calcmath.app.limits import MAX_PAGES
from calcmath.learn.folders import LESSONS
from calcmath.refusal import Refusal

DEFAULT_PORT = 8713


def add_serving_options(parser: argparse.ArgumentParser, warm: int = 2) -> None:
    """The options of any command that serves the app. `server_options` reads them."""
    add = parser.add_argument
    add(
        "--port",
        type=between(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to listen on, or 0 for any free one (default: %(default)s)",
    )
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--lessons", type=Path, default=LESSONS, metavar="FOLDER", help="serve your own lessons")
    add(
        "--warm",
        type=between(1, 1000),
        default=warm,
        metavar="N",
        help="be ready for this many pages to open at once (default: %(default)s)",
    )
    add(
        "--max-pages",
        type=between(1, 1000),
        default=MAX_PAGES,
        metavar="N",
        help="past this many open pages, say that the class is full (default: %(default)s)",
    )


def lessons_folder(arguments: argparse.Namespace) -> Path:
    lessons: Path = arguments.lessons.expanduser()
    if not lessons.is_dir():
        raise Refusal(f"There is no folder of lessons at {lessons}.")
    return lessons.resolve()


def server_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Keyword arguments for `Server`."""
    return {
        "port": arguments.port,
        "open_browser": not arguments.no_browser,
        "lessons_folder": lessons_folder(arguments),
        "warm": arguments.warm,
        "max_pages": arguments.max_pages,
    }


def between(lowest: int, highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"choose a whole number from {lowest} to {highest}")
        return int(text)

    return whole_number
