-- Everything that one family keeps. The checks are what lets a snapshot tell that a row is damaged.
PRAGMA application_id = 0x4A4D6F74;  -- "JMot"
PRAGMA user_version = 1;

-- A setting that has no row is at its default.
CREATE TABLE settings (
    name  TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL CHECK (json_valid(value))
);

-- No row is ever erased, because the logs hold its id.
CREATE TABLE players (
    id            TEXT NOT NULL PRIMARY KEY CHECK (id != ''),
    name          TEXT NOT NULL,
    robot         TEXT CHECK (robot IN ('beginner', 'casual', 'strong', 'perfect')),
    -- Their helping hand when they last sat down.
    extra_seconds INTEGER NOT NULL,
    boost         INTEGER NOT NULL CHECK (boost IN (0, 1, 2)),
    young         INTEGER NOT NULL,
    -- The player whose games these now are, or blank. That one is never merged too.
    merged_into   TEXT NOT NULL,
    deleted       INTEGER NOT NULL,
    -- Rises with each seating. Those who have the highest were last at the table, in these places.
    seen          INTEGER NOT NULL,
    place         INTEGER,
    emblem        TEXT NOT NULL
);

-- One course of a game. A game has two only if it was played on in two places.
CREATE TABLE games (
    evening  TEXT NOT NULL,
    number   INTEGER NOT NULL,
    id       TEXT NOT NULL,
    -- The order of play. It is the second at which the game began or, if that is not higher than
    -- every other, the next number: so it never goes back, and two computers' games interleave.
    sequence INTEGER NOT NULL,
    -- Rises as games are played at this computer. The start screen offers the highest.
    recency  INTEGER NOT NULL,
    removed  INTEGER NOT NULL,
    -- When it was last written, in seconds since 1970. Only a backup of 1.0 or 1.1 is judged by it.
    written  INTEGER NOT NULL,

    -- What the record book and the start screen ask for. All of it follows from the log.
    started  TEXT NOT NULL,
    day      TEXT NOT NULL,  -- the date of a game of the day, or blank
    seed     TEXT NOT NULL,
    dice     TEXT NOT NULL,
    language TEXT NOT NULL,
    begun    INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    rounds   INTEGER NOT NULL,
    moves    INTEGER NOT NULL,
    features TEXT NOT NULL,  -- separated by spaces
    people   TEXT NOT NULL,  -- the ids of the people who have a column, likewise
    sheets   TEXT NOT NULL CHECK (json_valid(sheets)),

    -- Eight hexadecimal digits for each revision. A copy is later if its trail continues another's.
    trail    TEXT NOT NULL,
    log      TEXT NOT NULL CHECK (json_valid(log)),
    UNIQUE (evening, number)
);
CREATE INDEX games_by_id ON games (id);
CREATE INDEX games_by_day ON games (day);
CREATE INDEX games_by_seed ON games (seed);
CREATE INDEX games_by_sequence ON games (sequence);
CREATE INDEX games_by_recency ON games (recency, sequence);

-- The house dictionary of each word language.
CREATE TABLE rulings (
    language TEXT NOT NULL,
    spelling TEXT NOT NULL,
    kind     TEXT NOT NULL CHECK (
        kind IN ('word', 'animal', 'city', 'food', 'body', 'job', 'name', 'country')
    ),
    accepted INTEGER NOT NULL,
    UNIQUE (language, spelling, kind)
);

-- The family's own sets of dice.
CREATE TABLE dice (
    name     TEXT NOT NULL PRIMARY KEY,
    language TEXT NOT NULL,
    faces    TEXT NOT NULL CHECK (json_valid(faces))
);

-- The phones that have been let in, by the SHA-256 of their token.
CREATE TABLE phones (
    digest      TEXT NOT NULL PRIMARY KEY,
    player      TEXT NOT NULL,
    seen        INTEGER NOT NULL,
    new_to_seat INTEGER NOT NULL,
    -- What was done to its word, or to its seat, that it has yet to show.
    notice      TEXT NOT NULL
);
