"""The part of the table that plays one game: gestures, undo and settings."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets

from calcmath.game import Game, IllegalMove, Move
from calcmath.game.endings import obvious_finish
from calcmath.records.database import StorageError
from calcmath.records.saved_games import KeptGame, TableSettings
from calcmath.views.assets import script, styles
from calcmath.views.table import gestures, replies
from calcmath.views.table.links import link_to
from calcmath.views.table.replies import Offer, Reply
from calcmath.views.table.scene import deck_faces, game_scene
from calcmath.views.view import View, action

_HERE = Path(__file__).parent
_FINISH_MILLISECONDS = 110


class Board(View):
    """Draws a game and turns gestures into moves. Every change to the game redraws it."""

    _esm = script(_HERE / "js" / "table.js")
    _css = styles(*sorted((_HERE / "css").glob("*.css")))
    faces = traitlets.Dict().tag(sync=True)
    _page: str | None = None  # the route at which this table has the whole window

    def __init__(
        self, sitting: KeptGame, settings: TableSettings, reply: Reply | None = None
    ) -> None:
        super().__init__()
        self._settings = settings
        self._draws = self._deals = 0
        self._stop_watching: Callable[[], None] = lambda: None
        self._sit(sitting, reply)

    @property
    def game(self) -> Game:
        """The game on the table. Play it from Python, or set another, and the table follows."""
        return self._sitting.game

    @game.setter
    def game(self, game: Game) -> None:
        self._sit(KeptGame(checked_game(game)))

    def _sit(self, sitting: KeptGame, reply: Reply | None = None) -> None:
        self._stop_watching()
        self._sitting = sitting
        self._stop_watching = sitting.game.watch(self._game_changed)
        self._moves_drawn = len(sitting.game.moves)
        self._finishing = False
        self._deals += 1
        self._draw(reply, "deal")

    def _game_changed(self) -> None:
        moved_on = len(self.game.moves) > self._moves_drawn
        self._moves_drawn = len(self.game.moves)
        if not moved_on:
            self._finishing = False
            self._draw(None, "undo", "Move undone.")
            return
        if self._settings.help != "none" or self._settings.sequences:
            self._sitting.helped = True
        kind = "park" if self.game.moves[-1].to_foundation is None else "build"
        event = kind if self.game.status == "playing" else self.game.status
        self._draw(None, event, replies.spoken_move(self.game))

    def _draw(self, reply: Reply | None = None, event: str = "", spoken: str = "") -> None:
        """Send the table as it stands. `event` chooses the sound and the animation."""
        self._reply = reply or self._state_of_play()
        self._draws += 1
        self.faces = deck_faces(self.game.rules.ranks, self._settings.card_numbers)
        self.shown = {**self._scene(), "event": event, "spoken": spoken}

    def _state_of_play(self) -> Reply:
        return replies.state_of_play(self.game, self._sitting.helped, self._next_steps())

    def _next_steps(self) -> list[Offer]:
        """What to offer when the game is over."""
        return []

    def _scene(self) -> dict[str, Any]:
        return {
            **game_scene(self.game, self._settings.help),
            "fills_page": self._host.page == self._page,
            "address": self._host.link(route) if (route := link_to(self.game)) else None,
            "draws": self._draws,
            "deals": self._deals,
            "settings": vars(self._settings),
            "reply": vars(self._reply),
            "later": self._later(),
        }

    def _later(self) -> dict[str, Any] | None:
        """An action for the browser to call after a pause, unless the player acts first."""
        if self._finishing and self.game.status == "playing":
            return {"action": "finish", "milliseconds": _FINISH_MILLISECONDS}
        return None

    def _plays_itself(self) -> bool:
        return self._finishing

    def _warn_unsaved(self, error: StorageError) -> None:
        self.send({"trouble": f"You can play on, but this game is not being saved. {error}"})

    def _play(self, move: Move, chosen: bool) -> None:
        """Make the player's move. `chosen` means that they, not the table, found its target."""
        self.game.play(move)

    def _attempt(self, meaning: Callable[[], list[Move]], chosen: bool = False) -> None:
        """Make the move that a gesture means, or ask which, or say why not."""
        try:
            moves = meaning()
            if len(moves) > 1:
                self._draw(replies.which_foundation(self.game.position, moves), "question")
            else:
                self._play(moves[0], chosen)
        except IllegalMove as objection:
            # The last word on a finished game is more use than a refusal.
            playing = self.game.status == "playing"
            self._draw(Reply(str(objection), "refusal") if playing else None, "refusal")

    @action
    def _tap(self, spot: str) -> None:
        asked_about = self._reply.source if self._reply.tone == "question" else None
        position, chosen = self.game.position, spot.startswith("F")
        self._attempt(lambda: gestures.moves_for_tap(position, spot, asked_about), chosen)

    @action
    def _send_up(self, spot: str) -> None:
        self._attempt(lambda: gestures.moves_up(self.game.position, spot))

    @action
    def _move(self, move: str) -> None:
        self._attempt(lambda: [Move.parse(move)], chosen=True)

    @action
    def _cancel(self) -> None:
        self._draw()

    @action
    def _undo(self) -> None:
        self.game.undo()

    @action
    def _redo(self) -> None:
        self.game.redo()

    @action
    def _replay(self) -> None:
        """Undo to the start, so that Redo still has every move."""
        fresh = self.game.rewound(len(self.game.moves))
        while fresh.undo():
            pass
        self._sit(KeptGame(fresh, self._sitting.helped))

    @action
    def _finish(self) -> None:
        moves = obvious_finish(self.game.position)
        self._finishing = bool(moves)
        if moves:
            self.game.play(moves[0])

    @action
    def _choose(self, setting: str, value: str | bool) -> None:
        if setting not in vars(self._settings):
            raise ValueError("There is no such setting.")
        change: dict[str, Any] = {setting: value}
        self._settings = replace(self._settings, **change)
        self._draw()


def checked_game(game: object) -> Game:
    if not isinstance(game, Game):
        raise ValueError(f"A table shows a game, such as Game.numbered(7), not {game!r:.40}.")
    return game
