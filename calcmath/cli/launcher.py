"""The `calcmath launcher` command."""

import argparse
import sys
from typing import Any

from calcmath.app.desktop.launchers import add_launcher, remove_launcher


def add_commands(commands: Any) -> None:
    summary = "put calcmath among this computer’s applications (macOS and Linux)"
    parser = commands.add_parser("launcher", help=summary, description=summary)
    parser.add_argument("--remove", action="store_true", help="take it away again")
    parser.set_defaults(run=_launcher)


def _launcher(arguments: argparse.Namespace) -> None:
    if not arguments.remove:
        place = add_launcher(sys.platform, sys.executable)
        print(f"calcmath is now among your applications, as {place}")
        print("To take it away, run: calcmath launcher --remove")
    elif removed := remove_launcher(sys.platform):
        print(f"Removed {removed}. Your records and lessons are still there.")
    else:
        print("There is no launcher to remove.")
