"""A teacher's own copy of the lessons."""

import json
import warnings
from pathlib import Path
from typing import Any

from calcmath.learn.folders import LESSONS
from calcmath.refusal import Refusal

_LEDGER = ".calcmath-copied.json"
_FORMAT = 1


def copy_lessons(folder: Path) -> list[str]:
    """Copy in the notebooks that this folder has never had, and return their names.

    A ledger remembers the copies, so that a lesson which was deleted or renamed stays so.
    """
    if folder.is_file():
        raise Refusal(f"{folder} is a file. Name the folder for your lessons.")
    folder.mkdir(parents=True, exist_ok=True)
    had = _read_ledger(folder / _LEDGER)
    shipped = {file.name for file in LESSONS.glob("*.ipynb")}
    new = sorted(name for name in shipped - had if not (folder / name).exists())
    for name in new:
        # Not shutil.copy: an installed file may be read-only.
        (folder / name).write_bytes((LESSONS / name).read_bytes())
    ledger = {"format": _FORMAT, "copied": sorted(had | shipped)}
    (folder / _LEDGER).write_text(json.dumps(ledger, indent=1), encoding="utf-8")
    return new


def open_jupyterlab(folder: Path, open_browser: bool, port: int | None) -> None:
    from jupyterlab.labapp import LabApp

    with warnings.catch_warnings(record=True):  # Jupyter warns about its own settings.
        server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
            [
                f"--ServerApp.root_dir={folder}",
                f"--ServerApp.open_browser={open_browser}",
                f"--LabApp.open_browser={open_browser}",
                *([f"--ServerApp.port={port}"] if port else []),
                # Jupyter's log would push our instructions off the screen.
                "--ServerApp.log_level=ERROR",
                "--LabApp.log_level=ERROR",
                "--ServerApp.answer_yes=True",  # One Ctrl-C stops it, as with the other commands.
                # These three would each call an outside host.
                "--LabApp.news_url=None",
                "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
                "--LabApp.extension_manager=readonly",
            ]
        )
    server.web_app.settings["page_config_hook"] = _without_announcements
    server.start()


def _without_announcements(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """Otherwise the first thing that a teacher sees is a question about Jupyter's news."""
    disabled = [*page.get("disabledExtensions", ()), "@jupyterlab/apputils-extension:announcements"]
    return {**page, "disabledExtensions": disabled}


def _read_ledger(file: Path) -> set[str]:
    try:
        return set(map(str, json.loads(file.read_text(encoding="utf-8"))["copied"]))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()  # At worst, a deleted lesson comes back.
