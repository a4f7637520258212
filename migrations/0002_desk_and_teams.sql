-- Who made each change: see `Author`. Lines from format 1 have none.
ALTER TABLE operation ADD COLUMN author TEXT;
