"""The part of the teacher's page that changes who is in the class."""

from base64 import b64decode
from typing import Any

from calcmath.classes import pupils, sheets
from calcmath.classes.enrolling import enrol
from calcmath.classes.handing_in import hand_in
from calcmath.classes.names import folded
from calcmath.classes.rosters import read_roster
from calcmath.classes.store import SchoolClass
from calcmath.game.words import counted
from calcmath.records.progress_file import ProgressFile
from calcmath.views.progress.files import UPLOAD_LIMITS, ReceivingProgress
from calcmath.views.view import action

_LIMITS = {
    "progress": UPLOAD_LIMITS,
    "list": {"most": sheets.MOST_BYTES, "refusal": sheets.TOO_BIG},
}


class Register(ReceivingProgress):
    _class: SchoolClass

    def __init__(self) -> None:
        super().__init__()
        self._report: list[str] = []  # on the last change
        self._finished = 0  # A dialog closes when this goes up, and stays for a refusal.
        self._opened = ""  # No passcode is sent but this pupil's.
        self._file: ProgressFile | None = None

    def _register(self) -> dict[str, Any]:
        everyone = pupils.pupils_of(self._class) if self._opened or self._file else []
        opened = next((pupil for pupil in everyone if pupil.id == self._opened), None)
        return {
            "report": self._report,
            "finished": self._finished,
            "limits": _LIMITS,
            "pupil": opened
            and {key: getattr(opened, key) for key in ("id", "name", "label", "passcode")},
            "file": self._file and _describe(self._file, everyone),
        }

    def _finish(self, *report: str) -> None:
        self._report = list(report)
        self._finished += 1
        self._close_dialog()

    @action
    def _close_dialog(self) -> None:
        self._opened, self._file = "", None

    @action
    def _dismiss(self) -> None:
        self._report = []

    @action
    def _import_file(self, content: str) -> None:
        self._finish(*enrol(self._class, read_roster(b64decode(content))))

    @action
    def _import_text(self, text: str) -> None:
        self._finish(*enrol(self._class, read_roster(text.encode(errors="ignore"))))

    @action
    def _open_pupil(self, pupil: str) -> None:
        if self._class.settings.hide_names:
            raise ValueError("Names are hidden. Show them first, when you are not projecting.")
        self._opened = pupils.find_pupil(self._class, pupil).id

    @action
    def _rename(self, pupil: str, name: str) -> None:
        before = pupils.find_pupil(self._class, pupil)
        pupils.rename(before, name)
        self._finish(f"{before.label} is now {pupils.find_pupil(self._class, pupil).label}.")

    @action
    def _reset_passcode(self, pupil: str) -> None:
        pupils.reset_passcode(pupils.find_pupil(self._class, pupil))

    @action
    def _remove(self, pupil: str) -> None:
        leaver = pupils.find_pupil(self._class, pupil)
        pupils.remove(leaver)
        self._finish(f"Removed {leaver.label}, and all of their work.")

    def _may_receive(self) -> bool:
        return True

    def _received(self, file: ProgressFile) -> None:
        self._file = file

    @action
    def _hand_in(self, pupil: str) -> None:
        if not (self._file and pupil):
            raise ValueError("Choose the pupil whose file this is.")
        self._finish(hand_in(pupils.find_pupil(self._class, pupil), self._file))


def _describe(file: ProgressFile, everyone: list[pupils.Pupil]) -> dict[str, Any]:
    name = folded(file.name[:200])
    likely = [pupil.id for pupil in everyone if f"{folded(pupil.name)} ".startswith(f"{name} ")]
    holds = f"{counted(len(file.attempts), 'answer')} and {counted(len(file.games), 'game')}"
    signed = f"has the name {file.name:.80}" if file.name else "has no name in it"
    return {
        "about": f"This file {signed}, and holds {holds}.",
        "likely": likely[0] if len(likely) == 1 else "",
        "pupils": [[pupil.id, pupil.label] for pupil in everyone],
    }
