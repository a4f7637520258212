//! The model written as rows. `load` reads them back.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::edit::Edit;
use super::table::{Row, Table, Value, row};
use super::teams;
use crate::text::Coded;
use crate::tournament::{
    Board, Entry, EventDetails, Group, PairedRound, Person, Round, Sheet, Tournament, TournamentId,
};

type RowsOf = fn(&Tournament) -> Vec<Row>;
type RowsOfRound = fn(TournamentId, Round, &PairedRound) -> Vec<Row>;

/// The edits that turn one state of a tournament into another, leaving out people and sheets.
/// `None` is a tournament that does not exist.
pub fn tournament_edits(before: Option<&Tournament>, after: Option<&Tournament>) -> Vec<Edit> {
    let tables: [(Table, RowsOf); _] = [
        (Table::Tournament, |t| {
            vec![row![t.id.0, t.name.as_str(), json(&t.settings), t.section.as_ref().map(json)]]
        }),
        (Table::Entry, |t| t.entries.iter().map(|entry| entry_row(t.id, entry)).collect()),
        (Table::StartNumber, |t| {
            t.entries.iter().map(|e| row![t.id.0, e.id.0, e.number.0]).collect()
        }),
        (Table::Round, |t| t.paired_rounds().map(|(round, _)| row![t.id.0, round.0]).collect()),
        (Table::Team, teams::team_rows),
        (Table::SquadMember, teams::squad_rows),
        (Table::NamedSeat, teams::named_rows),
        (Table::Bye, byes),
        (Table::VirtualPoints, virtual_points),
        (Table::Separation, separations),
        (Table::SeparationMember, separation_members),
        (Table::Adjustment, adjustments),
        (Table::Decision, decisions),
        (Table::DecisionPlace, decision_places),
    ];
    let mut edits = Vec::new();
    let has_same_entries = before.zip(after).is_some_and(|(old, new)| old.entries == new.entries);
    for (table, rows) in tables {
        if has_same_entries && matches!(table, Table::Entry | Table::StartNumber) {
            continue;
        }
        let (old, new) =
            (before.map(rows).unwrap_or_default(), after.map(rows).unwrap_or_default());
        if old == new {
            continue;
        }
        let ([old, old_of_teams], [new, new_of_teams]) =
            (part_from_teams(table, before, old), part_from_teams(table, after, new));
        edits.extend(Edit::between(table, old, new));
        if let Some((twin, _)) = table.twin() {
            edits.extend(Edit::between(twin, old_of_teams, new_of_teams));
        }
    }
    edits.extend(board_edits(before, after));
    edits
}

/// A table's own rows, and those that name a team and so belong in its twin.
fn part_from_teams(table: Table, tournament: Option<&Tournament>, rows: Vec<Row>) -> [Vec<Row>; 2] {
    let Some((_, column)) = table.twin() else { return [rows, Vec::new()] };
    let teams = tournament.into_iter().flat_map(|tournament| &tournament.teams);
    let teams: FxHashSet<Value> = teams.map(|team| team.id.0.into()).collect();
    rows.into_iter().partition(|row| !teams.contains(&row[column])).into()
}

/// Boards are most of a tournament, and a change seldom touches more than one round of them.
fn board_edits(before: Option<&Tournament>, after: Option<&Tournament>) -> Vec<Edit> {
    let Some(id) = before.or(after).map(|t| t.id) else { return Vec::new() };
    let count = before.into_iter().chain(after).map(|t| t.rounds.len()).max().unwrap_or(0);
    let tables: [(Table, RowsOfRound); _] = [
        (Table::Board, |id, round, paired| {
            paired.boards.iter().map(|board| board_row(id, round, board)).collect()
        }),
        (Table::TeamMatch, teams::match_rows),
        (Table::Slot, teams::slot_rows),
    ];
    let mut edits = Vec::new();
    for round in (0..count).map(Round::from_index) {
        let [old, new] = [before, after].map(|t| t.and_then(|t| t.round(round)));
        if old != new {
            for (table, rows) in tables {
                let [old, new] = [old, new]
                    .map(|paired| paired.map_or(Vec::new(), |paired| rows(id, round, paired)));
                edits.extend(Edit::between(table, old, new));
            }
        }
    }
    edits
}

