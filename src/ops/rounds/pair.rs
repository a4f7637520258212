//! Pairing the next round, of one tournament or of all that are ready.

use serde::Deserialize;

use super::orders::Orders;
use super::{hall, readiness, scheduled, swiss};
use crate::error::{Error, Result, View};
use crate::ops::{Action, Change, Done};
use crate::text::{Message, msg};
use crate::tournament::{Round, System, Tournament, TournamentId};

/// Pairs a tournament's next round.
#[derive(Debug, Clone, Deserialize)]
pub struct PairRound {
    pub tournament: TournamentId,
    /// Refuse unless this is the next round.
    pub round: Option<Round>,
    #[serde(default)]
    pub orders: Orders,
}

/// Pairs each of these tournaments that is ready, and says why each other one is not.
#[derive(Debug, Clone, Deserialize)]
pub struct PairAll {
    #[serde(default)]
    pub due: Vec<Due>,
    #[serde(default)]
    pub orders: Orders,
}

/// A tournament to pair, and the round that is to be its next.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Due {
    pub tournament: TournamentId,
    pub round: Option<Round>,
}

/// A tournament that has just been paired.
#[derive(Debug, Clone)]
pub struct Paired {
    pub tournament: Tournament,
    /// The new rounds that have games.
    pub rounds: Vec<Round>,
}

impl Action for PairRound {
    type Outcome = Vec<Paired>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Vec<Paired>>> {
        let Done { summary, notes, warnings, value } =
            next_round(change.tournament(self.tournament)?, self.round, &self.orders)?;
        store(change, Done { summary, notes, warnings, value: vec![value] })
    }
}

impl Action for PairAll {
    type Outcome = Vec<Paired>;

    fn apply(&self, change: &mut Change<'_>) -> Result<Done<Vec<Paired>>> {
        let (mut paired, mut summaries, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut warnings, mut refusals) = (Vec::new(), Vec::new());
        for due in &self.due {
            let tournament = change.tournament(due.tournament)?;
            if paired.iter().any(|done: &Paired| done.tournament.id == tournament.id) {
                continue;
            }
            let name = tournament.name.clone();
            let about =
                |message: Message| msg!("pair-about", tournament = &name, message = message);
            match next_round(tournament, due.round, &self.orders) {
                Ok(done) => {
                    summaries.push(done.summary);
                    notes.extend(done.notes.into_iter().map(about));
                    warnings.extend(done.warnings.into_iter().map(about));
                    paired.push(done.value);
                }
                Err(error) => {
                    let cause = error.message().clone();
                    refusals.push(msg!("pair-passed-over", tournament = &name, cause = cause));
                }
            }
        }
        if paired.is_empty() {
            return Err(Error::refused(msg!("pair-none-ready"))
                .with_details(refusals)
                .hint(View::Status));
        }
        let summary = msg!("log-paired-many", count = paired.len(), pairings = summaries);
        store(change, Done::with(summary, paired).noting(notes).warning(warnings).warning(refusals))
    }
}

/// What the next round will be warned of, as far as that is known without pairing it.
pub fn doubts(tournament: &Tournament) -> Vec<Message> {
    let mut doubts = match tournament.settings.system {
        System::Swiss => swiss::doubts(tournament),
        _ => Vec::from_iter(scheduled::struck_off(tournament)),
    };
    doubts.extend(readiness::forfeited_last_round(tournament));
    doubts
}

fn store(change: &mut Change<'_>, mut done: Done<Vec<Paired>>) -> Result<Done<Vec<Paired>>> {
    let tournaments: Vec<&Tournament> =
        done.value.iter().map(|paired| &paired.tournament).collect();
    done.warnings.extend(hall::overlap(change, &tournaments)?);
    if change.is_preview() {
        done.summary = msg!("pair-dry-run", change = done.summary);
        return Ok(done);
    }
    if let Some(&round) = done.value.iter().filter_map(|paired| paired.rounds.first()).max() {
        change.back_up_before(round);
    }
    for Paired { tournament, rounds } in &done.value {
        change.save(tournament)?;
        if tournament.settings.system == System::Swiss {
            rounds.iter().try_for_each(|&round| change.save_basis(tournament, round))?;
        }
    }
    Ok(done)
}

fn next_round(
    mut tournament: Tournament,
    asked: Option<Round>,
    orders: &Orders,
) -> Result<Done<Paired>> {
    readiness::check(&tournament, asked, orders)?;
    let forfeited = readiness::forfeited_last_round(&tournament);
    let known = tournament.rounds.len();
    let Done { summary, notes, warnings, value: () } = match tournament.settings.system {
        System::Swiss => swiss::pair(&mut tournament, orders)?,
        _ => scheduled::pair(&mut tournament, orders)?,
    };
    let new = tournament.paired_rounds().skip(known);
    let rounds: Vec<Round> =
        new.filter(|(_, paired)| paired.board_count() > 0).map(|(round, _)| round).collect();
    let displaced = rounds.first().map(|&round| hall::displaced(&tournament, round));
    let gaps = rounds.first().map(|&round| hall::gaps_in_teams(&tournament, round));
    let held = rounds.first().copied().filter(|_| orders.hold);
    tournament.settings.pairing.held_from = held;
    let held = held.map(|round| msg!("pair-held", tournament = &tournament.name, round = round));
    let done = Done { summary, notes, warnings, value: Paired { tournament, rounds } };
    Ok(done.noting(held).warning(forfeited).warning(displaced.into_iter().chain(gaps).flatten()))
}
