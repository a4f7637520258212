//! Pairing the field bracket by bracket, from the highest score down.

use super::bracket::{Bracket, Candidates, View};
use super::criteria::Criterion;
use super::member::Field;
use crate::pairing::matching::{Matchings, Vertex, VertexSet, maximum_matching};
use crate::text::Coded;
use crate::tournament::Points;

/// From the quickest to the surest.
pub const VIEWS: [View; 3] = [View::Bracket, View::TwoBrackets, View::Field];

/// A round part-way through its brackets.
pub struct Descent<'a> {
    field: &'a Field<'a>,
    /// The legal ways to pair everyone who is left, with a witness that there is one (C4).
    rounds: Matchings,
    bye_score: Option<Points>,
    moved_down: Vec<Vertex>,
    /// The first player of the next bracket's scoregroup.
    next_resident: Vertex,
}

impl<'a> Descent<'a> {
    pub fn new(field: &'a Field, mut rounds: Matchings) -> Self {
        let bye_score = field.c5_lowest_bye(&mut rounds);
        Self { field, rounds, bye_score, moved_down: Vec::new(), next_resident: 0 }
    }

    pub fn bye_score(&self) -> Option<Points> {
        self.bye_score
    }

    /// The bracket to be paired next.
    pub fn bracket(&self) -> Option<Bracket> {
        let score = self.field.members.get(self.next_resident)?.score;
        let residents = self.field.scoregroup(self.next_resident);
        Some(Bracket {
            moved_down: self.moved_down.clone(),
            next_residents: self.field.scoregroup(residents.end),
            residents,
            holds_bye: self.bye_score >= Some(score),
        })
    }

    /// Pairs every bracket, and returns each vertex's mate.
    pub fn finish(mut self, views: &[View]) -> Vec<Vertex> {
        while let Some(bracket) = self.bracket() {
            self.pair(&bracket, views);
        }
        self.mates()
    }

    /// Each vertex's mate in the witness.
    pub fn mates(&self) -> Vec<Vertex> {
        (0..self.field.order()).map(|vertex| self.rounds.mate(vertex)).collect()
    }

    /// Pairs the next bracket, and returns its pairs.
    ///
    /// A partial view drops demands, so its best candidate is at least as good as the true best.
    /// If that candidate meets the dropped demands after all, it is the true best. So the `views`
    /// are tried in turn, and the last is the whole field.
    pub fn pair(&mut self, bracket: &Bracket, views: &[View]) -> Vec<(Vertex, Vertex)> {
        // Who may take the bye shows only in the whole field, which by then is small.
        let mut views = views.iter().filter(|&&view| view == View::Field || !bracket.holds_bye);
        let pairs = views.find_map(|&view| self.best_in_view(bracket, view));
        let pairs = pairs.expect("the best candidate in view of the whole field is legal");
        pairs.iter().for_each(|&(vertex, _)| self.rounds.settle(vertex));
        self.moved_down =
            bracket.players().filter(|&vertex| self.rounds.unsettled().contains(vertex)).collect();
        self.next_resident = bracket.residents.end;
        pairs
    }

    /// The pairs of the best candidate in this view, if it is the true best.
    fn best_in_view(&mut self, bracket: &Bracket, view: View) -> Option<Vec<(Vertex, Vertex)>> {
        let mut candidates = Candidates::new(self.field, bracket, &self.rounds, view);
        for &criterion in Criterion::ALL {
            candidates.keep_best(criterion);
            // Where many float, a partial view is often too narrow, and it pays to find out early.
            let is_in_doubt = criterion == Criterion::C8
                && view != View::Field
                && candidates.downfloaters().count() > 1;
            if is_in_doubt {
                self.confirm(bracket, &candidates)?;
            }
        }
        self.confirm(bracket, &candidates)?;
        Some(candidates.pairs_within(candidates.residents.end))
    }

    /// Makes one candidate part of the witness, with the pairs below it on which its claim under
    /// C8 rests. That proves it legal.
    fn confirm(&mut self, bracket: &Bracket, candidates: &Candidates) -> Option<()> {
        let mut pairs = candidates.pairs_within(candidates.seats.len());
        if candidates.view == View::Bracket {
            let downfloaters: Vec<Vertex> =
                candidates.downfloaters().map(|seat| candidates.seats[seat]).collect();
            if !downfloaters.is_empty() {
                pairs.extend(self.ideal_next_bracket(bracket, downfloaters)?);
            }
        }
        self.rounds.adopt(&pairs).then_some(())
    }

    /// Pairs that meet the bound of C8: they take in every downfloater, and leave at most one of
    /// the next residents.
    fn ideal_next_bracket(
        &self,
        bracket: &Bracket,
        downfloaters: Vec<Vertex>,
    ) -> Option<Vec<(Vertex, Vertex)>> {
        let moved_down = 0..downfloaters.len();
        let mut seats = downfloaters;
        seats.extend(bracket.next_residents.clone());
        let mut graph = self.rounds.graph().subgraph(&seats, seats.len() % 2);
        let moved_down_or_spare =
            VertexSet::of(graph.order(), moved_down.chain(seats.len()..graph.order()));
        graph.separate(&moved_down_or_spare, &moved_down_or_spare);
        let mates: Vec<Vertex> = maximum_matching(&graph).into_iter().collect::<Option<_>>()?;
        let edges = mates.into_iter().enumerate().filter(|&(a, b)| a < b && b < seats.len());
        Some(edges.map(|(a, b)| (seats[a], seats[b])).collect())
    }
}

impl Field<'_> {
    /// C5: keeps the rounds that give the bye to the lowest score possible, and returns that score.
    pub fn c5_lowest_bye(&self, rounds: &mut Matchings) -> Option<Points> {
        let bye = self.bye()?;
        let mut scores: Vec<Points> =
            self.members.iter().rev().map(|player| player.score).collect();
        scores.dedup();
        scores
            .into_iter()
            .find(|&score| rounds.prefer(bye, &self.those(|player| player.score == score)))
    }
}
