//! The rules that a change by hand would break.

use crate::error::{Error, Remedy, Result, View};
use crate::text::{Message, msg};
use crate::tournament::{Entrant, Round, System, Tournament};

/// Lets a change through if it breaks no rule or is forced. The summary then names each rule.
pub(super) fn permit(faults: &[Message], force: bool, field: &'static str) -> Result<()> {
    if force || faults.is_empty() {
        return Ok(());
    }
    Err(Error::refused(msg!("hand-breaks-rules", count = faults.len()))
        .with_details(faults.iter().cloned())
        .hint(Remedy::insist(field, msg!("hand-breaks-rules-hint"))))
}

/// A summary that also tells the log which rules were broken.
pub(super) fn with_breaches(summary: Message, breaches: Vec<Message>) -> Message {
    if breaches.is_empty() {
        return summary;
    }
    msg!("log-with-breaches", change = summary, count = breaches.len(), breaches = breaches)
}

/// Later rounds of a table or a bracket rest on each pair, so only a Swiss is changed by hand.
pub(super) fn only_in_a_swiss(tournament: &Tournament) -> Result<()> {
    match tournament.settings.system {
        System::Swiss => Ok(()),
        _ => Err(Error::refused(msg!("hand-not-swiss", tournament = &tournament.name))
            .hint(msg!("hand-not-swiss-hint"))),
    }
}

/// Refuses a player or a team that is no longer in the tournament, or has not checked in.
pub(super) fn must_be_present(
    tournament: &Tournament,
    entry: Entrant<'_>,
    round: Round,
) -> Result<()> {
    let name = entry.name;
    let is_expected =
        tournament.competitor_of(entry.id).is_some_and(|at| tournament.takes(at, round));
    if entry.disqualified.is_some() {
        Err(Error::refused(msg!("hand-disqualified", name = name)).hint(View::Players))
    } else if entry.withdrawn_from.is_some_and(|gone| gone <= round) {
        Err(Error::refused(msg!("hand-withdrawn", name = name))
            .hint(Remedy::Rejoin(entry.player())))
    } else if tournament.round(round).is_none() && !is_expected {
        Err(Error::refused(msg!("hand-not-available", name = name, round = round))
            .hint(msg!("pair-absent-hint")))
    } else {
        Ok(())
    }
}

pub(super) fn named_twice(name: &str) -> Error {
    Error::invalid(msg!("hand-named-twice", name = name)).hint(msg!("hand-named-twice-hint"))
}
