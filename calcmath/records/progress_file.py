"""One file that carries a learner's attempts and games to another computer, or to a teacher."""

import json
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple, get_args

from calcmath.game import Rules
from calcmath.game.deals import LAST_DEAL
from calcmath.records.attempts import Attempt, Source, record_attempts
from calcmath.records.games import GameResult
from calcmath.records.learner import Learner
from calcmath.records.people import name_of
from calcmath.records.progress import Progress

VERSION = 1
MOST_BYTES = 50_000_000
MOST_RECORDS = 300_000
TOO_BIG = (
    f"That file is too big to be a progress file. The limit is {MOST_BYTES // 10**6} MB, "
    f"or {MOST_RECORDS:,} answers and games."
)
_KIND = "calcmath progress"
_FOREIGN = "That is not a calcmath progress file. Look for a name like calcmath-progress….json."
_LONGEST_TEXT = 20_000
_HALF_LETTER = re.compile(r"[\ud800-\udfff]")  # JSON can spell one, but SQLite cannot store it.
_LAST_MOMENT = 7_258_118_400  # the year 2200
_SOURCES = get_args(Source)


def _is_text(value: Any) -> bool:
    fits = type(value) is str and len(value) <= _LONGEST_TEXT
    return fits and (value.isascii() or not _HALF_LETTER.search(value))


def _is_moment(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value < _LAST_MOMENT


def _up_to(most: int) -> Callable[[Any], bool]:
    return lambda value: type(value) is int and 0 <= value <= most


def _is_rule_set(value: Any) -> bool:
    try:
        return bool(json.dumps(asdict(Rules(**json.loads(value)))) == value)
    except (TypeError, ValueError, RecursionError):
        return False


# Each table's columns, in the file's order, with what a value must satisfy.
_TABLES: dict[str, dict[str, Callable[[Any], bool]]] = {
    "attempts": {
        "source": _SOURCES.__contains__,
        "topic": _is_text,
        "item": _is_text,
        "answer": _is_text,
        "correct": _up_to(1),
        "mistake": _is_text,
        "hints": _up_to(1000),
        "prompt": _is_text,
        "at": _is_moment,
        "id": _is_text,
    },
    "games": {
        "rules": _is_rule_set,
        "deal": _up_to(LAST_DEAL),
        "result": _up_to(max(GameResult)),
        "played_at": _is_moment,
    },
}


@dataclass(frozen=True)
class ProgressFile:
    """A file that has been checked from end to end."""

    name: str  # as the file claims it
    attempts: Sequence[Sequence[Any]]
    games: Sequence[Sequence[Any]]


class Merged(NamedTuple):
    """How many were new."""

    attempts: int
    games: int


def export_progress(learner: Learner) -> str:
    """JSON, with a record on each line."""
    name = name_of(learner)
    tables = {
        table: learner.database.execute(
            f"SELECT {', '.join(_TABLES[table])} FROM {table} WHERE learner = ? ORDER BY {order}",
            [learner.id],
        )
        for table, order in (("attempts", "at, rowid"), ("games", "played_at"))
    }
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    heading = {
        "format": _KIND,
        "version": VERSION,
        "name": name,
        "checksum": _checksum(ProgressFile(name, **tables)),
        "columns": {table: list(columns) for table, columns in _TABLES.items()},
    }
    parts = [f'"{key}": {encode(value)}' for key, value in heading.items()]
    for table, rows in tables.items():
        parts.append(f'"{table}": [\n' + ",\n".join(map(encode, rows)) + "\n]")
    return "{\n" + ",\n".join(parts) + "\n}\n"


def read_progress(content: bytes) -> ProgressFile:
    """A damaged, foreign, newer or oversized file raises `ValueError`, with a message to show."""
    document = _parse(content)
    if not isinstance(document, dict) or document.get("format") != _KIND:
        raise ValueError(_FOREIGN)
    version, name = document.get("version"), document.get("name")
    if type(version) is int and version > VERSION:
        raise ValueError("A newer calcmath made that file. Update calcmath here, then try again.")
    if version != VERSION or not _is_text(name):
        raise _damaged("its heading cannot be read")
    file = ProgressFile(str(name), **{table: _rows(document, table) for table in _TABLES})
    if len(file.attempts) + len(file.games) > MOST_RECORDS:
        raise ValueError(TOO_BIG)
    if document.get("checksum") != _checksum(file):
        raise _damaged("it has been changed since it was saved")
    return file


def merge_progress(learner: Learner, file: ProgressFile) -> Merged:
    """Add all that the learner lacks, or nothing. A deal keeps its better result."""
    with learner.database.transaction() as connection:
        attempts = record_attempts(learner, (Attempt(*row) for row in file.attempts))
        games = connection.executemany(
            """INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, rules, deal) DO UPDATE
            SET result = excluded.result, played_at = excluded.played_at
            WHERE excluded.result > result""",
            ((learner.id, *row) for row in file.games),
        ).rowcount
    if attempts:
        Progress(learner, afresh=True)  # Older attempts must be taken in before newer ones.
    return Merged(attempts, games)


def _parse(content: bytes) -> Any:
    # Millions of tiny values would take far more memory than their bytes suggest.
    nests, values = content.count(b"[") + content.count(b"{"), content.count(b",")
    if len(content) > MOST_BYTES or nests > 2 * MOST_RECORDS or values > 15 * MOST_RECORDS:
        raise ValueError(TOO_BIG)
    if not content.strip():
        raise ValueError("That file is empty. Save a new copy from the Progress page.")
    try:
        return json.loads(content)
    except (ValueError, RecursionError):
        if _KIND.encode() in content[:1000]:
            raise _damaged("part of it is missing or garbled") from None
        raise ValueError(_FOREIGN) from None


def _rows(document: dict[str, Any], table: str) -> list[Any]:
    rows, columns = document.get(table), _TABLES[table]
    if not isinstance(rows, list):
        raise _damaged(f"its {table} are missing")
    for number, row in enumerate(rows, 1):
        if not isinstance(row, list) or len(row) != len(columns):
            raise _damaged(f"record {number} of its {table} is incomplete")
    for place, (column, is_sound) in enumerate(columns.items()):
        verdicts = [is_sound(row[place]) for row in rows]
        if not all(verdicts):
            number = verdicts.index(False) + 1
            raise _damaged(f"record {number} of its {table} has a faulty “{column}”")
    return rows


def _checksum(file: ProgressFile) -> str:
    """Of the records rather than the bytes, so that spacing and line endings do not matter."""
    total = 0
    for table, rows in (("attempts", file.attempts), ("games", file.games)):
        for place, is_sound in enumerate(_TABLES[table].values()):
            column = [row[place] for row in rows]
            # Other programs write a whole number of seconds without its ".0".
            values = list(map(float, column)) if is_sound is _is_moment else column
            total = zlib.crc32(json.dumps(values).encode(), total)
    return f"{total:08x}"


def _damaged(cause: str) -> ValueError:
    return ValueError(
        f"That progress file is damaged: {cause}. Save a new copy where it came from."
    )
