"""Reading what a pupil types. The text is matched against patterns and never evaluated."""

import re
from fractions import Fraction

from calcmath.game.words import FULL_DECK_RANKS, rank_name, rank_symbol

LONGEST_ANSWER = 100

_CARDS = {
    spelling(rank).casefold(): rank
    for rank in range(1, FULL_DECK_RANKS + 1)
    for spelling in (rank_name, rank_symbol)
}
# Not Unicode's own normalisation, which would read 2² as 22 and 1½ as 11/2.
_PLAIN_FORMS = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **dict.fromkeys(map(ord, "\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}\N{HYPHEN}"), ord("-")),
    **dict.fromkeys(map(ord, "\N{FRACTION SLASH}\N{DIVISION SLASH}"), ord("/")),
}
_NUMBER = re.compile(r"([-+]?)\s*(\d+[.,]?\d*|[.,]\d+|\d+\s*/\s*\d+)")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")


def read_answer(text: str) -> int | Fraction:
    """The number that a pupil means by `Queen`, ` 07 `, `−3`, `7,0` or `3/4`.

    Anything else raises `ValueError`, with a message that is fit to show to them.
    """
    if not isinstance(text, str):
        raise ValueError("An answer must be text, such as 7 or Q.")
    if len(text) > LONGEST_ANSWER:
        raise ValueError("That is very long! Type just one number or one card.")
    plain = text.translate(_PLAIN_FORMS).strip().casefold()
    if not plain:
        raise ValueError("Type your answer first.")
    if plain in _CARDS:
        return _CARDS[plain]
    match = _NUMBER.fullmatch(plain)
    if match is None:
        raise ValueError("I can’t read that. Type one number, like 7 or 3/4, or a card, like Q.")
    sign, digits = match.groups()
    if _THOUSANDS_OR_DECIMAL.fullmatch(digits):
        raise ValueError(
            f"That comma could mean two things. Type {digits.replace(',', '')} "
            f"or {digits.replace(',', '.')}."
        )
    try:
        number = Fraction(sign + "".join(digits.split()).replace(",", "."))
    except ZeroDivisionError:
        raise ValueError("A fraction can’t have 0 at the bottom.") from None
    return int(number) if number.denominator == 1 else number


def written(number: int | Fraction) -> str:
    """A number as a book prints it, with the true minus sign."""
    return str(number).replace("-", "−")
