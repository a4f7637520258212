//! The cells and columns that several ranking reports share.

use crate::game::Side;
use crate::report::{Cell, Column, Decimal, Target};
use crate::standings::{Field, Value};
use crate::text::{Coded, Message, msg};
use crate::tournament::settings::ranking::Affiliation;
use crate::tournament::{
    ByeKind, Entrant, Entry, Outcome, Person, Points, Score, TeamScore, Tournament,
};

/// A product of two numbers of points has no more decimals than this.
const DECIMALS: u32 = 4;

impl From<Value> for Cell {
    fn from(value: Value) -> Self {
        Decimal::new(value.units(DECIMALS), DECIMALS).into()
    }
}

pub fn place_column() -> Column {
    Column::number("place", msg!("column-place"))
}

/// A place that is shared shows as the range of places that it covers.
pub fn place(place: usize, sharing: usize) -> Cell {
    match sharing {
        0 | 1 => place.into(),
        _ => Cell::from(place).labelled(span(place, sharing)),
    }
}

pub fn span(place: usize, sharing: usize) -> String {
    if sharing > 1 { format!("{place}–{}", place + sharing - 1) } else { place.to_string() }
}

/// Each line of a table that is in order of place, with its place as a cell.
pub fn placed<T>(lines: &[T], place_of: fn(&T) -> usize) -> impl Iterator<Item = (Cell, &T)> {
    let ties = lines.chunk_by(move |a, b| place_of(a) == place_of(b));
    ties.flat_map(move |tie| tie.iter().map(move |line| (place(place_of(line), tie.len()), line)))
}

pub fn player_columns() -> [Column; 2] {
    [Column::number("number", msg!("column-number")), Column::text("name", msg!("column-name"))]
}

/// A player or a team, which the site links to its page.
pub fn entrant(entrant: Entrant) -> [Cell; 2] {
    [entrant.number.into(), Cell::from(entrant.name).linked(Target::Player(entrant.id))]
}

pub fn entrant_columns(tournament: &Tournament) -> [Column; 2] {
    let [number, name] = player_columns();
    [
        number,
        if tournament.is_of_teams() { Column::text("name", msg!("ranking-team")) } else { name },
    ]
}

/// The heading of a player's points, or of one of a team's scores.
pub fn score_heading(field: &Field) -> Message {
    match field.team_score() {
        None => msg!("column-points"),
        Some(TeamScore::Match) => msg!("ranking-match-points"),
        Some(TeamScore::Game) => msg!("ranking-game-points"),
    }
}

pub fn player(entry: &Entry) -> [Cell; 2] {
    [entry.number.into(), Cell::player(entry)]
}

/// What a tournament's players stand for: their teams, else countries if there are several, else
/// clubs if anybody has one.
pub fn main_affiliation(tournament: &Tournament) -> Affiliation {
    let people = || tournament.entries.iter().map(|entry| &entry.person);
    tournament.settings.ranking.teams.by.unwrap_or_else(|| {
        if is_international(people()) {
            Affiliation::Federation
        } else if people().any(|person| person.club.is_some()) {
            Affiliation::Club
        } else {
            Affiliation::Region
        }
    })
}

pub fn is_international<'t>(people: impl Iterator<Item = &'t Person>) -> bool {
    let mut known = people.filter(|person| person.federation.is_some());
    let is_apart = |a, b| Affiliation::Federation.is_shared(a, b) == Some(false);
    known.next().is_some_and(|first| known.any(|other| is_apart(first, other)))
}

/// People see one affiliation, to keep the table narrow. Programs get the club and the region, and
/// the federation where it is the one shown.
pub fn affiliation_columns(shown: Affiliation) -> [Column; 3] {
    let column = Column::text(shown.code(), shown.name()).optional();
    let column = if shown == Affiliation::Federation { column } else { column.for_people() };
    [column, Column::for_programs("club"), Column::for_programs("region")]
}

pub fn affiliations(person: &Person, shown: Affiliation) -> [Cell; 3] {
    affiliations_by(shown, |by| by.of(person))
}

pub fn affiliations_by<'t>(
    shown: Affiliation,
    name: impl Fn(Affiliation) -> Option<&'t str>,
) -> [Cell; 3] {
    [shown, Affiliation::Club, Affiliation::Region].map(|by| name(by).into())
}

/// What a round gave, as a wall list writes it: the points, or the sign of a forfeit.
pub fn score_symbol(outcome: Outcome, points: Points) -> String {
    match (outcome, points) {
        (Outcome::Forfeit { won: true, .. }, _) => "+".into(),
        (Outcome::Forfeit { won: false, .. }, _) => "−".into(),
        (Outcome::Pending { .. }, _) => "…".into(),
        (_, Points::HALF) => "½".into(),
        (_, points) => points.to_string(),
    }
}

pub fn side(side: Side) -> Cell {
    match side {
        Side::White => Cell::coded(side, msg!("column-white")),
        Side::Black => Cell::coded(side, msg!("column-black")),
    }
}

/// The result as a TRF file has it, which programs know. A game with no result has none.
pub fn result_code(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Game { score: Score::Win, .. } => "1",
        Outcome::Game { score: Score::Draw, .. } => "=",
        Outcome::Game { score: Score::Loss, .. } => "0",
        Outcome::Forfeit { won: true, .. } => "+",
        Outcome::Forfeit { won: false, .. } => "-",
        Outcome::Pending { .. } => "",
        Outcome::Bye(ByeKind::Pairing) => "U",
        Outcome::Bye(ByeKind::Full) => "F",
        Outcome::Bye(ByeKind::Half) => "H",
        Outcome::Bye(ByeKind::Zero | ByeKind::Free) | Outcome::Absent => "Z",
    }
}
