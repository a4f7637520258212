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
