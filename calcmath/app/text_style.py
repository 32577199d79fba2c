"""A learner's text size and spacing, which follow them from one device to another."""

import json
from contextlib import closing, suppress

from calcmath.app.visitors import Visitor
from calcmath.records.database import Database, StorageError
from calcmath.records.learner import Learner
from calcmath.records.saves import Save

_KEY = "text style"
_CHOICES = {"size": ("normal", "large", "largest"), "spacing": ("normal", "wide")}


def text_style_of(visitor: Visitor) -> dict[str, str]:
    """A page still opens if the records cannot be read. Its kernel says why."""
    kept = {}
    with suppress(StorageError), closing(Database(visitor.database, create=False)) as database:
        kept = Save(Learner(database, visitor.learner_id), _KEY).read()
    return {
        name: kept[name] if kept.get(name) in values else values[0]
        for name, values in _CHOICES.items()
    }


def keep_text_style(visitor: Visitor, sent: bytes) -> None:
    match json.loads(sent[:100]):
        case {"size": size, "spacing": spacing} if (
            size in _CHOICES["size"] and spacing in _CHOICES["spacing"]
        ):
            with closing(Database(visitor.database, create=False)) as database:
                learner = Learner.enrolled(database, visitor.learner_id)
                Save(learner, _KEY).write({"size": size, "spacing": spacing})
        case _:
            raise ValueError("That is not a text style.")
