CREATE TABLE characters (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    password TEXT NOT NULL,  -- an argon2 hash
    staff INTEGER NOT NULL DEFAULT 0,
    created REAL NOT NULL,
    room TEXT NOT NULL,
    profile BLOB NOT NULL  -- JSON
);

-- The ledger. The entries of one posting sum to zero. None is ever changed; old ones are brought forward.
CREATE TABLE entries (
    at REAL NOT NULL,
    memo TEXT NOT NULL,
    account TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount INTEGER NOT NULL
);

-- The sum of each account's entries that were older than storage.history_days, and are gone.
CREATE TABLE brought_forward (
    account TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (account, asset)
) WITHOUT ROWID;

-- The sum of each account's entries, where that is not zero.
CREATE TABLE balances (
    account TEXT NOT NULL,
    asset TEXT NOT NULL,
    amount INTEGER NOT NULL,
    PRIMARY KEY (account, asset)
) WITHOUT ROWID;

-- An open hand: entry 0 is what it started from, and the rest are its inputs.
CREATE TABLE journal (
    hand INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry BLOB NOT NULL,  -- JSON
    PRIMARY KEY (hand, number)
) WITHOUT ROWID;

CREATE TABLE hands (
    hand INTEGER PRIMARY KEY,
    ended REAL NOT NULL,
    record BLOB NOT NULL  -- deflated JSON
);

-- One row: the highest number of a hand that was void or has been deleted, so that none is used twice.
CREATE TABLE forgotten (hand INTEGER NOT NULL);
INSERT INTO forgotten VALUES (0);

CREATE TABLE hand_players (
    name TEXT NOT NULL,
    hand INTEGER NOT NULL,
    PRIMARY KEY (name, hand)
) WITHOUT ROWID;

CREATE TABLE scores (
    name TEXT NOT NULL,
    game TEXT NOT NULL,  -- empty for all games together
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    net INTEGER NOT NULL,
    best INTEGER NOT NULL,
    PRIMARY KEY (name, game)
) WITHOUT ROWID;
CREATE INDEX scores_by_winnings ON scores (game, net DESC);

-- State that is always read and written whole, such as a table's seats.
CREATE TABLE records (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    data BLOB NOT NULL,  -- JSON
    UNIQUE (kind, key)
);

-- Bans and mutes.
CREATE TABLE sanctions (
    kind TEXT NOT NULL,
    target TEXT NOT NULL COLLATE NOCASE,  -- a name, an address or a network
    until REAL NOT NULL,  -- infinite for one that never ends
    staff TEXT NOT NULL,
    reason TEXT NOT NULL,
    first BLOB,  -- the addresses that it covers, as 16 bytes each
    last BLOB,
    PRIMARY KEY (kind, target)
);
CREATE INDEX sanctions_by_address ON sanctions (first) WHERE first IS NOT NULL;

CREATE TABLE staff_log (
    at REAL NOT NULL,
    staff TEXT NOT NULL,
    act TEXT NOT NULL
);
