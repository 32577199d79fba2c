import json
import random

import pytest

from calcmath.coach import Jobs
from calcmath.game import Move
from tests.coach.tables import sloppy_positions, table, works

SIXES = table(["9 6", "6", "", ""], (1, 2, 1, 1), hand=6)


def turns(jobs):
    return [(job.foundation, job.turn) for job in jobs]


def check_loop(position, loop):
    """Each card must go up before the next: first down a pile, then along a foundation."""
    assert loop
    for card in loop:
        assert position.piles[card.pile][card.depth] == card.rank
        assert position.rules.orders[card.foundation][card.turn - 1] == card.rank
    for upper, lower, later in zip(loop[::2], loop[1::2], [*loop[2::2], loop[0]], strict=True):
        assert upper.pile == lower.pile and upper.depth > lower.depth
        assert lower.foundation == later.foundation and lower.turn < later.turn


def test_a_job_is_free_until_a_card_has_done_it_or_is_parked_to_do_it():
    assert turns(Jobs(SIXES).free(2, 0)) == [(0, 6), (1, 3), (2, 2), (3, 8)]
    jobs = Jobs(SIXES).given(0, 1, 0).carried_to(SIXES.after(Move("H", "F2"), 5))
    assert turns(jobs.free(1, 0)) == [(2, 2), (3, 8)]
    assert turns(jobs.free(0, 1)) == [(0, 6), (2, 2), (3, 8)]


def test_taking_another_cards_job_swaps_the_two():
    jobs = Jobs(SIXES).given(0, 1, 0).given(1, 0, 3)
    assert jobs.given(1, 0, 0).data() == [[None, 3], [0], [], []]
    assert jobs.given(1, 0, None).given(1, 0, 0).data() == [[None, None], [0], [], []]


@pytest.mark.parametrize(
    ("move", "left"),
    [
        ("H-F2", [[None, None], [0], [], []]),
        ("W2-F2", [[None, None], [], [], []]),
        ("W1-F3", [[None], [0], [], []]),
        ("H-W2", [[None, 1], [0, None], [], []]),
    ],
)
def test_jobs_outlast_a_move_that_ignores_them(move, left):
    jobs = Jobs(SIXES).given(0, 1, 1).given(1, 0, 0)
    assert jobs.carried_to(SIXES.after(Move.parse(move), 5)).data() == left


@pytest.mark.parametrize(
    "data",
    [
        None,
        [[0], [], [], []],
        [[0, 1], [1], [], []],
        [[4, 1], [0], [], []],
        [["0", 1], [0], [], []],
    ],
)
def test_stored_jobs_that_do_not_fit_are_refused(data):
    with pytest.raises(ValueError, match=r"not for the cards|same job|four foundations"):
        Jobs.from_data(SIXES, data)


@pytest.mark.parametrize(
    ("card", "words"),
    [((0, -1, 0), "no card"), ((4, 0, 0), "no card"), ((2, 0, 0), "Park"), ((0, 0, 0), "already")],
)
def test_an_impossible_job_is_refused(card, words):
    with pytest.raises(ValueError, match=words):
        Jobs(table(["2", "", "", ""], (2, 1, 1, 1), hand=6)).given(*card)


def test_a_loop_is_shown_exactly_when_the_jobs_cannot_be_done():
    dice, lengths = random.Random(1), set()
    for position in sloppy_positions(900)[::3]:
        jobs = Jobs(position)
        for pile, depth in dice.sample(jobs.jobless(), len(jobs.jobless())):
            job = dice.choice(jobs.free(pile, depth))
            loop, had_none = jobs.loop_from(job), not jobs.loop()
            jobs = jobs.given(pile, depth, job.foundation)
            assert Jobs.from_data(position, json.loads(json.dumps(jobs.data()))) == jobs
            if had_none:
                assert bool(loop) == bool(jobs.loop())
            if loop:
                check_loop(position, loop)
                assert job in loop
                lengths.add(len(loop))
                break
        else:
            assert works(position, jobs.plan)
    assert {2, 4} <= lengths
