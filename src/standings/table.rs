//! The standings of one tournament: points, then the chain, then what the arbiters decided.

use std::cmp::Reverse;

use super::counted::round_reached;
use super::ladder::Ladder;
use super::tiebreak::{Compared, Comparison, Working, direct_encounter};
use super::{Chain, Field, Tiebreak, Trim, Value};
use crate::pairing::Progress;
use crate::text::{Message, msg};
use crate::tournament::{Competitor, Decision, Points, Round, System, Tournament};

/// What can part two players, in the order in which it applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Criterion {
    /// How far each came in a knockout.
    Bracket,
    Points,
    /// An index into the chain.
    Tiebreak(usize),
    /// An index into the tournament's decisions.
    Decision(usize),
}

/// One line of the standings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Row {
    pub competitor: Competitor,
    /// One more than the number ranked ahead, except for a second bronze, which is a third place.
    pub place: usize,
    /// How many places it spans: 2 for "3–4".
    pub sharing: usize,
}

/// The place of every player, or of every team, after some round.
#[derive(Debug)]
pub struct Standings<'t> {
    pub field: Field<'t>,
    chain: Chain,
    /// For each tie-break, why it is skipped.
    skipped: Vec<Option<Message>>,
    ladder: Ladder<Criterion>,
    rows: Vec<Row>,
    /// Each player's index into `rows`.
    positions: Vec<Option<usize>>,
    is_final: bool,
}

impl<'t> Standings<'t> {
    /// The standings after the first `rounds` rounds.
    pub fn after(tournament: &'t Tournament, rounds: usize, chain: Chain) -> Self {
        let mut standings = Self::unordered(Field::new(tournament, rounds), chain);
        let Self { field, ladder, chain, skipped, .. } = &mut standings;
        ladder.split_by_key(Criterion::Points, |one| Reverse(field.points(one)));
        for (step, tiebreak) in chain.tiebreaks().iter().enumerate() {
            if skipped[step].is_none() {
                ladder.split_into(Criterion::Tiebreak(step), |tie| tiebreak.order(field, tie));
            }
        }
        apply_decisions(ladder, field);
        let mut rows = rows(ladder);
        let rules = &tournament.settings.ranking;
        if standings.is_final && rules.two_bronzes && !rules.no_medals {
            share_third_place(&mut rows);
        }
        standings.with_rows(rows)
    }

    /// The standings of a knockout, from everybody's place in its bracket. A place that nobody
    /// came to play for stays empty, and that of one who is not ranked goes to the next.
    pub fn of_bracket(field: Field<'t>, chain: Chain, places: &[usize]) -> Self {
        let mut standings = Self::unordered(field, chain);
        standings.ladder.split_by_key(Criterion::Bracket, |one| places[one]);
        let field = &standings.field;
        let unranked = field.competitors().filter(|&one| field.unranked(one).is_some());
        let mut vacated: Vec<usize> = unranked.map(|one| places[one]).collect();
        vacated.sort_unstable();
        let mut rows = rows(&standings.ladder);
        for row in &mut rows {
            let (own, end) = (places[row.competitor], row.place + row.sharing);
            row.place =
                row.place.max(own.saturating_sub(vacated.partition_point(|&place| place < own)));
            row.sharing = end.saturating_sub(row.place).max(1);
        }
        standings.with_rows(rows)
    }

    fn unordered(field: Field<'t>, chain: Chain) -> Self {
        let skipped =
            chain.tiebreaks().iter().map(|tiebreak| why_skipped(&field, tiebreak)).collect();
        let ladder = Ladder::new(field.competitors().filter(|&one| field.unranked(one).is_none()));
        let is_final = Progress::after(field.tournament, field.rounds) == Progress::Finished;
        let (rows, positions) = Default::default();
        Self { field, chain, skipped, ladder, rows, positions, is_final }
    }

    fn with_rows(self, rows: Vec<Row>) -> Self {
        let mut positions = vec![None; self.field.competitors().len()];
        for (position, row) in rows.iter().enumerate() {
            positions[row.competitor] = Some(position);
        }
        Self { rows, positions, ..self }
    }

