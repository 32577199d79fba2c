"""What only the teacher may ask of the server: choosing a class, downloads and printouts."""

import asyncio
import tempfile
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from tornado.web import HTTPError

from calcmath.app.classroom.teacher_key import TEACHER_COOKIE
from calcmath.app.classroom.templates import ClassHandler
from calcmath.classes import backup
from calcmath.classes.pupils import pupils_of
from calcmath.classes.reports import report_on
from calcmath.classes.results import Results
from calcmath.classes.store import SchoolClass, class_names, file_name
from calcmath.learn.lesson_files import lessons_in
from calcmath.records.database import Database, StorageError

_Made = TypeVar("_Made")
_KINDS = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class OpenHandler(ClassHandler):
    """Swaps the secret for a cookie, so that it is gone from the address bar at once."""

    def get(self) -> None:
        key = self.server.teacher_key
        if key.is_link(self.get_argument("key", "")) or key.is_held_by(self):
            self.keep_cookie(TEACHER_COOKIE, key.cookie())
            return self.go("teacher")
        self.set_status(403)
        advice = "If that is you, use the link in the window where you started calcmath."
        return self.show("This page is for the teacher", "apology.html", advice=advice)


class TeacherHandler(ClassHandler):
    def prepare(self) -> None:
        if not self.server.teacher_key.is_held_by(self):
            raise HTTPError(403)

    async def aside(self, make: Callable[[SchoolClass], _Made]) -> _Made:
        """Work in a thread, on a connection of its own, so that no pupil's tap has to wait."""
        if self.server.school_class is None:
            raise HTTPError(404)
        served = self.server.school_class

        def work() -> _Made:
            if served.database.is_missing:  # Only the server's own connection still has it.
                return make(served)
            with SchoolClass(Database(served.database.path, create=False)) as school_class:
                return make(school_class)

        return await asyncio.to_thread(work)

    @property
    def class_to_rescue(self) -> SchoolClass | None:
        served = self.server.school_class
        return served if served and served.database.is_missing else None

    def results(self, school_class: SchoolClass) -> Results:
        return Results(school_class, lessons_in(self.server.lessons_folder))

    async def offer(self, ending: str, kind: str) -> None:
        name = await self.aside(lambda school_class: file_name(school_class, ending))
        self.set_header("Content-Type", kind)
        self.set_header("Content-Disposition", f"attachment; filename*=UTF-8''{quote(name)}")


class ClassesHandler(TeacherHandler):
    def get(self, trouble: str = "") -> None:
        if lost := self.class_to_rescue:
            return self.page("The class’s file has gone", "rescue.html", name=lost.settings.name)
        current = self.server.school_class and self.server.school_class.settings.name
        names = class_names()
        title = "Which class is this?" if names else "Name your class"
        return self.page(title, "classes.html", names=names, current=current, trouble=trouble)

    def post(self) -> None:
        if self.class_to_rescue:  # Changing class would close the only copy.
            return self.go("teacher/classes")
        try:
            chosen = SchoolClass.named(self.get_body_argument("name", ""), create=True)
        except ValueError as refusal:
            self.set_status(400)
            return self.get(str(refusal))
        current = self.server.school_class
        if current and current.database.path == chosen.database.path:
            chosen.close()
        else:
            chosen.mark_as_served()
            self.server.switch_to(chosen)
        return self.go("teacher")


class RescueHandler(TeacherHandler):
    def post(self) -> None:
        if lost := self.class_to_rescue:
            try:
                rescued = backup.rescue(lost)
            except OSError as error:
                raise StorageError(
                    f"The class cannot be saved in its folder: {error.strerror}. "
                    "Go back, and download a backup."
                ) from error
            rescued.mark_as_served()
            self.server.switch_to(rescued)
        self.go("teacher")


class ResultsHandler(TeacherHandler):
    async def get(self, kind: str) -> None:
        write = Results.as_csv if kind == "csv" else Results.as_xlsx
        content = await self.aside(lambda school_class: write(self.results(school_class)))
        await self.offer(f"results.{kind}", _KINDS[kind])
        self.finish(content)


class BackupHandler(TeacherHandler):
    async def get(self) -> None:
        with tempfile.TemporaryDirectory(dir=self.server.root_dir) as folder:
            file = Path(folder, "backup")
            await self.aside(lambda school_class: backup.back_up(school_class, file))
            await self.offer(f"{date.today()}{backup.ENDING}", "application/octet-stream")
            with file.open("rb") as opened:
                while chunk := opened.read(1 << 20):
                    self.write(chunk)
                    await self.flush()


class PasscodeSlipsHandler(TeacherHandler):
    async def get(self) -> None:
        settings, pupils = await self.aside(lambda each: (each.settings, pupils_of(each)))
        self.page("Passcode slips", "passcode-slips.html", settings=settings, pupils=pupils)


class ReportsHandler(TeacherHandler):
    async def get(self) -> None:
        wanted = self.get_argument("pupil", "")

        def gather(school_class: SchoolClass) -> dict[str, Any]:
            results = self.results(school_class)
            pupils = [pupil for pupil in results.pupils if wanted in ("", pupil.id)]
            reports = [report_on(pupil, results) for pupil in pupils]
            return {"settings": school_class.settings, "reports": reports}

        details = await self.aside(gather)
        self.page("Reports", "reports.html", today=date.today(), **details)


ROUTES = [
    ("teacher/open", OpenHandler),
    ("teacher/classes", ClassesHandler),
    ("teacher/rescue", RescueHandler),
    (r"teacher/results\.(csv|xlsx)", ResultsHandler),
    ("teacher/backup", BackupHandler),
    ("teacher/slips", PasscodeSlipsHandler),
    ("teacher/reports", ReportsHandler),
]
