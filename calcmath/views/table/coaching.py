"""The coach at the table: Hint, Full help's suggestion, its plan, and "Why not here?"."""

from dataclasses import replace
from functools import cache
from threading import Thread
from typing import Any

from calcmath.coach.advice import Advice, Job
from calcmath.coach.comparing import Comparison, in_percent, why_not
from calcmath.coach.player import advise, warm_up
from calcmath.game import Position
from calcmath.game.moves import HAND, pile_spot
from calcmath.game.words import step_name
from calcmath.views.table.board import Board
from calcmath.views.table.replies import Offer, Reply, offer, pointing
from calcmath.views.view import action

# The coach thinks once the card has landed, so a quick run of taps never waits for it.
_SUGGESTION_MILLISECONDS = 160


class CoachedBoard(Board):
    def _later(self) -> dict[str, Any] | None:
        idle = self._reply.tone == "plain" and not self._reply.offers
        if idle and self._settings.help == "full" and self.game.status == "playing":
            return {"action": "suggest", "milliseconds": _SUGGESTION_MILLISECONDS}
        return super()._later()

    @action
    def _suggest(self) -> None:
        if _loading_the_coach().is_alive():
            self._draw(self._reply)  # The browser asks again.
        else:
            self._hint()

    @action
    def _hint(self) -> None:
        if self.game.status != "playing":
            self._draw()
            return
        self._sitting.helped = True
        self._draw(self._advice())

    def _advice(self) -> Reply:
        position = self.game.position
        advice = advise(position)
        reply = replace(pointing(advice.move, advice.reason), offers=self._asks(advice))
        if advice.chance:
            note = f"The coach’s own chance from here, not yours: {in_percent(advice.chance)}."
            reply = replace(reply, note=note)
        if self._settings.plan and advice.plan:
            reply = _with_plan(reply, position, advice)
        return reply

    def _asks(self, advice: Advice) -> list[Offer]:
        """What the player may ask about this advice."""
        if advice.lost:
            return [offer("Undo", "undo")] if self.game.moves else []
        asks = []
        if advice.plan:
            asks.append(offer("Hide plan" if self._settings.plan else "Show plan", "toggle_plan"))
        if self.game.position.hand is not None:
            asks.append(offer("Why not here?", "ask_about_a_pile"))
        return asks

    @action
    def _toggle_plan(self) -> None:
        self._settings = replace(self._settings, plan=not self._settings.plan)
        self._hint()

    @action
    def _ask_about_a_pile(self) -> None:
        self._draw(Reply("Which pile are you thinking of?", "advice", offers=self._piles_to_ask()))

    @action
    def _tap(self, spot: str) -> None:
        """While the coach asks which pile, tapping one is an answer and not a move."""
        piles = [pile_spot(pile) for pile in range(self.game.rules.piles)]
        if spot in piles and self._reply.offers == self._piles_to_ask():
            self._why_not(piles.index(spot))
        else:
            super()._tap(spot)

    @action
    def _why_not(self, pile: int) -> None:
        self._sitting.helped = True
        position = self.game.position
        reply = compared(position, pile, why_not(position, pile))
        self._draw(replace(reply, offers=self._piles_to_ask()))

    def _piles_to_ask(self) -> list[Offer]:
        piles = range(self.game.rules.piles)
        asks = [offer(f"Pile {pile + 1}", "why_not", pile=pile) for pile in piles]
        return [*asks, offer("Back", "hint")]


def compared(position: Position, pile: int, comparison: Comparison) -> Reply:
    """The coach's view of one pile, with its loop drawn if cards would block each other."""
    loop = [_card_doing(position, job) for job in comparison.loop]
    return Reply(
        comparison.reason,
        "advice",
        f"Pile {pile + 1}?",
        note="An arrow means “must go up before”." if loop else "",
        source=HAND,
        marked=loop[1:],
        # The coach lists each card before the one it covers, which is the order they must go up.
        loop=loop,
    )


def _card_doing(position: Position, job: Job) -> tuple[str, int]:
    """A job's card, as its spot and its distance from the top. The hand card is not parked yet."""
    from_top = len(position.piles[job.pile]) - 1 - job.depth
    return (HAND, 0) if from_top < 0 else (pile_spot(job.pile), from_top)


def _with_plan(reply: Reply, position: Position, advice: Advice) -> Reply:
    jobs = [*advice.plan, *filter(None, [advice.hand_job])]
    steps = position.rules.steps

    def badge(job: Job) -> str:
        return f"+{steps[job.foundation]} #{job.turn}"

    first = jobs[0]
    key = f"{badge(first)} means card {first.turn} of the {step_name(steps[first.foundation])}."
    badges = [(*_card_doing(position, job), badge(job)) for job in jobs]
    return replace(reply, badges=badges, note=f"{key} {reply.note}")


@cache
def _loading_the_coach() -> Thread:
    """Importing numpy and reading the weights would hold up a tap."""
    thread = Thread(target=warm_up, daemon=True)
    thread.start()
    return thread
