"""Which facts a class knows, by the same estimates that each pupil sees of their own."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from calcmath.learn.mastery import Mastery, Standing
from calcmath.learn.skills import Fact
from calcmath.records.classes.lesson_work import CommonError, Miss, common_errors
from calcmath.records.classes.pupils import Pupil
from calcmath.records.progress import Progress

RECENT_DAYS = 7


class ClassFacts:
    """Keep one, and each look reads only the answers that are new."""

    def __init__(self) -> None:
        self._progress: dict[str, Progress] = {}
        self._latest: dict[str, float | None] = {}

    def mastery(self, pupil: Pupil) -> Mastery:
        latest = pupil.learner.database.execute(
            "SELECT max(at) FROM attempts WHERE learner = ?", [pupil.id]
        )[0][0]
        if pupil.id not in self._progress:
            self._progress[pupil.id] = Progress(pupil.learner)
        elif latest != self._latest[pupil.id]:
            self._progress[pupil.id].catch_up()
        self._latest[pupil.id] = latest
        return self._progress[pupil.id].mastery

    def standings(self, pupils: Sequence[Pupil]) -> dict[Fact, dict[Standing, list[str]]]:
        """For each fact that anyone has tried, the ids of the pupils who stand each way."""
        standings: dict[Fact, dict[Standing, list[str]]] = defaultdict(lambda: defaultdict(list))
        for pupil in pupils:
            mastery = self.mastery(pupil)
            for fact in mastery.facts:
                standings[fact][mastery.standing(fact)].append(pupil.id)
        return standings


def class_standing(pupils: Mapping[Standing, list[str]]) -> Standing:
    """Of those who have tried a fact: a third last missed it, or two thirds know it, or neither."""
    tried = sum(map(len, pupils.values()))
    if 3 * len(pupils.get(Standing.TRICKY, ())) >= tried:
        return Standing.TRICKY
    is_known = 3 * len(pupils.get(Standing.KNOWN, ())) >= 2 * tried
    return Standing.KNOWN if is_known else Standing.GROWING


def recent_errors(pupils: Sequence[Pupil], now: float) -> list[CommonError]:
    # The plus keeps SQLite to the index by time, which holds only the week's rows.
    return common_errors(
        Miss(*row)
        for pupil in pupils
        for row in pupil.learner.database.execute(
            """SELECT learner, prompt, answer, mistake FROM attempts WHERE learner = ? AND at > ?
            AND +source != 'lesson' AND NOT correct AND answer != ''""",
            [pupil.id, now - RECENT_DAYS * 86_400],
        )
    )
