"""How many pages may be open at once, and which gives way."""

from collections.abc import Iterable

from calcmath.app.open_page import OpenPage
from calcmath.app.visitors import Visitor

_BLINK_SECONDS = 30


def make_room(pages: Iterable[OpenPage], visitor: Visitor, most_each: int, most: int) -> bool:
    """Whether one more page fits, once any that may give way has. A teacher takes no seat."""
    by_use = sorted(pages, key=lambda page: (bool(page.socket), page.used_at))
    own = [each for each in by_use if each.visitor.learner_id == visitor.learner_id]
    if not visitor.database:
        own = []  # Browsers without cookies cannot be told apart.
    if len(own) >= most_each:
        own.pop(0).end("resting")
    seated = [page for page in by_use if not (page.has_ended or page.visitor.is_teacher)]
    if visitor.is_teacher or len(seated) < most:
        return True
    # A pupil whose network has only blinked keeps their place.
    gone = [page for page in seated if page.seconds_away > _BLINK_SECONDS]
    for page in [*(page for page in own if not page.socket), *gone]:
        page.end()
        return True
    return False
