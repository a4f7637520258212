//! Teams made from clubs, regions or countries.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;
use serde::Deserialize;

use crate::error::{Error, Result, View};
use crate::formats::entry_list::Place;
use crate::ops::players::{admission, enrolment};
use crate::ops::{Action, Change, Done};
use crate::people::Affiliation;
use crate::text::msg;
use crate::tournament::{Person, Rating, Tournament, TournamentId, limits};

/// Makes a team of each club, region or country that can fill half of the boards, with its players
/// in order of rating. It takes the tournament's players who are in no team, or if there are none,
/// the event's people who are not in the tournament.
#[derive(Debug, Clone, Deserialize)]
pub struct FormTeams {
    pub tournament: TournamentId,
    pub by: Affiliation,
    /// The most players in a squad, with its reserves.
    pub size: Option<usize>,
}

type Candidate = (Person, Option<Rating>);

impl Action for FormTeams {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, change| {
            tournament.check_is_of_teams()?;
            let entered: FxHashSet<_> = tournament.entries.iter().map(|it| it.person.id).collect();
            let mut candidates = unattached(tournament);
            if candidates.is_empty() {
                let speed = tournament.settings.speed;
                let rated = |person: Person| (person.clone(), person.ratings.for_entry(speed));
                let others = change.people()?.into_iter().filter(|it| !entered.contains(&it.id));
                candidates = others.filter(|person| person.plays(speed)).map(rated).collect();
            }
            let (squads, too_small) = self.squads(tournament, candidates);
            let too_small =
                (!too_small.is_empty()).then(|| msg!("teams-too-small", names = too_small));
            if squads.is_empty() {
                return Err(Error::refused(msg!("teams-none-formed"))
                    .at("by")
                    .with_details(too_small)
                    .hint(View::People));
            }
            let members = squads.iter().flat_map(|(_, squad)| squad);
            let newcomers = members.filter(|(person, _)| !entered.contains(&person.id)).cloned();
            admission::enter(change, tournament, newcomers.collect(), None)?;
            let placed = squads.iter().flat_map(|(team, squad)| {
                let place = Place { team: Some(team.clone()), ..Place::default() };
                squad.iter().map(move |(person, _)| (person.id, place.clone()))
            });
            let gathered = enrolment::gather(change, tournament, placed, None)?;
            let summary = msg!("log-teams-formed", count = squads.len());
            Ok(Done::new(summary)
                .noting(gathered.notes)
                .warning(gathered.warnings)
                .warning(too_small))
        })
    }
}

impl FormTeams {
    /// Each new team's name and squad, and the names of those with too few players.
    fn squads(
        &self,
        tournament: &Tournament,
        mut candidates: Vec<Candidate>,
    ) -> (Vec<(String, Vec<Candidate>)>, Vec<String>) {
        candidates
            .sort_by_cached_key(|(person, rating)| (self.by.key_of(person), Reverse(*rating)));
        let size = self.size.unwrap_or(limits::SQUAD).clamp(1, limits::SQUAD);
        let (mut squads, mut too_small) = (Vec::new(), Vec::new());
        for members in candidates.chunk_by(|a, b| self.by.is_shared(&a.0, &b.0) == Some(true)) {
            let Some(name) = self.by.of(&members[0].0) else { continue };
            if enrolment::free_name(tournament, name, None).is_err() {
                continue;
            }
            if 2 * members.len() < tournament.settings.matches.board_count() {
                too_small.push(name.to_owned());
            } else {
                squads.push((name.to_owned(), members.iter().take(size).cloned().collect()));
            }
        }
        (squads, too_small)
    }
}

fn unattached(tournament: &Tournament) -> Vec<Candidate> {
    tournament.unattached().map(|entry| (entry.person.clone(), entry.rating)).collect()
}
