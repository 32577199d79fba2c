"""The `calcmath` command.

Each module in `COMMAND_MODULES` has `add_commands(commands)`, which adds its parsers and gives
each a `run(arguments)` through `set_defaults`. They import heavy things inside `run`.
"""

import argparse
import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path
from typing import Any

from calcmath.app.folders import LESSONS
from calcmath.records.database import StorageError

COMMAND_MODULES: list[str] = [
    "calcmath.app.lesson_commands",
    "calcmath.app.classroom.commands",
    "calcmath.app.hub_commands",
]
DEFAULT_PORT = 8713
MAX_PAGES = 60


class CommandError(Exception):
    """A command cannot do its job. The message is one line, and is all that the user sees."""


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="calcmath", description="Play Calculation solitaire and learn clock arithmetic."
    )
    parser.add_argument("--version", action="version", version=version("calcmath"))
    add_serving_options(parser)
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="other commands", metavar="[COMMAND]")
    for module in COMMAND_MODULES:
        importlib.import_module(module).add_commands(commands)
    arguments = parser.parse_args(argv)
    # jsonschema would build this optional parser on import, which is half of the time to start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        status = arguments.run(arguments)
    except (CommandError, StorageError, OSError) as error:
        sys.exit(f"calcmath: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(status)


def add_serving_options(parser: argparse.ArgumentParser, warm: int = 2) -> None:
    """The options of any command that serves the app. `server_options` reads them."""
    add = parser.add_argument
    add(
        "--port",
        type=_between(0, 65535),
        default=DEFAULT_PORT,
        metavar="N",
        help="the port to listen on, or 0 for any free one (default: %(default)s)",
    )
    add("--no-browser", action="store_true", help="do not open a browser")
    add("--lessons", type=Path, default=LESSONS, metavar="FOLDER", help="serve your own lessons")
    add(
        "--warm",
        type=_between(1, 1000),
        default=warm,
        metavar="N",
        help="be ready for this many pages to open at once (default: %(default)s)",
    )
    add(
        "--max-pages",
        type=_between(1, 1000),
        default=MAX_PAGES,
        metavar="N",
        help="past this many open pages, say that the class is full (default: %(default)s)",
    )


def server_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """Keyword arguments for `Server`."""
    lessons = arguments.lessons.expanduser()
    if not lessons.is_dir():
        raise CommandError(f"There is no folder of lessons at {lessons}.")
    return {
        "port": arguments.port,
        "open_browser": not arguments.no_browser,
        "lessons_folder": lessons.resolve(),
        "warm": arguments.warm,
        "max_pages": arguments.max_pages,
    }


def _serve(arguments: argparse.Namespace) -> None:
    options = server_options(arguments)
    from calcmath.app.server import Server

    Server(**options).run()


def _between(lowest: int, highest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"choose a whole number from {lowest} to {highest}")
        return int(text)

    return whole_number
