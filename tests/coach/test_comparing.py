from collections import Counter

import pytest

from calcmath import Rules, advise
from calcmath.coach import in_percent, why_not
from calcmath.game import Move
from tests.coach.tables import can_clear, sloppy_game, table
from tests.coach.test_jobs import check_loop

RUN = table(["K J", "7", "5"], (13, 7, 13, 13), hand=9)


def test_the_coach_owns_up_to_its_own_choice():
    assert why_not(RUN, 0).verdict == "best"


def test_a_pile_that_blocks_for_good_shows_the_loop():
    answer = why_not(RUN, 1)
    assert (answer.verdict, answer.chance) == ("blocks", 0)
    assert [(card.pile, card.depth, card.rank) for card in answer.loop] == [(1, 1, 9), (1, 0, 7)]
    assert answer.reason.startswith("The 9 would cover the 7, which the twos need before that 9.")


def test_every_verdict_is_true_of_the_position():
    verdicts, lengths = Counter(), set()
    for number in range(12):
        rules = Rules(ranks=7, piles=3, must_play=number % 4 == 0)
        for position in sloppy_game(number, rules, blunders=0.3).positions[4::2]:
            for pile in range(3):
                answer, move = why_not(position, pile), Move("H", f"W{pile + 1}")
                verdicts[answer.verdict] += 1
                assert (answer.verdict == "illegal") == (move not in position.legal_moves())
                assert (answer.verdict == "best") == (
                    move == advise(position).move and not advise(position).lost
                )
                assert ("for good" in answer.reason) == bool(answer.loop)
                if answer.verdict == "blocks":
                    assert not can_clear(position.after(move))
                    check_loop(position.after(move), answer.loop)
                    lengths.add(len(answer.loop))
                if answer.verdict == "worse":
                    assert 0 < answer.chance < answer.best_chance
    assert len(verdicts) == 6 and {2, 4} <= lengths


@pytest.mark.parametrize("pile", [-1, 3, "1", None])
def test_a_pile_that_is_not_there_is_refused(pile):
    with pytest.raises(ValueError, match="from 0 to 2"):
        why_not(RUN, pile)


def test_only_a_certainty_is_called_one():
    said = [in_percent(chance) for chance in (0, 0.001, 0.734, 0.9999, 1)]
    assert said == ["0%", "under 1%", "73%", "over 99%", "100%"]
