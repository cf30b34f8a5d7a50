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
