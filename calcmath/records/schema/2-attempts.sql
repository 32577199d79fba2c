-- Progress files of version 1 are brought up to date by this file too.

-- A learner's attempts are ordered by this, and then by rowid. See `record_attempts`.
ALTER TABLE attempts ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0;

ALTER TABLE attempts ADD COLUMN retry INTEGER NOT NULL DEFAULT 0;

ALTER TABLE attempts ADD COLUMN reply TEXT NOT NULL DEFAULT '';

ALTER TABLE attempts ADD COLUMN variant TEXT NOT NULL DEFAULT '';

UPDATE attempts SET sequence = CAST(at * 1000 AS INTEGER);

CREATE INDEX attempts_in_order ON attempts (learner, sequence);

-- In a lesson, a retry is whatever followed a wrong answer to the same question.
UPDATE attempts SET retry = 1 WHERE rowid IN (
    SELECT number FROM (
        SELECT rowid AS number, lag(NOT correct AND answer != '')
            OVER (PARTITION BY learner, topic, item ORDER BY at, rowid) AS follows_miss
        FROM attempts WHERE source = 'lesson'
    ) WHERE follows_miss
);

-- Elsewhere a question had two tries, and version 1 took them to be within ten minutes.
UPDATE attempts SET retry = 1 WHERE rowid IN (
    SELECT number FROM (
        SELECT number, row_number() OVER (PARTITION BY learner, run ORDER BY at, number) AS place
        FROM (
            SELECT *, sum(follows_miss IS NOT 1)
                OVER (PARTITION BY learner ORDER BY at, number) AS run
            FROM (
                SELECT rowid AS number, learner, source, at,
                    lag(NOT correct AND answer != '') OVER earlier
                    AND lag(source || ' ' || topic || ' ' || item) OVER earlier
                        = source || ' ' || topic || ' ' || item
                    AND at - lag(at) OVER earlier <= 600 AS follows_miss
                FROM attempts WINDOW earlier AS (PARTITION BY learner ORDER BY at, rowid)
            )
        ) WHERE source != 'lesson'
    ) WHERE place % 2 = 0
);

-- `mistake` held an English name, or a teacher's own reply. It now holds an id.
UPDATE attempts SET reply = mistake, mistake = CASE mistake
    WHEN '0 for the king' THEN 'zero-for-king'
    WHEN '0 for the last place' THEN 'zero-for-last-place'
    WHEN '0 for the top of the clock' THEN 'zero-for-top'
    WHEN 'added instead of multiplying' THEN 'added-for-times'
    WHEN 'added to find a gap' THEN 'added-for-gap'
    WHEN 'counted the starting place' THEN 'counted-start'
    WHEN 'forgot to divide' THEN 'not-divided'
    WHEN 'missed some' THEN 'too-few'
    WHEN 'multiplied instead of dividing' THEN 'times-for-divide'
    WHEN 'one card out' THEN 'card-out'
    WHEN 'one place out' THEN 'place-out'
    WHEN 'one step out in the table' THEN 'step-out'
    WHEN 'out by one' THEN 'one-out'
    WHEN 'out of order' THEN 'misordered'
    WHEN 'picked too many' THEN 'too-many'
    WHEN 'quotient for remainder' THEN 'quotient'
    WHEN 'step shares a factor' THEN 'shared-factor'
    WHEN 'stopped too soon' THEN 'stopped-early'
    WHEN 'went the wrong way' THEN 'wrong-way'
    WHEN 'forgot to take away ' || CAST(substr(mistake, 21) AS INTEGER)
        THEN 'lap-not-taken:' || substr(mistake, 21)
    WHEN 'forgot to add ' || CAST(substr(mistake, 15) AS INTEGER)
        THEN 'lap-not-added:' || substr(mistake, 15)
    WHEN 'took away ' || CAST(substr(mistake, 11) AS INTEGER)
        THEN 'short-lap:' || substr(mistake, 11)
    WHEN CAST(mistake AS INTEGER) || ' for remainder 0'
        THEN 'divisor-for-zero:' || CAST(mistake AS INTEGER)
    ELSE 'own'
END WHERE mistake != '';

UPDATE attempts SET reply = '' WHERE mistake NOT IN ('', 'own');

-- Answers that got the same reply share an id, until their lesson is next opened and marks them.
CREATE TEMP TABLE own_replies AS
SELECT topic, item, reply, 'own:=' || min(answer) AS id FROM attempts
WHERE mistake = 'own' GROUP BY topic, item, reply;

CREATE INDEX own_replies_by_reply ON own_replies (topic, item, reply);

UPDATE attempts SET mistake = (
    SELECT id FROM own_replies AS own
    WHERE own.topic = attempts.topic AND own.item = attempts.item AND own.reply = attempts.reply
) WHERE mistake = 'own';

DROP TABLE own_replies;
