"""Finding, making and deleting a class, and what its teacher has set."""

import re
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass, fields
from hashlib import sha256
from pathlib import Path
from typing import Any, Self

from calcmath.classes.names import checked_name, folded
from calcmath.game.words import listed
from calcmath.records.database import Database, StorageError, data_folder

CODE_LENGTH = 6
TASK_HOURS = 2
# No vowels, so no words, and nothing that looks like a digit from the back of the room.
_CODE_LETTERS = "BCDFGHJKLMNPRSTVWXZ"


@dataclass(frozen=True)
class ClassSettings:
    name: str
    code: str
    salt: str
    typed_names: bool  # whether someone who is not listed may type a name
    slips: bool  # whether a pupil needs their passcode even the first time
    hide_names: bool
    paused: bool
    task: str  # the route to which everyone was last sent
    task_title: str
    sent_at: float

    @property
    def current_task(self) -> str:
        """Latecomers follow the class, but not to last week's task."""
        return self.task if time.time() - self.sent_at < TASK_HOURS * 3600 else ""


_SETTINGS = [each.name for each in fields(ClassSettings)]


class SchoolClass:
    def __init__(self, database: Database) -> None:
        self.database = database

    @classmethod
    def named(cls, name: str, *, create: bool = False) -> Self:
        """Letter case and spacing do not matter."""
        name = checked_name(name)
        path = class_path(name)
        if not (create or path.exists()):
            raise _no_such_class(name)
        database = Database(path)
        if not database.execute("SELECT 1 FROM class"):
            database.execute(
                """INSERT INTO class (name, code, salt) SELECT ?, ?, ?
                WHERE NOT EXISTS (SELECT 1 FROM class)""",
                [name, new_code(), secrets.token_hex(16)],
            )
        return cls(database)

    @property
    def settings(self) -> ClassSettings:
        """Read afresh, since the server, the teacher's page and the commands all share them."""
        return ClassSettings(*self.database.execute(f"SELECT {', '.join(_SETTINGS)} FROM class")[0])

    def change(self, **settings: Any) -> None:
        assert set(settings) <= set(_SETTINGS)
        changes = ", ".join(f"{name} = ?" for name in settings)
        self.database.execute(f"UPDATE class SET {changes}", list(settings.values()))

    def close(self) -> None:
        self.database.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(CODE_LENGTH))


def class_path(name: str) -> Path:
    """A file name that is safe on every system, whatever the class is called."""
    readable = re.sub(r"[^a-z0-9]+", "-", folded(name)).strip("-")[:30] or "class"
    digest = sha256(name.casefold().encode()).hexdigest()[:8]
    return data_folder() / "classes" / f"{readable}-{digest}.sqlite"


def class_names() -> list[str]:
    """One damaged file does not hide the other classes."""
    names: list[str] = []
    for path in (data_folder() / "classes").glob("*.sqlite"):
        with suppress(StorageError), closing(Database(path)) as database:
            names += [name for (name,) in database.execute("SELECT name FROM class")]
    return sorted(names, key=folded)


def delete_class(name: str) -> None:
    name = checked_name(name)
    path = class_path(name)
    if not path.exists():
        raise _no_such_class(name)
    if _is_in_use(path):
        raise ValueError(f"The class “{name}” is in use. Stop calcmath, and then try again.")
    for ending in ("-wal", "-shm", ""):
        Path(f"{path}{ending}").unlink(missing_ok=True)


def _is_in_use(path: Path) -> bool:
    """SQLite leaves WAL mode only for a file's sole user."""
    try:
        with closing(sqlite3.connect(path, timeout=0)) as connection:
            connection.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False


def _no_such_class(name: str) -> ValueError:
    others = listed(f"“{each}”" for each in class_names())
    return ValueError(f"There is no class “{name}”. You have {others or 'no classes yet'}.")


def file_name(school_class: SchoolClass, ending: str) -> str:
    """For a download, such as `7B results.csv`."""
    name = " ".join(re.sub(r'[\\/:*?"<>|.]', " ", school_class.settings.name).split())
    return f"{name[:50] or 'Class'} {ending}"
