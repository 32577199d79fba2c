ALTER TABLE class RENAME COLUMN slips TO passcode_slips;

-- True of one class at most: the one that `calcmath class serve` carries on with.
ALTER TABLE class ADD COLUMN last_served INTEGER NOT NULL DEFAULT 0;

-- True from a pupil's first joining until they say that they have written their passcode down.
ALTER TABLE sessions ADD COLUMN shows_passcode INTEGER NOT NULL DEFAULT 0;
