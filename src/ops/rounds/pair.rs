//! Pairing the next round, of one tournament or of all that are ready.

use super::{hall, readiness, scheduled, swiss};
use crate::error::{Error, Result};
use crate::ops::{Change, Desk, Done};
use crate::store::Snapshot;
use crate::text::{Message, msg};
use crate::tournament::{Round, System, Tournament};

/// What the arbiter asks of a pairing. The default is the next round, by the rules.
#[derive(Debug, Clone, Default)]
pub struct Orders {
    /// Refuse unless this is the next round.
    pub round: Option<Round>,
    /// Open every remaining round of a round robin.
    pub all_rounds: bool,
    /// Players to seat together, White first, as typed.
    pub boards: Vec<(String, String)>,
    /// The player to give the bye, as typed.
    pub bye: Option<String>,
    /// Take `boards` and `bye` even if they break a rule.
    pub force: bool,
    /// If no legal round exists, take the least breach that gives one.
    pub allow_breach: bool,
    /// Work the round out, and store nothing.
    pub dry_run: bool,
}

/// A tournament that has just been paired.
#[derive(Debug, Clone)]
pub struct Paired {
    pub tournament: Tournament,
    /// The new rounds that have games.
    pub rounds: Vec<Round>,
}

/// Pairs the chosen tournament.
pub fn pair(desk: &Desk, orders: &Orders) -> Result<Done<Paired>> {
    let done = carry_out(desk, orders, |event| {
        let Done { summary, notes, warnings, value } =
            next_round(event.tournament(desk.choose(event)?)?, orders)?;
        Ok(Done { summary, notes, warnings, value: vec![value] })
    })?;
    let Done { summary, notes, warnings, mut value } = done;
    Ok(Done { summary, notes, warnings, value: value.remove(0) })
}

/// Pairs every tournament that is ready, and says why each other one is not.
pub fn pair_all(desk: &Desk, orders: &Orders) -> Result<Done<Vec<Paired>>> {
    carry_out(desk, orders, |event| {
        let (mut paired, mut summaries, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        let (mut warnings, mut refusals) = (Vec::new(), Vec::new());
        for id in desk.choose_many(event, true)? {
            let tournament = event.tournament(id)?;
            let name = tournament.name.clone();
            let about = |message| msg!("pair-about", tournament = &name, message = message);
            match next_round(tournament, orders) {
                Ok(done) => {
                    summaries.push(done.summary);
                    notes.extend(done.notes.into_iter().map(about));
                    warnings.extend(done.warnings.into_iter().map(about));
                    paired.push(done.value);
                }
                Err(error) => refusals.push(msg!(
                    "pair-passed-over",
                    tournament = &name,
                    cause = error.message().clone()
                )),
            }
        }
        if paired.is_empty() {
            return Err(Error::new(msg!("pair-none-ready"))
                .with_details(refusals)
                .hint(Message::verbatim("toguz status")));
        }
        let summary = msg!("log-paired-many", count = paired.len(), pairings = summaries);
        Ok(Done::with(summary, paired).noting(notes).warning(warnings).warning(refusals))
    })
}

/// Works the pairings out and stores them, in one transaction.
fn carry_out(
    desk: &Desk,
    orders: &Orders,
    work_out: impl FnOnce(&Snapshot<'_>) -> Result<Done<Vec<Paired>>>,
) -> Result<Done<Vec<Paired>>> {
    let plan = |event: &Snapshot<'_>| {
        let done = work_out(event)?;
        let overlap = hall::overlap(event, &done.value)?;
        Ok(done.warning(overlap))
    };
    if orders.dry_run {
        let done = desk.read(plan)?;
        return Ok(Done { summary: msg!("pair-dry-run", change = done.summary.clone()), ..done });
    }
    desk.change(|change| {
        let done = plan(change)?;
        store(change, &done.value)?;
        Ok(done)
    })
}

fn store(change: &mut Change<'_>, all: &[Paired]) -> Result<()> {
    if let Some(&round) = all.iter().filter_map(|paired| paired.rounds.first()).max() {
        change.back_up_before(round);
    }
    all.iter().try_for_each(|paired| change.save(&paired.tournament))
}

fn next_round(mut tournament: Tournament, orders: &Orders) -> Result<Done<Paired>> {
    readiness::check(&tournament, orders)?;
    let forfeited = readiness::forfeited_last_round(&tournament);
    let known = tournament.rounds.len();
    let Done { summary, notes, warnings, value: () } = match tournament.settings.system {
        System::Swiss => swiss::pair(&mut tournament, orders)?,
        _ => scheduled::pair(&mut tournament, orders)?,
    };
    let new = tournament.paired_rounds().skip(known);
    let rounds: Vec<Round> =
        new.filter(|(_, paired)| !paired.boards.is_empty()).map(|(round, _)| round).collect();
    let displaced = rounds.first().map(|&round| hall::displaced(&tournament, round));
    let done = Done { summary, notes, warnings, value: Paired { tournament, rounds } };
    Ok(done.warning(forfeited).warning(displaced.into_iter().flatten()))
}
