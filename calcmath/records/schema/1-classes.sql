-- A class is a file of its own with the same tables as at home, where these stay empty.
CREATE TABLE class (
    name TEXT NOT NULL,
    code TEXT NOT NULL,
    salt TEXT NOT NULL,
    typed_names INTEGER NOT NULL DEFAULT 1,
    slips INTEGER NOT NULL DEFAULT 0,
    hide_names INTEGER NOT NULL DEFAULT 0,
    paused INTEGER NOT NULL DEFAULT 0,
    task TEXT NOT NULL DEFAULT '',
    task_title TEXT NOT NULL DEFAULT '',
    sent_at REAL NOT NULL DEFAULT 0
);

-- The teacher is a learner too, but not a pupil.
CREATE TABLE pupils (
    place INTEGER PRIMARY KEY,
    learner TEXT NOT NULL UNIQUE REFERENCES learners (id) ON DELETE CASCADE,
    passcode TEXT NOT NULL,
    claimed INTEGER NOT NULL DEFAULT 0
);

-- Salted hashes of what class lists have called a pupil, so that a later list doubles nobody.
CREATE TABLE aliases (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    digest TEXT NOT NULL,
    PRIMARY KEY (learner, digest)
) WITHOUT ROWID;

-- One for each browser that has joined, under the hash of its cookie.
CREATE TABLE sessions (
    digest TEXT PRIMARY KEY,
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    ends_at REAL NOT NULL
) WITHOUT ROWID;
