"""A teacher's own copy of the lessons."""

import json
from pathlib import Path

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


def _read_ledger(file: Path) -> set[str]:
    try:
        return set(map(str, json.loads(file.read_text(encoding="utf-8"))["copied"]))
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return set()  # At worst, a deleted lesson comes back.
