"""A backup is a copy of the class's file, which is safe to take in the middle of a lesson."""

import shutil
import sqlite3
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path

from calcmath.classes.store import SchoolClass, class_path, delete_class, delete_files
from calcmath.records.database import Database, data_folder
from calcmath.records.names import checked_name

ENDING = ".calcmath-class"
_SQLITE = b"SQLite format 3\0"


def back_up(school_class: SchoolClass, file: Path) -> None:
    """`file` appears whole or not at all."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:
        copy = Path(folder, "backup.sqlite")
        school_class.database.execute("VACUUM INTO ?", [str(copy)])
        with closing(sqlite3.connect(copy, isolation_level=None)) as connection:
            connection.execute("DELETE FROM sessions")
            connection.execute("DELETE FROM paces")
            connection.execute("UPDATE tasks SET sent_at = 0")
            connection.execute("UPDATE class SET paused = 0, last_served = 0")
        copy.replace(file)


def restore(file: Path, name: str | None = None, *, replace: bool = False) -> str:
    """Make a class from a backup, which is checked first and left as it is. Returns its name."""
    not_a_backup = ValueError(f"{file.name} is not a backup of a calcmath class, or is damaged.")
    with file.open("rb") as opened:
        if opened.read(len(_SQLITE)) != _SQLITE:
            raise not_a_backup
    data_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data_folder()) as folder:
        copy = Path(shutil.copyfile(file, Path(folder, file.name)))
        try:
            with closing(Database(copy)) as database:
                if database.execute("PRAGMA integrity_check") != [("ok",)]:
                    raise not_a_backup
                restored = SchoolClass(database)
                if not database.execute("SELECT 1 FROM class"):
                    raise not_a_backup
                name = checked_name(name or restored.settings.name)
                restored.change(name=name)
        except sqlite3.Error as error:
            raise not_a_backup from error
        path = class_path(name)
        if path.exists() and not replace:
            raise ValueError(
                f"There is already a class “{name}”. Add --replace to put the backup in its "
                "place, or --name NAME to keep both."
            )
        if path.exists():
            delete_class(name)
        _install(copy, path)
    return name


def rescue(school_class: SchoolClass) -> SchoolClass:
    """Store again a class whose file has gone while it is open. Its pupils stay joined.

    If another file has taken its place, that is left alone and the class takes another name.
    """
    own = school_class.settings.name
    names = (f"{own:.60} (rescued{f' {n}' if n > 1 else ''})" if n else own for n in count())
    name = next(each for each in names if not class_path(each).exists())
    data_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data_folder()) as folder:
        copy = Path(folder, "rescued.sqlite")
        school_class.database.execute("VACUUM INTO ?", [str(copy)])
        with SchoolClass(Database(copy)) as rescued:
            rescued.change(name=name)
        _install(copy, class_path(name))
    return SchoolClass.named(name)


def _install(copy: Path, path: Path) -> None:
    path.parent.mkdir(exist_ok=True)
    delete_files(path)  # A log left by an earlier file of this name would be played into the copy.
    copy.replace(path)
