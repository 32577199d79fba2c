-- Goes up whenever something is stored that pupils' open pages should show.
ALTER TABLE class ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;

-- How the teacher is pacing a lesson or a quiz. Questions are named by their ids, or '' for none.
CREATE TABLE paces (
    topic TEXT PRIMARY KEY,
    brought_to TEXT NOT NULL,
    brought_at REAL NOT NULL,
    held_after TEXT NOT NULL
) WITHOUT ROWID;
