"""Measure the coach: `python -m benchmarks.coach [SECTION ...]`. docs/coach.md has the figures."""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks.coach_games import at_random, by_tips, played, print_times, rate, timed
from benchmarks.coach_method import method, reviews, together, tutor
from benchmarks.coach_tips import habits, tips
from benchmarks.coach_wins import baselines, wins
from calcmath import Game, Rules, advise, solve
from calcmath.coach import DIFFICULTIES, puzzle, warm_up


def _numbers(count, options, first=1):
    return range(first, first + max(2, round(count * options.share)))


def _careless_games(count, options, first):
    """Games by both weak players, with four piles and with three."""
    for number in _numbers(count, options, first):
        player = at_random(number) if number % 2 else by_tips
        yield played(number, Rules(piles=3 + number // 2 % 2), player)


def careless(options):
    """Advice on the positions of weak players."""
    games = _careless_games(60, options, first=10_001)
    results = [timed(advise, position) for game in games for position in game.positions]
    print_times("Advice on careless positions", [spent for _, spent in results])
    print_times("  not yet lost", [spent for advice, spent in results if not advice.lost])


def solver(options):
    """Fresh four-pile deals, with a second for each. Every winning line is replayed."""
    answers, times = Counter(), []
    for number in _numbers(1000, options):
        game = Game.numbered(number)
        solution, spent = timed(solve, game, 1.0)
        for move in solution.moves:
            game.play(move)
        assert (game.status == "won") == bool(solution.winnable)
        answers[solution.winnable] += 1
        times.append(spent)
    decided = answers.total() - answers[None]
    print(f"Solve: {dict(answers)}; decided {rate(decided, answers.total())}")
    print_times("  solve", times)


def puzzles(options):
    for difficulty in DIFFICULTIES:
        times = [timed(puzzle, number, difficulty)[1] for number in _numbers(30, options)]
        print_times(f"Making a puzzle, {difficulty}", times)


_OF_THE_METHOD = (method, tutor, reviews, together)
_OF_ADVISE = (wins, baselines, careless, solver, puzzles, tips, habits)
SECTIONS = {each.__name__: each for each in (*_OF_THE_METHOD, *_OF_ADVISE)}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.coach", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--share", type=float, default=1.0, help="of the full sample sizes")
    parser.add_argument("--log", type=Path, help="keeps the games played, to carry on later")
    parser.add_argument("--parts", type=int, default=1, help="processes that share one log")
    parser.add_argument("--part", type=int, default=1, help="which of them this is")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)}")
    print("Loading took {:.0f} ms of processor time, {:.0f} ms in all".format(*timed(warm_up)[1]))
    for name in options.sections or SECTIONS:
        SECTIONS[name](options)


if __name__ == "__main__":
    main()
