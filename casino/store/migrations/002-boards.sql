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

CREATE TABLE friend_requests (  -- two who have asked each other are friends
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    friend TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    at REAL NOT NULL,
    PRIMARY KEY (name, friend)
) WITHOUT ROWID;
CREATE INDEX friend_requests_by_friend ON friend_requests (friend, at);

CREATE TABLE news (
    number INTEGER PRIMARY KEY AUTOINCREMENT,  -- 0 is the message of the day
    at REAL NOT NULL,
    author TEXT COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE SET NULL,
    words TEXT NOT NULL
);
CREATE INDEX news_by_author ON news (author);
CREATE TABLE news_read (
    name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    number INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE clubs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    spelling TEXT NOT NULL UNIQUE,  -- the name as it is compared
    named_by TEXT COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE SET NULL
);
CREATE INDEX clubs_by_namer ON clubs (named_by);
CREATE TABLE club_members (
    name TEXT NOT NULL PRIMARY KEY COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    club INTEGER NOT NULL REFERENCES clubs,
    seniority INTEGER NOT NULL,  -- the lowest leads, unless another was appointed
    appointed INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX club_members_by_club ON club_members (club);
CREATE TABLE club_invitations (
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    inviter TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    at REAL NOT NULL,
    PRIMARY KEY (club, name)
) WITHOUT ROWID;
CREATE INDEX club_invitations_by_name ON club_invitations (name, at);
CREATE INDEX club_invitations_by_inviter ON club_invitations (inviter);
CREATE TABLE club_leagues (
    club INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    season TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    points INTEGER NOT NULL,
    played INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (club, season, name)
) WITHOUT ROWID;
CREATE INDEX club_leagues_by_name ON club_leagues (name);
CREATE TRIGGER a_club_ends_with_its_last_member AFTER DELETE ON club_members
WHEN NOT EXISTS (SELECT 1 FROM club_members WHERE club = old.club)
BEGIN
    DELETE FROM clubs WHERE number = old.club;
    DELETE FROM records WHERE kind = 'channel' AND key = 'club ' || old.club;
END;

CREATE TABLE tallies (  -- of the private rooms that are open
    room TEXT NOT NULL,
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    net INTEGER NOT NULL,
    PRIMARY KEY (room, name)
) WITHOUT ROWID;
CREATE INDEX tallies_by_name ON tallies (name);

CREATE TABLE former_names (
    name TEXT PRIMARY KEY COLLATE NOCASE,
    owner TEXT COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE SET NULL,
    swept INTEGER NOT NULL  -- whether it has been replaced in other people's lists and messages
) WITHOUT ROWID;
CREATE INDEX former_names_by_owner ON former_names (owner);
CREATE INDEX former_names_unswept ON former_names (name) WHERE NOT swept;

CREATE TABLE reports (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    at REAL NOT NULL,
    reporter TEXT COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE SET NULL,
    reporter_address TEXT NOT NULL,
    suspect TEXT NOT NULL,
    suspect_address TEXT NOT NULL,
    words TEXT NOT NULL,
    tells TEXT NOT NULL
);
CREATE INDEX reports_by_reporter ON reports (reporter);

CREATE INDEX characters_on_staff ON characters (name) WHERE staff;
CREATE INDEX characters_by_address ON characters (json_extract(CAST(profile AS TEXT), '$.address'), created);
-- A hand's entries stay out of it, so they cost no more to post.
CREATE INDEX transfers_by_account ON entries (account)
WHERE memo = 'gift' OR memo = 'cashier''s stake' OR memo GLOB 'granted by *' OR memo GLOB 'deducted by *';

CREATE TABLE uninvited (  -- whom a host's link does not let back in
    name TEXT NOT NULL COLLATE NOCASE REFERENCES characters (name) ON UPDATE CASCADE ON DELETE CASCADE,
    place TEXT NOT NULL,  -- a private room's id, or a tournament's number
    PRIMARY KEY (name, place)
) WITHOUT ROWID;
CREATE INDEX uninvited_by_place ON uninvited (place);
