"""The `calcmath` command.

Each module of commands has `add_commands(commands)`, which adds its parsers and gives each a
`run(arguments)` through `set_defaults`. They import heavy things inside `run`.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from calcmath.cli import classes, hub, lessons, site
from calcmath.cli.options import add_serving_options, make_server
from calcmath.records.database import StorageError
from calcmath.refusal import Refusal


def main(argv: Sequence[str] | None = None) -> None:
    _prepare_output()
    parser = argparse.ArgumentParser(
        prog="calcmath", description="Play Calculation solitaire and learn clock arithmetic."
    )
    parser.add_argument("--version", action="version", version=version("calcmath"))
    add_serving_options(parser)
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="other commands", metavar="[COMMAND]")
    for module in (lessons, classes, site, hub):
        module.add_commands(commands)
    arguments = parser.parse_args(argv)
    # jsonschema would build this optional parser on import, which is half of the time to start.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    try:
        status = arguments.run(arguments)
    except (Refusal, StorageError, OSError) as error:
        sys.exit(f"calcmath: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(status)


def _prepare_output() -> None:
    """On Windows there may be no console, and a file would otherwise be unable to hold “−”."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _serve(arguments: argparse.Namespace) -> None:
    make_server(arguments).run()
