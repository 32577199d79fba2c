"""A person whose work is kept."""

from dataclasses import dataclass
from typing import Self

from calcmath.records.database import Database


@dataclass(frozen=True)
class Learner:
    database: Database
    id: str

    @classmethod
    def enrolled(cls, database: Database, learner_id: str) -> Self:
        """The learner with this id, added without a name if the database has not met them."""
        if not database.execute("SELECT 1 FROM learners WHERE id = ?", [learner_id]):
            database.execute("INSERT OR IGNORE INTO learners (id) VALUES (?)", [learner_id])
        return cls(database, learner_id)

    def load(self, key: str) -> str | None:
        """What a page last kept under this key."""
        rows = self.database.execute(
            "SELECT value FROM saves WHERE learner = ? AND key = ?", [self.id, key]
        )
        return rows[0][0] if rows else None

    def keep(self, key: str, value: str) -> None:
        self.database.execute("REPLACE INTO saves VALUES (?, ?, ?)", [self.id, key, value])
