//! Rows read back as the model. `rows` writes them.

use rusqlite::{Connection, Result};

use super::select::{Found, all, one};
use super::table::Table;
use super::teams;
use crate::people::Speeds;
use crate::text::Coded;
use crate::tournament::{
    Adjustment, Board, Born, Decision, Entry, EntryId, Group, PairedRound, Person, Points, Ratings,
    Round, Separation, Settings, Sheet, Tournament, TournamentId,
};

pub fn tournament(sql: &Connection, id: TournamentId) -> Result<Tournament> {
    let (name, settings, section) =
        one(sql, "SELECT * FROM tournament WHERE id = ?", [id.0], |row| {
            Ok((row.get("name")?, row.json::<Settings>("settings")?, row.optional_json("section")?))
        })?;
    let of_teams = settings.matches.boards.is_some();
    let rows_of =
        |table| format!("SELECT * FROM {} WHERE tournament = ?", with_twin(table, of_teams));
    Ok(Tournament {
        id,
        name,
        settings,
        section,
        entries: entries(sql, id)?,
        teams: if of_teams { teams::teams(sql, id)? } else { Vec::new() },
        rounds: rounds(sql, id, of_teams)?,
        byes: all(sql, &rows_of(Table::Bye), [id.0], |row| {
            Ok((round_and_entry(row)?, row.coded("kind")?))
        })?,
        virtual_points: all(sql, &rows_of(Table::VirtualPoints), [id.0], |row| {
            Ok((round_and_entry(row)?, Points::from_hundredths(row.get("points")?)))
        })?,
        separations: separations(sql, id, of_teams)?,
        adjustments: adjustments(sql, id, of_teams)?,
        decisions: decisions(sql, id, of_teams)?,
    })
}

/// A row of `person`, or of a join that begins with one.
pub fn person(row: &Found<'_>) -> Result<Person> {
    Ok(Person {
        id: row.get("id")?,
        name: row.get("name")?,
        club: row.get("club")?,
        region: row.get("region")?,
        federation: row.get("federation")?,
        born: row.parsed("born", Born::from_iso)?,
        sex: row.parsed("sex", Coded::from_code)?,
        title: row.get("title")?,
        ratings: Ratings([
            row.get("rating_classic")?,
            row.get("rating_rapid")?,
            row.get("rating_blitz")?,
        ]),
        patronymic: row.get("patronymic")?,
        speeds: row.parsed("speeds", Speeds::from_codes)?,
        fide_id: row.get("fide_id")?,
        federation_number: row.get("federation_number")?,
        list: row.get("list")?,
    })
}

pub fn sheet(row: &Found<'_>) -> Result<Sheet> {
    Ok(Sheet {
        round: row.get("round")?,
        board: row.get("board")?,
        writer: Coded::from_code(&row.get::<String>("writer")?),
        typed: row.get("typed")?,
        mended: row.get("mended")?,
    })
}

fn entries(sql: &Connection, id: TournamentId) -> Result<Vec<Entry>> {
    // Outer joins, so that a missing row is reported as damage and no player just vanishes.
    let query = "SELECT person.*, entry.*, entry.id AS entry, start_number.number AS start_number
        FROM entry
        LEFT JOIN person ON person.id = entry.person
        LEFT JOIN start_number
            ON (start_number.tournament, start_number.entry) = (entry.tournament, entry.id)
        WHERE entry.tournament = ?";
    let mut entries: Vec<Entry> = all(sql, query, [id.0], |row| {
        Ok(Entry {
            person: person(row)?,
            id: row.get("entry")?,
            rating: row.get("rating")?,
            first_round: row.get("first_round")?,
            withdrawn_from: row.get("withdrawn_from")?,
            checked_in: row.get("checked_in")?,
            disqualified: row.get("disqualified")?,
            fixed_board: row.get("fixed_board")?,
            former_ids: row.optional_json("former_ids")?.unwrap_or_default(),
            number: row.get("start_number")?,
        })
    })?;
    entries.sort_by_cached_key(|entry| entry.number);
    Ok(entries)
}

