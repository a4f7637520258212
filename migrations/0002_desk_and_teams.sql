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
