"""A learner's table settings and unfinished games, kept between visits."""

import json
import zlib
from dataclasses import dataclass, fields

from calcmath.game import Game
from calcmath.game.saved import DamagedSave, load_game, save_game
from calcmath.records.games import record_game
from calcmath.records.learner import Learner

FORMAT = 1
HELP_LEVELS = ("none", "some", "full")
KEPT_GAMES = 6


@dataclass(frozen=True)
class TableSettings:
    help: str = "some"
    sound: bool = False
    card_numbers: bool = True
    say_the_sum: bool = False
    plan: bool = False
    sequences: bool | None = None  # None: shown where there is room, unless help is off

    def __post_init__(self) -> None:
        if self.help not in HELP_LEVELS:
            raise ValueError("Help is one of none, some and full.")
        for setting in fields(self):
            if not isinstance(getattr(self, setting.name), setting.type):  # type: ignore[arg-type]
                raise ValueError(f"That is not a choice for the setting {setting.name}.")


@dataclass
class KeptGame:
    """A game, and whether it has had help so far."""

    game: Game
    helped: bool = False

    def has_deal_of(self, game: Game) -> bool:
        mine = self.game
        return (mine.stock, mine.positions[0]) == (game.stock, game.positions[0])


class SavedGames:
    """The latest game first, then the unfinished games that it replaced."""

    def __init__(self, learner: Learner, key: str = "table") -> None:
        self._key = key
        self._learner = learner
        self._text: str | None = None
        self.settings = TableSettings()
        self.games: list[KeptGame] = []

    @property
    def stage(self) -> str | None:
        """A short name for the game in play, which any move, undo or new deal changes."""
        if not self.games:
            return None
        game = self.games[0].game  # The page reads this, so the stock has no part in it.
        seen = repr((game.number, game.position, [str(move) for move in game.moves]))
        return f"{self._key} {zlib.crc32(seen.encode())}"

    def refresh(self) -> bool:
        """Read what is stored, and say whether another page has changed it.

        A damaged save raises `DamagedSave` once, and is set aside rather than thrown away.
        """
        text = self._learner.load(self._key)
        if text is None or text == self._text:
            return False
        self._text = text
        try:
            saved = json.loads(text)
            if saved["format"] != FORMAT:
                raise ValueError("it comes from a newer calcmath")
            self.settings = TableSettings(**saved["settings"])
            self.games = [
                KeptGame(load_game(each["game"]), bool(each["helped"])) for each in saved["games"]
            ]
        except (KeyError, TypeError, ValueError) as error:
            self._learner.keep(f"{self._key}-damaged", text)
            raise DamagedSave(str(error)) from error
        return True

    def find(self, game: Game) -> KeptGame | None:
        """The kept game on the same deal."""
        return next((each for each in self.games if each.has_deal_of(game)), None)

    def set_aside(self, current: Game) -> list[KeptGame]:
        """The other games that are worth going back to."""
        return [
            each
            for each in self.games
            if each.game.moves and each.game.status != "won" and not each.has_deal_of(current)
        ]

    def put(self, sitting: KeptGame, settings: TableSettings) -> None:
        """Store the game in play, and count it in the statistics."""
        self.settings = settings
        self.games = [sitting, *self.set_aside(sitting.game)][:KEPT_GAMES]
        games = [{"game": save_game(each.game), "helped": each.helped} for each in self.games]
        text = json.dumps({"format": FORMAT, "settings": vars(settings), "games": games})
        if text != self._text:
            with self._learner.database.transaction():
                self._learner.keep(self._key, text)
                record_game(self._learner, sitting.game, sitting.helped)
            self._text = text
