"""The tables of a class's store. `docs/reference/kept-data.md` describes them."""

VERSION = 1

SCHEMA = """
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    number INTEGER NOT NULL,
    game TEXT NOT NULL,
    takes_names INTEGER NOT NULL,
    has_begun INTEGER NOT NULL,
    is_over INTEGER NOT NULL,
    is_paused INTEGER NOT NULL,
    is_locked INTEGER NOT NULL,
    pace INTEGER NOT NULL,
    record TEXT NOT NULL
);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    token_digest TEXT NOT NULL UNIQUE,
    room TEXT REFERENCES rooms(code) ON DELETE SET NULL
);
CREATE TABLE seats (
    room TEXT NOT NULL REFERENCES rooms(code) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    pupil INTEGER REFERENCES pupils(id) ON DELETE SET NULL,
    by_bot INTEGER NOT NULL,
    PRIMARY KEY (room, seat),
    UNIQUE (pupil, room)
);
CREATE TABLE refusals (
    game TEXT NOT NULL,
    rule TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (game, rule)
);
CREATE TABLE assignments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    title TEXT NOT NULL,
    plan TEXT NOT NULL,
    is_open INTEGER NOT NULL,
    number INTEGER NOT NULL,
    is_revealed INTEGER NOT NULL
);
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    assignment INTEGER NOT NULL REFERENCES assignments(id) ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils(id) ON DELETE CASCADE,
    item TEXT NOT NULL,
    place INTEGER,
    topic TEXT NOT NULL,
    question TEXT NOT NULL,
    answer TEXT NOT NULL,
    is_right INTEGER NOT NULL,
    rule TEXT NOT NULL
);
CREATE INDEX answers_of_a_pupil ON answers (pupil, assignment);
CREATE INDEX answers_to_an_item ON answers (assignment, item);
"""
