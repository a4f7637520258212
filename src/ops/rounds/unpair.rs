//! Taking paired rounds back.

use serde::Deserialize;

use super::forfeit;
use super::mark::Mark;
use crate::error::{Error, Remedy, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::{Board, Entrant, Entry, Round, System, Team, Tournament, TournamentId};

/// Takes back a round and all after it. The default is the latest that has games. Results are
/// thrown away only with `force`.
#[derive(Debug, Clone, Deserialize)]
pub struct Unpair {
    pub tournament: TournamentId,
    pub round: Option<Round>,
    #[serde(default)]
    pub force: bool,
    pub seen: Option<Mark>,
}

impl Action for Unpair {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        change.edit(self.tournament, |tournament, _| {
            let (latest, _) = tournament.find_round(None)?;
            let (first, _) =
                tournament.find_round(self.round.or(tournament.latest_round_with_games()))?;
            Mark::of_seats(tournament, first).check(self.seen, View::Pairings(None))?;
            let results = results_from(tournament, first);
            if results > 0 && !self.force {
                return Err(Error::refused(msg!(
                    "unpair-has-results",
                    count = results,
                    round = first
                ))
                .hint(Remedy::insist("force", msg!("unpair-has-results-hint"))));
            }
            tournament.drop_rounds_from(first);
            let notes =
                [admit_latecomers(tournament, first, latest), let_go(tournament, first, latest)];
            if first == Round::FIRST {
                tournament.settings.pairing.last_accelerated = None;
                tournament.settings.pairing.extra_rounds = 0;
                tournament.renumber();
            }
            let name = &tournament.name;
            let summary = if first == latest {
                msg!("log-unpaired", tournament = name, round = first)
            } else {
                msg!("log-unpaired-rounds", tournament = name, first = first, last = latest)
            };
            let lost = (results > 0).then(|| msg!("unpair-results-gone", count = results));
            Ok(Done::new(summary).noting(notes.into_iter().flatten()).warning(lost))
        })
    }
}

/// The forfeits that `pair` enters for those who have left do not count: it would enter them again.
fn results_from(tournament: &Tournament, first: Round) -> usize {
    let indices = tournament.entry_indices();
    let is_automatic = |round, board: &Board| {
        let has_left = |player| !tournament.entries[indices[&player]].is_in(round);
        tournament.settings.system != System::Swiss
            && board.result == forfeit::result(board, has_left)
    };
    let taken_back = tournament.boards().filter(|&(round, _)| round >= first);
    taken_back
        .filter(|&(round, board)| board.result.is_some() && !is_automatic(round, board))
        .count()
}

/// Someone who entered too late for a round is in time for it once it is taken back.
fn admit_latecomers(tournament: &mut Tournament, first: Round, latest: Round) -> Option<Message> {
    let is_late = |one: &Entrant<'_>| first < one.first_round && one.first_round <= latest.next();
    let late = everyone(tournament).filter(is_late).map(|one| (one.id, one.name.to_owned()));
    let (ids, names): (Vec<_>, Vec<_>) = late.unzip();
    for id in ids {
        let was = std::mem::replace(tournament.presence_mut(id).first_round, first);
        (first.0..was.0).for_each(|missed| _ = tournament.byes.remove(&(Round(missed), id)));
    }
    (!names.is_empty()).then(|| msg!("unpair-now-in", round = first, names = names))
}

/// Someone who has withdrawn since a round was paired is not paired in it again.
fn let_go(tournament: &mut Tournament, first: Round, latest: Round) -> Option<Message> {
    let has_left = |one: &Entrant<'_>| {
        one.withdrawn_from.is_some_and(|gone| first < gone && gone <= latest.next())
    };
    let left = everyone(tournament).filter(has_left).map(|one| (one.id, one.name.to_owned()));
    let (ids, names): (Vec<_>, Vec<_>) = left.unzip();
    ids.into_iter().for_each(|id| *tournament.presence_mut(id).withdrawn_from = Some(first));
    (!names.is_empty()).then(|| msg!("unpair-now-out", round = first, names = names))
}

fn everyone(tournament: &Tournament) -> impl Iterator<Item = Entrant<'_>> {
    let teams = tournament.teams.iter().map(Team::entrant);
    teams.chain(tournament.entries.iter().map(Entry::entrant))
}
