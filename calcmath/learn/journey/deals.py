"""Each level's deals and win rates, which `python -m training.journey` works out."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

FILE = Path(__file__).with_name("deals.json")
GAMES = 100


class Deals(NamedTuple):
    numbers: list[int]  # chosen so that the level's idea wins, and careless play mostly does not
    idea_wins: int  # of `GAMES` ordinary deals
    careless_wins: int  # of the same deals


@cache
def deals_of(level_id: str) -> Deals:
    return Deals(**json.loads(FILE.read_text(encoding="utf-8"))[level_id])
