-- Tables that play the same scenario share one copy of it.
CREATE TABLE scenarios (
    digest TEXT PRIMARY KEY,
    document TEXT NOT NULL
);

CREATE TABLE tables (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    digest TEXT NOT NULL REFERENCES scenarios,
    options TEXT NOT NULL,
    rules_revision INTEGER NOT NULL,
    roster TEXT NOT NULL, -- Seats, tokens and standing answers
    creator TEXT NOT NULL -- An address; empty for the server's own user
);
CREATE INDEX tables_by_creator ON tables (creator);
CREATE INDEX tables_by_digest ON tables (digest);

-- What the list of games shows, so that listing replays nothing.
CREATE TABLE progress (
    key INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    summary TEXT NOT NULL,
    updated INTEGER NOT NULL
);

CREATE TABLE steps (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    position INTEGER NOT NULL,
    text TEXT NOT NULL,
    automatic INTEGER NOT NULL, -- Chance, a bot or a standing answer
    PRIMARY KEY (key, position)
) WITHOUT ROWID;

CREATE TABLE chat (
    key INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,
    PRIMARY KEY (key, number)
) WITHOUT ROWID;
