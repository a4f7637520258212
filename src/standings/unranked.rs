//! Who has no place, and why.

use crate::tournament::settings::ranking::EarlyWithdrawal;
use crate::tournament::{Competitor, Outcome, System, Tournament};

/// Why a player or a team has no place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unranked {
    /// Their games stand for their opponents.
    Disqualified,
    /// They left a round robin with under half of their games played, which count for nobody.
    Annulled,
    /// They never checked in, and so were never paired.
    NeverCame,
    /// They play outside the competition. Their games stand for their opponents.
    Guest,
}

impl Unranked {
    /// `card` holds every paired round.
    pub(super) fn of(
        tournament: &Tournament,
        competitor: Competitor,
        card: &[Outcome],
        has_withdrawn: bool,
    ) -> Option<Self> {
        let entrant = tournament.competitor(competitor);
        let never_came = || {
            tournament.settings.entry.check_in
                && !tournament.is_of_teams()
                && !tournament.entries[competitor].checked_in
                && card.iter().all(|&outcome| outcome == Outcome::Absent)
        };
        if has_withdrawn && is_annulled(tournament, card) {
            Some(Self::Annulled)
        } else if entrant.disqualified.is_some() {
            Some(Self::Disqualified)
        } else if never_came() {
            Some(Self::NeverCame)
        } else {
            tournament.settings.ranking.guests.contains(&entrant.id).then_some(Self::Guest)
        }
    }
}

/// Whether one who withdrew with this card played under half of a round robin's games.
fn is_annulled(tournament: &Tournament, card: &[Outcome]) -> bool {
    let cycles = match tournament.settings.system {
        System::RoundRobin => 1,
        System::DoubleRoundRobin => 2,
        System::Swiss | System::Knockout => return false,
    };
    let played = card.iter().filter(|outcome| matches!(outcome, Outcome::Game { .. })).count();
    tournament.settings.ranking.early_withdrawal == EarlyWithdrawal::Annul
        && 2 * played < cycles * (tournament.competitor_count() - 1)
}
