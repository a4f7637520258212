//! The teams of a tournament, and one team's line-up.

use serde_json::Value;

use super::{Cell, Column, Listing};
use crate::text::{Message, msg};
use crate::tournament::{Round, Team, Tournament};

/// Every team by number, with its squad in board order.
pub fn teams(tournament: &Tournament) -> Listing {
    let columns = vec![
        Column::number("number", msg!("column-number")),
        Column::text("name", msg!("matches-column-team")),
        Column::number("rating", msg!("column-rating")).optional(),
        Column::text("players", msg!("column-players")),
        Column::text("captain", msg!("teams-captain")).optional(),
        Column::text("coach", msg!("teams-coach")).optional(),
        Column::text("status", msg!("column-state")).optional(),
    ];
    let mut listing = Listing::new(msg!("title-team-list"), columns).of(&tournament.name);
    for (squad, rating) in tournament.squads().iter().zip(tournament.team_ratings()) {
        let (team, names) = (squad.team, Vec::from_iter(squad.players.iter().map(|it| it.name())));
        listing.push(vec![
            team.number.into(),
            Cell::entrant(team.entrant()),
            rating.into(),
            Cell::from(Value::from(names.clone())).labelled(names.join(", ")),
            team.captain.as_deref().into(),
            team.coach.as_deref().into(),
            status(tournament, team).map(|(code, words)| Cell::from(code).labelled(words)).into(),
        ]);
    }
    listing.notes.extend(tournament.in_no_team());
    listing
}

/// Who plays for a team in a round, or will if nothing changes.
pub fn lineup(tournament: &Tournament, team: &Team, round: Round) -> Listing {
    let columns = vec![
        Column::for_programs("round"),
        Column::number("match_board", msg!("column-board")),
        Column::number("number", msg!("column-number")),
        Column::text("name", msg!("column-name")),
    ];
    let title = msg!("title-lineup", name = &team.name, round = round);
    let mut listing = Listing::new(title, columns).of(&tournament.name);
    for (seat, board) in tournament.squad(team).playing(round).into_iter().zip(1usize..) {
        let entry = seat.map(|id| tournament.entry(id));
        let name = entry.map_or(Cell::Empty.labelled("—"), Cell::player);
        listing.push(vec![round.into(), board.into(), entry.map(|it| it.number).into(), name]);
    }
    listing
}

/// What keeps a team from a round that is still to be paired: a code, and the words.
pub fn status(tournament: &Tournament, team: &Team) -> Option<(&'static str, Message)> {
    if let Some(reason) = &team.disqualified {
        return Some(("disqualified", msg!("teams-expelled", reason = reason)));
    }
    if let Some(round) = team.withdrawn_from {
        return Some(("withdrawn", msg!("teams-withdrawn", round = round)));
    }
    let booked = tournament.byes.range((tournament.next_round(), team.id)..);
    let rounds: Vec<Round> =
        booked.filter(|(key, _)| key.1 == team.id).map(|(key, _)| key.0).collect();
    (!rounds.is_empty()).then(|| ("bye", msg!("teams-sits-out", rounds = rounds)))
}
