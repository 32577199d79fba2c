"""The people who share a computer: their names, and deleting their work."""

import secrets
from typing import NamedTuple

from calcmath.records.database import Database
from calcmath.records.learner import Learner
from calcmath.records.names import checked_name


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


def person_called(database: Database, name: str) -> Learner | None:
    for learner_id, other in database.execute("SELECT id, name FROM learners WHERE name != ''"):
        if other.casefold() == name.casefold():
            return Learner(database, learner_id)
    return None


def rename(learner: Learner, typed: str) -> None:
    """A name that is empty, too long or someone else's raises `ValueError`."""
    name = checked_name(typed)
    with learner.database.transaction() as connection:
        if person_called(learner.database, name) not in (None, learner):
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
    """Delete a learner and all of their work. The rows are overwritten, not merely unlisted."""
    execute = learner.database.execute
    execute("PRAGMA secure_delete = ON")
    execute("DELETE FROM learners WHERE id = ?", [learner.id])
    execute("PRAGMA wal_checkpoint(TRUNCATE)")
