"""Which deals a learner has played, and how each one ended."""

import json
import time
from dataclasses import dataclass
from enum import IntEnum

from calcmath.game import Game, Rules
from calcmath.records.learner import Learner


class GameResult(IntEnum):
    """From worst to best. These numbers are stored."""

    PLAYED = 0
    WON_WITH_HELP = 1
    WON_ALONE = 2


@dataclass(frozen=True)
class Statistics:
    rules: Rules
    played: int
    won_alone: int
    won_with_help: int


def record_game(learner: Learner, game: Game, helped: bool) -> None:
    """Count a numbered deal once, with the best result that it has had."""
    if game.number is None or not game.moves:
        return
    win = GameResult.WON_WITH_HELP if helped else GameResult.WON_ALONE
    result = win if game.status == "won" else GameResult.PLAYED
    learner.database.execute(
        """INSERT INTO games VALUES (?, ?, ?, ?, ?) ON CONFLICT (learner, rules, deal) DO UPDATE
        SET result = excluded.result, played_at = excluded.played_at
        WHERE excluded.result > result""",
        [learner.id, json.dumps(game.rules.options()), game.number, result, time.time()],
    )


def has_played(learner: Learner, game: Game) -> bool:
    rows = learner.database.execute(
        "SELECT 1 FROM games WHERE learner = ? AND rules = ? AND deal = ?",
        [learner.id, json.dumps(game.rules.options()), game.number],
    )
    return bool(rows)


def game_statistics(learner: Learner) -> list[Statistics]:
    """A line for each rule set, the most played first."""
    rows = learner.database.execute(
        """SELECT rules, count(*), sum(result = ?), sum(result = ?) FROM games WHERE learner = ?
        GROUP BY rules ORDER BY count(*) DESC, rules""",
        [GameResult.WON_ALONE, GameResult.WON_WITH_HELP, learner.id],
    )
    return [Statistics(Rules(**json.loads(rules)), *counts) for rules, *counts in rows]
