"""What `/journey` shows."""

from calcmath.learn.journey import LEVELS
from calcmath.views.host import current_host
from calcmath.views.journey.level_map import LevelMap
from calcmath.views.journey.level_table import LevelTable


def journey() -> LevelMap | LevelTable:
    """The table of the level that the address names, or else the map."""
    named = current_host().query.get("level")
    return LevelTable(LEVELS[named]) if named in LEVELS else LevelMap(is_lost=named is not None)
