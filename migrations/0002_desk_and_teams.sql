-- Who made each change: see `Author`. Lines from format 1 have none.
ALTER TABLE operation ADD COLUMN author TEXT;

ALTER TABLE person ADD COLUMN patronymic TEXT;
-- The speeds entered for, such as 'classic,blitz'. NULL is all of them.
ALTER TABLE person ADD COLUMN speeds TEXT;
ALTER TABLE person ADD COLUMN fide_id TEXT;
ALTER TABLE person ADD COLUMN federation_number TEXT;
-- People who came on one entry list share this.
ALTER TABLE person ADD COLUMN list INTEGER CHECK (list > 0);
-- The ids of the entries that were merged into this one.
ALTER TABLE entry ADD COLUMN former_ids TEXT CHECK (former_ids IS NULL OR json_valid(former_ids));
-- Which group of a championship it is: see `Section`.
ALTER TABLE tournament ADD COLUMN section TEXT CHECK (section IS NULL OR json_valid(section));

-- A board takes the arbiter's rulings, and keeps `postponed` under a result. SQLite cannot alter
-- a CHECK, so the table is made again.
CREATE TABLE board_of_format_1 AS SELECT * FROM board;
DROP TABLE board;
CREATE TABLE board (
    tournament INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    number     INTEGER NOT NULL CHECK (number > 0),
    white      INTEGER NOT NULL,
    black      INTEGER NOT NULL CHECK (black <> white),
    result     TEXT CHECK (result IN ('1-0', '0-1', '1/2-1/2', '1-0f', '0-1f', '0-0f',
                                      '1/2-0', '0-1/2', '0-0')),
    rated      INTEGER NOT NULL CHECK (rated IN (0, 1)),
    postponed  INTEGER NOT NULL CHECK (postponed IN (0, 1)),
    by_hand    INTEGER NOT NULL CHECK (by_hand IN (0, 1)),
    PRIMARY KEY (tournament, round, number),
    UNIQUE (tournament, white, round),
    UNIQUE (tournament, black, round),
    FOREIGN KEY (tournament, round) REFERENCES round DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, white) REFERENCES entry DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, black) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;
INSERT INTO board SELECT * FROM board_of_format_1;
DROP TABLE board_of_format_1;

CREATE TRIGGER board_seats_are_free BEFORE INSERT ON board
WHEN EXISTS (SELECT 1 FROM seat WHERE tournament = NEW.tournament AND entry = NEW.white AND round = NEW.round)
  OR EXISTS (SELECT 1 FROM seat WHERE tournament = NEW.tournament AND entry = NEW.black AND round = NEW.round)
BEGIN SELECT RAISE(ABORT, 'a player twice in a round'); END;

CREATE TRIGGER board_seats_stay BEFORE UPDATE OF tournament, round, white, black ON board
BEGIN SELECT RAISE(ABORT, 'a board changes players only by being replaced'); END;

