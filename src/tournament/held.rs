//! Rounds that are paired, but not yet for the hall to see.

use super::{ByeKind, PairedRound, Round, Tournament};

impl Tournament {
    /// The first round that is held back. One in which a game has been played is no secret.
    pub fn held_round(&self) -> Option<Round> {
        let first = self.settings.pairing.held_from?;
        let has_begun = self.rounds.get(first.index()..)?.iter().any(PairedRound::has_begun);
        (self.round(first).is_some() && !has_begun).then_some(first)
    }

    /// Leaves the tournament as the hall may see it.
    pub fn hide_held_rounds(&mut self) {
        if let Some(first) = self.held_round() {
            self.drop_rounds_from(first);
        }
    }

    /// Drops a round and all after it. The byes that were asked for stay booked.
    pub fn drop_rounds_from(&mut self, first: Round) {
        self.rounds.truncate(first.index());
        self.decisions.retain(|decision| decision.round < first);
        self.byes.retain(|&(round, _), kind| {
            round < first || !matches!(kind, ByeKind::Pairing | ByeKind::Free)
        });
        self.settings.pairing.accelerated_by.truncate(first.index());
        self.settings.pairing.held_from.take_if(|held| *held >= first);
    }
}
