-- Facts only: points, places and tie-breaks are computed. Points are in hundredths.
--
-- A changed row is deleted and inserted again, so that start numbers and boards can trade places.
-- That is why the foreign keys are checked at the commit, and why nothing cascades.

-- 'TOGZ'
PRAGMA application_id = 0x544f475a;

-- The last id given out. Undo leaves it alone, so an id is never used twice.
CREATE TABLE counter (
    kind TEXT PRIMARY KEY,
    last INTEGER NOT NULL CHECK (last >= 0)
) STRICT, WITHOUT ROWID;
INSERT INTO counter VALUES ('tournament', 0), ('person', 0), ('entry', 0);

CREATE TABLE event (
    id      INTEGER PRIMARY KEY CHECK (id = 1),
    details TEXT NOT NULL CHECK (json_valid(details))
) STRICT;

CREATE TABLE person (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL CHECK (name <> ''),
    club           TEXT,
    region         TEXT,
    federation     TEXT,
    born           TEXT,
    sex            TEXT CHECK (sex IN ('m', 'f')),
    title          TEXT,
    rating_classic INTEGER CHECK (rating_classic > 0),
    rating_rapid   INTEGER CHECK (rating_rapid > 0),
    rating_blitz   INTEGER CHECK (rating_blitz > 0)
) STRICT;

CREATE TABLE tournament (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL UNIQUE CHECK (name <> ''),
    settings TEXT NOT NULL CHECK (json_valid(settings))
) STRICT;

CREATE TABLE entry (
    tournament     INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    id             INTEGER NOT NULL UNIQUE,
    person         INTEGER NOT NULL REFERENCES person DEFERRABLE INITIALLY DEFERRED,
    rating         INTEGER CHECK (rating > 0),
    first_round    INTEGER NOT NULL CHECK (first_round > 0),
    withdrawn_from INTEGER CHECK (withdrawn_from > 0),
    checked_in     INTEGER NOT NULL CHECK (checked_in IN (0, 1)),
    disqualified   TEXT,
    fixed_board    INTEGER CHECK (fixed_board > 0),
    PRIMARY KEY (tournament, id),
    UNIQUE (person, tournament)
) STRICT, WITHOUT ROWID;

