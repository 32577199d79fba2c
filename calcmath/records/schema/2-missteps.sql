-- How each deal was first lost, so that losing it again after Undo adds nothing.
CREATE TABLE missteps (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    deal TEXT NOT NULL,
    misstep TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (learner, deal)
) WITHOUT ROWID;
