"""One learner's go at one question."""

from dataclasses import dataclass, field
from typing import Literal

from calcmath.learn.questions import Marked, Question

_MISSES_BEFORE_SOLUTION = 2


@dataclass
class Trial:
    question: Question
    hints_used: int = 0
    most_tries: int | None = None  # after which the solution is shown unasked
    tries: list[Marked] = field(default_factory=list)

    @property
    def outcome(self) -> Literal["open", "right", "shown"]:
        if not self.tries:
            return "open"
        if self.tries[-1].right:
            return "right"
        return (
            "shown" if len(self.tries) == self.most_tries or not self.tries[-1].answer else "open"
        )

    @property
    def is_open(self) -> bool:
        return self.outcome == "open"

    @property
    def hints_left(self) -> int:
        return max(0, len(self.question.hints) - self.hints_used)

    @property
    def may_give_up(self) -> bool:
        """A pupil who has made some effort can always get past."""
        effort = self.hints_used + len(self.tries)
        return len(self.tries) >= _MISSES_BEFORE_SOLUTION or (effort > 0 and not self.hints_left)

    def take(self, marked: Marked) -> None:
        if self.is_open:
            self.tries.append(marked)
