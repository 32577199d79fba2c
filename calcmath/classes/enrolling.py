"""Adding a class list to a class, so that nobody who is there already is added again."""

from collections import Counter, defaultdict
from collections.abc import Callable
from hashlib import sha256

from calcmath.classes.entries import Entry, Roster
from calcmath.classes.names import folded
from calcmath.classes.pupils import add_pupil, pupils_of
from calcmath.classes.store import SchoolClass
from calcmath.game.words import counted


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


def enrol(school_class: SchoolClass, roster: Roster) -> list[str]:
    """Add all of the new pupils or none. Returns what to tell the teacher."""
    with school_class.database.transaction() as connection:
        salt, pupils = school_class.settings.salt, pupils_of(school_class)
        names = {pupil.id: pupil.name for pupil in pupils}
        known = defaultdict(set, {key: _Clues(salt, Entry(names[key])).everything for key in names})
        for pupil_id, digest in connection.execute("SELECT learner, digest FROM aliases"):
            known[pupil_id].add(digest)
        clues = [_Clues(salt, entry, roster.system) for entry in roster.entries]
        matches, notes = _match(clues, known), []
        for place, entry in enumerate(roster.entries):
            pupil_id = matches.get(place) or add_pupil(school_class, entry.name)
            if place not in matches and folded(entry.name) in map(folded, names.values()):
                notes.append(f"Added another pupil called {entry.name}.")
            elif place in matches and not clues[place].name & known[pupil_id]:
                notes.append(f"{entry.name} is already in the class as {names[pupil_id]}.")
            connection.executemany(
                "INSERT OR IGNORE INTO aliases VALUES (?, ?)",
                [(pupil_id, digest) for digest in clues[place].everything],
            )
        # A latecomer's name, added alone, is not a class list.
        if len(roster.entries) > 1:
            school_class.change(typed_names=False)
    added = len(roster.entries) - len(matches)
    already = f" {len(matches)} {'was' if len(matches) == 1 else 'were'} there already."
    return [f"Added {counted(added, 'pupil')}.{already if matches else ''}", *notes, *roster.notes]


def _match(clues: list[_Clues], known: dict[str, set[str]]) -> dict[int, str]:
    """Pair places in the list with pupils, one to one, going by the surest clues first."""
    uses = Counter(digest for each in clues for digest in each.ids)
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
        for place, listed in enumerate(clues):
            if place not in matches:
                found = next((key for key, pupil in free.items() if fits(listed, pupil)), None)
                if found:
                    matches[place] = found
                    del free[found]
    return matches
