"""The levels, in order. Their ids are stored and linked to, so they must never change."""

from collections.abc import Collection
from dataclasses import dataclass

from calcmath.game import Rules


@dataclass(frozen=True)
class Level:
    id: str
    title: str
    rules: Rules

    @property
    def number(self) -> int:
        return list(LEVELS).index(self.id) + 1

    @property
    def name(self) -> str:
        return f"Level {self.number}: {self.title}"

    @property
    def route(self) -> str:
        return f"journey?level={self.id}"


_LEVELS = (
    Level("first-game", "Your first game", Rules(ranks=5)),
    Level("past-the-top", "Past the top", Rules(ranks=7)),
    Level("last-cards", "The last cards", Rules(ranks=7)),
    Level("turns", "Jobs and turns", Rules(ranks=7)),
    Level("lower-on-higher", "Lower on higher", Rules(ranks=7)),
    Level("closest-turn", "The closest turn", Rules(ranks=11)),
    Level("loops", "Loops", Rules(ranks=11)),
    Level("five-piles", "Up to the King", Rules(piles=5)),
    Level("classic", "The classic game", Rules()),
    Level("work-it-out", "Work out the turn", Rules(ranks=7)),
    Level("no-help", "No help", Rules()),
    Level("three-piles", "Three piles", Rules(piles=3)),
)
LEVELS = {level.id: level for level in _LEVELS}


def next_level(won: Collection[str]) -> Level | None:
    """The one after the furthest that is won; at the end, the first that was skipped."""
    furthest = max((level.number for level in _LEVELS if level.id in won), default=0)
    waiting = (*_LEVELS[furthest:], *_LEVELS[:furthest])
    return next((level for level in waiting if level.id not in won), None)
