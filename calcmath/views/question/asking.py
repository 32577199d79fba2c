"""Python's half of the question panel: it marks, stores, and only then replies."""

from pathlib import Path
from typing import Any

from calcmath.game.words import rank_symbol
from calcmath.learn.choices import OptionsQuestion
from calcmath.learn.markup import inline_html, to_html
from calcmath.learn.questions import UNEXPECTED, Marked, Question, Response
from calcmath.learn.trial import Trial
from calcmath.records.attempts import Attempt, Source, record_attempts
from calcmath.views.question.card_row import card_row_html
from calcmath.views.view import View, action

HERE = Path(__file__).parent
PANEL_STYLES = (HERE / "panel.css", HERE / "card_row.css")
_LONGEST_PHRASE = 16


class Asking(View):
    """A view with a question panel. A subclass calls `_pose` and supplies `_draw`."""

    _trial: Trial | None = None
    _posed = 0

    def _pose(self, trial: Trial, source: Source, topic: str, item: str) -> None:
        self._trial, self._filed_under = trial, (source, topic, item)
        self._posed += 1

    def _draw(self) -> None:
        """Set `shown`, with `self._panel()` somewhere in it."""
        raise NotImplementedError

    def _attempted(self, attempt: Attempt) -> None:
        """Called when an attempt has been stored, before the view is drawn again."""

    def _panel(self) -> dict[str, Any] | None:
        return {"serial": self._posed, **_describe(self._trial)} if self._trial else None

    @action
    def _answer(self, response: str | list) -> None:  # type: ignore[type-arg]
        if trial := self._open_trial():
            self._mark(trial, response)

    @action
    def _hint(self) -> None:
        if (trial := self._open_trial()) and trial.hints_left:
            trial.hints_used += 1
            self._draw()

    @action
    def _give_up(self) -> None:
        if (trial := self._open_trial()) and trial.may_give_up:
            attempt = self._store(trial, Marked("", False))
            trial.outcome = "shown"
            self._attempted(attempt)
            self._draw()

    @staticmethod
    def _take_again(trial: Trial, attempt: Attempt) -> None:
        """Bring a trial up to date with an attempt that was stored earlier."""
        trial.hints_used = attempt.hints
        if attempt.answer:
            trial.take(Marked(attempt.answer, attempt.correct, UNEXPECTED))
        else:
            trial.outcome = "shown"

    def _open_trial(self) -> Trial | None:
        return self._trial if self._trial and self._trial.is_open else None

    def _mark(self, trial: Trial, response: Response) -> None:
        marked = trial.question.mark(response)
        if not marked.right and any(marked.answer == miss.answer for miss in trial.misses):
            raise ValueError("You have tried that one already. Try something different.")
        attempt = self._store(trial, marked)
        trial.take(marked)
        self._attempted(attempt)
        self._draw()

    def _store(self, trial: Trial, marked: Marked) -> Attempt:
        attempt = Attempt(
            *self._filed_under,
            answer=marked.answer,
            correct=marked.right,
            mistake=marked.mistake.name,
            hints=trial.hints_used,
            prompt=trial.question.prompt,
        )
        record_attempts(self._host.learner, [attempt])
        return attempt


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
        "tried": [miss.answer for miss in trial.misses],
        "reply": to_html(trial.misses[-1].mistake.reply) if trial.misses else "",
        "mayGiveUp": trial.may_give_up,
    }


def right_answer_html(question: Question) -> str:
    """Several sentences read better as a list."""
    if question.kind in ("several", "order") and _is_wordy(question):
        items = (f"<li>{inline_html(question.label(value))}</li>" for value in question.answer)
        return f"<ol>{''.join(items)}</ol>"
    return inline_html(question.answer_text)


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