    pub fn tournament(&self) -> &'t Tournament {
        self.field.tournament
    }

    /// The round that these are the standings of: the last one counted, or the one being played if
    /// later ones have a few results in advance. `None` before round 1.
    pub fn round(&self) -> Option<Round> {
        round_reached(self.tournament(), self.field.rounds)
    }

    /// Whether the tournament's last round is counted, with every result.
    pub fn is_final(&self) -> bool {
        self.is_final
    }

    /// Best first. Players who share a place are in order of start number.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// `None` for a player who has left the standings.
    pub fn row_of(&self, player: Competitor) -> Option<Row> {
        self.positions[player].map(|position| self.rows[position])
    }

    /// Each player's place, in the order of the entries. One who is not ranked has none.
    pub fn places(&self) -> Vec<Option<usize>> {
        self.field.competitors().map(|player| Some(self.row_of(player)?.place)).collect()
    }

    /// The players listed just above and just below one.
    pub fn neighbours(&self, player: Competitor) -> Vec<Competitor> {
        let around = self.positions[player].map(|at| [at.checked_sub(1), Some(at + 1)]);
        around.into_iter().flatten().filter_map(|at| Some(self.rows.get(at?)?.competitor)).collect()
    }

    /// The standings of some players alone. They keep their order, and a decision among just
    /// these players settles their tie even if it names too few to settle the overall one.
    pub fn rows_among(&self, belongs: impl Fn(Competitor) -> bool) -> Vec<Row> {
        let mut ladder = self.ladder.among(belongs);
        apply_decisions(&mut ladder, &self.field);
        rows(&ladder)
    }

    /// The player's points, with penalties and bonuses.
    pub fn points(&self, player: Competitor) -> Points {
        self.field.points(player)
    }

    pub fn tiebreaks(&self) -> &[Tiebreak] {
        self.chain.tiebreaks()
    }

    /// Why a tie-break of the chain is skipped for everybody, if it is.
    pub fn skipped(&self, step: usize) -> Option<&Message> {
        self.skipped[step].as_ref()
    }

    /// `None` for a tie-break that is skipped. That of direct encounter is the player's games in
    /// the tie to which it was applied.
    pub fn working(&self, step: usize, player: Competitor) -> Option<Working> {
        let tiebreak = self.applied(step)?;
        if !tiebreak.kind.is_encounter() {
            return tiebreak.working(&self.field, player);
        }
        let tie = self.tied_before(player, Criterion::Tiebreak(step));
        Some(direct_encounter::working(tiebreak.field(&self.field), tiebreak, player, tie))
    }

    /// As [`working`](Self::working), with successive cuts made down to the last one that it took
    /// to part the player from a neighbour.
    pub fn working_to_the_end(&self, step: usize, player: Competitor) -> Option<Working> {
        let cuts_to_part = |other| {
            self.parting(player, other).filter(|&by| by == Criterion::Tiebreak(step))?;
            match self.comparison(step, [player, other])?.of {
                Compared::Cuts(cuts) => Some(cuts),
                _ => None,
            }
        };
        let tiebreak = self.applied(step)?;
        if tiebreak.trim != Some(Trim::Successive) {
            return self.working(step, player);
        }
        let cuts = self.neighbours(player).into_iter().filter_map(cuts_to_part).max().unwrap_or(1);
        Tiebreak { trim: Some(Trim::Cut(cuts)), ..tiebreak.clone() }.working(&self.field, player)
    }

    fn applied(&self, step: usize) -> Option<&Tiebreak> {
        self.skipped[step].is_none().then(|| &self.tiebreaks()[step])
    }

    /// A player's value of one tie-break of the chain, as reports show it. Direct encounter has none.
    pub fn value(&self, step: usize, player: Competitor) -> Option<Value> {
        self.applied(step)?.working(&self.field, player)?.shown()
    }

    /// What parts two ranked players. `None` if they share a place.
    pub fn parting(&self, a: Competitor, b: Competitor) -> Option<Criterion> {
        self.ladder.parting(self.positions[a]?, self.positions[b]?)
    }

    /// A player and all who were still level with them when a criterion came to apply, best first.
    pub fn tied_before(&self, player: Competitor, criterion: Criterion) -> &[Competitor] {
        self.positions[player].map_or(&[], |position| self.ladder.tied_before(position, criterion))
    }

    /// Each tie that a criterion broke, as the parts into which it fell, best first.
    pub fn ties_broken_by(&self, criterion: Criterion) -> impl Iterator<Item = Vec<&[Competitor]>> {
        self.ladder.splits(criterion)
    }

    /// What a tie-break compared to part two players, unless it was simply their values.
    pub fn comparison(&self, step: usize, pair: [Competitor; 2]) -> Option<Comparison> {
        let tie = self.tied_before(pair[0], Criterion::Tiebreak(step));
        self.tiebreaks()[step].comparison(&self.field, tie, pair)
    }

    /// Each set of players whom nothing parts, best first, with their place.
    pub fn ties(&self) -> impl Iterator<Item = (usize, &[Competitor])> {
        self.ladder.places().filter(|(_, tie)| tie.len() > 1)
    }

    /// A player's Buchholz after each cut in turn, for a tie-break with `/CS`.
    pub fn successive_cuts(&self, step: usize, player: Competitor) -> Vec<Value> {
        self.tiebreaks()[step].successive_cuts(&self.field, player)
    }

    /// The decisions on the ties that stood after this round.
    pub fn decisions(&self) -> impl Iterator<Item = &'t Decision> {
        decisions(&self.field).map(|(_, decision)| decision)
    }

    /// The decision that gave a player their place.
    pub fn decision(&self, player: Competitor) -> Option<&'t Decision> {
        self.ladder.partings_around(self.positions[player]?).find_map(|criterion| match criterion {
            Criterion::Decision(index) => Some(&self.tournament().decisions[index]),
            _ => None,
        })
    }
}

