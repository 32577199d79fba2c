"""Simulated learners, who learn and forget by a model that practice knows nothing about.

A learner answers from memory or, failing that, works the answer out.

- Memory follows ACT-R with spacing (after Pavlik and Anderson, 2005): every meeting with a fact
  leaves a trace that fades as a power of time, and faster if the fact was fresh in mind.
- Working out is a chain of operations, each of which can go wrong. An operation improves by the
  power law of practice, whichever skill exercises it, and rusts a little every night.

There are no ratings, no FSRS and none of the skills' own difficulties here. A question teaches
the same whether it was easy or hard, so a success rate of 75% has no built-in advantage.
"""

from math import exp, log

DECAY, SPACING, THRESHOLD, NOISE = 0.177, 0.217, -0.704, 0.255
NIGHT = 24 * 3600 * 0.025  # seconds: little interferes with a memory between sessions
SECONDS_A_QUESTION = 10
SLIP = 0.02
RUST = 0.02  # the share of practice that is lost each night
KINDS = {"weak": 3.0, "average": 1.3, "strong": 0.55}  # how error-prone each begins
HAZARDS = {
    "add": 0.06,
    "subtract": 0.10,
    "multiply": 0.20,
    "lap": 0.18,
    "divide": 0.25,
    "picture": 0.04,
    "clock": 0.10,
    "factor": 0.15,
}


def operations(fact):
    """How much of each operation it takes to work a fact out."""
    match fact.skill.removeprefix("other-"), fact.numbers:
        case "times-tables", (low, high):
            return {"multiply": 0.1 if {low, high} & {1, 10} else low * high / 30}
        case "remainders", (total, size):
            return {"lap": total // size, "subtract": 1}
        case "fill-the-sum", (top, step, blank):
            return {"add": step / 3, "lap": top + step > 13, "subtract": 2 * (blank < 2)}
        case "working-steps", (size,):
            return {"factor": size / 2, "clock": 1}
        case "previous-card", (card, step, size):
            work = {"subtract": step / 3, "lap": card <= step}
        case "which-card", (number, step, size):
            card = (number * step - 1) % size + 1
            work = {"multiply": number * step / 30, "lap": (number * step - 1) // size}
        case "which-place", (card, step, size):
            laps = next(laps for laps in range(step) if (card + laps * size) % step == 0)
            work = {"divide": 1 + laps / 2, "lap": laps}
        case _, (card, step, size):
            work = {"add": step / 3, "lap": card + step > size}
    return {**work, "picture": size == 13 and card in (1, 11, 12, 13), "clock": size != 13}


class SimulatedLearner:
    def __init__(self, kind, facts, rng):
        self._rng = rng
        self._now = 0.0
        self._hazards = {
            name: hazard * KINDS[kind] * rng.lognormvariate(0, 0.4)
            for name, hazard in HAZARDS.items()
        }
        self._practice = dict.fromkeys(HAZARDS, 0.0)
        self._work = {fact: {k: v for k, v in operations(fact).items() if v} for fact in facts}
        self._quirk = {fact: rng.lognormvariate(0, 0.5) for fact in facts}
        self._traces = {fact: [] for fact in facts}

    def chance(self, fact):
        strength = self._strength(fact)
        recalled = 1 / (1 + exp((THRESHOLD - log(strength)) / NOISE)) if strength else 0
        hazard = self._quirk[fact] * sum(
            amount * self._hazards[name] * (1 + self._practice[name] / 30) ** -0.5
            for name, amount in self._work[fact].items()
        )
        return (1 - SLIP) * (recalled + (1 - recalled) * exp(-hazard))

    def answers(self, fact):
        """Whether the first try is right. Either way, the learner ends by seeing the answer."""
        right = self._rng.random() < self.chance(fact)
        self._traces[fact].append((self._now, SPACING * self._strength(fact) + DECAY))
        for name in self._work[fact]:
            self._practice[name] += 1
        self._now += SECONDS_A_QUESTION
        return right

    def sleep(self):
        self._now += NIGHT
        self._practice = {name: done * (1 - RUST) for name, done in self._practice.items()}

    def _strength(self, fact):
        return sum((self._now - met) ** -decay for met, decay in self._traces[fact])
