"""How far a learner has come through the puzzles."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Self

from calcmath.coach.puzzles import DIFFICULTIES
from calcmath.game.words import listed
from calcmath.records.learner import Learner

FORMAT = 1
_KEY = "puzzles"


@dataclass(frozen=True)
class PuzzlePlace:
    difficulty: str = DIFFICULTIES[0]
    solved: dict[str, int] = field(default_factory=dict)  # the last puzzle, by difficulty

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError(f"A puzzle is {listed(DIFFICULTIES, 'or')}.")

    @classmethod
    def of(cls, learner: Learner) -> Self:
        """With nothing readable kept, the first easy puzzle."""
        try:
            saved = json.loads(learner.load(_KEY) or "")
            return cls(saved["difficulty"], {key: int(n) for key, n in saved["solved"].items()})
        except (AttributeError, KeyError, TypeError, ValueError):
            return cls()

    @property
    def next_number(self) -> int:
        return self.solved.get(self.difficulty, 0) + 1

    def having_solved(self, number: int) -> Self:
        return replace(self, solved={**self.solved, self.difficulty: number})

    def keep(self, learner: Learner) -> None:
        learner.keep(_KEY, json.dumps({"format": FORMAT, **asdict(self)}))
