"""The saved form of a game: plain data that JSON can hold."""

from typing import Any

from calcmath.game.game import Game
from calcmath.game.position import Position
from calcmath.game.rules import Rules

FORMAT = 1


class DamagedSave(ValueError):
    """The data is not a game that this release can open."""


def save_game(game: Game) -> dict[str, Any]:
    start = game.positions[0]
    return {
        "format": FORMAT,
        "rules": game.rules.options(),
        "number": game.number,
        "start": {"piles": start.piles, "heights": start.heights},
        "stock": game.stock,
        "moves": [str(move) for move in game.moves],
        "undone": [str(move) for move in game.undone],
    }


def load_game(saved: Any) -> Game:
    """Rebuild a game by replaying it, so that only a legal game can ever load."""
    try:
        if saved["format"] != FORMAT:
            raise ValueError("it comes from a newer calcmath")
        game = _fresh_deal(saved)
        for move in [*saved["moves"], *saved["undone"]]:
            game.play(move)
        for _ in saved["undone"]:
            game.undo()
    except (KeyError, TypeError, ValueError) as error:
        raise DamagedSave(f"The saved game cannot be opened: {error}") from error
    return game


def _fresh_deal(saved: Any) -> Game:
    rules, stock, start = Rules(**saved["rules"]), tuple(saved["stock"]), saved["start"]
    if saved["number"] is not None:
        game = Game.numbered(saved["number"], rules)
        if game.stock != stock:
            raise ValueError("its cards are not those of its deal number")
        return game
    piles, heights = tuple(map(tuple, start["piles"])), tuple(start["heights"])
    return Game.from_position(Position(rules, next(iter(stock), None), piles, heights), stock[1:])
