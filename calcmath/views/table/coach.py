"""The coach at the table: Hint, Full help's suggestion, its plan, and "Why not here?"."""

from dataclasses import replace
from functools import cache
from threading import Thread
from typing import Any

from calcmath.coach.advice import Advice, Job
from calcmath.coach.comparing import in_percent, why_not
from calcmath.coach.player import advise, warm_up
from calcmath.game import Position
from calcmath.game.moves import HAND, pile_spot
from calcmath.game.words import step_name
from calcmath.views.table.collaborator import Collaborator, Later
from calcmath.views.table.gestures import Gesture
from calcmath.views.table.replies import Offer, Reply, offer, pointing
from calcmath.views.view import action

# The coach thinks once the card has landed, so a quick run of taps never waits for it.
_SUGGEST = Later("suggest", 160)


class Coach(Collaborator):
    @property
    def is_asking(self) -> bool:
        """Whether it is waiting to hear which pile the player has in mind."""
        return self._state.topic[:1] == ("why_not",)

    def intercept(self, gesture: Gesture) -> bool:
        """While the coach asks which pile, any way of choosing one is an answer, not a move."""
        piles = [pile_spot(pile) for pile in range(self._state.position.rules.piles)]
        if self.is_asking and gesture.spot in piles:
            self._why_not(piles.index(gesture.spot))
            return True
        return False

    def reply(self) -> Reply | None:
        position = self._state.position
        match self._state.topic:
            case ("hint",) if position.status == "playing":
                return self.advice()
            case ("why_not",):
                return Reply("Which pile are you thinking of?", "advice", offers=self._piles())
            case ("why_not", int(pile)):
                return compared(position, pile).offering(*self._piles())
        return None

    def dress(self, scene: dict[str, Any]) -> None:
        scene["asks_which_pile"] = self.is_asking

    def later(self) -> Later | None:
        state = self._state
        is_idle = state.reply.tone == "plain" and not state.reply.offers
        return _SUGGEST if is_idle and state.help == "full" else None

    def advice(self) -> Reply:
        position = self._state.position
        advice = advise(position)
        reply = pointing(advice.move, advice.reason).offering(*self._asks(advice))
        if advice.chance:
            note = f"The coach’s own chance from here, not yours: {in_percent(advice.chance)}."
            reply = replace(reply, note=note)
        if self._state.settings.plan and advice.plan:
            reply = _with_plan(reply, position, advice)
        return reply

    def _asks(self, advice: Advice) -> list[Offer]:
        """What the player may ask about this advice. What is most often there comes first."""
        if advice.lost:
            return [offer("Undo", "undo")] if self._state.game.moves else []
        asks, is_shown = [], self._state.settings.plan
        if self._state.position.hand is not None:
            asks.append(offer("Why not here?", "ask_about_a_pile"))
        if advice.plan:
            label = "Hide plan" if is_shown else "Show plan"
            asks.append(offer(label, "choose", setting="plan", value=not is_shown))
        return asks

    def _piles(self) -> list[Offer]:
        piles = range(self._state.position.rules.piles)
        asks = [offer(f"Pile {pile + 1}", "why_not", pile=pile) for pile in piles]
        return [*asks, offer("Back", "hint")]

    @action
    def _suggest(self) -> None:
        # Until the coach has loaded, the browser keeps asking.
        if self.later() and not _loading_the_coach().is_alive():
            self._hint()

    @action
    def _hint(self) -> None:
        self._help_with("hint")

    @action
    def _ask_about_a_pile(self) -> None:
        self._help_with("why_not")

    @action
    def _why_not(self, pile: int) -> None:
        if not 0 <= pile < self._state.position.rules.piles:
            raise ValueError("There is no such pile.")
        self._help_with("why_not", int(pile))

    def _help_with(self, *topic: str | int) -> None:
        if self._state.position.status == "playing":
            self._state.kept.helped = True
            self._state.talk_about(*topic)


def compared(position: Position, pile: int) -> Reply:
    """The coach's view of one pile, with its loop drawn if cards would block each other."""
    comparison = why_not(position, pile)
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
