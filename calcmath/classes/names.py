"""Names of pupils and classes, as they are stored and compared."""

import re
import unicodedata
from functools import lru_cache

LONGEST_NAME = 80
_JOINERS = "\u200c\u200d"  # Persian and Indian scripts spell with these.
_SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


def tidy(text: str) -> str:
    """On one line, with single spaces and nothing invisible."""
    if not text.isprintable():
        text = "".join(each for each in text if not _is_invisible(each))
    return " ".join(unicodedata.normalize("NFC", text).split())


def checked_name(text: str) -> str:
    name = tidy(text[: 10 * LONGEST_NAME])
    if not name.strip(_JOINERS):
        raise ValueError("Please type a name.")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have {LONGEST_NAME} letters at most.")
    return name


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The same for `Zoë O’Neil-Ray` and `ZOE ONEIL RAY`, as two school systems might have it."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    plain = re.sub(r"[\u0300-\u036f'’‘`.]", "", letters)
    return " ".join(re.sub(r"[-\u2010-\u2015]", " ", plain).split()) or name


def first_then_last(name: str) -> str:
    """`Lovelace, Ada` becomes `Ada Lovelace`, and `King, Jr., Sam` becomes `Sam King Jr.`."""
    parts = [part.strip() for part in name.split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 2:
        raise ValueError(f"“{name:.60}” looks like several names. Put each on a line of its own.")
    return " ".join([*reversed(parts), *suffixes])


def _is_invisible(character: str) -> bool:
    if character.isspace() or character in _JOINERS:
        return False
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or character in "\ufffe\uffff"
