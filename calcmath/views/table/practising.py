"""The game as practice: wrong foundations are evidence, and "say the sum" asks for more."""

from dataclasses import replace
from typing import Any

from calcmath.game import Move, Position
from calcmath.game.moves import foundation_spot
from calcmath.game.rules import FOUNDATIONS
from calcmath.game.words import a_rank, counted, rank_name, rank_symbol, step_name
from calcmath.learn.skills import Fact, next_card_fact
from calcmath.records.attempts import record_attempts
from calcmath.records.database import StorageError
from calcmath.records.evidence import game_attempt, knows_sequences, round_link
from calcmath.records.saved_games import KeptGame
from calcmath.views.table.replies import Offer, Reply, link, offer
from calcmath.views.table.reviewing import ReviewedBoard
from calcmath.views.view import action


class PractisingBoard(ReviewedBoard):
    _help_is_set = False  # by a link, so that the player cannot change it

    def _sit(self, sitting: KeptGame, reply: Reply | None = None) -> None:
        self._known: dict[Fact, bool] = {}  # first tries only, so undo adds no evidence
        self._asked: int | None = None  # the foundation whose next card is to be said
        super()._sit(sitting, reply)

    def _play(self, move: Move, chosen: bool) -> None:
        position, foundation = self.game.position, move.to_foundation
        unaided = self._settings.help == "none" and not self._settings.sequences
        rank = position.face_up().get(move.source)
        if chosen and unaided and rank and self._reply.tone not in ("advice", "question"):
            self._note(position, foundation, rank)
        super()._play(move, chosen)

    def _note(self, position: Position, foundation: int | None, rank: int) -> None:
        """Store that the player took `rank` for a foundation's next card."""
        if foundation is None or foundation >= FOUNDATIONS or not position.wanted(foundation):
            return
        rules = position.rules
        fact = next_card_fact(position.top(foundation) or 0, rules.steps[foundation], rules.ranks)
        if fact not in self._known:
            attempt = game_attempt(fact, rank)
            self._known[fact] = attempt.correct
            try:
                record_attempts(self._host.learner, [attempt])
            except StorageError as error:
                self._warn_unsaved(error)

    def _draw(self, reply: Reply | None = None, event: str = "", spoken: str = "") -> None:
        self._asked = None
        if event == "build" and self._settings.say_the_sum and not self._plays_itself():
            foundation = self.game.moves[-1].to_foundation
            if foundation is not None and self.game.position.wanted(foundation):
                self._asked, reply = foundation, _next_card_question(self.game.position, foundation)
        super()._draw(reply, event, spoken)

    def _scene(self) -> dict[str, Any]:
        scene = super()._scene()
        if self._asked is not None:
            spot = scene["spots"][foundation_spot(self._asked)]
            spot |= {"next": "Next: ?", "sum": None, "label": spot["label"].split(",")[0]}
            order, height = scene["orders"][self._asked], self.game.position.heights[self._asked]
            order[height:] = "?" * len(order[height:])
        return scene

    def _next_steps(self) -> list[Offer]:
        steps = super()._next_steps()
        missed = [fact for fact, known in self._known.items() if not known]
        if missed and (address := self._host.link(round_link(missed))):
            label = f"Practise {counted(len(missed), 'missed sum')}"
            steps.append(link(label, address))
        return steps

    def _state_of_play(self) -> Reply:
        reply = super()._state_of_play()
        chose_help = self._settings.help != "none" and not self._help_is_set
        may_need_less = chose_help and self.game.status != "playing"
        if may_need_less and knows_sequences(self._host.learner, self.game.rules):
            less = offer("Turn Help off", "choose", setting="help", value="none")
            text = f"{reply.text} You know these sequences well: try a game without Help."
            return replace(reply, text=text, offers=[*reply.offers, less])
        return reply

    @action
    def _say(self, rank: int) -> None:
        position, foundation = self.game.position, self._asked
        wanted = None if foundation is None else position.wanted(foundation)
        if foundation is None or wanted is None or not 1 <= rank <= position.rules.ranks:
            return
        self._note(position, foundation, rank)
        written, ranks = position.next_sum(foundation), position.rules.ranks
        if rank == wanted:
            self._draw(Reply(f"Yes: {written}."), "right")
        else:
            self._draw(Reply(f"It is {a_rank(wanted, ranks)}: {written}.", "refusal"), "refusal")


def _next_card_question(position: Position, foundation: int) -> Reply:
    ranks, step = position.rules.ranks, position.rules.steps[foundation]
    top = rank_name(position.top(foundation) or ranks, ranks)
    return Reply(
        f"Say the sum: in the {step_name(step)}, what comes after {top}?",
        "question",
        pad=[offer(rank_symbol(rank, ranks), "say", rank=rank) for rank in range(1, ranks + 1)],
    )
