"""What the teacher is told about homework files."""

from collections import Counter, defaultdict

from calcmath.classes.collecting import Doubt, Match, Outcome
from calcmath.classes.homework_files import Received
from calcmath.game.words import counted, listed

_MOST_LISTED = 5
_DOUBTS: dict[Doubt, str] = {
    "": "Whose is it?",
    "same_work": "It holds some of the very same work that {pupil} has, so it may be a copy.",
    "same_maker": "Whoever made it also made a file of {pupil}’s, or shares their browser.",
    "second_device": "{pupil} has already handed in, from another device.",
    "not_set": "{pupil} was not set this homework.",
    "unclear": "That name is not enough to be sure.",
    "unknown": "Nobody in this class has that name.",
}


def doubt_in_words(match: Match) -> str:
    return _DOUBTS[match.doubt].format(pupil=match.about and match.about.label)


class Batch:
    """What became of the files that were dropped together."""

    def __init__(self) -> None:
        self._counts: Counter[Outcome] = Counter()
        self._waiting: set[str] = set()
        self._homework: set[str] = set()
        self._copies: list[str] = []
        self._refused: dict[str, list[str]] = defaultdict(list)  # names, by reason

    def note(self, outcome: Outcome, name: str, file: Received, owner: str) -> None:
        self._counts["again" if file.id in self._waiting else outcome] += 1
        if outcome == "waiting":
            self._waiting.add(file.id)
        if outcome == "added":
            self._homework.add(file.homework)
        if outcome == "again" and name != file.file_name:
            self._copies.append(f"{name} is the same file as {file.file_name}, which is {owner}’s.")

    def refuse(self, name: str, reason: str) -> None:
        self._refused[reason].append(name)

    def forget_counts(self) -> None:
        self._counts.clear()

    def lines(self) -> list[str]:
        added, waiting = self._counts["added"], self._counts["waiting"]
        old, spread = self._counts["again"] + self._counts["nothing_new"], len(self._homework)
        counts = {
            f"Added {counted(added, 'file')}.": added and spread < 2,
            f"Added {added} files, to {spread} pieces of homework.": added and spread > 1,
            f"{counted(old, 'file')} held nothing new.": old,
            "Please say whose 1 file is.": waiting == 1,
            f"Please say whose {waiting} files are.": waiting > 1,
        }
        summary = " ".join(text for text, applies in counts.items() if applies)
        refused = [f"Not added: {_some(names)}. {why}" for why, names in self._refused.items()]
        copies = self._copies[:_MOST_LISTED]
        if more := len(self._copies) - len(copies):
            copies.append(f"Other files that are copies: {more}.")
        return [line for line in (summary, *refused, *copies) if line]


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_LISTED
    return listed([*names[:_MOST_LISTED], f"{more} more"] if more > 0 else names)
