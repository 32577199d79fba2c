"""How cards and foundations are spoken of."""

from collections.abc import Iterable

FULL_DECK_RANKS = 13
_PICTURE_CARDS = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_STEP_NAMES = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves"


def rank_name(rank: int, ranks: int = FULL_DECK_RANKS) -> str:
    """`Queen` or `7`. Smaller clocks have no picture cards."""
    return _PICTURE_CARDS.get(rank, str(rank)) if ranks == FULL_DECK_RANKS else str(rank)


def rank_symbol(rank: int, ranks: int = FULL_DECK_RANKS) -> str:
    """What a card shows in its corner: `Q` or `7`."""
    name = rank_name(rank, ranks)
    return name if name.isdigit() else name[0]


def a_rank(rank: int, ranks: int = FULL_DECK_RANKS) -> str:
    """`a Queen` or `an 8`."""
    name = rank_name(rank, ranks)
    return f"an {name}" if name in ("Ace", "8", "11") else f"a {name}"


def step_name(step: int) -> str:
    """`twos`, as in "the twos need a 6"."""
    return _STEP_NAMES.split()[step - 1]


def listed(items: Iterable[object], last: str = "and") -> str:
    """`1, 2 and 3`."""
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def counted(count: int, noun: str) -> str:
    """`1 card` or `2 cards`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
