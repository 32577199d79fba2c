"""The whole table: choosing a deal, and finding it again on the next visit."""

from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any

from calcmath.game import Game, Rules
from calcmath.game.deals import daily_number, random_number
from calcmath.game.saved import DamagedSave
from calcmath.game.words import counted
from calcmath.records.database import Database, StorageError
from calcmath.records.games import game_statistics
from calcmath.records.learner import Learner
from calcmath.records.saved_games import HELP_LEVELS, KeptGame, SavedGames
from calcmath.views.host import current_host
from calcmath.views.table import links
from calcmath.views.table.board import checked_game
from calcmath.views.table.practising import PractisingBoard
from calcmath.views.table.replies import Offer, Reply, offer
from calcmath.views.table.scene import RULE_CHOICES, deal_name
from calcmath.views.view import action

_DAMAGED = "Your saved game could not be read, so here is a fresh table."


class Table(PractisingBoard):
    """The card table. `help` is "none", "some" or "full".

    With no game, it carries on with the player's own. Given a game, as in a lesson, it shows
    that one, and the app keeps its moves apart from the player's own games.
    """

    def __init__(self, game: Game | None = None, *, help: str | None = None) -> None:
        host = current_host()
        self._is_own = game is None
        self._page = "play" if self._is_own else None
        query = host.query if host.page == self._page else {}
        self._awaits_date = "daily" in query
        self._set_help = query.get("help") if query.get("help") in HELP_LEVELS else None
        if self._is_own:
            self._saved_games = SavedGames(host.learner)
            sitting, reply = _opening(self._saved_games, dict(query))
        else:
            # In a notebook, running the cell again must show the given game afresh.
            keeper = host.learner if host.resumes_work else Learner.enrolled(Database(), "notebook")
            self._saved_games = SavedGames(keeper, f"table:{host.page}")
            with suppress(DamagedSave):
                self._saved_games.refresh()
            given = checked_game(game)
            sitting, reply = self._saved_games.find(given) or KeptGame(given), None
        settings = self._saved_games.settings
        if help:
            settings = replace(settings, help=str(help).lower())
        self._linked = sitting if query else None
        super().__init__(sitting, settings, reply)

    def _sit(self, sitting: KeptGame, reply: Reply | None = None) -> None:
        """A link's help level holds for its deal alone. The shelf keeps the player's own."""
        if self._help_is_set:
            self._settings = replace(self._settings, help=self._saved_games.settings.help)
        self._help_is_set = False
        if self._set_help and self._is_linked(sitting.game):
            self._settings = replace(self._settings, help=self._set_help)
            self._help_is_set = True
        super()._sit(sitting, reply)

    def _is_linked(self, game: Game) -> bool:
        return self._linked is not None and self._linked.has_deal_of(game)

    def _act(self, message: Any) -> None:
        if self._saved_games.refresh():
            kept = self._saved_games.find(self.game)
            if kept and kept.game.moves != self.game.moves:
                self._sit(kept, Reply("This game has moved on in another tab. Here it is now."))
                return
        super()._act(message)

    def _draw(self, reply: Reply | None = None, event: str = "", spoken: str = "") -> None:
        own = self._settings
        if self._help_is_set:
            own = replace(own, help=self._saved_games.settings.help)
        try:
            if not self._awaits_date:
                self._saved_games.put(self._sitting, own)
        except StorageError as error:
            self._warn_unsaved(error)
        super()._draw(reply, event, spoken)

    def _scene(self) -> dict[str, Any]:
        return {
            **super()._scene(),
            "own_table": self._is_own,
            "stage": self._saved_games.stage,
            "wayBack": self._question_again(),
            "awaits_date": self._awaits_date,
            "has_left_link": not self._is_linked(self.game),
            "help_is_set": self._help_is_set,
        }

    def _question_again(self) -> dict[str, str] | None:
        asked_about = self._reply.source if self._reply.tone == "question" else None
        return {"action": "send_up", "spot": asked_about} if asked_about else None

    def _next_steps(self) -> list[Offer]:
        if self._is_own:
            return [offer("New game", "new_game"), *super()._next_steps()]
        again = [offer("Play it again", "replay")] if self.game.status == "won" else []
        return [*again, *super()._next_steps()]

    def _deal(self, game: Game) -> None:
        """Start a deal, or go back to it if it is unfinished. The game it replaces is kept."""
        kept = self._saved_games.find(game)
        if kept and kept.game.moves and (kept.game.status != "won" or self._linked is None):
            self._sit(kept, _welcome(kept.game))
        elif self.game.moves and self.game.status == "playing":
            back = offer("Go back to it", "go_back", name=_shelf_name(self.game))
            self._sit(KeptGame(game), Reply("A new deal. Your last game is kept.", offers=[back]))
        else:
            self._sit(KeptGame(game))

    @action
    def _new_game(self) -> None:
        self._deal(Game.numbered(random_number(), self.game.rules))

    @action
    def _daily(self, year: int, month: int, day: int) -> None:
        """The date is the device's, so that the deal changes at the player's own midnight."""
        game = Game.numbered(daily_number(date(year, month, day)))
        if self._awaits_date:
            self._awaits_date, self._linked = False, KeptGame(game)
        self._deal(game)

    @action
    def _deal_number(self, text: str) -> None:
        self._deal(Game.numbered(links.read_deal_number(text), self.game.rules))

    @action
    def _change_rules(
        self,
        piles: int,
        started: bool,
        must_play: bool,
        ranks: int,
        steps: list,  # type: ignore[type-arg]
    ) -> None:
        self._deal(Game.numbered(random_number(), Rules(piles, started, must_play, ranks, steps)))

    @action
    def _go_back(self, name: str) -> None:
        for kept in self._saved_games.set_aside(self.game):
            if _shelf_name(kept.game) == name:
                self._sit(kept, _welcome(kept.game))
                return
        raise ValueError("That game is no longer kept.")

    @action
    def _look_up(self) -> None:
        """Send what the dialogs list, which is not worth sending with every move."""
        statistics = [
            [str(line.rules), line.played, line.won_alone, line.won_with_help]
            for line in game_statistics(self._host.learner)
        ]
        set_aside = [
            {"name": _shelf_name(kept.game), "moves": counted(len(kept.game.moves), "move")}
            for kept in self._saved_games.set_aside(self.game)
        ]
        lists = {"statistics": statistics, "set_aside": set_aside, "rule_choices": RULE_CHOICES}
        self.send({"lists": lists})


def _opening(shelf: SavedGames, query: dict[str, str]) -> tuple[KeptGame, Reply | None]:
    """The game that a visit begins with: the linked deal, the last game, or a fresh one."""
    notice, wanted = None, None
    try:
        shelf.refresh()
    except DamagedSave:
        notice = Reply(_DAMAGED, "refusal")
    try:
        wanted = links.linked_game(query)
    except ValueError as fault:
        notice = links.refusal(fault)
    last = shelf.games[0] if shelf.games else None
    if wanted:
        sitting = shelf.find(wanted) or KeptGame(wanted)
    elif last and last.game.status != "won" and "daily" not in query:
        sitting = last
    else:
        sitting = KeptGame(Game.numbered(random_number(), last.game.rules if last else Rules()))
    return sitting, notice or _welcome(sitting.game)


def _welcome(game: Game) -> Reply | None:
    if not game.moves or game.status != "playing":
        return None
    offers = [offer("Continue", "cancel"), offer("New game", "new_game")]
    return Reply("Welcome back. Your game is just as you left it.", offers=offers)


def _shelf_name(game: Game) -> str:
    return f"{deal_name(game)} · {game.rules}"
