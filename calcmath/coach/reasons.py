"""Why the coach makes a move, in a child's words. Each sentence comes from the plan it chose."""

from calcmath.coach.advice import Advice, Job
from calcmath.game import Move, Position
from calcmath.game.words import a_rank, rank_name, step_name


def explain(
    position: Position, move: Move, plan: tuple[Job, ...], hand_job: Job | None, why: str = ""
) -> str:
    """The move, and one sentence on it. `why` replaces what the plan alone would say."""
    if hand_job is None:
        why = why or _what_follows(position, move, plan)
    else:
        why = _held_back(position, plan) or why or _why_it_is_safe(position, hand_job, plan)
    return f"{the_move(position, move, hand_job)} {why}".strip()


def without_turns(position: Position, advice: Advice) -> str:
    """The reason, for a player who is shown no jobs and may never have heard of a turn."""
    move, job = advice.move, advice.hand_job
    if move is None or not advice.chance:
        return advice.reason
    if job is None:
        return explain(position, move, advice.plan, None)
    card, whose = card_name(position, job.rank), owner(position, job.foundation)
    why = _what_it_covers(position, job, advice.plan)
    for rival in _waiting_for_the_same(position, advice.plan)[:1]:
        taker = owner(position, rival.foundation)
        why = f"The {taker} can wait for the {card} in pile {rival.pile + 1}."
    return f"Park the {card} on pile {job.pile + 1}, to keep it for the {whose}. {why}"


def the_move(position: Position, move: Move, hand_job: Job | None) -> str:
    if hand_job is None:
        return plainly(position, move)
    card = card_name(position, hand_job.rank)
    return f"Park the {card} on pile {hand_job.pile + 1} as {job_name(position, hand_job)}."


def keeping_the_choice(position: Position, move: Move) -> str:
    """Parking a card that fits, with no word on where it will go."""
    taker = owner(position, position.takers(position.face_up()[move.source])[0])
    return f"{plainly(position, move)} It fits the {taker}, but parking it keeps the choice open."


def new_jobs(position: Position, changed: tuple[Job, ...]) -> str:
    if len(changed) > 1:
        return f"I have changed the jobs of {len(changed)} parked cards."
    (job,) = changed
    card = card_name(position, job.rank)
    return f"New job: the {card} in pile {job.pile + 1} is now {job_name(position, job)}."


def job_name(position: Position, job: Job) -> str:
    """`turn 3 of the twos`."""
    return f"turn {job.turn} of the {owner(position, job.foundation)}"


def plainly(position: Position, move: Move) -> str:
    """A move in words, with no claim about a plan."""
    if move.to_pile is None:
        return _build(position, move)
    card = card_name(position, position.face_up()[move.source])
    return f"Park the {card} on pile {move.to_pile + 1}."


def card_name(position: Position, rank: int) -> str:
    return rank_name(rank, position.rules.ranks)


def owner(position: Position, foundation: int) -> str:
    """`twos`."""
    return step_name(position.rules.steps[foundation])


def _build(position: Position, move: Move) -> str:
    assert move.to_foundation is not None
    card = card_name(position, position.face_up()[move.source])
    source = "" if move.from_pile is None else f" from pile {move.from_pile + 1}"
    target, total = owner(position, move.to_foundation), position.next_sum(move.to_foundation)
    return f"Play the {card}{source} on the {target}: {total}."


def _what_follows(position: Position, move: Move, plan: tuple[Job, ...]) -> str:
    after = position.after(move)
    for job in plan:
        is_on_top = job.depth == len(after.piles[job.pile]) - 1
        is_next = job.turn == after.heights[job.foundation] + 1
        if is_on_top and is_next and job.foundation == move.to_foundation:
            return (
                f"Then the {card_name(position, job.rank)} from pile {job.pile + 1} can follow it."
            )
    if move.from_pile is not None:
        if not (left := after.piles[move.from_pile]):
            return "That empties the pile."
        return f"That uncovers {a_rank(left[-1], position.rules.ranks)}."
    for job in _waiting_for_the_same(position, plan):
        return (
            f"The {owner(position, job.foundation)} can wait for the "
            f"{card_name(position, job.rank)} in pile {job.pile + 1}."
        )
    return ""


def _card_below(plan: tuple[Job, ...], job: Job) -> Job | None:
    return next(
        (each for each in plan if (each.pile, each.depth + 1) == (job.pile, job.depth)), None
    )


def _held_back(position: Position, plan: tuple[Job, ...]) -> str:
    """Why a hand card that fits is parked, if a parked card has that job."""
    for job in _waiting_for_the_same(position, plan):
        return (
            f"It fits the {owner(position, job.foundation)}, but the "
            f"{card_name(position, job.rank)} in pile {job.pile + 1} has that job."
        )
    return ""


def _waiting_for_the_same(position: Position, plan: tuple[Job, ...]) -> list[Job]:
    """The parked cards whose job the hand card could do now."""
    return [
        job
        for job in plan
        if job.rank == position.hand and job.turn == position.heights[job.foundation] + 1
    ]


def _why_it_is_safe(position: Position, job: Job, plan: tuple[Job, ...]) -> str:
    below = _card_below(plan, job)
    if below and below.foundation != job.foundation and below.turn > job.turn:
        return f"The {card_name(position, below.rank)} below has a later turn, {below.turn}."
    return _what_it_covers(position, job, plan)


def _what_it_covers(position: Position, job: Job, plan: tuple[Job, ...]) -> str:
    if (below := _card_below(plan, job)) is None:
        return "It covers nothing."
    under, whose = card_name(position, below.rank), owner(position, job.foundation)
    if below.foundation == job.foundation:
        return f"The {whose} need it before the {under} below."
    return f"The {whose} can get there without the {under} below."