-- Apart from the entry, because one new player moves many numbers and the log keeps each move.
CREATE TABLE start_number (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    number     INTEGER NOT NULL CHECK (number > 0),
    PRIMARY KEY (tournament, entry),
    UNIQUE (tournament, number),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE round (
    tournament INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    number     INTEGER NOT NULL CHECK (number > 0),
    PRIMARY KEY (tournament, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE board (
    tournament INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    number     INTEGER NOT NULL CHECK (number > 0),
    white      INTEGER NOT NULL,
    black      INTEGER NOT NULL CHECK (black <> white),
    result     TEXT CHECK (result IN ('1-0', '0-1', '1/2-1/2', '1-0f', '0-1f', '0-0f')),
    rated      INTEGER NOT NULL CHECK (rated IN (0, 1)),
    postponed  INTEGER NOT NULL CHECK (postponed = 0 OR (postponed = 1 AND result IS NULL)),
    by_hand    INTEGER NOT NULL CHECK (by_hand IN (0, 1)),
    PRIMARY KEY (tournament, round, number),
    UNIQUE (tournament, white, round),
    UNIQUE (tournament, black, round),
    FOREIGN KEY (tournament, round) REFERENCES round DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, white) REFERENCES entry DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, black) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- A bye can be booked before its round is paired.
CREATE TABLE bye (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    kind       TEXT NOT NULL CHECK (kind IN ('pairing', 'full', 'half', 'zero', 'free')),
    PRIMARY KEY (tournament, entry, round),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE VIEW seat (tournament, entry, round) AS
    SELECT tournament, white, round FROM board
    UNION ALL SELECT tournament, black, round FROM board
    UNION ALL SELECT tournament, entry, round FROM bye;

CREATE TRIGGER board_seats_are_free BEFORE INSERT ON board
WHEN EXISTS (SELECT 1 FROM seat WHERE tournament = NEW.tournament AND entry = NEW.white AND round = NEW.round)
  OR EXISTS (SELECT 1 FROM seat WHERE tournament = NEW.tournament AND entry = NEW.black AND round = NEW.round)
BEGIN SELECT RAISE(ABORT, 'a player twice in a round'); END;

CREATE TRIGGER bye_seat_is_free BEFORE INSERT ON bye
WHEN EXISTS (SELECT 1 FROM seat WHERE tournament = NEW.tournament AND entry = NEW.entry AND round = NEW.round)
BEGIN SELECT RAISE(ABORT, 'a player twice in a round'); END;

CREATE TRIGGER board_seats_stay BEFORE UPDATE OF tournament, round, white, black ON board
BEGIN SELECT RAISE(ABORT, 'a board changes players only by being replaced'); END;

CREATE TRIGGER bye_seat_stays BEFORE UPDATE OF tournament, entry, round ON bye
BEGIN SELECT RAISE(ABORT, 'a bye changes hands only by being replaced'); END;

CREATE TABLE sheet (
    tournament INTEGER NOT NULL,
    round      INTEGER NOT NULL,
    board      INTEGER NOT NULL,
    writer     TEXT NOT NULL CHECK (writer IN ('', 'white', 'black')),
    typed      TEXT NOT NULL,
    mended     TEXT,
    PRIMARY KEY (tournament, round, board, writer),
    FOREIGN KEY (tournament, round, board) REFERENCES board DEFERRABLE INITIALLY DEFERRED
) STRICT;

CREATE TABLE virtual_points (
    tournament INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    points     INTEGER NOT NULL,
    PRIMARY KEY (tournament, entry, round),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE separation (
    tournament  INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    position    INTEGER NOT NULL,
    kind        TEXT NOT NULL CHECK (kind IN ('club', 'region', 'named')),
    name        TEXT CHECK ((name IS NOT NULL) = (kind = 'named')),
    first_round INTEGER NOT NULL CHECK (first_round > 0),
    last_round  INTEGER CHECK (last_round >= first_round),
    strictness  TEXT NOT NULL CHECK (strictness IN ('rule', 'wish')),
    PRIMARY KEY (tournament, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE separation_member (
    tournament INTEGER NOT NULL,
    separation INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    PRIMARY KEY (tournament, separation, entry),
    FOREIGN KEY (tournament, separation) REFERENCES separation DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE adjustment (
    tournament INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    points     INTEGER NOT NULL,
    reason     TEXT NOT NULL,
    PRIMARY KEY (tournament, position),
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

CREATE TABLE decision (
    tournament INTEGER NOT NULL REFERENCES tournament DEFERRABLE INITIALLY DEFERRED,
    position   INTEGER NOT NULL,
    round      INTEGER NOT NULL CHECK (round > 0),
    method     TEXT NOT NULL CHECK (method IN ('play-off', 'lots', 'panel')),
    note       TEXT,
    PRIMARY KEY (tournament, position)
) STRICT, WITHOUT ROWID;

CREATE TABLE decision_place (
    tournament INTEGER NOT NULL,
    decision   INTEGER NOT NULL,
    position   INTEGER NOT NULL,
    entry      INTEGER NOT NULL,
    PRIMARY KEY (tournament, decision, position),
    UNIQUE (tournament, entry, decision),
    FOREIGN KEY (tournament, decision) REFERENCES decision DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (tournament, entry) REFERENCES entry DEFERRABLE INITIALLY DEFERRED
) STRICT, WITHOUT ROWID;

-- The log. An undo or a redo is one more line, which names the change that it acts on.
CREATE TABLE operation (
    id      INTEGER PRIMARY KEY,
    at      TEXT NOT NULL,
    kind    TEXT NOT NULL CHECK (kind IN ('change', 'undo', 'redo', 'restore', 'migration')),
    target  INTEGER REFERENCES operation CHECK ((target IS NOT NULL) = (kind IN ('undo', 'redo'))),
    summary TEXT NOT NULL
) STRICT;

-- The tournaments that an operation changed, or only relied on, under their names of that time.
CREATE TABLE operation_scope (
    operation  INTEGER NOT NULL REFERENCES operation,
    tournament INTEGER NOT NULL,
    name       TEXT NOT NULL,
    changed    INTEGER NOT NULL CHECK (changed IN (0, 1)),
    PRIMARY KEY (operation, tournament)
) STRICT, WITHOUT ROWID;

-- Every row that a change touched, before and after: all that undo and redo need.
CREATE TABLE operation_edits (
    operation INTEGER PRIMARY KEY REFERENCES operation,
    edits     TEXT NOT NULL
) STRICT;

CREATE TRIGGER log_is_not_rewritten BEFORE UPDATE ON operation
BEGIN SELECT RAISE(ABORT, 'the log is never rewritten'); END;

CREATE TRIGGER log_is_not_cut BEFORE DELETE ON operation
BEGIN SELECT RAISE(ABORT, 'the log is never rewritten'); END;
