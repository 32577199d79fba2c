"""The people who share a computer: their names, and deleting their work."""

import secrets
import unicodedata
from typing import NamedTuple

from calcmath.records.database import Database
from calcmath.records.learner import Learner

LONGEST_NAME = 40
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # Some scripts and emoji need them.


class Person(NamedTuple):
    id: str
    name: str  # empty until they take one
    last_active: float | None  # None before their first answer or game


def people(database: Database) -> list[Person]:
    """Everyone who has a name or some work: the named in order, then the latest of the rest."""
    rows = database.execute(
        """SELECT id, name, (SELECT max(at) FROM attempts WHERE learner = learners.id),
        (SELECT max(played_at) FROM games WHERE learner = learners.id) FROM learners"""
    )
    everyone = [
        Person(id, name, max(filter(None, times), default=None)) for id, name, *times in rows
    ]
    return sorted(
        (person for person in everyone if person.name or person.last_active),
        key=lambda person: (not person.name, person.name.casefold(), -(person.last_active or 0)),
    )


def name_of(learner: Learner) -> str:
    rows = learner.database.execute("SELECT name FROM learners WHERE id = ?", [learner.id])
    return str(rows[0][0]) if rows else ""


def rename(learner: Learner, typed: str) -> None:
    """A name that is empty, too long or someone else's raises `ValueError`."""
    name = _tidy(typed)
    with learner.database.transaction() as connection:
        others = connection.execute("SELECT name FROM learners WHERE id != ?", [learner.id])
        if any(other.casefold() == name.casefold() for (other,) in others.fetchall()):
            raise ValueError(
                f"Someone here is already called {name}. "
                "If that is you, pick that name. If not, add an initial."
            )
        connection.execute("UPDATE learners SET name = ? WHERE id = ?", [name, learner.id])


def add_person(database: Database, name: str) -> Learner:
    with database.transaction():
        learner = Learner.enrolled(database, secrets.token_hex(16))
        rename(learner, name)
    return learner


def erase(learner: Learner) -> None:
    """Delete a learner's name and all of their work. Their open pages carry on from nothing."""
    database = learner.database
    # Without these two pragmas, deleted rows could still be read from the files.
    database.execute("PRAGMA secure_delete = ON")
    with database.transaction():
        database.execute("DELETE FROM learners WHERE id = ?", [learner.id])
        Learner.enrolled(database, learner.id)
    database.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def _tidy(typed: str) -> str:
    visible = (
        letter
        for letter in unicodedata.normalize("NFC", " ".join(typed.split()))
        if unicodedata.category(letter) not in ("Cc", "Cf", "Cs") or letter in _JOINERS
    )
    name = "".join(visible).strip(" " + _JOINERS)
    if not name:
        raise ValueError("Type a name first.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"That name is too long. Use {LONGEST_NAME} letters or fewer.")
    return name
