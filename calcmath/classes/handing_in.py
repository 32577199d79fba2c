"""Merging a progress file from home into a pupil's work."""

from calcmath.classes.pupils import Pupil, claim
from calcmath.game.words import counted
from calcmath.records.progress_file import ProgressFile, merge_progress


def hand_in(pupil: Pupil, file: ProgressFile) -> str:
    """Returns what to tell the teacher."""
    claim(pupil)
    merged = merge_progress(pupil.learner, file)
    source = f"the file of {file.name:.80}" if file.name else "that file"
    if not any(merged):
        return f"{pupil.label} already has everything in {source}."
    news = f"{counted(merged.attempts, 'answer')} and {counted(merged.games, 'game')}"
    return f"Added {news} to {pupil.label}’s work, from {source}."
