"""Hypothesis strategies that cover every rule option."""

from hypothesis import strategies as st

from calcmath import Game, Rules
from calcmath.arithmetic import working_steps


@st.composite
def any_rules(draw):
    ranks = draw(st.sampled_from([5, 7, 8, 9, 10, 11, 12, 13]))
    return Rules(
        piles=draw(st.integers(3, 5)),
        started=draw(st.booleans()),
        must_play=draw(st.booleans()),
        ranks=ranks,
        steps=draw(st.permutations(working_steps(ranks)))[:4],
    )


@st.composite
def any_game(draw):
    """A game after any number of careless moves."""
    game = Game.numbered(draw(st.integers(0, 10**9)), draw(any_rules()))
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(draw(st.integers(0, 110))):
        if moves := game.legal_moves():
            game.play(chance.choice(moves))
    return game
