"""Reading a class list, as a teacher saves it or a school system exports it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from calcmath.game.words import counted, listed
from calcmath.records.classes import sheets
from calcmath.records.classes.headings import ID_KINDS, Headings
from calcmath.records.classes.names import checked_name, first_then_last, folded
from calcmath.records.classes.pupils import MOST_PUPILS
from calcmath.records.classes.sheets import Row

_ROWS_ABOVE_HEADINGS = 30
_PUPILS_ROLES = {"", "student", "pupil", "learner", "5"}  # Moodle numbers its roles.
_NO_VALUE = {"-", "–", "—", "?", "0", "n/a", "na", "#n/a", "none", "null", "unknown", "tbc"}
# Rows that Canvas and Google Classroom put among the pupils.
_NOT_A_PUPIL = re.compile(
    r"points( possible)?|(due )?date|(class )?average|(grand )?totals?|test student|\(read only\)"
)
_TITLE_WORDS = re.compile(
    r"\b(class|list|register|roster|maths?|mathematics|year|grade|period|form|group|set|term|room"
    r"|school|teacher|report|export(ed)?|generated|printed|total|page|pupils|students|names|rows)\b"
)
_TITLE_MARKS = re.compile(r"^(#|//|sep=|(mr|mrs|ms|miss|mx|dr) )|:$|^[-=_* ]+$|\b(19|20)\d\d\b")
_BULLET = re.compile(r"^(\d{1,3}[.)] ?|\d{1,3} (?=[^\W\d])|[-–•*·] )")
_EMAIL = re.compile(r"<?([^\s@<>]{1,64}@[^\s@<>]+\.\w+)>?")
_NUMBER = re.compile(r"[\d\s.,:/%-]*")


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
        if _NUMBER.fullmatch(name) or _EMAIL.fullmatch(name):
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


def read_roster(content: bytes) -> Roster:
    """A list that could be read in two ways raises `ValueError`, as does one that cannot be."""
    if len(content) > sheets.MOST_BYTES:
        raise ValueError(sheets.TOO_BIG)
    rows = _workbook_rows(content) if sheets.is_workbook(content) else _text_rows(content)
    found = _find_headings(rows)
    roster = _read_table(rows, *found) if found else _read_plain_list(rows)
    if not roster.entries:
        raise ValueError(" ".join(["There are no pupils’ names in that list.", *roster.notes[:3]]))
    if len(roster.notes) > 6:
        roster.notes[5:] = [f"Left out {len(roster.notes) - 5} more lines."]
    return roster


def _workbook_rows(content: bytes) -> list[Row]:
    book = sheets.workbook_sheets(content)
    likely = {title: rows for title, rows in book.items() if _find_headings(rows)} or book
    if len(likely) > 1:
        raise ValueError(
            f"The sheets {listed(f'“{title}”' for title in likely)} could each be the class list. "
            "Save the one that you want as a file of its own, or paste its names."
        )
    return next(iter(likely.values()), [])


def _text_rows(content: bytes) -> list[Row]:
    text = sheets.text_of(content)
    readings = {each: sheets.text_rows(text, each) for each in sheets.SEPARATORS}

    def sense(separator: str) -> tuple[int, int, bool]:
        rows = readings[separator]
        found = _find_headings(rows)
        if found and len(found[1].cells) > 1:
            return len(found[1].columns), len(found[1].cells), False
        # In a single column, a comma and a space belong to a name: "Lovelace, Ada".
        splits = len(re.findall(r",(?! )", text)) if separator == "," else text.count(separator)
        return 0, splits, separator != ","

    separator = max(readings, key=sense)
    if line := sheets.unclosed_quote(text, separator):
        raise ValueError(f"Line {line} opens a quotation mark and does not close it.")
    return readings[separator]


def _find_headings(rows: list[Row]) -> tuple[int, Headings] | None:
    """The best row, since a title such as "Students" also looks like a heading."""
    found = []
    for place, row in enumerate(rows[:_ROWS_ABOVE_HEADINGS]):
        headings = Headings.read(row.cells)
        # Below a pupil's name, one matching word is somebody called Child or Last.
        if headings and (len(headings.columns) > 1 or all(map(_is_title, rows[:place]))):
            found.append((place, headings))
    return max(found, key=lambda each: (len(each[1].columns), len(each[1].cells)), default=None)


def _read_table(rows: list[Row], place: int, headings: Headings) -> Roster:
    headings.check()
    roster, roles = Roster(system=headings.system), Counter[str]()
    for row in rows[place + 1 :]:
        cells = row.cells
        if Headings.read(cells) == headings:
            continue
        name, role = _name_in(row, headings), headings.value(cells, "role").casefold()
        ids = [(kind, each) for kind in ID_KINDS for each in headings.values(cells, kind)]
        labels = [name] if name else cells
        if any(_NOT_A_PUPIL.fullmatch(folded(label)) for label in labels):
            continue
        if role not in _PUPILS_ROLES:
            roles[role] += 1
        elif headings.value(cells, "status").casefold() == "tobedeleted":
            roles["to be deleted"] += 1
        elif _is_title(row) and sum(map(bool, cells)) == 1:
            roster.leave_out(row)
        elif name:
            _check_width(row, headings)
            roster.add(row, name, [("email", x) if "@" in x else (kind, x) for kind, x in ids])
        elif any(kind != "number" and re.search(r"[^\W\d]", each) for kind, each in ids):
            raise ValueError(f"Line {row.line} has no name. Add one, or delete the line.")
    roster.notes += [
        f"Left out {counted(count, 'line')} marked “{role:.30}”." for role, count in roles.items()
    ]
    return roster


def _name_in(row: Row, headings: Headings) -> str:
    first, last, whole = (headings.value(row.cells, part) for part in ("first", "last", "whole"))
    if first and last:
        return f"{first} {last}"
    part = first or last
    if not (part and whole) or set(folded(part).split()) < set(re.split("[ ,]+", folded(whole))):
        return _turned_round(row, whole) or part
    # Beside "Surname", "Name" is the first name, and the other way round.
    return f"{first} {whole}" if first else f"{whole} {last}"


def _check_width(row: Row, headings: Headings) -> None:
    """A comma too many or too few would shift half of a name into another column."""
    width = len(headings.cells)
    shifted = any(_EMAIL.fullmatch(each) for each in headings.values(row.cells, "last"))
    spilt = len(row.cells) > width and not _NUMBER.fullmatch("".join(row.cells[width:]))
    if shifted or spilt:
        raise ValueError(
            f"Line {row.line} does not fit the headings. Give every column a heading, and put "
            "quotation marks round any name that has a comma in it."
        )


def _read_plain_list(rows: list[Row]) -> Roster:
    roster = Roster()
    for row in rows:
        if _is_title(row):
            roster.leave_out(row)
            continue
        ids = [("email", each) for cell in row.cells for each in _EMAIL.findall(cell[:300])]
        texts = [_BULLET.sub("", _EMAIL.sub("", cell[:300])).strip(" ,") for cell in row.cells]
        names = [text for text in texts if not _NUMBER.fullmatch(text)]
        if len(names) > 1:
            raise ValueError(
                f"Line {row.line} has both “{names[0]:.40}” and “{names[1]:.40}”, and no heading "
                "says which is which. Put one name on each line, or add a row at the top with "
                "the headings “First name” and “Last name”."
            )
        if names or ids:
            roster.add(row, _turned_round(row, names[0]) if names else ids[0][1], ids)
    return roster


def _turned_round(row: Row, name: str) -> str:
    try:
        return first_then_last(name)
    except ValueError as error:
        raise ValueError(f"Line {row.line}: {error}") from error


def _is_title(row: Row) -> bool:
    """Whether a line is about the list, like "Year 7 maths". A pupil may be called Page."""
    text = folded(" ".join(filter(None, row.cells))[:300])
    if "@" in text:
        return False
    words = len(_TITLE_WORDS.findall(text))
    numbered = bool(re.search(r"[\d:]", _BULLET.sub("", text)))
    return words > 1 or (words == 1 and numbered) or bool(_TITLE_MARKS.search(text))
