//! The columns that end the standings and the crosstable.

use super::{cells, notes};
use crate::report::{Audience, Cell, Column};
use crate::standings::{Criterion, Kind, Standings, Trim, Unranked, Value};
use crate::text::{Message, msg};
use crate::tournament::{Competitor, TeamScore};

pub const TIEBREAKS: &str = "tiebreaks";

/// Points, tie-breaks, and what decided.
pub(super) struct Scores<'s> {
    standings: &'s Standings<'s>,
    /// For a tie-break that works on the tied group: what people see, for each player.
    labels: Vec<Option<Vec<Option<Cell>>>>,
}

impl<'s> Scores<'s> {
    pub fn of(standings: &'s Standings<'s>) -> Self {
        let labels =
            standings.tiebreaks().iter().enumerate().map(|(step, tiebreak)| match tiebreak.trim {
                Some(Trim::Successive) => Some(cuts_compared(standings, step)),
                _ => tiebreak.kind.only_orders().then(|| order_given(standings, step)),
            });
        Self { standings, labels: labels.collect() }
    }

    pub fn columns(&self) -> Vec<Column> {
        let tiebreaks = self.standings.tiebreaks();
        let field = &self.standings.field;
        let mut columns = vec![Column::number("points", cells::score_heading(field))];
        columns.extend(self.team_scores().map(|(score, key)| {
            match field.team_score() == Some(score) {
                true => Column::for_programs(key),
                false => Column::number(key, cells::score_heading(field.secondary())),
            }
        }));
        for (step, tiebreak) in tiebreaks.iter().enumerate() {
            let column = Column::number(tiebreak.code.clone(), Message::verbatim(&tiebreak.code))
                .within(TIEBREAKS);
            // A JSON object has each key once.
            let is_repeat = tiebreaks[..step].iter().any(|earlier| earlier.code == tiebreak.code);
            let is_secondary =
                tiebreak.kind == Kind::SecondaryScore && field.team_score().is_some();
            columns.push(match (is_repeat, is_secondary) {
                (true, _) => column.for_people(),
                // People have it in the column before.
                (_, true) => Column { audience: Audience::Programs, ..column },
                _ => column,
            });
        }
        columns.extend(tiebreaks.is_empty().then(|| Column::for_programs(TIEBREAKS)));
        columns.push(Column::text("decided_by", msg!("column-decided-by")).optional());
        columns
    }

    fn team_scores(&self) -> impl Iterator<Item = (TeamScore, &'static str)> {
        let both = [(TeamScore::Match, "match_points"), (TeamScore::Game, "game_points")];
        both.into_iter().filter(|_| self.standings.tournament().is_of_teams())
    }

    /// Adds a player's cells to a row. They are empty for one who has no place, unless a guest.
    pub fn append(&self, player: Competitor, row: &mut Vec<Cell>) {
        let standings = self.standings;
        let is_ranked = matches!(standings.field.unranked(player), None | Some(Unranked::Guest));
        row.push(is_ranked.then(|| standings.points(player)).into());
        let points = |score| is_ranked.then(|| standings.field.on(score).points(player));
        row.extend(self.team_scores().map(|(score, _)| Cell::from(points(score))));
        row.extend(self.labels.iter().enumerate().map(|(step, labels)| {
            let value = Cell::from(standings.value(step, player).filter(|_| is_ranked));
            match labels.as_ref().and_then(|labels| labels[player].clone()) {
                Some(label) => value.labelled(label),
                None => value,
            }
        }));
        row.extend(self.labels.is_empty().then(|| serde_json::json!({}).into()));
        let method = standings.decision(player).map(|decision| decision.method);
        row.push(method.map(|method| Cell::coded(method, method.as_reason())).into());
    }

    pub fn legend(&self) -> impl Iterator<Item = Message> {
        let is_shown = |kind| {
            let mut steps = self.standings.tiebreaks().iter().zip(&self.labels);
            steps.any(|(tiebreak, labels)| {
                tiebreak.kind == kind && labels.iter().flatten().any(Option::is_some)
            })
        };
        let encounter = is_shown(Kind::DirectEncounter).then(|| msg!("legend-encounter"));
        let cuts = is_shown(Kind::Buchholz).then(|| msg!("legend-cuts"));
        let steps = self.standings.tiebreaks().iter().filter(|one| one.kind.is_for_teams());
        let orders = steps.filter(|one| one.kind.only_orders() && is_shown(one.kind));
        let orders: Vec<_> = orders.map(|one| msg!("legend-order", code = &one.code)).collect();
        [notes::legend(self.standings), encounter, cuts].into_iter().flatten().chain(orders)
    }
}

/// The order in which a tie-break with no value put each tie that it broke.
fn order_given(standings: &Standings, step: usize) -> Vec<Option<Cell>> {
    let mut labels = vec![None; standings.field.competitors().len()];
    for parts in standings.ties_broken_by(Criterion::Tiebreak(step)) {
        let mut ahead = 0;
        for part in parts {
            part.iter().for_each(|&player| labels[player] = Some((ahead + 1).into()));
            ahead += part.len();
        }
    }
    labels
}

/// Where successive cuts had to go beyond the first, each value down to the one that decided.
fn cuts_compared(standings: &Standings, step: usize) -> Vec<Option<Cell>> {
    let mut labels = vec![None; standings.field.competitors().len()];
    for parts in standings.ties_broken_by(Criterion::Tiebreak(step)) {
        let cuts: Vec<Vec<Value>> =
            parts.iter().map(|part| standings.successive_cuts(step, part[0])).collect();
        for (index, (part, own)) in parts.iter().zip(&cuts).enumerate() {
            let neighbours = [index.checked_sub(1), Some(index + 1)]
                .into_iter()
                .filter_map(|other| cuts.get(other?));
            let level = neighbours
                .map(|other| own.iter().zip(other).take_while(|(a, b)| a == b).count())
                .max();
            if let Some(level @ 1..) = level {
                let values: Vec<String> = own[..=level].iter().map(Value::to_string).collect();
                part.iter().for_each(|&player| labels[player] = Some(values.join(" / ").into()));
            }
        }
    }
    labels
}
