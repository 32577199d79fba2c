"""Something to look at, with dials to turn and buttons to press."""

from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import Any

from calcmath.learn.fresh import variants
from calcmath.learn.markup import to_html
from calcmath.views.assets import script, styles
from calcmath.views.lesson.paper import on_screen
from calcmath.views.lesson.part import HERE, Part
from calcmath.views.question.asking import HERE as QUESTION_FOLDER
from calcmath.views.view import action

PICTURE_STYLES = (HERE / "pictures.css", QUESTION_FOLDER / "card_row.css")
_MOST_SETTINGS = 200


class Dial:
    """One value out of a list."""

    def __init__(self, values: Iterable[Any], value: Any = None) -> None:
        self.values = list(values)
        if value is not None and value not in self.values:
            self.values = sorted([*self.values, value])
        if not 1 <= len(self.values) <= _MOST_SETTINGS:
            raise ValueError(f"Give a list of 1 to {_MOST_SETTINGS} values, such as [2, 3, 4].")
        self.value = self.values[0] if value is None else value


class Exhibit(Part):
    """A subclass fills `_dials`, draws the picture, and names an action for each button."""

    _esm = script(HERE / "exhibit.js")
    _css = styles(HERE / "exhibit.css", *PICTURE_STYLES)
    _look = "framed"

    def __init__(self) -> None:
        super().__init__()
        self._dials: dict[str, Dial] = {}

    def on_paper(self) -> dict[str, Any]:
        return {"html": self._picture()}

    def _picture(self) -> str:
        raise NotImplementedError

    def _caption(self) -> str:
        """Markdown that says what the picture shows. It is read out when it changes."""
        return ""

    def _buttons(self) -> list[tuple[str, str, bool]]:
        """Each button's action, its label, and whether it can be pressed."""
        return []

    def _turned(self) -> None:
        """Called when a dial has a new value."""

    @action
    def _turn(self, dial: str, place: int) -> None:
        if dial in self._dials and place in range(len(self._dials[dial].values)):
            self._dials[dial].value = self._dials[dial].values[place]
            self._turned()
            self._draw()

    def _content(self) -> dict[str, Any]:
        return {
            "look": self._look,
            "picture": self._picture(),
            "caption": to_html(self._caption()),
            "buttons": self._buttons(),
            "dials": [
                {
                    "name": name,
                    "labels": [_label(value) for value in dial.values],
                    "place": dial.values.index(dial.value),
                }
                for name, dial in self._dials.items()
                if len(dial.values) > 1
            ],
        }


class Still(Exhibit):
    """Words or cards, with nothing to change."""

    _look = "plain"

    def __init__(self, html: str) -> None:
        super().__init__()
        self._html = html

    def _picture(self) -> str:
        return self._html


class Explorer(Exhibit):
    """An author's function of some dials. What it returns is shown as Markdown."""

    def __init__(self, describe: Callable[..., str], dials: Mapping[str, Iterable[Any]]) -> None:
        super().__init__()
        self._describe = describe
        self._arguments = {name.replace("_", " ").capitalize(): name for name in dials}
        self._dials = {label: Dial(dials[name]) for label, name in self._arguments.items()}

    def on_paper(self) -> dict[str, Any]:
        # Other settings are not printed, but one that fails should come to light.
        lists = {self._arguments[label]: dial.values for label, dial in self._dials.items()}
        for values in variants(lists, seed=""):
            self._describe(**values)
        settings = ", ".join(f"{name}: {_label(dial.value)}" for name, dial in self._dials.items())
        note = on_screen(f"you can change this ({escape(settings.lower())}).")
        return {"html": f'<div class="framed">{note}{to_html(self._caption())}</div>'}

    def _picture(self) -> str:
        return ""

    def _caption(self) -> str:
        values = {self._arguments[label]: dial.value for label, dial in self._dials.items()}
        text = self._describe(**values)
        if not isinstance(text, str):
            raise ValueError("The function under @explore must return the words to show.")
        return text


def _label(value: Any) -> str:
    return value if isinstance(value, str) else str(value).replace("-", "−")
