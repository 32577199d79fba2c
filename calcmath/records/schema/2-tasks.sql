-- Tasks that were given together. `set_at` is 0 for as long as the list is only prepared.
CREATE TABLE task_lists (
    id TEXT PRIMARY KEY,
    for_everyone INTEGER NOT NULL,
    set_at REAL NOT NULL,
    ends_at REAL NOT NULL
);

CREATE INDEX task_lists_by_end ON task_lists (ends_at);

-- Whom a list is for, unless it is for everyone.
CREATE TABLE task_takers (
    list TEXT NOT NULL REFERENCES task_lists (id) ON DELETE CASCADE,
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    PRIMARY KEY (list, learner)
) WITHOUT ROWID;

-- In the order of their rows. `subject` is quoted, as in an address.
CREATE TABLE tasks (
    id TEXT PRIMARY KEY,
    list TEXT NOT NULL REFERENCES task_lists (id) ON DELETE CASCADE,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    number INTEGER NOT NULL,
    rules TEXT NOT NULL DEFAULT '{}',
    help TEXT NOT NULL,
    released INTEGER NOT NULL DEFAULT 0,
    sent_at REAL NOT NULL DEFAULT 0
);

CREATE INDEX tasks_by_list ON tasks (list);

CREATE INDEX tasks_by_subject ON tasks (kind, subject);

-- How a learner has done at a task. A lesson's or a quiz's result is in the attempts instead.
CREATE TABLE task_work (
    task TEXT NOT NULL REFERENCES tasks (id) ON DELETE CASCADE,
    learner TEXT NOT NULL REFERENCES learners (id) ON DELETE CASCADE,
    finished INTEGER NOT NULL,
    score INTEGER NOT NULL,
    out_of INTEGER NOT NULL,
    helped INTEGER NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (task, learner)
) WITHOUT ROWID;

-- Lessons that are off a class's menu until they are set.
CREATE TABLE hidden_lessons (
    name TEXT PRIMARY KEY,
    hidden_at REAL NOT NULL
) WITHOUT ROWID;

-- For the parent's report.
ALTER TABLE pupils ADD COLUMN comment TEXT NOT NULL DEFAULT '';

-- Version 1 kept the route to which everyone was last sent, for two hours.
INSERT INTO task_lists SELECT 'sent', 1, sent_at, sent_at + 7200 FROM class WHERE task != '';

INSERT INTO tasks (id, list, kind, subject, number, help, sent_at)
SELECT 'sent', 'sent', 'lesson', substr(task, 9), 0, '', sent_at
FROM class WHERE task GLOB 'lessons/*'
UNION ALL
SELECT 'sent', 'sent', 'practice', substr(task, 16), 0, '', sent_at
FROM class WHERE task GLOB 'practice[?]skill=*'
UNION ALL
SELECT 'sent', 'sent', 'deal', '', CAST(substr(task, 11) AS INTEGER),
    substr(task, instr(task, '&help=') + 6), sent_at
FROM class WHERE task GLOB 'play[?]deal=*';

-- Nothing reads these now. They stay, since SQLite cannot drop a column before 3.35.
UPDATE class SET task = '', task_title = '', sent_at = 0;
