"""The kinds of question, and how each is marked."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from fractions import Fraction
from numbers import Rational
from typing import Any, ClassVar

from calcmath.game.words import FULL_DECK_RANKS, rank_name
from calcmath.learn.answers import read_answer, written
from calcmath.learn.mistakes import Mistake

Response = str | Sequence[int]  # typed text, or places in a question's `options`
UNEXPECTED = Mistake("", "Have another go.")


@dataclass(frozen=True)
class Marked:
    answer: str  # what was answered, in one spelling however it was typed
    right: bool
    mistake: Mistake = UNEXPECTED


@dataclass(frozen=True)
class Question(ABC):
    """What every kind shares. Texts are Markdown, with formulas between dollar signs."""

    kind: ClassVar[str]
    prompt: str
    answer: Any
    _: KW_ONLY
    hints: Sequence[str] = ()
    mistakes: Mapping[Any, Mistake | str] = field(default_factory=dict)
    solution: str = ""
    row: Sequence[int | None] = ()  # cards to show with the prompt; None lies face down
    cards: bool = False  # whether the answer is made of cards
    ranks: int = FULL_DECK_RANKS

    def __post_init__(self) -> None:
        if isinstance(self.hints, str):
            object.__setattr__(self, "hints", [self.hints])
        if not isinstance(self.mistakes, Mapping):
            raise ValueError('Write mistakes as {wrong answer: "reply"}.')
        replies = [each for each in self.mistakes.values() if not isinstance(each, Mistake)]
        for text in (self.prompt, self.solution, *self.hints, *replies):
            if not isinstance(text, str):
                raise ValueError(f"{text!r:.40} should be words between quotation marks.")

    @abstractmethod
    def mark(self, response: Response) -> Marked:
        """Mark a response. An unreadable one is not wrong: it raises `ValueError`."""

    @property
    @abstractmethod
    def answer_text(self) -> str:
        """The right answer, spelt as `mark` would spell it."""

    @abstractmethod
    def faults(self) -> list[str]:
        """What the author should mend. The question can be asked in spite of these."""

    def label(self, value: Any) -> str:
        if self.cards and value in range(1, self.ranks + 1):
            return rank_name(int(value), self.ranks)
        return written(exact(value)) if isinstance(value, Rational) else str(value)

    def _wrong(self, answer: str, mistake: Mistake | str) -> Marked:
        # A teacher's own reply doubles as its name.
        named = Mistake(mistake, mistake) if isinstance(mistake, str) else mistake
        return Marked(answer, False, named)


@dataclass(frozen=True)
class NumberQuestion(Question):
    """The pupil types a number or, with `cards=True`, may tap a card."""

    kind = "number"

    def __post_init__(self) -> None:
        super().__post_init__()
        object.__setattr__(self, "answer", exact(self.answer))
        mistakes = {exact(value): reply for value, reply in self.mistakes.items()}
        object.__setattr__(self, "mistakes", mistakes)

    def mark(self, response: Response) -> Marked:
        number = read_answer(response if isinstance(response, str) else "")
        if number == self.answer:
            return Marked(self.answer_text, True)
        return self._wrong(self.label(number), self.mistakes.get(number, UNEXPECTED))

    @property
    def answer_text(self) -> str:
        return self.label(self.answer)

    def faults(self) -> list[str]:
        faults = []
        if self.answer in self.mistakes:
            faults.append(f"the mistake {written(self.answer)} is the right answer")
        if self.cards and self.answer not in range(1, self.ranks + 1):
            faults.append(f"the answer {self.answer_text} is not a card from 1 to {self.ranks}")
        return faults


def exact(value: Any) -> int | Fraction:
    """An author's number, whether it is Python's, sympy's or text such as "Q"."""
    if isinstance(value, Rational) and not isinstance(value, bool):
        number = Fraction(int(value.numerator), int(value.denominator))
        return int(number) if number.denominator == 1 else number
    # Nobody could type the float 1/3 exactly.
    if isinstance(value, float) and round(value, 6) != value:
        raise ValueError(f"{value} is not exact. Write a fraction like this: Rational(1, 3).")
    try:
        return read_answer(str(value))
    except ValueError:
        raise ValueError(f"{value!r:.40} is not a number or a card.") from None
