"""The map of the journey. No level is locked."""

from pathlib import Path

from calcmath.learn.journey import LEVELS
from calcmath.learn.journey.deals import GAMES, deals_of
from calcmath.views.assets import script, styles
from calcmath.views.journey.so_far import journey_so_far
from calcmath.views.view import View

_HERE = Path(__file__).parent


class LevelMap(View):
    _esm = script(_HERE / "level_map.js")
    _css = styles(_HERE / "level_map.css")

    def __init__(self, is_lost: bool = False) -> None:
        super().__init__()
        so_far = journey_so_far(self._host)
        for shown, level in zip(so_far["levels"], LEVELS.values(), strict=True):
            _, idea_wins, careless_wins = deals_of(level.id)
            shown |= {"rules": str(level.rules), "wins": [idea_wins, careless_wins]}
        self.shown = so_far | {
            "games": GAMES,
            "play": self._host.link("play"),
            "notice": "That link does not lead to a level. Here they all are." if is_lost else "",
        }
