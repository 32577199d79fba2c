"""Every sentence of the coach is read back, and its facts are checked against the position."""

import re
from collections import Counter
from types import SimpleNamespace

import pytest

from calcmath import advise
from calcmath.coach import player, search
from calcmath.coach.efforts import Effort
from tests.coach.tables import can_clear, sloppy_positions, table, works

STEPS = "ones twos threes fours fives sixes sevens eights nines tens elevens twelves"
PICTURES = {"Ace": 1, "Jack": 11, "Queen": 12, "King": 13}
FIELDS = {"C": r"(\d+|Ace|Jack|Queen|King)", "F": r"([a-z]+s)", "N": r"(\d+)"}
CLAIMS = {}


def claim(template):
    """`{C}` reads a card's rank, `{F}` a foundation's index and `{N}` a number."""
    kinds = re.findall(r"{(\w)}", template)
    pattern = re.compile(template.format(**FIELDS) + r"\.( |$)")
    return lambda check: CLAIMS.setdefault(template, (pattern, kinds, check))


def cards_first(it, job):
    order = it.rules.orders[job.foundation]
    return order.index(job.rank) - it.position.heights[job.foundation]


@claim("Play the {C}(?: from pile {N})? on the {F}: {N}\\+{N}(?:−{N})?={N}")
def _(it, card, pile, foundation, top, step, taken, total):
    assert str(it.move) == f"{f'W{pile}' if pile else 'H'}-F{foundation + 1}"
    assert card == it.position.face_up()[it.move.source] == total == top + step - (taken or 0)
    assert (top, step) == (it.position.top(foundation) or 0, it.rules.steps[foundation])


@claim("Then the {C} from pile {N} can follow it")
def _(it, card, pile):
    assert it.after.piles[pile - 1][-1] == card == it.after.wanted(it.move.to_foundation)


@claim("That empties the pile")
def _(it):
    assert it.after.piles[it.move.from_pile] == ()


@claim("That uncovers an? {C}")
def _(it, card):
    assert it.after.piles[it.move.from_pile][-1] == card


@claim("The {F} can wait for the {C} in pile {N}")
def _(it, foundation, card, pile):
    assert it.position.wanted(foundation) == card
    assert (pile - 1, card, foundation) in [(j.pile, j.rank, j.foundation) for j in it.plan]


@claim("The {C} fits the {F} now, but I am saving it for the {F}")
def _(it, card, taker, saved_for):
    assert card == it.position.hand == it.position.wanted(taker)
    assert taker != saved_for == it.job.foundation


@claim("Park the {C} on empty pile {N}(?:, where it covers nothing)?")
def _(it, card, pile):
    assert (card, pile - 1, ()) == (it.position.hand, it.move.to_pile, it.position.piles[pile - 1])


@claim("Park the {C} on the {C} in pile {N}")
def _(it, card, under, pile):
    assert (card, pile - 1) == (it.position.hand, it.move.to_pile)
    assert under == it.position.piles[pile - 1][-1]


@claim("Park the {C} on pile {N}")
def _(it, card, pile):
    assert (card, pile - 1) == (it.position.hand, it.move.to_pile)


@claim("The {F} need {C} and then {C}, so both will come off together")
def _(it, foundation, card, under):
    assert (card, under) == (it.job.rank, it.below.rank)
    assert foundation == it.job.foundation == it.below.foundation
    assert (card + it.rules.steps[foundation] - under) % it.rules.ranks == 0


@claim("The {F} need {C} before {C}, so the {C} will be gone in time")
def _(it, foundation, card, under, same_card):
    assert (card, same_card, under) == (it.job.rank, it.job.rank, it.below.rank)
    assert foundation == it.job.foundation == it.below.foundation
    assert 0 <= cards_first(it, it.job) < cards_first(it, it.below)


@claim("Every foundation ends on an? {C}, so it belongs at the bottom")
def _(it, card):
    assert card == it.rules.ranks == it.position.hand and it.below is None


@claim("Every foundation ends on an? {C}, so they can wait together")
def _(it, card):
    assert card == it.rules.ranks == it.position.hand == it.below.rank


@claim("Every foundation ends on an? {C}, so the {C} can wait")
def _(it, card, under):
    assert card == under == it.rules.ranks == it.below.rank


