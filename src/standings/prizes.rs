//! Handing out the prize list, in its order of priority.

use super::category::Gap;
use super::{Row, Standings};
use crate::tournament::Competitor;
use crate::tournament::settings::ranking::{Filter, Prize};

/// Who takes one prize.
#[derive(Debug, Clone, PartialEq)]
pub struct Award<'t> {
    pub prize: &'t Prize,
    /// With places counted among those who could still take it. If a tie stands across the
    /// prize's last place, all who are in it are listed.
    pub winners: Vec<Row>,
    /// The players who might have been in its category.
    pub unknown: Vec<(Gap, Competitor)>,
}

impl<'t> Standings<'t> {
    /// Each prize goes to the best players of its category who have not taken an earlier one.
    pub fn awards(&self) -> Vec<Award<'t>> {
        let rules = &self.tournament().settings.ranking;
        let everybody = Filter::default();
        let mut has_prize = vec![false; self.field.competitors().len()];
        let award = |prize: &'t Prize| {
            let category = rules
                .categories
                .iter()
                .find(|category| Some(&category.name) == prize.category.as_ref());
            let selection = self.select(category.map_or(&everybody, |category| &category.filter));
            let exclusive = !(prize.extra || rules.several_prizes);
            let mut eligible = vec![false; has_prize.len()];
            for row in &selection.rows {
                eligible[row.competitor] = !(exclusive && has_prize[row.competitor]);
            }
            let mut winners = self.rows_among(|player| eligible[player]);
            winners.retain(|row| row.place <= prize.places.into());
            for row in &winners {
                has_prize[row.competitor] |= exclusive;
            }
            Award { prize, winners, unknown: selection.unknown }
        };
        rules.prizes.iter().map(award).collect()
    }
}
