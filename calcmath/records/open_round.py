"""The round of practice that a learner is in, so that a page which starts again can go on."""

import json
import time
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Self

from calcmath.learn.rounds import Outcome, Placement, Round
from calcmath.learn.skills import SKILLS, Fact
from calcmath.records.attempts import Attempt, attempts_of
from calcmath.records.database import StorageError
from calcmath.records.learner import Learner

FORMAT = 1
KEPT_SECONDS = 30 * 60
_KEY = "round"


@dataclass(frozen=True)
class OpenRound:
    """A round as it stood when its latest question was put. The answers are in the attempts."""

    opened_by: str  # what the page was asked for, such as a skill
    kind: str
    skills: list[str]
    first: list[Fact]
    outcomes: list[Outcome]
    fact: Fact
    serial: int  # of the question, among all that the page has put
    levels: dict[str, float]  # when the round began
    at: float = field(default_factory=time.time)

    @classmethod
    def of(cls, learner: Learner, opened_by: str) -> Self | None:
        """None if the round is stale or unreadable, which loses no answer."""
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            saved = json.loads(learner.load(_KEY) or "")
            if saved.pop("format") == FORMAT and saved["opened_by"] == opened_by:
                saved["first"] = [Fact(*fact) for fact in saved["first"]]
                saved["outcomes"] = [Outcome(Fact(*fact), ok) for fact, ok in saved["outcomes"]]
                saved["fact"] = Fact(*saved["fact"])
                kept = cls(**saved)
                is_known = kept.fact.exists and set(kept.levels) == set(SKILLS)
                if is_known and 0 <= time.time() - kept.at < KEPT_SECONDS:
                    return kept
        return None

    def keep(self, learner: Learner) -> None:
        _store(learner, json.dumps({"format": FORMAT, **asdict(self)}))

    @staticmethod
    def close(learner: Learner) -> None:
        _store(learner, "")

    def questions(self) -> Round:
        questions = (Placement if self.kind == Placement.kind else Round)(self.skills, self.first)
        for outcome in self.outcomes:
            questions.note(*outcome)
        return questions

    def attempts(self, learner: Learner) -> list[Attempt]:
        """The tries at the latest question."""
        attempts = attempts_of(learner, "practice", self.fact.skill)
        return [each for each in attempts if each.item == self.fact.item and each.at >= self.at]


def _store(learner: Learner, text: str) -> None:
    # The next answer will report a storage fault.
    with suppress(StorageError):
        learner.keep(_KEY, text)
