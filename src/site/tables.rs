//! Which reports a tournament has.

use rustc_hash::FxHashSet;

use super::columns::{insert_after, narrow, player_of};
use super::namesakes;
use super::seating::{Absence, Seating};
use crate::report::{Cell, Column, Listing, Target, players, ranking, rounds};
use crate::standings::Standings;
use crate::text::{Alphabet, msg};
use crate::tournament::{Round, Tournament};

pub fn start_list(tournament: &Tournament) -> Listing {
    let mut listing = players::start_list(tournament, &tournament.entries);
    if tournament.is_of_teams() && listing.columns.iter().all(|column| column.key != "team") {
        let (teams, column) =
            (tournament.teams_by_player(), Column::text("team", msg!("ranking-team")));
        insert_after(&mut listing, "name", column, |id| {
            teams.get(&id).map(|team| Cell::entrant(team.entrant())).into()
        });
    }
    listing
}

/// The pairings by name, with a line too for each player who has no board and would look for one.
pub fn roll_call(seating: &Seating<'_>, round: Round) -> Listing {
    let tournament = seating.tournament;
    let mut listing = rounds::by_name(tournament, round);
    // A board with nobody across it is no place to go.
    listing.rows.retain(|row| player_of(row).is_none_or(|id| !seating.is_unopposed(round, id)));
    let listed: FxHashSet<_> = listing.rows.iter().filter_map(|row| player_of(row)).collect();
    for entry in tournament.entries.iter().filter(|entry| !listed.contains(&entry.id)) {
        let absence = seating.absence(entry, round);
        let cell = |column: &Column| match &*column.key {
            "name" => Cell::player(entry),
            "number" => entry.number.into(),
            "club" => entry.person.club.as_deref().into(),
            "team" => seating.team(entry.id).map(Cell::entrant).into(),
            "opponent" => absence.name().into(),
            _ => Cell::Empty,
        };
        // One who enters later was not there, and the round reads as it did on the day.
        if !matches!(absence, Absence::EntersIn(_)) || seating.round == Some(round) {
            listing.rows.push(listing.columns.iter().map(cell).collect());
        }
    }
    if listing.rows.len() > listed.len() {
        let alphabet = Alphabet::of(tournament.settings.alphabet);
        let name = |row: &[Cell]| player_of(row).map_or("", |id| seating.entry(id).name());
        listing.rows.sort_by(|a, b| alphabet.compare(name(a), name(b)));
    }
    listing
}

/// The roll call for the wall. Only namesakes make it show numbers, clubs and years.
pub fn wall_list(seating: &Seating<'_>, round: Round) -> Listing {
    let mut listing = roll_call(seating, round);
    if namesakes::marks(seating.tournament).is_empty() {
        narrow(&mut listing, |column| !["number", "club"].contains(&&*column.key));
    } else {
        insert_years(&mut listing, seating);
    }
    listing
}

pub fn insert_years(listing: &mut Listing, seating: &Seating<'_>) {
    let born = Column::number("born", msg!("column-born")).optional();
    insert_after(listing, "name", born, |id| {
        seating.entry(id).person.born.map(|born| born.year()).into()
    });
}

pub fn categories(standings: &Standings<'_>) -> Vec<Listing> {
    let categories = &standings.tournament().settings.ranking.categories;
    categories.iter().map(|category| ranking::category_standings(standings, category)).collect()
}

/// Every team's players in board order.
pub fn squads(seating: &Seating<'_>) -> Listing {
    let columns = vec![
        Column::number("team_number", msg!("column-number")),
        Column::text("squad", msg!("ranking-team")),
        Column::number("board", msg!("column-board")),
        Column::text("name", msg!("column-name")),
        Column::text("title", msg!("column-title")).optional(),
        Column::number("rating", msg!("column-rating")).optional(),
        Column::number("born", msg!("column-born")).optional(),
    ];
    let mut listing = Listing::new(msg!("site-squads"), columns).of(&seating.tournament.name);
    for team in &seating.tournament.teams {
        for (board, entry) in (1_usize..).zip(team.squad.iter().map(|&id| seating.entry(id))) {
            // People read a team's name once.
            let once = |cell: Cell| {
                if board == 1 { cell } else { cell.value().clone().labelled(Cell::Empty) }
            };
            listing.push(vec![
                once(team.number.into()),
                once(Cell::from(team.name.as_str()).linked(Target::Player(team.id))),
                board.into(),
                Cell::player(entry),
                entry.person.title.as_deref().into(),
                entry.rating.into(),
                entry.person.born.map(|born| born.year()).into(),
            ]);
        }
    }
    listing
}

/// Each board's players in the order of its prize, where teams meet.
pub fn board_prizes(standings: &Standings<'_>) -> Vec<Listing> {
    ranking::boards(standings, standings.tournament().settings.ranking.board_prizes)
}

/// Whether single players' results are added up for their clubs or regions.
pub fn has_teams(tournament: &Tournament) -> bool {
    tournament.settings.ranking.teams.by.is_some() && !tournament.is_of_teams()
}

pub fn has_prizes(tournament: &Tournament) -> bool {
    !tournament.settings.ranking.prizes.is_empty()
}

/// A rating moves only against another.
pub fn has_ratings(tournament: &Tournament) -> bool {
    tournament.entries.iter().filter(|entry| entry.rating.is_some()).count() > 1
}
