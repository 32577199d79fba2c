-- Writing and votes. They are neither right nor wrong, so they are kept apart from attempts.
CREATE TABLE contributions (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    topic TEXT NOT NULL,
    item TEXT NOT NULL,
    kind TEXT NOT NULL,
    prompt TEXT NOT NULL,
    text TEXT NOT NULL,
    at REAL NOT NULL,
    id TEXT NOT NULL,
    mark TEXT NOT NULL,
    comment TEXT NOT NULL,
    UNIQUE (learner, id)
);

CREATE INDEX contributions_by_item ON contributions (topic, item);

-- Once a lesson is finished it stays so, whatever is added to it. Version 1 kept no such rows.
CREATE TABLE begun_lessons (
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    topic TEXT NOT NULL,
    finished INTEGER NOT NULL,
    furthest TEXT NOT NULL,
    PRIMARY KEY (learner, topic)
) WITHOUT ROWID;
