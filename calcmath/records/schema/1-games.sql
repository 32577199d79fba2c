-- One row for each deal under each rule set, so that no game counts twice.
CREATE TABLE games (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    rules TEXT NOT NULL,
    deal INTEGER NOT NULL,
    result INTEGER NOT NULL,
    played_at REAL NOT NULL,
    PRIMARY KEY (learner, rules, deal)
) WITHOUT ROWID;
