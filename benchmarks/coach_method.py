"""The method, the tutor and the review, through their public names, on deals not tuned on."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from statistics import mean

from benchmarks.coach_games import logged, played, print_times, rate, timed
from calcmath import Game, Rules
from calcmath.coach import Jobs, LowerOnHigher, Method, Tutor, careless, review
from calcmath.coach.tips import follow_tips

FIRST_DEAL = 100_001  # Tuning used deals 1 to 2,000.
_OTHER_RULES = (
    Rules(piles=5),
    Rules(piles=3),
    Rules(ranks=7),
    Rules(started=False),
    Rules(must_play=True),
)
_LOSERS = {"method": Method, "tips": lambda: follow_tips, "random": lambda: careless}
_CLASS = 30


def _deals(how_many, options):
    return range(FIRST_DEAL, FIRST_DEAL + max(2, round(how_many * options.share)))


def _game(make, deal, rules):
    player = make()
    return played(deal, rules, lambda position: player(position).move)


def method(options):
    players = {"Method": Method, "LowerOnHigher": LowerOnHigher, "careless": lambda: careless}
    for rules, how_many in [(Rules(), 2000), *((rules, 200) for rules in _OTHER_RULES)]:
        for name, make in players.items():

            def result(deal, make=make, rules=rules):
                return {"won": _game(make, deal, rules).status == "won"}

            games = logged(options, f"{name}, {rules}", _deals(how_many, options), result)
            print(f"{name}, {rules}: wins {_share(games, 'won')}", flush=True)


def _tutored(deal):
    game, player = Game.numbered(deal), Tutor()
    jobs, record = Jobs(game.position), {"as_method": [], "words": [], "times": [], "changes": 0}
    while game.status == "playing":
        advice, spent = timed(player, game.position)
        record["times"].append(spent)
        record["words"].append(len(advice.reason.split()))
        record["changes"] += bool(advice.changed)
        if advice.move.from_pile is None:
            record["as_method"].append(int(Method().advise(jobs).move == advice.move))
        game.play(advice.move)
        jobs = Jobs.advised(game.position, advice)
    return {"won": game.status == "won", **record}


def tutor(options):
    games = logged(options, "Tutor", _deals(1000, options), _tutored)
    as_method, words, times = (
        [each for game in games for each in game[key]] for key in ("as_method", "words", "times")
    )
    print(f"Tutor: wins {_share(games, 'won')}")
    print(f"  places {mean(as_method):.1%} of {len(as_method):,} hand cards as the method would")
    print(f"  changes jobs on {mean(game['changes'] for game in games):.1f} moves a game")
    print(f"  words in a reason: mean {mean(words):.1f}, most {max(words)}")
    print_times("  advice", times)


def _lost_deals(make, how_many):
    deals = (deal for deal in count(FIRST_DEAL) if _game(make, deal, Rules()).status == "lost")
    return [*islice(deals, how_many)]


def _reviewed(game):
    found, spent = timed(review, game)
    loss = found.loss
    return {
        "named": loss is not None,
        "exact": found.losing_move is not None and found.losing_move == found.winnable_until,
        "saved": bool(loss and loss.remedy and loss.remedy.wins),
        "misstep": loss and (loss.misstep or "luck"),
        "time": spent,
    }


def reviews(options):
    everything = []
    for name, make in _LOSERS.items():

        def result(deal, make=make):
            return _reviewed(_game(make, deal, Rules()))

        deals = _lost_deals(make, len(_deals(60, options)))
        games = logged(options, f"Review, {name}", deals, result)
        print(f"Review of the {name} player: names the losing move in {_share(games, 'named')}")
        print(f"  also finds a win just before that move in {_share(games, 'exact')}")
        print(f"  finds a win after its remedy in {_share(games, 'saved')}")
        print(f"  {dict(Counter(game['misstep'] for game in games))}")
        everything += games
    print_times("Review", [game["time"] for game in everything])


def together(options):
    """A class asks at once, and must be told what each would be told alone."""
    each = _CLASS // len(_LOSERS)
    games = [_game(m, deal, Rules()) for m in _LOSERS.values() for deal in _lost_deals(m, each)]
    with ThreadPoolExecutor(_CLASS) as threads:
        at_once, (_, clock) = timed(lambda: [*threads.map(review, games)])
    same = sum(found == review(game) for found, game in zip(at_once, games, strict=True))
    print(f"{_CLASS} reviews at once, in one process: {same} as when alone; {clock / 1000:.1f} s")


def _share(games, key):
    hits = sum(game[key] for game in games)
    return f"{hits:,} of {len(games):,}, {rate(hits, len(games))}"
