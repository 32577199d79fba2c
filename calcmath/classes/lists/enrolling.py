"""Adding a class list to a class, so that nobody who is there already is added again."""

import re
from collections import Counter
from collections.abc import Callable, Container
from dataclasses import replace
from hashlib import sha256
from typing import NamedTuple

from calcmath.classes.lists.entries import Entry, Roster
from calcmath.classes.names import folded
from calcmath.classes.pupils import Pupil, add_pupil, pupils_of
from calcmath.classes.store import SchoolClass

_NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")  # as in a pupil's label


class Candidate(NamedTuple):
    entry: Entry
    known_as: str  # the label of the pupil that this is, if they are in the class

    @property
    def is_new_pupil(self) -> bool:
        return not (self.known_as or self.entry.doubt)


class _Clues:
    """What a list says of someone, hashed so that no address or school id is kept."""

    def __init__(self, salt: str, entry: Entry, system: str = "") -> None:
        def digests(*texts: str) -> set[str]:
            return {sha256(f"{salt}/{text}".encode()).hexdigest()[:24] for text in texts}

        name = entry.name
        self.ids = digests(*(f"{kind}:{each}" for kind, each in entry.ids if kind != "number"))
        self.named_ids = digests(*(f"{folded(name)}:{each}" for _, each in entry.ids))
        self.spelling = digests(f"spelling:{name.casefold()}")
        self.name = digests(f"name:{folded(name)}")
        self.system = digests(f"system:{system}") if self.ids else set()

    @property
    def everything(self) -> set[str]:
        return self.ids | self.named_ids | self.spelling | self.name | self.system


def preview(school_class: SchoolClass, roster: Roster) -> list[Candidate]:
    """What each line of the list is to this class. Nothing is stored."""
    return [
        Candidate(entry, pupil.label if pupil else "")
        for entry, _, pupil in _compare(school_class, roster)
    ]


def enrol(
    school_class: SchoolClass,
    roster: Roster,
    ticked: Container[int] | None = None,
    namesakes: Container[int] = (),
) -> list[str]:
    """Add the new pupils, or those at the `ticked` places, all or none. Returns their names.

    Someone who is in the class by now is added again only at a place among the `namesakes`.
    """
    added = []
    with school_class.database.transaction() as connection:
        for place, (entry, clues, pupil) in enumerate(_compare(school_class, roster)):
            is_wanted = not entry.doubt if ticked is None else place in ticked
            if is_wanted and (not pupil or place in namesakes):
                pupil_id = add_pupil(school_class, entry.name)
                added.append(entry.name)
            elif pupil and not entry.doubt:
                pupil_id = pupil.id
            else:
                continue
            aliases = [(pupil_id, digest) for digest in clues.everything]
            connection.executemany("INSERT OR IGNORE INTO aliases VALUES (?, ?)", aliases)
        # A latecomer's name, added alone, is not a class list.
        if len(roster.pupils) > 1 or len(added) > 1:
            school_class.change(typed_names=False)
    return added


def _compare(school_class: SchoolClass, roster: Roster) -> list[tuple[Entry, _Clues, Pupil | None]]:
    salt, pupils = school_class.settings.salt, {each.id: each for each in pupils_of(school_class)}
    known = {key: _Clues(salt, Entry(pupil.name)).everything for key, pupil in pupils.items()}
    for pupil_id, digest in school_class.database.execute("SELECT learner, digest FROM aliases"):
        known.get(pupil_id, set()).add(digest)
    entries = _without_namesake_numbers(roster.entries)
    clues = [_Clues(salt, entry, roster.system) for entry in entries]
    # Our own results call namesakes by their labels, such as "Sam Lee (2)".
    labelled = {
        each.label: key for key, each in pupils.items() if _NAMESAKE_NUMBER.search(each.label)
    }
    matches = {
        place: labelled.pop(entry.name)
        for place, entry in enumerate(roster.entries)
        if entry.name in labelled
    }
    # A parent with the same name or address must not take a pupil's place.
    for doubted in (False, True):
        waiting = {
            place: clues[place]
            for place, entry in enumerate(entries)
            if place not in matches and bool(entry.doubt) == doubted
        }
        taken = set(matches.values())
        matches |= _match(waiting, {key: known[key] for key in known if key not in taken})
    return [
        (entry, clues[place], pupils.get(matches.get(place, "")))
        for place, entry in enumerate(entries)
    ]


def _without_namesake_numbers(entries: list[Entry]) -> list[Entry]:
    names = [_NAMESAKE_NUMBER.sub("", entry.name) for entry in entries]
    uses = Counter(name.casefold() for name in names)
    return [
        replace(entry, name=name) if uses[name.casefold()] > 1 else entry
        for entry, name in zip(entries, names, strict=True)
    ]


def _match(clues: dict[int, _Clues], known: dict[str, set[str]]) -> dict[int, str]:
    """Pair places in the list with pupils, one to one, going by the surest clues first."""
    uses = Counter(digest for each in clues.values() for digest in each.ids)
    shared = {digest for digest, count in uses.items() if count > 1}  # such as a family's address

    def could_be(listed: _Clues, pupil: set[str]) -> bool:
        """Not if this very system knows the pupil under other ids."""
        return not listed.system & pupil

    tests: list[Callable[[_Clues, set[str]], object]] = [
        lambda listed, pupil: listed.named_ids and listed.named_ids <= pupil,
        lambda listed, pupil: (listed.named_ids & pupil) and (listed.ids & pupil),
        lambda listed, pupil: (listed.ids - shared) & pupil,
        lambda listed, pupil: listed.spelling & pupil and could_be(listed, pupil),
        lambda listed, pupil: listed.name & pupil and could_be(listed, pupil),
    ]
    matches: dict[int, str] = {}
    free = dict(known)
    for fits in tests:
        for place, listed in clues.items():
            if place not in matches:
                found = next((key for key, pupil in free.items() if fits(listed, pupil)), None)
                if found:
                    matches[place] = found
                    del free[found]
    return matches
