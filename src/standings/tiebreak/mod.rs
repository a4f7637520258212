//! The tie-breaks of FIDE C.07, each under its own name.
//!
//! A tie-break gives its [`Working`], and its value is read from that. So what `explain place`
//! shows is what ranked the players.

mod buchholz;
pub mod direct_encounter;
mod koya;
mod own_record;
mod ratings;
mod working;

use std::sync::OnceLock;

pub use working::{Cut, Dummy, Term, Total, Working};

use super::{Field, Kind, Tiebreak, Value};
use crate::tournament::{Competitor, Points};

/// Figures that other players' tie-breaks look up, each worked out once and only if needed.
#[derive(Debug, Default)]
pub(super) struct Shared {
    adjusted_scores: OnceLock<Vec<Points>>,
    buchholz: OnceLock<Vec<Option<Value>>>,
    performances: OnceLock<Vec<Option<Value>>>,
    perfect_performances: OnceLock<Vec<Option<Value>>>,
    most_pairings: OnceLock<usize>,
}

impl Tiebreak {
    /// How a player comes by their value. Direct encounter has none of its own.
    pub(super) fn working(&self, field: &Field, player: Competitor) -> Option<Working> {
        Some(match self.kind {
            Kind::DirectEncounter => return None,
            Kind::Wins => own_record::wins(field, player),
            Kind::GamesWon => own_record::games_won(field, player),
            Kind::GamesWithBlack => own_record::games_with_black(field, player),
            Kind::WinsWithBlack => own_record::wins_with_black(field, player),
            Kind::RoundsElectedToPlay => own_record::rounds_elected_to_play(field, player),
            Kind::StandardPoints => own_record::standard_points(field, player),
            Kind::ProgressiveScore => own_record::progressive_score(field, player, self.trim),
            Kind::StartNumber => own_record::start_number(field, player),
            Kind::Buchholz => buchholz::buchholz(field, player, self),
            Kind::ForeBuchholz => buchholz::buchholz(field.fore(), player, self),
            Kind::AverageBuchholz => buchholz::average_buchholz(field, player, self.fore),
            Kind::SonnebornBerger => buchholz::sonneborn_berger(field, player, self),
            Kind::Koya => koya::koya(field, player, self.limit_shift.unwrap_or(0)),
            Kind::AverageRating => ratings::average_rating(field, player, self.trim),
            Kind::Performance => ratings::performance(field, player),
            Kind::PerfectPerformance => ratings::perfect_performance(field, player),
            Kind::AveragePerformance => ratings::average_performance(field, player),
            Kind::AveragePerfectPerformance => ratings::average_perfect_performance(field, player),
            Kind::Rating => ratings::own_rating(field, player),
        })
    }

    /// The values that `/CS` compares: after one cut, after two, and so on down to one term.
    pub(super) fn successive_cuts(&self, field: &Field, player: Competitor) -> Vec<Value> {
        buchholz::successive_cuts(field, player, self)
    }
}

/// One term for each played game: a figure of the opponent's.
fn opponents_terms(
    field: &Field,
    player: Competitor,
    figure: impl Fn(Competitor) -> Option<Value>,
) -> Vec<Term> {
    let mut terms = Vec::with_capacity(field.rounds);
    terms.extend(
        field
            .games(player)
            .filter_map(|(round, opponent, _)| Some(Term::new(round, figure(opponent)?))),
    );
    terms
}

/// Every player's value of one tie-break.
fn values(field: &Field, working: impl Fn(&Field, Competitor) -> Working) -> Vec<Option<Value>> {
    field.competitors().map(|player| working(field, player).value).collect()
}
