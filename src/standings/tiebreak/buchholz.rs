//! Tie-breaks from the opponents' scores, with FIDE's rules for unplayed rounds.

use super::working::{
    Dummy, Term, Total, Working, counted, cut_least, opponents_terms, trimmed, values,
};
use crate::standings::{Field, Tiebreak, Value};
use crate::tournament::{ByeKind, Competitor, Outcome, Points};

/// BH: the sum of the opponents' scores.
pub fn buchholz(field: &Field, player: Competitor, tiebreak: &Tiebreak) -> Working {
    Working::sum(trimmed(strengths(field, player, tiebreak.forfeits_played), tiebreak.trim))
}

/// BH/CS: Buchholz after each cut in turn, until one term is left.
pub fn successive_cuts(field: &Field, player: Competitor, tiebreak: &Tiebreak) -> Vec<Value> {
    let mut terms = strengths(field, player, tiebreak.forfeits_played);
    let cut_again = |_| {
        cut_least(&mut terms);
        counted(&terms).sum()
    };
    (1..field.rounds).map(cut_again).collect()
}

/// SB: the sum of each opponent's score times the points taken from them. The extended ones of
/// teams take the `results` from another field.
pub fn sonneborn_berger(
    field: &Field,
    results: &Field,
    player: Competitor,
    tiebreak: &Tiebreak,
) -> Working {
    let mut terms = strengths(field, player, tiebreak.forfeits_played);
    for term in &mut terms {
        let points = results.earned(player)[term.round.index()];
        (term.factor, term.value) = (Some(points), term.strength.times(points));
    }
    Working::sum(trimmed(terms, tiebreak.trim))
}

/// AOB: the average Buchholz of the opponents in played games.
pub fn average_buchholz(field: &Field, player: Competitor, fore: bool) -> Working {
    let source = if fore { field.fore() } else { field };
    let uncut = |field: &Field, player| Working::sum(strengths(field, player, false));
    let buchholz = source.shared.buchholz.get_or_init(|| values(source, uncut));
    Working::average(opponents_terms(field, player, |opponent| buchholz[opponent]))
}

/// SSSC: a team's secondary score, plus its Buchholz brought down to the size of that score.
pub fn schedule_strength(field: &Field, team: Competitor, tiebreak: &Tiebreak) -> Working {
    let [primary, secondary] = [field, field.secondary()].map(|on| on.win().hundredths() as usize);
    let usual = (field.rounds * primary).checked_div(secondary).unwrap_or(0).max(1);
    let divisor = tiebreak.divisor.map_or(usual, |divisor| divisor.get().into());
    let sum = buchholz(if tiebreak.fore { field.fore() } else { field }, team, tiebreak);
    let secondary = field.secondary().points(team);
    let value = sum.value.and_then(|sum| sum.per(divisor)).map(|share| share + secondary.into());
    Working { value, total: Total::ScheduleStrength { secondary, divisor }, ..sum }
}

/// One term for each round of a Swiss, or each pairing of a round robin, worth its strength.
pub(super) fn strengths(field: &Field, player: Competitor, forfeits_played: bool) -> Vec<Term> {
    let rounds = field.card(player).iter().enumerate();
    if field.is_round_robin() {
        let term = |(round, outcome): (_, &Outcome)| {
            Some(Term::new(round, field.score(outcome.pairing()?.0).into()))
        };
        return rounds.filter_map(term).collect();
    }
    rounds.map(|(round, _)| swiss_term(field, player, round, forfeits_played)).collect()
}

fn swiss_term(field: &Field, player: Competitor, round: usize, forfeits_played: bool) -> Term {
    let outcome = field.card(player)[round];
    let (cap, capped) = match outcome {
        Outcome::Forfeit { opponent, .. } if !forfeits_played => {
            (field.adjusted_score(opponent), Dummy::CappedByOpponent)
        }
        Outcome::Game { opponent, .. }
        | Outcome::Forfeit { opponent, .. }
        | Outcome::Pending { opponent, .. } => {
            return Term::new(round, field.adjusted_score(opponent).into());
        }
        Outcome::Bye(_) | Outcome::Absent => {
            (std::iter::repeat_n(field.draw(), field.rounds).sum(), Dummy::CappedByDraws)
        }
    };
    let own = field.score(player);
    let (strength, dummy) = if own <= cap { (own, Dummy::OwnPoints) } else { (cap, capped) };
    Term {
        dummy: Some(dummy),
        voluntary: is_voluntarily_unplayed(outcome),
        ..Term::new(round, strength.into())
    }
}

impl Field<'_> {
    /// The score that a player's opponents see in a Swiss. Requested byes after the player's last
    /// appearance count as draws, so that a withdrawal does not sink those who met them.
    pub fn adjusted_score(&self, player: Competitor) -> Points {
        let adjust = |player| {
            let card = self.card(player);
            let gone = card
                .iter()
                .rposition(|&outcome| !is_voluntarily_unplayed(outcome))
                .map_or(0, |last| last + 1);
            let worth = |(round, &outcome): (usize, &Outcome)| {
                if round >= gone && is_requested_bye(outcome) {
                    self.draw()
                } else {
                    self.earned(player)[round]
                }
            };
            card.iter().enumerate().map(worth).sum()
        };
        self.shared.adjusted_scores.get_or_init(|| self.competitors().map(adjust).collect())[player]
    }
}

fn is_requested_bye(outcome: Outcome) -> bool {
    matches!(outcome, Outcome::Bye(ByeKind::Half | ByeKind::Zero | ByeKind::Free) | Outcome::Absent)
}

/// FIDE's VUR: a requested bye or a forfeit loss.
pub(super) fn is_voluntarily_unplayed(outcome: Outcome) -> bool {
    is_requested_bye(outcome) || matches!(outcome, Outcome::Forfeit { won: false, .. })
}
