"""Comparing names as two school systems might spell them."""

import re
import unicodedata
from functools import lru_cache

_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=1024)
def folded(name: str) -> str:
    """The same for `Zoë O’Neil-Ray` and `ZOE ONEIL RAY`, as two school systems might have it."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_PLAIN_LETTERS)
    plain = re.sub(r"[\u0300-\u036f'’‘`.]", "", letters)
    return " ".join(re.sub(r"[-\u2010-\u2015]", " ", plain).split()) or name
