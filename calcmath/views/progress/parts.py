"""What the practice and progress pages both show: the person, their week and their skills."""

from datetime import date
from pathlib import Path
from typing import Any

from calcmath.learn.skills import GROUPS, SKILLS, Skill
from calcmath.records.people import name_of
from calcmath.records.progress import Progress, streak
from calcmath.views.visit import Visit

PART_STYLES = Path(__file__).with_name("parts.css")
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_LEVEL_WORDS = ((90, "Strong"), (75, "Good"), (55, "Getting there"), (0, "Just starting"))
_QUESTIONS_TO_JUDGE = 3


def in_class(visit: Visit) -> bool:
    """A pupil's name and records are the teacher's to change."""
    return bool(visit.facts.get("in_class"))


def link(visit: Visit, route: str) -> str | None:
    """JupyterLab has no pages to link to."""
    return visit.base_url + route if visit.in_app else None


def person(visit: Visit) -> dict[str, Any]:
    may_switch = visit.learner.database.path and not in_class(visit)
    return {
        "name": name_of(visit.learner),
        "switch": link(visit, f"people?from={visit.page}") if may_switch else None,
    }


def week(progress: Progress) -> dict[str, Any]:
    today, active = date.today().toordinal(), progress.active_days()
    return {
        "streak": streak(active, today),
        "days": [
            {"name": _WEEKDAYS[date.fromordinal(day).weekday()], "active": day in active}
            for day in range(today - 6, today + 1)
        ],
    }


def skill_level(progress: Progress, skill: Skill) -> dict[str, Any]:
    asked = progress.mastery.skills[skill.name].asked
    level = round(100 * progress.mastery.level(skill.name))
    word = next(word for least, word in _LEVEL_WORDS if level >= least)
    if asked < _QUESTIONS_TO_JUDGE:
        word = "Begun" if asked else "New"
    return {
        "name": skill.name,
        "title": skill.title,
        "level": level if asked else None,
        "word": word,
    }


def skill_groups(progress: Progress) -> list[dict[str, Any]]:
    return [
        {
            "title": group,
            "skills": [
                skill_level(progress, each) for each in SKILLS.values() if each.group == group
            ],
        }
        for group in GROUPS
    ]
