"""A clock as a drawing."""

import cmath
from collections.abc import Sequence

_RADIUS = 136


def clock_face(
    names: Sequence[str], route: Sequence[int], missed: Sequence[int], hops_seen: int, roomy: bool
) -> str:
    """`names` are markup. Hops after the first `hops_seen` arrive one by one."""
    size = len(names)
    radius = min(24 if roomy else 19, 370 // size)

    def point(hour: int, inset: int = 0) -> complex:
        return -1j * cmath.rect(_RADIUS - inset, cmath.tau * hour / size)

    def place(hour: int, look: str = "") -> str:
        return (
            f'<g class="{look}" transform="translate({_pair(point(hour))})">'
            f'<circle r="{radius}"/><text>{names[hour - 1]}</text></g>'
        )

    def arriving(hop: int, shapes: str) -> str:
        turn = hop - 1 - hops_seen
        return f'<g class="cm-new" style="--turn:{turn}">{shapes}</g>' if turn >= 0 else shapes

    shapes = [f'<circle class="cm-rim" r="{_RADIUS}"/>', *map(place, range(1, size + 1))]
    for hop, hour in enumerate(route[1:], 1):
        # Inside the ring of places, so that a short hop is not hidden by those that it passes.
        arrow = _arrow(point(route[hop - 1], radius + 4), point(hour, radius + 4))
        shapes.append(arriving(hop, arrow + place(hour, "cm-visited")))
    at = point(route[-1])
    here = f'<circle class="cm-here" r="{radius + 2}" cx="{at.real:.1f}" cy="{at.imag:.1f}"/>'
    ending = "".join(place(hour, "cm-missed") for hour in missed) + here
    return (
        f'<svg class="cm-clock" viewBox="-166 -166 332 332" font-size="{min(17, radius)}" '
        f'role="img" aria-label="A clock with {size} places">'
        f"{''.join(shapes)}{arriving(len(route) - 1, ending)}</svg>"
    )


def stand_alone(face: str) -> str:
    """A clock with no hops on it, as a picture file that needs none of our stylesheets."""
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" width="280" height="280"><style>'
        "circle{fill:#fffdf8;stroke:#525d6a}.cm-rim{fill:none;stroke:#cfc8b6}"
        ".cm-here{fill:none;stroke:#e9a21c;stroke-width:4}"
        "text{font-family:sans-serif;font-weight:700;text-anchor:middle;dominant-baseline:central}"
        f"</style>{face}</svg>"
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
