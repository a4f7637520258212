//! The paper of a tournament of matches.

use serde::Serialize;

use super::part::Part;
use crate::error::{Error, Result, View};
use crate::report::rounds;
use crate::site::matches::RoundView;
use crate::site::seating::Seating;
use crate::text::{Language, msg};
use crate::tournament::{Rating, Round, StartNumber, Team, Tournament};

#[derive(Serialize)]
struct Form<'t> {
    number: StartNumber,
    name: &'t str,
    captain: Option<&'t str>,
    /// In board order.
    squad: Vec<(&'t str, Option<Rating>)>,
}

/// Each match with its boards, for the wall.
pub fn pairings(seating: &Seating<'_>, round: Round, language: Language) -> Part {
    let title = language.write(&rounds::pairings(seating.tournament, round).title);
    let view = RoundView::of(seating, round, language, |_| None);
    Part::new("print/matches.html").with("title", &title).with("round", &view)
}

/// A sheet for each match, which both captains sign. It has the results that are in.
pub fn match_protocols(seating: &Seating<'_>, round: Round, language: Language) -> Result<Part> {
    require_teams(seating.tournament)?;
    let view = RoundView::of(seating, round, language, |_| None);
    Ok(Part::new("print/match-protocols.html").with("round", &view))
}

/// A form for each team that plays in a round, by default the first that is not yet under way.
pub fn lineup_forms<'t>(seating: &Seating<'t>, round: Option<Round>) -> Result<Part> {
    let tournament = seating.tournament;
    require_teams(tournament)?;
    let round = round.unwrap_or_else(|| tournament.at_most_last(seating.next_to_begin()));
    let form = |team: &'t Team| Form {
        number: team.number,
        name: &team.name,
        captain: team.captain.as_deref(),
        squad: (team.squad.iter().map(|&id| seating.entry(id)))
            .map(|entry| (entry.name(), entry.rating))
            .collect(),
    };
    let plays =
        |team: &&Team| team.entrant().is_in(round) && tournament.bye(round, team.id).is_none();
    let forms: Vec<Form<'_>> = tournament.teams.iter().filter(plays).map(form).collect();
    if forms.is_empty() || tournament.total_rounds().is_some_and(|last| last < round) {
        let message = msg!("site-print-no-boards", round = round, tournament = &tournament.name);
        return Err(Error::refused(message).hint(View::Status));
    }
    let boards = tournament.settings.matches.board_count();
    Ok(Part::new("print/lineups.html")
        .with("round", &round)
        .with("boards", &boards)
        .with("teams", &forms))
}

fn require_teams(tournament: &Tournament) -> Result<()> {
    if tournament.is_of_teams() {
        return Ok(());
    }
    Err(Error::refused(msg!("site-print-no-teams", tournament = &tournament.name))
        .hint(msg!("site-print-no-teams-hint")))
}
