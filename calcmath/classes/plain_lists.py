"""A list with no headings: one name on each line, as "First Last" or "Last, First"."""

import re
from typing import NamedTuple

from calcmath.classes.entries import Roster, turned_round
from calcmath.classes.sheets import Row
from calcmath.classes.titles import BULLET, EMAIL, NUMBER, has_title_word, is_title


class _Line(NamedTuple):
    row: Row
    name: str
    ids: list[tuple[str, str]]


def read_plain_list(rows: list[Row]) -> Roster:
    roster, lines = Roster(), []
    for row in rows:
        if is_title(row.cells):
            roster.leave_out(row)
        elif line := _read_line(row):
            lines.append(line)
    if len(lines) > 2:
        first, second, third = (line.row.line for line in lines[:3])
        stands_apart = second > first + 1 and third == second + 1
        if _is_unlike_the_rest(lines) or (stands_apart and has_title_word(lines[0].name)):
            roster.leave_out(lines.pop(0).row)
        elif stands_apart:
            roster.notes.append(f"If “{lines[0].name:.60}” is a title and no pupil, remove it.")
    halves = [(line.row, line.name.split(", ")[:2]) for line in lines if ", " in line.name]
    # "Ada Okafor, Ben Cole" and "Ada Okafor, 7B" are not "Last, First".
    are_names = any(" " not in last or " " not in first for _, (last, first) in halves)
    for row, (before, after) in halves:
        if not are_names or re.search(r"\d", after):
            raise _which_is_which(row, before, after)
    for line in lines:
        roster.add(line.row, turned_round(line.row, line.name), line.ids)
    return roster


def _read_line(row: Row) -> _Line | None:
    """A name may have a number, a bullet or an email address beside it."""
    emails = [each for cell in row.cells for each in EMAIL.findall(cell[:300])]
    texts = [BULLET.sub("", EMAIL.sub("", cell[:300])).strip(" ,") for cell in row.cells]
    names = [text for text in texts if not NUMBER.fullmatch(text)]
    if len(names) > 1:
        raise _which_is_which(row, *names[:2])
    if not (names or emails):
        return None
    return _Line(row, [*names, *emails][0], [("email", each) for each in emails])


def _is_unlike_the_rest(lines: list[_Line]) -> bool:
    """Whether the first line alone has a digit, like "Y7 Blue", or alone lacks a comma."""
    with_digit = [line for line in lines if re.search(r"\d", line.name)]
    without_comma = [line for line in lines if "," not in line.name]
    return lines[:1] in (with_digit, without_comma)


def _which_is_which(row: Row, one: str, other: str) -> ValueError:
    return ValueError(
        f"Line {row.line} has both “{one:.40}” and “{other:.40}”, and no heading says which is "
        "which. Put one name on each line, or add a row at the top with the headings "
        "“First name” and “Last name”."
    )