-- How a person came by a rating: see `Account`.
CREATE TABLE rating_account (
    speed  TEXT NOT NULL CHECK (speed IN ('classic', 'rapid', 'blitz')),
    person INTEGER NOT NULL REFERENCES person DEFERRABLE INITIALLY DEFERRED,
    facts  TEXT NOT NULL CHECK (json_valid(facts)),
    PRIMARY KEY (speed, person)
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_account_of_person ON rating_account (person);

-- Players can be kept apart by federation.
CREATE TABLE separation_of_format_1 AS SELECT * FROM separation;
DROP TABLE separation;
CREATE TABLE separation (
    tournament  INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    position    INTEGER NOT NULL,
    kind        TEXT NOT NULL CHECK (kind IN ('club', 'region', 'federation', 'named')),
    name        TEXT CHECK ((name IS NOT NULL) = (kind = 'named')),
    first_round INTEGER NOT NULL CHECK (first_round > 0),
    last_round  INTEGER CHECK (last_round >= first_round),
    strictness  TEXT NOT NULL CHECK (strictness IN ('rule', 'wish')),
    PRIMARY KEY (tournament, position)
) STRICT, WITHOUT ROWID;
INSERT INTO separation SELECT * FROM separation_of_format_1;
DROP TABLE separation_of_format_1;

-- Team matches. A team's id is drawn from the counter of entries.
CREATE TABLE team (
    tournament     INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    id             INTEGER NOT NULL UNIQUE,
    number         INTEGER NOT NULL CHECK (number > 0),
    name           TEXT NOT NULL CHECK (name <> ''),
    captain        TEXT,
    coach          TEXT,
    first_round    INTEGER NOT NULL CHECK (first_round > 0),
    withdrawn_from INTEGER CHECK (withdrawn_from > 0),
    disqualified   TEXT,
    PRIMARY KEY (tournament, id),
    UNIQUE (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE squad_member (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    team       INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    PRIMARY KEY (tournament, entry),
    UNIQUE (tournament, team, position),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, team) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- One board of a line-up that a team has named, perhaps before its round is paired.
CREATE TABLE named_seat (
    tournament INTEGER NOT NULL,
    team       INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    position   INTEGER NOT NULL,
    entry      INTEGER,
    PRIMARY KEY (tournament, team, round, position),
    UNIQUE (tournament, entry, round),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, team) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE team_match (
    tournament INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    white      INTEGER NOT NULL,
    black      INTEGER NOT NULL CHECK (black <> white),
    by_hand    INTEGER NOT NULL CHECK (by_hand IN (0, 1)),
    PRIMARY KEY (tournament, round, position),
    UNIQUE (tournament, white, round),
    UNIQUE (tournament, black, round),
    FOREIGN KEY (tournament, round) REFERENCES round DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, white) REFERENCES team DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, black) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- The players of the match's white team and black team. With both, `board` has a row of this number.
CREATE TABLE slot (
    tournament  INTEGER NOT NULL,
    round       INTEGER NOT NULL,
    number      INTEGER NOT NULL CHECK (number > 0),
    team_match  INTEGER NOT NULL,
    white_teams INTEGER,
    black_teams INTEGER CHECK (black_teams <> white_teams),
    PRIMARY KEY (tournament, round, number),
    UNIQUE (tournament, white_teams, round),
    UNIQUE (tournament, black_teams, round),
    FOREIGN KEY (tournament, round, team_match) REFERENCES team_match DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, white_teams) REFERENCES entry DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, black_teams) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- The twins of the tables that name a player. They keep those tables' columns, so that one query
-- reads both: here `entry` is a team.
CREATE TABLE team_bye (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    kind       TEXT NOT NULL CHECK (kind IN ('pairing', 'full', 'half', 'zero', 'free')),
    PRIMARY KEY (tournament, entry, round),
    FOREIGN KEY (tournament, entry) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE team_virtual_points (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    points     INTEGER NOT NULL,
    PRIMARY KEY (tournament, entry, round),
    FOREIGN KEY (tournament, entry) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE team_separation_member (
    tournament INTEGER NOT NULL,
    separation INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    PRIMARY KEY (tournament, separation, entry),
    FOREIGN KEY (tournament, separation) REFERENCES separation DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, entry) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE team_decision_place (
    tournament INTEGER NOT NULL,
    decision   INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    PRIMARY KEY (tournament, decision, position),
    UNIQUE (tournament, entry, decision),
    FOREIGN KEY (tournament, decision) REFERENCES decision DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, entry) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- Only a team's adjustment has game points. Its `points` are match points.
ALTER TABLE adjustment ADD COLUMN game_points INTEGER CHECK (game_points IS NULL);
CREATE TABLE team_adjustment (
    tournament  INTEGER NOT NULL,
    position    INTEGER NOT NULL,
    entry       INTEGER NOT NULL,
    round       INTEGER NOT NULL CHECK (round > 0),
    points      INTEGER NOT NULL,
    reason      TEXT NOT NULL,
    game_points INTEGER,
    PRIMARY KEY (tournament, position),
    FOREIGN KEY (tournament, entry) REFERENCES team DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE VIEW team_seat (tournament, team, round) AS
    SELECT tournament, white, round FROM team_match
    UNION ALL SELECT tournament, black, round FROM team_match
    UNION ALL SELECT tournament, entry, round FROM team_bye;

CREATE TRIGGER match_teams_are_free BEFORE INSERT ON team_match
WHEN EXISTS (SELECT 1 FROM team_seat WHERE tournament = NEW.tournament AND team = NEW.white AND round = NEW.round)
  OR EXISTS (SELECT 1 FROM team_seat WHERE tournament = NEW.tournament AND team = NEW.black AND round = NEW.round)
BEGIN SELECT RAISE(ABORT, 'a team twice in a round'); END;

CREATE TRIGGER bye_team_is_free BEFORE INSERT ON team_bye
WHEN EXISTS (SELECT 1 FROM team_seat WHERE tournament = NEW.tournament AND team = NEW.entry AND round = NEW.round)
BEGIN SELECT RAISE(ABORT, 'a team twice in a round'); END;

-- What a round of a Swiss was paired on: see `Basis`. Pairing the round again replaces it.
CREATE TABLE basis (
    tournament INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    round      INTEGER NOT NULL CHECK (round > 0),
    facts      TEXT NOT NULL CHECK (json_valid(facts)),
    PRIMARY KEY (tournament, round)
) STRICT;

-- An archive. Imported tournaments and people are ordinary rows; these say where they came from.
CREATE TABLE source_event (
    id            INTEGER PRIMARY KEY CHECK (id > 0),
    -- These four are its `Lineage`.
    origin        TEXT NOT NULL,
    first_pairing TEXT,
    changed_at    INTEGER NOT NULL,
    revision      INTEGER NOT NULL,
    name          TEXT,
    file          TEXT NOT NULL,
    date          TEXT NOT NULL,
    trusts_names  INTEGER NOT NULL CHECK (trusts_names IN (0, 1)),
    players       INTEGER NOT NULL CHECK (players >= 0),
    games         INTEGER NOT NULL CHECK (games >= 0)
) STRICT;

CREATE TABLE source_tournament (
    tournament  INTEGER PRIMARY KEY REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    event       INTEGER NOT NULL REFERENCES source_event DEFERRABLE INITIALLY DEFERRED,
    source_id   INTEGER NOT NULL,
    source_name TEXT NOT NULL,
    given_name  TEXT NOT NULL,
    entries     TEXT NOT NULL CHECK (json_valid(entries)),
    UNIQUE (event, source_id)
) STRICT;

-- A person as one event listed them. Event 0 is this file.
CREATE TABLE appearance (
    event             INTEGER NOT NULL,
    id                INTEGER NOT NULL,
    person            INTEGER NOT NULL REFERENCES person DEFERRABLE INITIALLY DEFERRED,
    is_settled        INTEGER NOT NULL CHECK (is_settled IN (0, 1)),
    tournaments       TEXT NOT NULL CHECK (json_valid(tournaments)),
    name              TEXT NOT NULL CHECK (name <> ''),
    patronymic        TEXT,
    club              TEXT,
    region            TEXT,
    federation        TEXT,
    born              TEXT,
    sex               TEXT CHECK (sex IN ('m', 'f')),
    title             TEXT,
    fide_id           TEXT,
    federation_number TEXT,
    PRIMARY KEY (event, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX appearances_of_a_person ON appearance (person);

-- Two people who may be one: waiting for an answer, or known to be different.
CREATE TABLE namesakes (
    first         INTEGER NOT NULL REFERENCES person DEFERRABLE INITIALLY DEFERRED,
    second        INTEGER NOT NULL REFERENCES person DEFERRABLE INITIALLY DEFERRED,
    are_different INTEGER NOT NULL CHECK (are_different IN (0, 1)),
    PRIMARY KEY (first, second),
    CHECK (first < second)
) STRICT, WITHOUT ROWID;
CREATE INDEX namesakes_by_the_second ON namesakes (second);
