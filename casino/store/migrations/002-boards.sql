-- What counts for TOP. It starts empty, since format 1 did not say where or from whom gold was won.
CREATE TABLE standings (
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    period TEXT NOT NULL,  -- a week or a season, or empty for all time
    game TEXT NOT NULL,  -- empty for all games together
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER NOT NULL,
    unaided INTEGER NOT NULL,  -- winnings that no other person could have arranged
    shared INTEGER NOT NULL,  -- the rest
    at REAL NOT NULL,
    points INTEGER NOT NULL,  -- what of those winnings counts
    PRIMARY KEY (name, period, game)
) WITHOUT ROWID;
CREATE INDEX standings_by_merit ON standings (period, game, points DESC, unaided DESC, wins DESC, at, name);
DROP INDEX scores_by_winnings;

CREATE TABLE tournament_guests (
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    tournament INTEGER NOT NULL,  -- its number
    PRIMARY KEY (name, tournament)
) WITHOUT ROWID;
CREATE INDEX tournament_guests_by_tournament ON tournament_guests (tournament);

-- What each house player remembers of a character.
CREATE TABLE acquaintances (
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    house_player TEXT NOT NULL,
    hands INTEGER NOT NULL,
    net INTEGER NOT NULL,  -- won from the house player
    PRIMARY KEY (name, house_player)
) WITHOUT ROWID;

CREATE TABLE champions (
    season TEXT NOT NULL,
    game TEXT NOT NULL,  -- as in standings
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    told INTEGER NOT NULL,
    PRIMARY KEY (season, game)
) WITHOUT ROWID;
CREATE INDEX champions_by_name ON champions (name);

-- With achievements and errands.
CREATE TABLE progress (
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    goal TEXT NOT NULL,
    day TEXT NOT NULL,  -- empty for an achievement
    count INTEGER NOT NULL,
    marks BLOB NOT NULL,  -- JSON
    done INTEGER NOT NULL,
    PRIMARY KEY (name, goal)
) WITHOUT ROWID;

-- A row outlives its character without the name, so that the sum still explains the ledger's account.
CREATE TABLE rewards (
    name TEXT UNIQUE COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE SET NULL,
    owed INTEGER NOT NULL CHECK (owed >= 0)
);
