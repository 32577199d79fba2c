-- Every answer ever given. Rows are only added; progress and reports are derived from them.
CREATE TABLE attempts (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    source TEXT NOT NULL,
    topic TEXT NOT NULL,
    item TEXT NOT NULL,
    answer TEXT NOT NULL,
    correct INTEGER NOT NULL,
    mistake TEXT NOT NULL,
    hints INTEGER NOT NULL,
    prompt TEXT NOT NULL,
    at REAL NOT NULL,
    id TEXT NOT NULL,
    UNIQUE (learner, id)
);

-- These cover the usual summaries, which therefore never read the table itself.
CREATE INDEX attempts_by_item ON attempts (learner, source, topic, item, correct, answer, at);

CREATE INDEX attempts_by_topic ON attempts (source, topic, item, correct);

CREATE INDEX attempts_by_time ON attempts (learner, at);
