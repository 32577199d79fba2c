"""A class list once it has been read."""

import re
from dataclasses import dataclass, field

from calcmath.classes.names import checked_name, first_then_last
from calcmath.classes.pupils import MOST_PUPILS
from calcmath.classes.sheets import Row
from calcmath.classes.titles import EMAIL, NUMBER

_NO_VALUE = {"-", "–", "—", "?", "0", "n/a", "na", "#n/a", "none", "null", "unknown", "tbc"}


@dataclass(frozen=True)
class Entry:
    name: str
    ids: frozenset[tuple[str, str]] = frozenset()  # each with its kind


@dataclass
class Roster:
    entries: list[Entry] = field(default_factory=list)
    system: str = ""
    notes: list[str] = field(default_factory=list)  # on what was left out

    def add(self, row: Row, name: str, ids: list[tuple[str, str]]) -> None:
        if len(self.entries) >= MOST_PUPILS:
            raise ValueError(f"That list has more than {MOST_PUPILS} pupils, the most in a class.")
        if NUMBER.fullmatch(name) or EMAIL.fullmatch(name):
            raise ValueError(f"Line {row.line} has “{name:.60}” where a name should be.")
        real = {(kind, each.casefold()) for kind, each in ids if each.casefold() not in _NO_VALUE}
        try:
            # Our own results mark a name such as =1+1 as text with an apostrophe.
            entry = Entry(checked_name(re.sub(r"^'(?=[-=+@])", "", name)), frozenset(real))
        except ValueError as error:
            raise ValueError(f"Line {row.line}: {error}") from error
        # A pupil in two sections is listed twice. With no id, it is two pupils with one name.
        if not (entry.ids and entry in self.entries):
            self.entries.append(entry)

    def leave_out(self, row: Row) -> None:
        text = " ".join(filter(None, row.cells))
        self.notes.append(f"Left out line {row.line}, “{text:.60}”, which is not a pupil’s name.")


def turned_round(row: Row, name: str) -> str:
    try:
        return first_then_last(name)
    except ValueError as error:
        raise ValueError(f"Line {row.line}: {error}") from error
