//! The tie-breaks of FIDE C.07, each under its own name.
//!
//! A tie-break gives its [`Working`], and its value is read from that. So what `explain place`
//! shows is what ranked the field. For teams, read "match" for "game" and "team" for "player".

mod boards;
mod buchholz;
mod comparison;
pub mod direct_encounter;
mod extended_encounter;
mod koya;
mod own_record;
mod ratings;
mod working;

use std::cmp::Reverse;

pub use boards::board_totals;
pub use comparison::{Compared, Comparison};
pub use working::{Cut, Dummy, Term, Total, Working};

use super::code::{Tiebreak, Trim};
use super::field::Field;
use super::kind::Kind;
use super::ladder::parts_by_key;
use super::value::Value;
use crate::tournament::{Competitor, TeamScore};

impl Tiebreak {
    /// The field on the score that this tie-break works on.
    pub fn field<'f, 't>(&self, field: &'f Field<'t>) -> &'f Field<'t> {
        let strength = self.kind.extended_scores().map(|(strength, _)| strength);
        field.on(self.score.or(strength).or(self.kind.counts_rounds().then_some(TeamScore::Match)))
    }

    /// How a competitor comes by their value. One that only orders a tie has none.
    pub(super) fn working(&self, both: &Field, player: Competitor) -> Option<Working> {
        let field = self.field(both);
        Some(match self.kind {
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
            Kind::SonnebornBerger => buchholz::sonneborn_berger(field, field, player, self),
            Kind::Koya => koya::koya(field, player, self.limit_shift.unwrap_or(0)),
            Kind::AverageRating => ratings::average_rating(field, player, self.trim),
            Kind::Performance => ratings::performance(field, player),
            Kind::PerfectPerformance => ratings::perfect_performance(field, player),
            Kind::AveragePerformance => ratings::average_performance(field, player),
            Kind::AveragePerfectPerformance => ratings::average_perfect_performance(field, player),
            Kind::Rating => ratings::own_rating(field, player),
            Kind::PrimaryScore => own_record::points(both, player),
            Kind::SecondaryScore => own_record::points(both.secondary(), player),
            Kind::MatchPoints => own_record::points(both.on(TeamScore::Match), player),
            Kind::GamePoints => own_record::points(both.on(TeamScore::Game), player),
            Kind::MatchByMatch | Kind::MatchByGame | Kind::GameByMatch | Kind::GameByGame => {
                let (_, result) = self.kind.extended_scores()?;
                buchholz::sonneborn_berger(field, both.on(result), player, self)
            }
            Kind::ScheduleStrength => buchholz::schedule_strength(both, player, self),
            Kind::BoardCount => boards::board_count(both, player),
            Kind::DirectEncounter
            | Kind::TopBoards
            | Kind::BottomBoardElimination
            | Kind::Extended
            | Kind::ExtendedCountTop
            | Kind::ExtendedCountBottom
            | Kind::ExtendedTop
            | Kind::ExtendedBottom
            | Kind::ExtendedCount => return None,
        })
    }

    /// The parts into which a tie falls, best first. Those inside a part stay tied.
    pub(super) fn order(&self, field: &Field, tie: &[Competitor]) -> Vec<Vec<Competitor>> {
        let value = |player| self.working(field, player).and_then(|working| working.value);
        match self.kind {
            Kind::DirectEncounter => direct_encounter::in_field(self.field(field), self).order(tie),
            Kind::BoardCount | Kind::TopBoards | Kind::BottomBoardElimination => {
                boards::order(field, self.kind, tie)
            }
            kind if kind.is_encounter() => extended_encounter::order(field, self, tie),
            _ if self.trim == Some(Trim::Successive) => {
                parts_by_key(tie, |player| Reverse(self.successive_cuts(field, player)))
            }
            _ if self.ascends() => parts_by_key(tie, value),
            _ => parts_by_key(tie, |player| Reverse(value(player))),
        }
    }

    /// What this tie-break compared to part two members of a tie, unless it was simply their values.
    pub(super) fn comparison(
        &self,
        field: &Field,
        tie: &[Competitor],
        pair: [Competitor; 2],
    ) -> Option<Comparison> {
        match self.kind {
            Kind::DirectEncounter => {
                Some(direct_encounter::comparison(self.field(field), self, tie, pair))
            }
            Kind::TopBoards | Kind::BottomBoardElimination => {
                boards::comparison(field, self.kind, pair, |_| true)
            }
            kind if kind.is_encounter() => extended_encounter::comparison(field, self, tie, pair),
            _ if self.trim == Some(Trim::Successive) => {
                let cuts = pair.map(|player| self.successive_cuts(field, player));
                Comparison::first_difference(cuts, |level| Compared::Cuts(level + 1))
            }
            _ => None,
        }
    }

    /// The values that `/CS` compares: after one cut, after two, and so on down to one term.
    pub(super) fn successive_cuts(&self, field: &Field, player: Competitor) -> Vec<Value> {
        buchholz::successive_cuts(self.field(field), player, self)
    }
}