fn rounds(sql: &Connection, id: TournamentId, of_teams: bool) -> Result<Vec<PairedRound>> {
    let boards = "SELECT * FROM board WHERE tournament = ? AND round = ? ORDER BY number";
    all(sql, "SELECT number FROM round WHERE tournament = ? ORDER BY number", [id.0], |row| {
        let round: Round = row.get("number")?;
        let matches = if of_teams { teams::matches(sql, id, round)? } else { Vec::new() };
        Ok(PairedRound { boards: all(sql, boards, (id.0, round.0), board)?, matches })
    })
}

fn board(row: &Found<'_>) -> Result<Board> {
    let open = Board {
        number: row.get("number")?,
        white: row.get("white")?,
        black: row.get("black")?,
        result: None,
        rated: row.get("rated")?,
        postponed: row.get("postponed")?,
        was_postponed: false,
        by_hand: row.get("by_hand")?,
    };
    Ok(open.with_result(row.parsed("result", Coded::from_code)?))
}

fn separations(sql: &Connection, id: TournamentId, of_teams: bool) -> Result<Vec<Separation>> {
    let members = &format!(
        "SELECT entry FROM {} WHERE tournament = ? AND separation = ? ORDER BY entry",
        with_twin(Table::SeparationMember, of_teams)
    );
    all(sql, "SELECT * FROM separation WHERE tournament = ? ORDER BY position", [id.0], |row| {
        let group = match row.get::<String>("kind")?.as_str() {
            "named" => {
                Group::Named { name: row.get("name")?, members: entry_ids(sql, members, row)? }
            }
            _ => Group::Sharing(row.coded("kind")?),
        };
        Ok(Separation {
            group,
            first_round: row.get("first_round")?,
            last_round: row.get("last_round")?,
            strictness: row.coded("strictness")?,
        })
    })
}

fn adjustments(sql: &Connection, id: TournamentId, of_teams: bool) -> Result<Vec<Adjustment>> {
    let table = with_twin(Table::Adjustment, of_teams);
    all(
        sql,
        &format!("SELECT * FROM {table} WHERE tournament = ? ORDER BY position"),
        [id.0],
        |row| {
            Ok(Adjustment {
                entry: row.get("entry")?,
                round: row.get("round")?,
                points: Points::from_hundredths(row.get("points")?),
                game_points: Points::from_hundredths(
                    row.get::<Option<_>>("game_points")?.unwrap_or(0),
                ),
                reason: row.get("reason")?,
            })
        },
    )
}

fn decisions(sql: &Connection, id: TournamentId, of_teams: bool) -> Result<Vec<Decision>> {
    let places = &format!(
        "SELECT entry FROM {} WHERE tournament = ? AND decision = ? ORDER BY position",
        with_twin(Table::DecisionPlace, of_teams)
    );
    all(sql, "SELECT * FROM decision WHERE tournament = ? ORDER BY position", [id.0], |row| {
        Ok(Decision {
            round: row.get("round")?,
            method: row.coded("method")?,
            order: entry_ids(sql, places, row)?,
            note: row.get("note")?,
        })
    })
}

/// A table to select from, together with its twin if the tournament has teams.
fn with_twin(table: Table, of_teams: bool) -> String {
    match table.twin().filter(|_| of_teams) {
        Some((twin, _)) => format!("(SELECT * FROM {table} UNION ALL SELECT * FROM {twin})"),
        None => table.to_string(),
    }
}

fn round_and_entry(row: &Found<'_>) -> Result<(Round, EntryId)> {
    Ok((row.get("round")?, row.get("entry")?))
}

/// The entries listed under a row whose key is a tournament and a position.
fn entry_ids(sql: &Connection, query: &str, parent: &Found<'_>) -> Result<Vec<EntryId>> {
    let key: [i64; 2] = [parent.get("tournament")?, parent.get("position")?];
    all(sql, query, key, |row| row.get("entry"))
}
