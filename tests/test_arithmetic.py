import pytest
import sympy

from calcmath.arithmetic import hop_sum, never_visited, place, sequence, working_steps

CLOCKS = range(2, 25)


@pytest.mark.parametrize("size", CLOCKS)
def test_sequences_and_places_agree_with_sympy(size):
    assert len(working_steps(size)) == sympy.totient(size)
    for step in working_steps(size):
        expected = [sympy.Mod(step * k, size) or size for k in range(1, size + 1)]
        assert list(sequence(step, size)) == expected
        for hour in expected:
            division = sympy.Mod(hour * sympy.mod_inverse(step, size), size) or size
            assert place(hour, step, size) == division


def test_a_step_that_shares_a_factor_misses_hours():
    assert sequence(4, 12) == (4, 8, 12)
    assert never_visited(2, 12) == (1, 3, 5, 7, 9, 11)


@pytest.mark.parametrize(
    ("start", "written"), [(4, "4+2=6"), (11, "11+2=13"), (12, "12+2−13=1"), (0, "0+2=2")]
)
def test_a_sum_takes_the_clock_away_only_past_the_king(start, written):
    assert hop_sum(start, 2, 13) == written
