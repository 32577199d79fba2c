"""The coach plays whole deals through `advise`: its win rates, its speed and its calibration."""

from bisect import bisect
from itertools import pairwise
from statistics import mean

from benchmarks.coach_games import at_random, by_tips, logged, played, print_times, rate, timed
from calcmath import Game, Rules, advise
from calcmath.coach.clearing import is_blocked

# Training shuffles its own stocks, and tuning used deal numbers above a million.
DEALS = {
    Rules(): 5000,
    Rules(piles=3): 2000,
    Rules(started=False): 400,
    Rules(piles=3, started=False): 200,
    Rules(steps=(6, 7, 8, 9)): 300,
    Rules(piles=5): 200,
    Rules(ranks=7): 400,
    Rules(must_play=True): 100,
}
TAKEOVERS, TAKEN_OVER = 400, "Classic, taken over from the tips"
_BANDS = (0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.99, 1)


def play_out(game):
    """Follow the coach to the end, or until it proves the game lost."""
    chances, times = [], []
    while game.status == "playing":
        advice, spent = timed(advise, game.position)
        times.append(spent)
        if advice.lost:
            break
        if game.position.stock_size:
            chances.append(round(advice.chance, 5))
        game.play(advice.move)
    return {"won": game.status == "won", "chances": chances, "times": times}


def in_trouble(number, rules):
    """The tips player's game at a late moment when it is not yet lost."""
    game = played(number, rules, by_tips)
    alive = bisect(game.positions, False, key=is_blocked)
    return game.rewound(max(0, alive - 2 - number % 6))


def wins(options):
    trials = [(str(rules), rules, count, Game.numbered) for rules, count in DEALS.items()]
    sets = {}
    for name, rules, count, start in [*trials, (TAKEN_OVER, Rules(), TAKEOVERS, in_trouble)]:

        def result(deal, start=start, rules=rules):
            return play_out(start(deal, rules))

        deals = range(1, max(2, round(count * options.share)) + 1)
        games = sets[name] = logged(options, name, deals, result)
        won = sum(game["won"] for game in games)
        print(f"{name}: the coach wins {won:,} of {len(games):,}, {rate(won, len(games))}")
        print_times("  advice", [spent for game in games for spent in game["times"]])
    for name in (str(Rules(piles=3)), str(Rules()), TAKEN_OVER):
        _print_calibration(name, sets[name])


def _print_calibration(name, games):
    print(f"Calibration, {name}:")
    for low, high in pairwise(_BANDS):
        said = [
            (chance, game["won"], game["deal"])
            for game in games
            for chance in game["chances"]
            if low <= chance < high
        ]
        if said:
            chances, results, deals = zip(*said, strict=True)
            print(
                f"  says {mean(chances):.1%}, wins {mean(results):.1%}"
                f" ({len(said):,} positions in {len(set(deals)):,} games)"
            )


def baselines(options):
    """The random and tips players, on the coach's deals."""
    for rules, count in DEALS.items():
        numbers = range(1, max(1, round(count * options.share)) + 1)
        for name, player in ("random", at_random(1)), ("tips", by_tips):
            won = sum(played(number, rules, player).status == "won" for number in numbers)
            print(f"{rules}: {name} wins {won} of {len(numbers):,}, {rate(won, len(numbers))}")
