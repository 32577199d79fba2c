import sqlite3
from contextlib import closing

import pytest

from calcmath.records import database as storage
from calcmath.records.database import SCHEMA_VERSION, Database, StorageError
from calcmath.records.learner import Learner


@pytest.fixture
def path(tmp_path):
    return tmp_path / "records.sqlite"


def test_what_is_kept_is_there_for_the_next_connection(path):
    Learner.enrolled(Database(path), "ada").keep("page", "here")
    reopened = Database(path)
    assert Learner.enrolled(reopened, "ada").load("page") == "here"
    assert Learner.enrolled(reopened, "ben").load("page") is None
    assert reopened.execute("PRAGMA journal_mode") == [("wal",)]


def test_a_failed_transaction_stores_nothing(path):
    learner = Learner.enrolled(Database(path), "ada")
    with pytest.raises(ZeroDivisionError), learner.database.transaction():
        learner.keep("page", "half")
        raise ZeroDivisionError
    assert learner.load("page") is None


def test_a_file_from_a_newer_release_is_refused_and_left_alone(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(f"PRAGMA user_version = {SCHEMA_VERSION + 1}")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer calcmath"):
        Database(path)
    assert path.read_bytes() == before


def test_a_damaged_file_is_named_and_left_alone(path):
    path.write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match=r"records\.sqlite cannot be used: it is damaged"):
        Database(path)
    assert path.read_bytes() == b"not a database" * 100


def test_a_full_disk_is_named(path):
    learner = Learner.enrolled(Database(path), "ada")
    learner.database.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="the disk is full"):
        learner.keep("page", "x" * 100_000)


def test_a_later_schema_is_applied_to_an_older_file(path, tmp_path, monkeypatch):
    Learner.enrolled(Database(path), "ada")
    change = "ALTER TABLE learners ADD COLUMN year INTEGER DEFAULT 6;\n"
    (tmp_path / f"{SCHEMA_VERSION + 1}-years.sql").write_text(change, encoding="utf-8")
    monkeypatch.setattr(storage, "_SCHEMA_FOLDER", tmp_path)
    monkeypatch.setattr(storage, "SCHEMA_VERSION", SCHEMA_VERSION + 1)
    assert Database(path).execute("SELECT id, year FROM learners") == [("ada", 6)]
