"""One learner's go at one question."""

from dataclasses import dataclass, field
from typing import Literal

from calcmath.learn.questions import Marked, Question

_MISSES_BEFORE_SOLUTION = 2


@dataclass
class Trial:
    question: Question
    hints_used: int = 0
    misses: list[Marked] = field(default_factory=list)
    outcome: Literal["open", "right", "shown"] = "open"

    @property
    def is_open(self) -> bool:
        return self.outcome == "open"

    @property
    def hints_left(self) -> int:
        return max(0, len(self.question.hints) - self.hints_used)

    @property
    def may_give_up(self) -> bool:
        """A pupil who has made some effort can always get past."""
        effort = self.hints_used + len(self.misses)
        return len(self.misses) >= _MISSES_BEFORE_SOLUTION or (effort > 0 and not self.hints_left)

    def take(self, marked: Marked) -> None:
        if marked.right:
            self.outcome = "right"
        else:
            self.misses.append(marked)
