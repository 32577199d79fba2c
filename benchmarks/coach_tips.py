"""What each of the players' tips is worth, and how far the coach's own play follows them."""

from collections import Counter

from benchmarks.coach_games import at_random, by_tips, played, rate
from calcmath import Rules, advise
from calcmath.coach.tips import Habits, follow_habits


def _with(**changes):
    habits = Habits(**changes)
    return lambda position: follow_habits(position, habits).move


def tips(options):
    """Drop one tip at a time from the tips player."""
    players = {
        "all the tips": by_tips,
        "ignores which card is needed sooner": _with(parks_in_order=False),
        "keeps no pile for Kings": _with(keeps_a_king_pile=False),
        "fills empty piles at once": _with(empty_pile_cost=0),
        "keeps piles empty as long as it can": _with(empty_pile_cost=11.9),
        "ignores which move frees more cards": _with(frees_parked_cards=False),
        "parks at random": at_random(1),
    }
    numbers = range(1, max(1, round(1000 * options.share)) + 1)
    for name, player in players.items():
        won = sum(played(number, Rules(), player).status == "won" for number in numbers)
        print(f"{name}: {won} of {len(numbers):,}, {rate(won, len(numbers))}", flush=True)


def habits(options):
    """Count how often the coach does what the tips say."""
    chances, taken = Counter(), Counter()

    def note(habit, applies, does):
        chances[habit] += bool(applies)
        taken[habit] += bool(applies and does)

    def coach(position):
        advice = advise(position)
        job, hand = advice.hand_job, position.hand
        if advice.move.from_pile is None:
            note("plays a hand card that fits", position.takers(hand), job is None)
        if job and advice.plan:
            below = [j for j in advice.plan if (j.pile, j.depth) == (job.pile, job.depth - 1)]
            same = [j.turn - job.turn for j in below if j.foundation == job.foundation]
            note("covers a later card of the same foundation", below, same)
            note("covers the very next card of that foundation", below, same == [1])
            on_kings = set(position.piles[job.pile]) <= {13}
            note("parks a King on nothing but Kings", hand == 13, on_kings)
            note("leaves an empty pile empty", () in position.piles and hand != 13, below)
        return advice.move

    for number in range(1, max(1, round(30 * options.share)) + 1):
        played(number, Rules(), coach)
    for habit, count in chances.items():
        print(f"The coach {habit}: {taken[habit]} of {count:,}, {rate(taken[habit], count)}")
