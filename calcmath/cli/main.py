"""The `calcmath` command.

Each module of commands has `add_commands(commands)`, which adds its parsers and gives each a
`run(arguments)` through `set_defaults`. They import heavy things inside `run`.
"""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from calcmath.cli import classes, hub, lessons, site
from calcmath.cli.options import add_serving_options, server_options
from calcmath.records.database import StorageError
from calcmath.refusal import Refusal


def main(argv: Sequence[str] | None = None) -> None:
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


def _serve(arguments: argparse.Namespace) -> None:
    options = server_options(arguments)
    from calcmath.app.server import Server

    Server(**options).run()
