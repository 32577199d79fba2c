"""What the teacher is told about class lists and files, on their page and by the commands."""

from calcmath.classes.lists.enrolling import Candidate
from calcmath.classes.lists.entries import Doubt, Roster
from calcmath.classes.pupils import Pupil
from calcmath.records.progress_file import ProgressFile
from calcmath.records.progress_tables import Amount

_DOUBTS: dict[Doubt, str] = {
    "title": "Looks like a title",
    "other_role": "Marked “{role}” in the list",
    "to_be_deleted": "Marked for deletion in the list",
    "no_role": "May be an adult",
}


def remark_on(candidate: Candidate) -> str:
    entry, known_as = candidate
    if known_as == entry.name:
        return "Already in the class"
    if known_as:
        return f"Already in the class as {known_as}"
    if entry.doubt:
        return _DOUBTS[entry.doubt].format(role=entry.role)
    return f"Read from “{entry.turned_from}”" if entry.turned_from else ""


def cautions_on(roster: Roster) -> list[str]:
    cautions = []
    if any(entry.turned_from for entry in roster.entries):
        cautions.append(
            "A line with a comma is read as one pupil, last name first. "
            "Two pupils need a line each."
        )
    if any(entry.doubt == "no_role" for entry in roster.entries):
        cautions.append(
            "This list does not say who is a pupil, so anyone with nothing under “grades” may be "
            "an adult. A column headed “Role”, with “student” or “teacher” in it, would settle it."
        )
    if roster.first_names_only:
        cautions.append("No column is headed “Last name”, so these are first names only.")
    return cautions


def about_file(file: ProgressFile) -> str:
    if file.name:
        return f"This file has the name {file.name:.80}, and holds {file.amount}."
    return f"This file has no name in it, and holds {file.amount}."


def handed_in(pupil: Pupil, file: ProgressFile, merged: Amount) -> str:
    source = f"the file of {file.name:.80}" if file.name else "that file"
    if not merged:
        return f"{pupil.label} already has everything in {source}."
    return f"Added {merged} to {pupil.label}’s work, from {source}."
