"""The clock, on which hops draw their star."""

import cmath
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from calcmath.arithmetic import hop_sum, wrap
from calcmath.game.rules import is_whole
from calcmath.game.words import counted, listed, rank_symbol
from calcmath.learn.answers import written
from calcmath.views.lesson.exhibit import Dial, Exhibit
from calcmath.views.view import action

_SIZES = range(2, 31)
_RADIUS = 136


def size_dial(size: int, sizes: Iterable[int] | None) -> Dial:
    dial = Dial(sizes or [size], size)
    if not all(is_whole(each) and each in _SIZES for each in dial.values):
        raise ValueError(f"A clock has from {_SIZES[0]} to {_SIZES[-1]} places.")
    return dial


class Clock(Exhibit):
    _look = "clock"

    def __init__(
        self,
        size: int,
        step: int,
        sizes: Iterable[int] | None,
        steps: Iterable[int] | None,
        start: int | None,
        names: Sequence[str] | None,
        multiply: bool,
    ) -> None:
        super().__init__()
        self._steps = None if steps is None else list(steps)
        if not all(map(is_whole, [step, start or 0, *(self._steps or ())])):
            raise ValueError("A clock’s steps and its start are whole numbers.")
        self._start, self._names, self._multiply = start, names, multiply
        self._step_name = "Multiply by" if multiply else "Step"
        self._dials["Clock size"] = size_dial(size, sizes)
        self._dials[self._step_name] = Dial(self._steps or range(1, size), step)
        if names and self._dials["Clock size"].values != [len(names)]:
            raise ValueError("Give one name for each place on the clock.")
        self._hops = self._hops_drawn = 0

    def on_paper(self) -> dict[str, Any]:
        rule = f"multiply by {self._step}" if self._multiply else f"hop {written(self._step)}"
        task = f"Start on {self._name(self._route()[0])} and {rule} each time. Draw your path."
        return {"html": f"<figure>{self._picture()}<figcaption>{task}</figcaption></figure>"}

    @property
    def _size(self) -> int:
        return int(self._dials["Clock size"].value)

    @property
    def _step(self) -> int:
        return int(self._dials[self._step_name].value)

    def _route(self) -> list[int]:
        """The start and every landing, up to the first that has been seen before."""
        route = [wrap(int(self._start or self._multiply), self._size)]
        while route[-1] not in route[:-1]:
            moved = route[-1] * self._step if self._multiply else route[-1] + self._step
            route.append(wrap(moved, self._size))
        return route

    @property
    def _is_closed(self) -> bool:
        return self._hops == len(self._route()) - 1

    def _missed(self) -> list[int]:
        route = self._route()
        return [hour for hour in range(1, self._size + 1) if self._is_closed and hour not in route]

    def _name(self, hour: int) -> str:
        return escape(self._names[hour - 1]) if self._names else rank_symbol(hour, self._size)

    def _go_to(self, hops: int) -> None:
        self._hops_drawn, self._hops = self._hops, min(hops, len(self._route()) - 1)
        self._draw()

    @action
    def _hop(self) -> None:
        self._go_to(self._hops + 1)

    @action
    def _all_the_way(self) -> None:
        self._go_to(self._size)

    @action
    def _clear(self) -> None:
        self._go_to(0)

    def _turned(self) -> None:
        if self._steps is None:
            step = min(self._step, self._size - 1)
            self._dials[self._step_name] = Dial(range(1, self._size), step)
        self._hops = self._hops_drawn = 0

    def _buttons(self) -> list[tuple[str, str, bool]]:
        return [
            ("hop", "Hop", not self._is_closed),
            ("all_the_way", "All the way", not self._is_closed),
            ("clear", "Clear", self._hops > 0),
        ]

    def _caption(self) -> str:
        route = self._route()[: self._hops + 1]
        if not self._hops:
            return f"You are on **{self._name(route[0])}**. Press **Hop**."
        lines = [] if self._names else [f"Hop {self._hops}: **{self._sum(*route[-2:])}**"]
        lines.append(f"Landed on: {', '.join(map(self._name, route[1:]))}")
        if self._is_closed:
            missed = listed(map(self._name, self._missed()))
            verdict = f"Never visited: {missed}." if missed else "Every place was visited!"
            back = f"Back on {self._name(route[-1])} after {counted(self._hops, 'hop')}."
            lines.append(f"{back} **{verdict}**")
        return "\n\n".join(lines)

    def _sum(self, start: int, end: int) -> str:
        size, step = self._size, self._step
        if self._multiply:
            landing = "" if start * step == end else f", which lands on {self._name(end)}"
            return f"{start}×{written(step)}={written(start * step)}{landing}"
        if 0 < step <= size:
            return hop_sum(start, step, size)
        laps = end - start - step
        return f"{start}{step:+}{f'{laps:+}' if laps else ''}={end}".replace("-", "−")

    def _picture(self) -> str:
        size, route = self._size, self._route()[: self._hops + 1]
        radius = min(24 if self._names else 19, 370 // size)

        def point(hour: int, inset: int = 0) -> complex:
            return -1j * cmath.rect(_RADIUS - inset, cmath.tau * hour / size)

        def place(hour: int, look: str = "") -> str:
            return (
                f'<g class="{look}" transform="translate({_pair(point(hour))})">'
                f'<circle r="{radius}"/><text>{self._name(hour)}</text></g>'
            )

        def arriving(hop: int, shapes: str) -> str:
            turn = hop - 1 - self._hops_drawn
            return f'<g class="cm-new" style="--turn:{turn}">{shapes}</g>' if turn >= 0 else shapes

        shapes = [f'<circle class="cm-rim" r="{_RADIUS}"/>', *map(place, range(1, size + 1))]
        for hop, hour in enumerate(route[1:], 1):
            # Inside the ring of places, so that a short hop is not hidden by those that it passes.
            arrow = _arrow(point(route[hop - 1], radius + 4), point(hour, radius + 4))
            shapes.append(arriving(hop, arrow + place(hour, "cm-visited")))
        at = point(route[-1])
        here = f'<circle class="cm-here" r="{radius + 2}" cx="{at.real:.1f}" cy="{at.imag:.1f}"/>'
        missed = "".join(place(hour, "cm-missed") for hour in self._missed())
        return (
            f'<svg class="cm-clock" viewBox="-166 -166 332 332" font-size="{min(17, radius)}" '
            f'role="img" aria-label="A clock with {size} places">'
            f"{''.join(shapes)}{arriving(self._hops, missed + here)}</svg>"
        )


def _pair(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def _arrow(tail: complex, tip: complex) -> str:
    if tail == tip:
        return ""
    along = (tip - tail) / abs(tip - tail)
    head = " ".join(_pair(tip + corner * along) for corner in (-3, -10 + 3j, -10 - 3j))
    return (
        f'<g class="cm-hop"><line pathLength="1" x1="{tail.real:.1f}" y1="{tail.imag:.1f}" '
        f'x2="{tip.real:.1f}" y2="{tip.imag:.1f}"/><polygon points="{head}"/></g>'
    )
