"""A temporary folder that goes when the program ends, or after a kill at its next start."""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = "calcmath-"
_LOCK = "in-use.lock"
_MARK = "remove-when-unlocked"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    _remove_abandoned()
    with (
        tempfile.TemporaryDirectory(prefix=_PREFIX, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, _LOCK)),
    ):
        # Only now, so that a program starting beside this one cannot find it unlocked.
        Path(name, _MARK).touch()
        yield Path(name)


def _remove_abandoned() -> None:
    """The system frees a lock however its program ends."""
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError):  # It is in use, or another user's.
            if not folder.is_symlink() and (folder / _MARK).exists():
                with FileLock(folder / _LOCK, blocking=False):
                    pass
                shutil.rmtree(folder, ignore_errors=True)
