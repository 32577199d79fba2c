import shutil
import sqlite3
from contextlib import closing

import psutil
import pytest

from tests.pupils import Pupil
from tests.servers import Calcmath, wait_until

GAME = "play?deal=7"


@pytest.fixture(scope="module")
def unlucky(tmp_path_factory):
    with Calcmath(tmp_path_factory.mktemp("unlucky")) as server:
        yield server


@pytest.fixture
def records(unlucky):
    """A new file of records that holds one game, and that no kernel has open."""
    if unlucky.home.is_file():
        unlucky.home.unlink()
    shutil.rmtree(unlucky.home, ignore_errors=True)
    with Pupil(unlucky.url).open(GAME) as tab:
        tab.act("move", move="H-W1")
    wait_until(lambda: not (unlucky.home / "home.sqlite-wal").exists())
    return unlucky.home / "home.sqlite"


def overwrite(file, offset, content):
    with file.open("r+b") as opened:
        opened.seek(offset)
        opened.write(content)


def damage_the_header(file):
    overwrite(file, 0, b"not a database at all")


def damage_the_saved_games(file):
    with closing(sqlite3.connect(file)) as database:
        [(size,)] = database.execute("PRAGMA page_size")
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'saves'")
    overwrite(file, (page - 1) * size, b"\xff" * size)


def make_read_only(file):
    # SQLite's own switch, because a file's permissions do not stop root.
    overwrite(file, 18, b"\x03")


def take_the_folder_away(file):
    shutil.rmtree(file.parent)
    file.parent.touch()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage_the_header, "damaged"),
        (damage_the_saved_games, "damaged"),
        (make_read_only, "read-only"),
        (take_the_folder_away, "its folder"),
    ],
)
def test_without_its_records_the_game_plays_from_memory_and_says_why(
    unlucky, records, spoil, cause
):
    spoil(records)
    with Pupil(unlucky.url).open(GAME) as tab:
        assert cause in tab.greeting["notice"]
        assert "will not be kept" in tab.greeting["notice"]
        assert tab.act("move", move="H-W1")["moves"] == 1


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="Needs a limit on file size.")
def test_a_full_disk_is_reported_and_the_game_is_saved_once_there_is_room(unlucky, records):
    pupil = Pupil(unlucky.url)

    def leave_room(size):
        for kernel in unlucky.kernels():
            kernel.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    with pupil.open(GAME) as tab:
        leave_room(0)
        tab.send({"action": "move", "move": "H-W1"})
        assert "disk is full" in tab.wait_for("view")["data"]["content"]["trouble"]
        tab.wait_for("done")
        leave_room(psutil.RLIM_INFINITY)
        tab.act("move", move="H-W2")
    with pupil.open(GAME) as tab:
        assert tab.shown["moves"] == 2
