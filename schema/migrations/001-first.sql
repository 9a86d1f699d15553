-- Digests are SHA-256 in hex. Times are seconds since 1970. A side is named as its game names it,
-- or is 'both' (solitaire) or 'none' (an organiser or spectator).

CREATE TABLE accounts (
    id            INTEGER PRIMARY KEY,
    name          TEXT NOT NULL,
    folded_name   TEXT NOT NULL UNIQUE,
    password_hash TEXT, -- Argon2id
    wants_notices INTEGER NOT NULL DEFAULT 0,
    banned        INTEGER NOT NULL DEFAULT 0,
    deleted       INTEGER NOT NULL DEFAULT 0, -- the name stays taken, since matches hold it
    created       INTEGER NOT NULL DEFAULT (strftime('%s'))
);

CREATE TABLE tokens (
    digest  TEXT PRIMARY KEY,
    account INTEGER NOT NULL REFERENCES accounts,
    created INTEGER NOT NULL DEFAULT (strftime('%s'))
) WITHOUT ROWID;
CREATE INDEX tokens_by_account ON tokens (account);

-- The first answer to each request that carried a key.
CREATE TABLE answers (
    account           INTEGER NOT NULL REFERENCES accounts,
    method            TEXT NOT NULL,
    key               TEXT NOT NULL, -- a digest
    parameters_digest TEXT NOT NULL,
    result            TEXT NOT NULL, -- sealed under the key, since it may hold an invitation
    PRIMARY KEY (account, method, key)
) WITHOUT ROWID;

-- For how long servers have run on this database. Clocks and notices go by it.
CREATE TABLE running_time (milliseconds INTEGER NOT NULL);
INSERT INTO running_time VALUES (1);

CREATE TABLE game_data (
    digest TEXT PRIMARY KEY,
    files  TEXT NOT NULL
);

CREATE TABLE matches (
    id              INTEGER PRIMARY KEY, -- never shown: it would count the private matches
    code            TEXT NOT NULL UNIQUE,
    game            TEXT NOT NULL,
    scenario        TEXT NOT NULL,
    options         TEXT NOT NULL,
    data            TEXT NOT NULL REFERENCES game_data,
    private         INTEGER NOT NULL,
    seed            TEXT NOT NULL,
    held            INTEGER NOT NULL, -- the start waits for everyone to be ready
    absence         INTEGER NOT NULL, -- seconds, after which a commander may be relieved
    clock           TEXT NOT NULL,    -- these two as `create` takes them
    expiry          TEXT NOT NULL,
    hints           INTEGER NOT NULL,
    rematch         TEXT NOT NULL DEFAULT '', -- its code
    rematch_by      TEXT NOT NULL DEFAULT '',
    created         INTEGER NOT NULL DEFAULT (strftime('%s')),
    first_salt      TEXT NOT NULL DEFAULT '', -- these two are fixed when play starts
    second_salt     TEXT NOT NULL DEFAULT '',
    -- These follow the steps, so that lists and restarts need not load the match.
    started         INTEGER NOT NULL DEFAULT 0,
    awaits_computer INTEGER NOT NULL DEFAULT 0, -- a computer player, or a standing order
    status          TEXT NOT NULL DEFAULT 'open',
    clock_state     TEXT NOT NULL DEFAULT '',
    due             INTEGER, -- the running time at which its clock next needs looking at
    summaries       TEXT NOT NULL DEFAULT '{}' -- by audience; and the names of those 'awaited'
);
CREATE INDEX live_matches ON matches (id) WHERE status = 'playing';
CREATE INDEX matches_by_due ON matches (due) WHERE due IS NOT NULL;
CREATE INDEX matches_awaiting_computer ON matches (id) WHERE awaits_computer;

-- Players, organisers and invited spectators, in the order in which they came. One who has gone
-- keeps his row, for the sake of his allegiance.
CREATE TABLE members (
    match      INTEGER NOT NULL REFERENCES matches,
    account    INTEGER REFERENCES accounts, -- NULL for the computer
    level      TEXT,                        -- NULL for a person
    name       TEXT NOT NULL,
    side       TEXT NOT NULL,
    role       TEXT NOT NULL,
    own_role   TEXT NOT NULL, -- of an acting commander; else ''
    allegiance TEXT NOT NULL, -- the side that he has sat on
    salt       TEXT NOT NULL,
    deputy     INTEGER NOT NULL,
    ready      INTEGER NOT NULL,
    gone       INTEGER NOT NULL,
    seen       INTEGER NOT NULL, -- in milliseconds; 0 while he is watching
    read_seq   INTEGER NOT NULL, -- how far he has been shown his own audience's steps,
    read_all   INTEGER NOT NULL, -- everyone's chat,
    read_team  INTEGER NOT NULL, -- and his team's
    UNIQUE (match, name)
);
CREATE INDEX members_by_account ON members (account, match);

CREATE TABLE invitations (
    digest TEXT PRIMARY KEY,
    match  INTEGER NOT NULL REFERENCES matches,
    side   TEXT NOT NULL,
    role   TEXT NOT NULL,
    maker  INTEGER NOT NULL REFERENCES accounts,
    guest  INTEGER REFERENCES accounts, -- who took its seat
    open   INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX invitations_by_match ON invitations (match);

-- The journal: rows are only ever appended. For each audience (the game's first and second sides,
-- the public, and 'all') a step holds its seq afterwards, and the diff sent, or NULL.
CREATE TABLE steps (
    match       INTEGER NOT NULL REFERENCES matches,
    number      INTEGER NOT NULL,
    seat        TEXT,
    order_text  TEXT,
    key         TEXT,
    record      TEXT NOT NULL,
    first_seq   INTEGER NOT NULL,
    second_seq  INTEGER NOT NULL,
    public_seq  INTEGER NOT NULL,
    all_seq     INTEGER NOT NULL,
    first_diff  TEXT,
    second_diff TEXT,
    public_diff TEXT,
    all_diff    TEXT,
    UNIQUE (match, number)
);

-- Each match's latest snapshot.
CREATE TABLE snapshots (
    match    INTEGER PRIMARY KEY REFERENCES matches,
    step     INTEGER NOT NULL,
    snapshot TEXT NOT NULL
);

CREATE TABLE messages (
    match   INTEGER NOT NULL REFERENCES matches,
    channel TEXT NOT NULL, -- a side, 'public' or 'spectators'
    number  INTEGER NOT NULL,
    sender  TEXT NOT NULL,
    text    TEXT NOT NULL,
    UNIQUE (match, channel, number)
);

-- Those that the host's notifier has still to be given.
CREATE TABLE notices (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    account  INTEGER NOT NULL REFERENCES accounts,
    match    INTEGER NOT NULL REFERENCES matches,
    kind     TEXT NOT NULL,
    due      INTEGER NOT NULL, -- a running time
    failures INTEGER NOT NULL DEFAULT 0,
    UNIQUE (account, match, kind)
);
CREATE INDEX notices_by_due ON notices (due);

-- What `sandtable-server admin` asks of the server, which answers in `outcome`.
CREATE TABLE tasks (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    action    TEXT NOT NULL,
    subject   TEXT NOT NULL, -- a player's name or a match's code
    detail    TEXT NOT NULL,
    posted    INTEGER NOT NULL DEFAULT (strftime('%s')),
    succeeded INTEGER,
    outcome   TEXT
);