fn why_skipped(field: &Field, tiebreak: &Tiebreak) -> Option<Message> {
    tiebreak.misfit(&field.tournament.settings).or_else(|| {
        let name =
            field.entrant(tiebreak.kind.needs_ratings().then(|| field.unrated().next())??).name;
        Some(msg!(
            "tiebreak-needs-ratings",
            code = &tiebreak.code,
            name = name,
            others = field.unrated().count() - 1
        ))
    })
}

/// With two bronzes, whoever comes fourth shares third place.
fn share_third_place(rows: &mut [Row]) {
    let Some(last) = rows.iter().rposition(|row| row.place == 4) else { return };
    for row in rows.iter_mut().filter(|row| matches!(row.place, 3 | 4)) {
        (row.place, row.sharing) = (3, last - 1);
    }
}

/// The decisions on places after the last round counted. Those of a knockout are on matches.
fn decisions<'t>(field: &Field<'t>) -> impl Iterator<Item = (usize, &'t Decision)> {
    let on_places = field.tournament.settings.system != System::Knockout;
    let all = field.tournament.decisions.iter().enumerate();
    all.filter(move |(_, decision)| on_places && usize::from(decision.round.0) == field.rounds)
}

/// A decision orders a tie only if it names everybody in it, so that a later correction cannot
/// put somebody behind a play-off in which they had no part.
fn apply_decisions(ladder: &mut Ladder<Criterion>, field: &Field) {
    for (index, decision) in decisions(field) {
        ladder.split_into(Criterion::Decision(index), |tie| {
            let named = |&id| {
                tie.iter()
                    .find(|&&player| field.entrant(player).id == id)
                    .map(|&player| vec![player])
            };
            let order: Vec<_> = decision.order.iter().filter_map(named).collect();
            if order.len() == tie.len() { order } else { vec![tie.to_vec()] }
        });
    }
}

fn rows(ladder: &Ladder<Criterion>) -> Vec<Row> {
    let places = ladder.places();
    places
        .flat_map(|(place, all)| {
            all.iter().map(move |&player| Row { competitor: player, place, sharing: all.len() })
        })
        .collect()
}
