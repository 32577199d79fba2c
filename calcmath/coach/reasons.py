"""Why the coach makes a move, in a child's words. Each sentence comes from the plan it chose."""

from calcmath.coach.advice import Job
from calcmath.game import Move, Position
from calcmath.game.words import a_rank, counted, rank_name, step_name


def explain(position: Position, move: Move, plan: tuple[Job, ...], hand_job: Job | None) -> str:
    if hand_job is None:
        sentences = [_build(position, move), _what_follows(position, move, plan)]
    else:
        sentences = [_held_back(position, hand_job), _park(position, hand_job, plan)]
    return " ".join(filter(None, sentences))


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
    for job in plan:
        if job.rank == position.hand and job.turn == position.heights[job.foundation] + 1:
            return (
                f"The {owner(position, job.foundation)} can wait for the "
                f"{card_name(position, job.rank)} in pile {job.pile + 1}."
            )
    return ""


def _held_back(position: Position, job: Job) -> str:
    if not (takers := position.takers(job.rank)):
        return ""
    return (
        f"The {card_name(position, job.rank)} fits the {owner(position, takers[0])} now, "
        f"but I am saving it for the {owner(position, job.foundation)}."
    )


def _park(position: Position, job: Job, plan: tuple[Job, ...]) -> str:
    card, last = card_name(position, job.rank), position.rules.ranks
    ending = f"Every foundation ends on {a_rank(last, last)}"
    if not job.depth:
        opening = f"Park the {card} on empty pile {job.pile + 1}"
        if job.rank == last:
            return f"{opening}. {ending}, so it belongs at the bottom."
        return f"{opening}, where it covers nothing. It {_waits(position, job)}"
    below = next(each for each in plan if (each.pile, each.depth) == (job.pile, job.depth - 1))
    under, others = card_name(position, below.rank), owner(position, below.foundation)
    opening = f"Park the {card} on the {under} in pile {job.pile + 1}."
    if below.foundation == job.foundation:
        need = f"{opening} The {others} need {card}"
        if below.turn == job.turn + 1:
            return f"{need} and then {under}, so both will come off together."
        return f"{need} before {under}, so the {card} will be gone in time."
    if below.rank == last == job.rank:
        return f"{opening} {ending}, so they can wait together."
    opening += f" Your {card} {_waits(position, job)}"
    if below.rank == last:
        return f"{opening} {ending}, so the {under} can wait."
    if _cards_first(position, below) > _cards_first(position, job):
        further = counted(_cards_first(position, below), "other card")
        return f"{opening} The {under} under it can wait: the {others} need {further} first."
    return f"{opening} The {under} under it is for the {others}. It must wait, but it is not stuck."


def _cards_first(position: Position, job: Job) -> int:
    return job.turn - 1 - position.heights[job.foundation]


def _waits(position: Position, job: Job) -> str:
    first = counted(_cards_first(position, job), "other card")
    return f"is for the {owner(position, job.foundation)}, which need {first} first."
