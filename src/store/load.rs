//! Rows read back as the model. `rows` writes them.

use rusqlite::types::Type;
use rusqlite::{Connection, Params, Result, Row};
use serde::de::DeserializeOwned;

use crate::text::Coded;
use crate::tournament::{
    Adjustment, Board, BoardNumber, Born, Decision, Entry, EntryId, Group, PairedRound, Person,
    PersonId, Points, Rating, Ratings, Round, Separation, Sheet, StartNumber, Tournament,
    TournamentId,
};

pub fn tournament(sql: &Connection, id: TournamentId) -> Result<Tournament> {
    let (name, settings) =
        sql.query_row("SELECT name, settings FROM tournament WHERE id = ?", [id.0], |row| {
            Ok((row.get(0)?, json(row, 1)?))
        })?;
    let by_round_and_entry =
        |row: &Row<'_>| Result::<_>::Ok((Round(row.get(2)?), EntryId(row.get(1)?)));
    Ok(Tournament {
        id,
        name,
        settings,
        entries: entries(sql, id)?,
        rounds: rounds(sql, id)?,
        byes: all(sql, "SELECT * FROM bye WHERE tournament = ?", [id.0], |row| {
            Ok((by_round_and_entry(row)?, coded(row, 3)?))
        })?,
        virtual_points: all(
            sql,
            "SELECT * FROM virtual_points WHERE tournament = ?",
            [id.0],
            |row| Ok((by_round_and_entry(row)?, Points::from_hundredths(row.get(3)?))),
        )?,
        separations: separations(sql, id)?,
        adjustments: adjustments(sql, id)?,
        decisions: decisions(sql, id)?,
    })
}

/// A row of `person`, or of a join that begins with one.
pub fn person(row: &Row<'_>) -> Result<Person> {
    Ok(Person {
        id: PersonId(row.get(0)?),
        name: row.get(1)?,
        club: row.get(2)?,
        region: row.get(3)?,
        federation: row.get(4)?,
        born: parsed(row, 5, Born::from_iso)?,
        sex: parsed(row, 6, Coded::from_code)?,
        title: row.get(7)?,
        ratings: Ratings([
            number(row, 8, Rating)?,
            number(row, 9, Rating)?,
            number(row, 10, Rating)?,
        ]),
    })
}

pub fn sheet(row: &Row<'_>) -> Result<Sheet> {
    Ok(Sheet {
        round: Round(row.get(1)?),
        board: BoardNumber(row.get(2)?),
        writer: Coded::from_code(row.get_ref(3)?.as_str()?),
        typed: row.get(4)?,
        mended: row.get(5)?,
    })
}

fn entries(sql: &Connection, id: TournamentId) -> Result<Vec<Entry>> {
    // Outer joins, so that a missing row is reported as damage and no player just vanishes.
    let query = "SELECT person.*, entry.*, start_number.number FROM entry
        LEFT JOIN person ON person.id = entry.person
        LEFT JOIN start_number ON (start_number.tournament, entry) = (entry.tournament, entry.id)
        WHERE entry.tournament = ?";
    let mut entries: Vec<Entry> = all(sql, query, [id.0], |row| {
        Ok(Entry {
            person: person(row)?,
            id: EntryId(row.get(12)?),
            rating: number(row, 14, Rating)?,
            first_round: Round(row.get(15)?),
            withdrawn_from: number(row, 16, Round)?,
            checked_in: row.get(17)?,
            disqualified: row.get(18)?,
            fixed_board: number(row, 19, BoardNumber)?,
            number: StartNumber(row.get(20)?),
        })
    })?;
    entries.sort_by_cached_key(|entry| entry.number);
    Ok(entries)
}

fn rounds(sql: &Connection, id: TournamentId) -> Result<Vec<PairedRound>> {
    let boards = "SELECT * FROM board WHERE tournament = ? AND round = ? ORDER BY number";
    all(sql, "SELECT number FROM round WHERE tournament = ? ORDER BY number", [id.0], |round| {
        let boards = all(sql, boards, (id.0, round.get::<_, u16>(0)?), |row| {
            Ok(Board {
                number: BoardNumber(row.get(2)?),
                white: EntryId(row.get(3)?),
                black: EntryId(row.get(4)?),
                result: parsed(row, 5, Coded::from_code)?,
                rated: row.get(6)?,
                postponed: row.get(7)?,
                by_hand: row.get(8)?,
            })
        })?;
        Ok(PairedRound { boards })
    })
}

fn separations(sql: &Connection, id: TournamentId) -> Result<Vec<Separation>> {
    let members = "SELECT entry FROM separation_member WHERE tournament = ? AND separation = ? ORDER BY entry";
    all(sql, "SELECT * FROM separation WHERE tournament = ? ORDER BY position", [id.0], |row| {
        let group = match row.get_ref(2)?.as_str()? {
            "club" => Group::Club,
            "region" => Group::Region,
            _ => Group::Named { name: row.get(3)?, members: entry_ids(sql, members, row)? },
        };
        Ok(Separation {
            group,
            first_round: Round(row.get(4)?),
            last_round: number(row, 5, Round)?,
            strictness: coded(row, 6)?,
        })
    })
}

fn adjustments(sql: &Connection, id: TournamentId) -> Result<Vec<Adjustment>> {
    all(sql, "SELECT * FROM adjustment WHERE tournament = ? ORDER BY position", [id.0], |row| {
        Ok(Adjustment {
            entry: EntryId(row.get(2)?),
            round: Round(row.get(3)?),
            points: Points::from_hundredths(row.get(4)?),
            reason: row.get(5)?,
        })
    })
}

fn decisions(sql: &Connection, id: TournamentId) -> Result<Vec<Decision>> {
    let places =
        "SELECT entry FROM decision_place WHERE tournament = ? AND decision = ? ORDER BY position";
    all(sql, "SELECT * FROM decision WHERE tournament = ? ORDER BY position", [id.0], |row| {
        Ok(Decision {
            round: Round(row.get(2)?),
            method: coded(row, 3)?,
            order: entry_ids(sql, places, row)?,
            note: row.get(4)?,
        })
    })
}

/// The entries listed under a row whose key is a tournament and a position.
fn entry_ids(sql: &Connection, query: &str, parent: &Row<'_>) -> Result<Vec<EntryId>> {
    let key: [i64; 2] = [parent.get(0)?, parent.get(1)?];
    all(sql, query, key, |row| row.get(0).map(EntryId))
}

/// Every row of a query.
pub fn all<T, C: FromIterator<T>>(
    sql: &Connection,
    query: &str,
    params: impl Params,
    read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<C> {
    sql.prepare_cached(query)?.query_map(params, read)?.collect()
}

pub fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|cause| {
        rusqlite::Error::FromSqlConversionFailure(column, Type::Text, cause.into())
    })
}

pub fn coded<T: Coded>(row: &Row<'_>, column: usize) -> Result<T> {
    parsed(row, column, T::from_code)?.ok_or_else(|| unreadable(column, "NULL"))
}

pub fn parsed<T>(row: &Row<'_>, column: usize, parse: fn(&str) -> Option<T>) -> Result<Option<T>> {
    let text = row.get_ref(column)?.as_str_or_null()?;
    text.map(|text| parse(text).ok_or_else(|| unreadable(column, text))).transpose()
}

fn number<T>(row: &Row<'_>, column: usize, wrap: fn(u16) -> T) -> Result<Option<T>> {
    Ok(row.get::<_, Option<u16>>(column)?.map(wrap))
}

pub fn unreadable(column: usize, text: &str) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, text.into())
}
