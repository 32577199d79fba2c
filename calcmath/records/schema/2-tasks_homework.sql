-- A list with a due date, such as 2027-01-08, is homework.
ALTER TABLE task_lists ADD COLUMN due TEXT NOT NULL DEFAULT '';

-- The files that a teacher has been sent. `learner` is NULL until it is known whose one is.
CREATE TABLE homework_files (
    id TEXT PRIMARY KEY,
    list TEXT NOT NULL REFERENCES task_lists (id) ON DELETE CASCADE,
    learner TEXT REFERENCES learners (id) ON DELETE CASCADE,
    file_name TEXT NOT NULL,
    received_on TEXT NOT NULL,
    name TEXT NOT NULL,
    maker TEXT NOT NULL,
    made_on TEXT NOT NULL,
    -- The order in which files were merged, and as JSON what each changed, so that it can be undone.
    turn INTEGER NOT NULL DEFAULT 0,
    changes TEXT NOT NULL DEFAULT '',
    content BLOB NOT NULL
);

CREATE INDEX homework_files_by_list ON homework_files (list);
