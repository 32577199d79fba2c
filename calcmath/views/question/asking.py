"""Python's half of the question panel: it marks, stores, and only then replies."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from calcmath.game.words import rank_symbol
from calcmath.learn.choices import OptionsQuestion
from calcmath.learn.markup import inline_html, to_html
from calcmath.learn.questions import GIVEN_UP, Marked, Question
from calcmath.learn.trial import Trial
from calcmath.records.attempts import Attempt, Source, record_attempts
from calcmath.views.question.card_row import card_row_html
from calcmath.views.view import View, action

HERE = Path(__file__).parent
PANEL_STYLES = (HERE / "panel.css", HERE / "card_row.css")
_LONGEST_PHRASE = 16


class Asking(View):
    """A view with a question panel. A subclass sets these three, and supplies `_draw`.

    An action names the `serial` of the question that it was meant for, and does nothing to another.
    """

    _trial: Trial | None = None
    _serial = 0
    _filed_under: tuple[Source, str, str]  # with a topic and an item

    def _draw(self) -> None:
        """Set `shown`, with `self._panel()` somewhere in it."""
        raise NotImplementedError

    def _attempted(self) -> None:
        """Called when the trial has taken an attempt, before the view is drawn again."""

    def _storing(self) -> AbstractContextManager[Any]:
        return self._host.learner.database.transaction()

    def _panel(self) -> dict[str, Any] | None:
        return {"serial": self._serial, **_describe(self._trial)} if self._trial else None

    def _stage(self) -> str:
        assert self._trial
        return f"{self._serial} {len(self._trial.tries)} {self._trial.hints_used}"

    @action
    def _answer(self, response: str | list, serial: int | None = None) -> None:  # type: ignore[type-arg]
        if trial := self._open_trial(serial):
            marked = trial.question.mark(response)
            if not marked.right and any(marked.value == miss.value for miss in trial.tries):
                raise ValueError("You have tried that one already. Try something different.")
            self._record(marked)

    @action
    def _hint(self, serial: int | None = None) -> None:
        if (trial := self._open_trial(serial)) and trial.hints_left:
            trial.hints_used += 1
            self._draw()

    @action
    def _give_up(self, serial: int | None = None) -> None:
        if (trial := self._open_trial(serial)) and trial.may_give_up:
            self._record(GIVEN_UP)

    def _open_trial(self, serial: int | None) -> Trial | None:
        is_open = self._trial and self._trial.is_open and serial in (None, self._serial)
        return self._trial if is_open else None

    def _record(self, marked: Marked, **details: Any) -> None:
        trial = self._trial
        assert trial
        details |= {"hints": trial.hints_used, "retry": bool(trial.tries)}
        attempt = Attempt.of(*self._filed_under, trial.question, marked, **details)
        record_attempts(self._host.learner, [attempt])
        trial.take(marked)
        self._attempted()
        self._draw()


def _describe(trial: Trial) -> dict[str, Any]:
    """What the browser may know: hints as they are opened, and the answer only at the end."""
    question = trial.question
    panel = {
        "kind": question.kind,
        "outcome": trial.outcome,
        "prompt": to_html(question.prompt) + card_row_html(question.row, question.ranks),
    }
    if not trial.is_open:
        return {
            **panel,
            "answer": right_answer_html(question),
            "solution": to_html(question.solution),
        }
    return {
        **panel,
        "options": _options_of(question),
        "wordy": _is_wordy(question),
        # A tablet's number keyboard has no minus sign or slash.
        "digitsOnly": question.cards or question.answer_text.isdigit(),
        "hints": [to_html(hint) for hint in question.hints[: trial.hints_used]],
        "hintsLeft": trial.hints_left,
        "tried": [miss.answer for miss in trial.tries],
        "reply": to_html(trial.tries[-1].mistake.reply) if trial.tries else "",
        "mayGiveUp": trial.may_give_up,
    }


def right_answer_html(question: Question) -> str:
    """Several sentences read better as a list."""
    if not isinstance(question, OptionsQuestion):
        return inline_html(question.answer_text)
    labels = [inline_html(question.label(value)) for value in question.right_options]
    if question.kind != "choice" and _is_wordy(question):
        return f"<ol>{''.join(f'<li>{label}</li>' for label in labels)}</ol>"
    return ", ".join(labels)


def _is_wordy(question: Question) -> bool:
    return isinstance(question, OptionsQuestion) and any(
        len(question.label(option)) > _LONGEST_PHRASE for option in question.options
    )


def _options_of(question: Question) -> list[dict[str, Any]]:
    """The things to tap: a question's options, or the card pad."""
    pad = range(1, question.ranks + 1) if question.cards else ()
    values = question.options if isinstance(question, OptionsQuestion) else pad
    return [
        {
            "name": question.label(value),
            "html": rank_symbol(int(value), question.ranks)
            if value in pad
            else inline_html(question.label(value)),
            "rank": int(value) if value in pad else None,
        }
        for value in values
    ]
