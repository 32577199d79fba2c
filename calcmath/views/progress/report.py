"""The progress page, and saving, adding and deleting a learner's work."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from calcmath.game.words import counted
from calcmath.records.learner import Learner
from calcmath.records.people import erase, name_of, rename
from calcmath.records.progress import Progress
from calcmath.records.progress_file import ProgressFile, export_progress, merge_progress
from calcmath.views.assets import script, styles
from calcmath.views.progress.files import UPLOAD_LIMITS, ReceivingProgress
from calcmath.views.progress.heat_map import HEAT_MAP_STYLES
from calcmath.views.progress.overview import overview
from calcmath.views.progress.parts import PART_STYLES
from calcmath.views.view import action

HERE = Path(__file__).parent


class ProgressReport(ReceivingProgress):
    """Everything that a learner has done, at a glance."""

    _esm = script(HERE / "report.js")
    _css = styles(PART_STYLES, HEAT_MAP_STYLES, HERE / "report.css")

    def __init__(self) -> None:
        super().__init__()
        self._offered: ProgressFile | None = None
        self._draw()

    def _draw(self) -> None:
        self.shown = {
            **overview(self._host, Progress(self._host.learner)),
            "in_class": self._host.role != "independent",
            "upload": UPLOAD_LIMITS,
        }

    def _may_receive(self) -> bool:
        return self._host.role == "independent"

    def _received(self, file: ProgressFile) -> None:
        """Ask first: once two people's work is mixed, it cannot be parted."""
        self._offered = file
        name = name_of(self._host.learner)
        whose = f"{file.name:.60}’s work" if file.name else "work with no name on it"
        into = f"{name}’s progress" if name else "your progress"
        amount = _amount(len(file.attempts), len(file.games))
        self.send({"offer": f"This file holds {whose}: {amount}. Add it to {into}?"})

    @action
    def _merge(self) -> None:
        file, self._offered = self._offered, None
        if file is None:
            raise ValueError("Please choose the file again.")
        learner = self._host.learner
        new = merge_progress(learner, file)
        if not name_of(learner):
            with suppress(ValueError):  # The file has no name, or someone here has it already.
                rename(learner, file.name)
        self._draw()
        nothing = "Everything in that file was here already."
        self.send({"done": f"Added {_amount(*new)}." if any(new) else nothing})

    @action
    def _export(self) -> None:
        learner = self._host.learner
        words = ["calcmath", "progress", *name_of(learner).split(), date.today().isoformat()]
        name = "-".join(words) + ".json"
        self.send({"file": {"name": name, "text": export_progress(learner)}})
        self.send({"done": f"Look for {name} in your downloads."})

    @action
    def _erase(self) -> None:
        if self._host.role != "independent":
            raise ValueError("In a class, only your teacher can delete your work.")
        learner = self._host.learner
        erase(learner)
        Learner.enrolled(learner.database, learner.id)  # Their open pages carry on from nothing.
        self._draw()
        self.send({"done": "Your name and all of your progress have been deleted."})


def _amount(attempts: int, games: int) -> str:
    return f"{counted(attempts, 'answer')} and {counted(games, 'game')}"
