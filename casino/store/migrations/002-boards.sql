-- What counts for TOP. It starts empty, since format 1 did not say where or from whom gold was won.
CREATE TABLE standings (
    name TEXT NOT NULL,
    game TEXT NOT NULL,  -- empty for all games together
    hands INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    best INTEGER NOT NULL,
    unaided INTEGER NOT NULL,  -- winnings that no other person could have arranged
    shared INTEGER NOT NULL,  -- the rest
    points INTEGER NOT NULL,  -- what of those two counts
    PRIMARY KEY (name, game)
) WITHOUT ROWID;
CREATE INDEX standings_by_points ON standings (game, points DESC, name) WHERE points > 0;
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