pub fn details_row(details: &EventDetails) -> Row {
    row![1, json(details)]
}

pub fn person_row(person: &Person) -> Row {
    let [classic, rapid, blitz] = person.ratings.0.map(|rating| rating.map(|rating| rating.0));
    row![
        person.id.0,
        person.name.as_str(),
        person.club.as_deref(),
        person.region.as_deref(),
        person.federation.as_deref(),
        person.born.map(|born| born.to_string()),
        person.sex.map(Coded::code),
        person.title.as_deref(),
        classic,
        rapid,
        blitz,
        person.patronymic.as_deref(),
        person.speeds.map(|speeds| speeds.to_string()),
        person.fide_id.as_deref(),
        person.federation_number.as_deref(),
        person.list.map(|list| list.0),
    ]
}

pub fn sheet_row(id: TournamentId, sheet: &Sheet) -> Row {
    let writer = sheet.writer.map_or("", Coded::code);
    row![id.0, sheet.round.0, sheet.board.0, writer, sheet.typed.as_str(), sheet.mended.as_deref()]
}

pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the model has no map with keys that JSON refuses")
}

fn entry_row(id: TournamentId, entry: &Entry) -> Row {
    row![
        id.0,
        entry.id.0,
        entry.person.id.0,
        entry.rating.map(|rating| rating.0),
        entry.first_round.0,
        entry.withdrawn_from.map(|round| round.0),
        entry.checked_in,
        entry.disqualified.as_deref(),
        entry.fixed_board.map(|board| board.0),
        (!entry.former_ids.is_empty()).then(|| json(&entry.former_ids)),
    ]
}

pub fn board_row(id: TournamentId, round: Round, board: &Board) -> Row {
    let Board { number, white, black, result, rated, postponed, was_postponed, by_hand } = *board;
    row![
        id.0,
        round.0,
        number.0,
        white.0,
        black.0,
        result.map(Coded::code),
        rated,
        postponed || was_postponed,
        by_hand
    ]
}

fn byes(t: &Tournament) -> Vec<Row> {
    t.byes
        .iter()
        .map(|((round, entry), kind)| row![t.id.0, entry.0, round.0, kind.code()])
        .collect()
}

fn virtual_points(t: &Tournament) -> Vec<Row> {
    let held = t.virtual_points.iter();
    held.map(|((round, entry), points)| row![t.id.0, entry.0, round.0, points.hundredths()])
        .collect()
}

fn separations(t: &Tournament) -> Vec<Row> {
    let rows = t.separations.iter().enumerate().map(|(position, apart)| {
        let (kind, name) = match &apart.group {
            Group::Sharing(by) => (by.code(), None),
            Group::Named { name, .. } => ("named", Some(name.as_str())),
        };
        let last = apart.last_round.map(|round| round.0);
        row![t.id.0, position, kind, name, apart.first_round.0, last, apart.strictness.code()]
    });
    rows.collect()
}

fn separation_members(t: &Tournament) -> Vec<Row> {
    let mut rows = Vec::new();
    for (position, apart) in t.separations.iter().enumerate() {
        if let Group::Named { members, .. } = &apart.group {
            rows.extend(members.iter().map(|member| row![t.id.0, position, member.0]));
        }
    }
    rows
}

fn adjustments(t: &Tournament) -> Vec<Row> {
    let rows = t.adjustments.iter().enumerate().map(|(position, a)| {
        row![
            t.id.0,
            position,
            a.entry.0,
            a.round.0,
            a.points.hundredths(),
            a.reason.as_str(),
            Some(a.game_points.hundredths()).filter(|&points| points != 0)
        ]
    });
    rows.collect()
}

fn decisions(t: &Tournament) -> Vec<Row> {
    let rows = t.decisions.iter().enumerate();
    rows.map(|(position, d)| row![t.id.0, position, d.round.0, d.method.code(), d.note.as_deref()])
        .collect()
}

fn decision_places(t: &Tournament) -> Vec<Row> {
    let rows = t.decisions.iter().enumerate().flat_map(|(decision, made)| {
        made.order
            .iter()
            .enumerate()
            .map(move |(place, entry)| row![t.id.0, decision, place, entry.0])
    });
    rows.collect()
}
