//! Start lists and the list of people.

mod entered;
pub mod roll;

pub use entered::{Entered, Unplaced};
use rustc_hash::FxHashMap;

use super::{Cell, Column, Listing};
use crate::ops::Heading;
use crate::people::Speeds;
use crate::people::duplicates::likely_pairs;
use crate::text::{Message, msg};
use crate::tournament::{Entry, EntryId, Person, PersonId, Sex, Speed, Tournament};

/// In an archive a person has played in more tournaments than a row has room for.
const TOURNAMENTS_NAMED: usize = 6;

/// Some of a tournament's players, in the order given.
pub fn start_list<'a>(
    tournament: &Tournament,
    entries: impl IntoIterator<Item = &'a Entry>,
) -> Listing {
    let mut columns = vec![
        Column::number("number", msg!("column-number")),
        Column::text("name", msg!("column-name")),
        Column::number("rating", msg!("column-rating")),
    ];
    columns.extend(fact_columns());
    let teams = tournament.is_of_teams().then(|| tournament.teams_by_player());
    columns.extend(teams.is_some().then(|| Column::text("team", msg!("matches-column-team"))));
    columns.extend([
        Column::number("fixed_board", msg!("column-board")).optional(),
        Column::for_programs("status"),
        Column::text("notes", msg!("column-player-notes")).optional().for_people(),
    ]);
    let mut listing = Listing::new(msg!("title-start-list"), columns).of(&tournament.name);
    let mut byes = booked_byes(tournament);
    for entry in entries {
        let (status, remark) = status(tournament, entry);
        let notes: Vec<Message> =
            remark.into_iter().chain(byes.remove(&entry.id).unwrap_or_default()).collect();
        let notes = (!notes.is_empty()).then(|| msg!("verbatim", text = notes));
        let mut row = vec![entry.number.into(), Cell::player(entry), entry.rating.into()];
        row.extend(facts(&entry.person));
        let team = teams.as_ref().map(|teams| teams.get(&entry.id).map(|team| team.entrant()));
        row.extend(team.map(|team| team.map_or(Cell::Empty, Cell::entrant)));
        row.extend([entry.fixed_board.into(), status.into(), notes.into()]);
        listing.push(row);
    }
    listing
}

/// Some of the event's people, each with the tournaments that they have entered.
pub fn people(people: &[&Person], entered: &[Vec<Heading>]) -> Listing {
    let mut columns = vec![Column::number("id", msg!("column-person-id"))];
    columns.extend(person_columns());
    columns.push(Column::for_programs("tournaments"));
    columns.push(Column::text("entered", msg!("title-tournaments")).optional().for_people());
    let mut listing = Listing::new(msg!("title-people"), columns);
    for (person, theirs) in people.iter().zip(entered) {
        let names: Vec<&str> = theirs.iter().map(|heading| &*heading.name).collect();
        let mut row = vec![person.id.0.into()];
        row.extend(person_cells(person));
        row.push(Cell::from(serde_json::json!(names)).labelled(names.join("; ")));
        let latest = &names[names.len().saturating_sub(TOURNAMENTS_NAMED)..];
        let more = if latest.len() < names.len() { "…; " } else { "" };
        row.push((!names.is_empty()).then(|| more.to_owned() + &latest.join("; ")).into());
        listing.push(row);
    }
    listing
}

/// The people of entry lists as they were read, in the order of the files.
pub fn as_read<'a>(people: impl IntoIterator<Item = &'a Person>) -> Listing {
    let mut listing = Listing::new(msg!("title-entry-list"), person_columns());
    people.into_iter().for_each(|person| listing.push(person_cells(person)));
    listing
}

/// The list from which the next event takes its people.
pub fn register(people: &[Person]) -> Listing {
    Listing { title: msg!("title-people"), ..as_read(people) }
}

/// The pairs of a tournament's players who may be one person.
pub fn duplicate_players(tournament: &Tournament) -> Listing {
    let players = tournament.entries.iter().map(|entry| (entry.number.into(), &entry.person));
    let note = msg!("duplicates-note-players");
    duplicates(Column::number("number", msg!("column-number")), players, &[], note)
        .of(&tournament.name)
}

/// The pairs of the event's people who may be one person.
pub fn duplicate_people(people: &[Person], known_apart: &[[PersonId; 2]]) -> Listing {
    let people = people.iter().map(|person| (person.id.0.into(), person));
    duplicates(
        Column::number("id", msg!("column-person-id")),
        people,
        known_apart,
        msg!("duplicates-note"),
    )
}