@claim("(?:It|Your {C}) is for the {F}, which need {N} other cards? first")
def _(it, card, foundation, first):
    assert card in (None, it.position.hand)
    assert (foundation, first) == (it.job.foundation, cards_first(it, it.job))


@claim("The {C} under it can wait: the {F} need {N} other cards? first")
def _(it, under, foundation, first):
    assert (under, foundation) == (it.below.rank, it.below.foundation)
    assert first == cards_first(it, it.below) > cards_first(it, it.job)


@claim("The {C} under it is for the {F}. It must wait, but it is not stuck")
def _(it, under, foundation):
    assert (under, foundation) == (it.below.rank, it.below.foundation)
    assert works(it.after, [*it.plan, it.job])


@claim(
    "This game cannot be won now: (?:wherever the {C} goes, )?"
    "some parked cards block each other for good. You can still play on"
)
def _(it, card):
    assert it.advice.lost and card == it.position.hand
    if it.rules.ranks == 5 or card is None:  # Where plain search is quick.
        assert not survives(it.position)


@claim("No card can move")
def _(it):
    assert it.position.status == "lost"


@claim("Every card is home")
def _(it):
    assert it.position.status == "won"


def survives(position):
    if position.hand is None:
        return can_clear(position)
    return any(survives(position.after(move)) for move in position.legal_moves())


def check_reason(position, advice):
    """Check each sentence, and return their templates."""
    rules, move, job = position.rules, advice.move, advice.hand_job
    it = SimpleNamespace(position=position, rules=rules, advice=advice, move=move, job=job)
    it.plan, it.after = advice.plan, move and position.after(move)
    places = {(each.pile, each.depth): each for each in advice.plan}
    it.below = job and places.get((job.pile, job.depth - 1))
    readers = {
        "C": lambda word: PICTURES.get(word) or int(word),
        "F": lambda word: rules.steps.index(STEPS.split().index(word) + 1),
        "N": int,
    }
    text, used = advice.reason, []
    while text:
        template = next((each for each in CLAIMS if CLAIMS[each][0].match(text)), None)
        assert template, f"Nothing checks: {text}"
        pattern, kinds, check = CLAIMS[template]
        found = pattern.match(text)
        words = zip(kinds, found.groups()[:-1], strict=True)
        check(it, *(word and readers[kind](word) for kind, word in words))
        text, used = text[found.end() :], [*used, template]
    return used


@pytest.fixture(scope="module")
def advised():
    """A hasty coach is quicker, makes stranger plans, and more often needs the exact search."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "efforts", lambda position: [Effort(24, 4, (), 2, 0, 0)])
        answers = [(position, advise(position)) for position in sloppy_positions(2500)]
    player._advise.cache_clear()
    return answers


def test_every_kind_of_reason_is_true_of_the_position(advised):
    used = Counter(template for each in advised for template in check_reason(*each))
    assert set(used) == set(CLAIMS)


def test_the_advice_is_a_legal_move_whenever_there_is_one(advised):
    for position, advice in advised:
        assert advice.move in (position.legal_moves() or [None])
        assert 0 <= advice.chance <= 1


def test_the_plan_gives_each_parked_card_a_job_of_its_own_and_has_no_loop(advised):
    hopeful = [(position, advice) for position, advice in advised if advice.move and advice.chance]
    assert len(hopeful) > 1000
    for position, advice in hopeful:
        assert (advice.hand_job is None) == (advice.move.to_pile is None)
        jobs = [*advice.plan, *filter(None, [advice.hand_job])]
        laid = position.after(advice.move) if advice.hand_job else position
        cards = [(at, *card) for at, pile in enumerate(laid.piles) for card in enumerate(pile)]
        assert sorted((job.pile, job.depth, job.rank) for job in jobs) == cards
        assert len({(job.foundation, job.turn) for job in jobs}) == len(jobs)
        for job in jobs:
            assert job.turn > position.heights[job.foundation]
            assert position.rules.orders[job.foundation][job.turn - 1] == job.rank
        assert works(laid, jobs)


def test_a_run_is_explained_by_its_foundation():
    advice = advise(table(["K J", "7", "5"], (13, 7, 13, 13), hand=9))
    assert advice.reason == (
        "Park the 9 on the Jack in pile 1. "
        "The twos need 9 and then Jack, so both will come off together."
    )
