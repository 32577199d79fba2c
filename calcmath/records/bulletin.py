"""How a stored change reaches the pages that a class's pupils have open."""

from calcmath.records.database import Database


def tell_pupils(database: Database) -> None:
    """Call this after storing something that others' pages show. At home it does nothing.

    The server notices, and has each pupil's page call its `Room.listeners`.
    """
    database.execute("UPDATE class SET edition = edition + 1")


def edition_of(database: Database) -> int:
    edition: int = database.execute("SELECT coalesce(max(edition), 0) FROM class")[0][0]
    return edition