/// Two rows a pair, each with the start number or id by which a merge knows the person.
fn duplicates<'a>(
    known_by: Column,
    people: impl Iterator<Item = (Cell, &'a Person)>,
    known_apart: &[[PersonId; 2]],
    note: Message,
) -> Listing {
    let (numbers, people): (Vec<Cell>, Vec<&Person>) = people.unzip();
    let mut columns = vec![
        Column::number("pair", msg!("column-duplicate-pair")),
        known_by,
        Column::text("name", msg!("column-name")),
    ];
    columns.extend(fact_columns());
    let mut listing = Listing::new(msg!("title-duplicates"), columns);
    let mut pairs = likely_pairs(&people);
    pairs.retain(|&(a, b)| known_apart.binary_search(&[people[a].id, people[b].id]).is_err());
    for (number, (first, second)) in (1u32..).zip(pairs) {
        for (known_by, person) in [first, second].map(|at| (numbers[at].clone(), people[at])) {
            let mut row = vec![number.into(), known_by, person.name.as_str().into()];
            row.extend(facts(person));
            listing.push(row);
        }
    }
    listing.notes.push(if listing.rows.is_empty() { msg!("duplicates-none") } else { note });
    listing
}

/// All that is known of a person, under headings that an entry list may have.
fn person_columns() -> Vec<Column> {
    let mut columns = vec![
        Column::text("name", msg!("column-name")),
        Column::number("rating", msg!("column-rating")),
        Column::number("rapid_rating", msg!("column-rapid-rating")).optional(),
        Column::number("blitz_rating", msg!("column-blitz-rating")).optional(),
    ];
    columns.extend(fact_columns());
    columns.push(Column::text("speeds", msg!("column-speeds")).optional());
    columns
}

fn person_cells(person: &Person) -> Vec<Cell> {
    let speeds = |speeds: Speeds| {
        let names: Vec<Message> = speeds.iter().map(Speed::name).collect();
        Cell::from(speeds.to_string()).labelled(msg!("verbatim", text = names))
    };
    let mut row = vec![person.name.as_str().into()];
    row.extend(person.ratings.0.map(Cell::from));
    row.extend(facts(person));
    row.push(person.speeds.map(speeds).into());
    row
}

pub(super) fn fact_columns() -> [Column; 9] {
    [
        Column::text("club", msg!("column-club")),
        Column::text("born", msg!("column-born")),
        Column::text("sex", msg!("column-sex")),
        Column::text("title", msg!("column-title")),
        Column::text("region", msg!("column-region")),
        Column::text("federation", msg!("column-player-federation")),
        Column::text("patronymic", msg!("column-patronymic")),
        Column::text("fide_id", msg!("column-fide-id")),
        Column::text("federation_number", msg!("column-federation-number")),
    ]
    .map(Column::optional)
}

pub(super) fn facts(person: &Person) -> [Cell; 9] {
    let sex = |sex| {
        Cell::coded(
            sex,
            if sex == Sex::Male { msg!("player-sex-male") } else { msg!("player-sex-female") },
        )
    };
    [
        person.club.as_deref().into(),
        person.born.map(|born| born.to_string()).into(),
        person.sex.map(sex).into(),
        person.title.as_deref().into(),
        person.region.as_deref().into(),
        person.federation.as_deref().into(),
        person.patronymic.as_deref().into(),
        person.fide_id.as_deref().into(),
        person.federation_number.as_deref().into(),
    ]
}

/// A code for programs, and a remark for people unless the player simply plays.
pub fn status(tournament: &Tournament, entry: &Entry) -> (&'static str, Option<Message>) {
    if entry.disqualified.is_some() {
        ("disqualified", Some(msg!("player-note-disqualified")))
    } else if let Some(round) = entry.withdrawn_from {
        let note = match tournament.total_rounds() {
            Some(last) if round > last => msg!("player-note-withdrawn-at-end"),
            _ => msg!("player-note-withdrawn", round = round),
        };
        ("withdrawn", Some(note))
    } else if tournament.settings.entry.check_in && !entry.checked_in {
        ("absent", Some(msg!("player-note-absent")))
    } else {
        (
            "playing",
            (entry.first_round.0 > 1).then(|| msg!("player-note-late", round = entry.first_round)),
        )
    }
}

fn booked_byes(tournament: &Tournament) -> FxHashMap<EntryId, Vec<Message>> {
    let mut byes: FxHashMap<EntryId, Vec<Message>> = FxHashMap::default();
    for (&(round, entry), &kind) in tournament.byes.range((tournament.next_round(), EntryId(0))..) {
        byes.entry(entry).or_default().push(msg!(
            "player-note-bye",
            bye = kind.name(),
            round = round
        ));
    }
    byes
}
