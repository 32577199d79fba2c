CREATE TABLE learners (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL DEFAULT ''
);

-- Where a page left off, as JSON that carries its own format number.
CREATE TABLE saves (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (learner, key)
) WITHOUT ROWID;
