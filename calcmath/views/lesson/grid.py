"""The times tables, as plain numbers and as they land on a clock."""

from collections.abc import Iterable
from typing import Any

from calcmath.arithmetic import wrap
from calcmath.game.rules import is_whole
from calcmath.game.words import rank_symbol
from calcmath.views.lesson.clock import size_dial
from calcmath.views.lesson.exhibit import Dial, Exhibit

_NUMBERS, _CLOCK, _NOTHING = "plain numbers", "on the clock", "nothing"


class Grid(Exhibit):
    def __init__(
        self,
        size: int,
        rows: Iterable[int] | None,
        sizes: Iterable[int] | None,
        plain: bool,
        powers: bool,
    ) -> None:
        super().__init__()
        self._rows, self._powers = None if rows is None else list(rows), powers
        if not all(map(is_whole, self._rows or ())):
            raise ValueError("A grid’s rows are whole numbers, such as rows=[2, 3, 4].")
        self._dials["Clock size"] = size_dial(size, sizes)
        self._dials["Show"] = Dial([_NUMBERS, _CLOCK] if plain else [_CLOCK])
        self._dials["Light up"] = Dial([_NOTHING])
        self._turned()

    def _turned(self) -> None:
        size, lit = self._dials["Clock size"].value, self._dials["Light up"].value
        choices = [_NOTHING, *(rank_symbol(hour, size) for hour in range(1, size + 1))]
        self._dials["Light up"] = Dial(choices, lit if lit in choices else None)

    def on_paper(self) -> dict[str, Any]:
        shows = self._dials["Show"].values
        titles = [f"<b>{show.capitalize()}.</b> " if len(shows) > 1 else "" for show in shows]
        return {"html": "".join(map(self._table, shows, titles))}

    def _picture(self) -> str:
        return self._table(self._dials["Show"].value)

    def _table(self, show: str, title: str = "") -> str:
        size = self._dials["Clock size"].value
        columns = range(1, size if self._powers else size + 1)

        def cell(number: int) -> str:
            card = rank_symbol(wrap(number, size), size)
            found = ' class="cm-found"' if card == self._dials["Light up"].value else ""
            return f"<td{found}>{number if show == _NUMBERS else card}</td>"

        head = "".join(f'<th scope="col">{column}</th>' for column in columns)
        body = "".join(
            f'<tr><th scope="row">{row}</th>'
            + "".join(cell(row**column if self._powers else row * column) for column in columns)
            + "</tr>"
            for row in self._rows or range(1, size)
        )
        sign, side = ("aⁿ", "multiplier") if self._powers else ("×", "step")
        return (
            f'<table class="cm-grid"><caption>{title}Down the side: the {side}. '
            f"Along the top: how many hops.</caption>"
            f"<tr><th>{sign}</th>{head}</tr>{body}</table>"
        )
