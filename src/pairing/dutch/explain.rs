//! Why one player was paired as they were.
//!
//! The round is paired again. In each bracket that holds the player, their possible opponents are
//! read off after every criterion, so each one's reason is the very criterion that removed them.

use super::bracket::{Bracket, Candidates, View};
use super::criteria::Criterion;
use super::descent::{Descent, VIEWS};
use super::member::Field;
use crate::pairing::field::Bar;
use crate::pairing::matching::{Vertex, VertexSet};
use crate::text::Coded;
use crate::tournament::Points;

/// What rules out an opponent, or a move down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// C1 to C3, or a wish.
    Bar(Bar),
    /// Two MDPs are never paired.
    BothMovedDown,
    /// The other players could not all be paired.
    C4,
    /// The bye would go to a higher score.
    C5,
    Criterion(Criterion),
}

/// A player's time in one bracket.
#[derive(Debug)]
pub struct Stay {
    pub bracket: Bracket,
    pub pairs: usize,
    /// Everyone else in the bracket but the opponent, in order of reason and then of rank.
    pub ruled_out: Vec<(Reason, Vertex)>,
    /// The opponent, and what kept the player from moving down. `None` if they did move down.
    pub paired: Option<(Vertex, Reason)>,
}

/// Why two players were not paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WhyNot {
    /// They may not meet, or they shared a bracket and another candidate was better.
    RuledOut(Reason),
    /// The higher-ranked one was paired in a bracket above the other's scoregroup.
    StayedAbove { higher: Vertex, score: Points, reason: Reason },
}

/// A round, ready to be questioned.
pub struct Explainer<'a> {
    pub field: Field<'a>,
    /// Each vertex's mate in the round that the engine makes.
    pub mates: Vec<Vertex>,
    pub bye_score: Option<Points>,
    brackets: Vec<Bracket>,
}

impl<'a> Explainer<'a> {
    pub fn new(field: Field<'a>) -> Self {
        let mut descent = Descent::new(&field, field.whole_rounds().0);
        let mut brackets = Vec::new();
        while let Some(bracket) = descent.bracket() {
            descent.pair(&bracket, &VIEWS);
            brackets.push(bracket);
        }
        let (mates, bye_score) = (descent.mates(), descent.bye_score());
        Self { field, mates, bye_score, brackets }
    }

    /// The brackets that held the player, from their own scoregroup down.
    pub fn stays(&self, player: Vertex) -> Vec<Stay> {
        let holds = |bracket: &&Bracket| bracket.players().any(|other| other == player);
        self.brackets.iter().filter(holds).map(|bracket| self.stay(player, bracket)).collect()
    }

    /// `None` if they were paired.
    pub fn why_not(&self, a: Vertex, b: Vertex) -> Option<WhyNot> {
        if self.mates[a] == b {
            return None;
        }
        if let Some(bar) = self.field.bars_of(a)[b] {
            return Some(WhyNot::RuledOut(Reason::Bar(bar)));
        }
        let (higher, lower) = (a.min(b), a.max(b));
        let stays = self.stays(higher);
        let mut ruled_out = stays.iter().flat_map(|stay| &stay.ruled_out);
        if let Some(&(reason, _)) = ruled_out.find(|&&(_, other)| other == lower) {
            return Some(WhyNot::RuledOut(reason));
        }
        let Stay { bracket, paired, .. } = stays.last()?;
        let score = self.field.members[bracket.residents.start].score;
        paired.map(|(_, reason)| WhyNot::StayedAbove { higher, score, reason })
    }

    /// The candidates for a bracket that meet C5, and the player's possible mates before C5.
    ///
    /// A graph of a large field is the one costly thing here, so each is made when it is needed.
    fn candidates(&self, player: Vertex, bracket: &Bracket) -> (Candidates<'_>, VertexSet) {
        let (mut rounds, _) = self.field.whole_rounds();
        rounds.adopt(&self.mates.iter().copied().enumerate().collect::<Vec<_>>());
        let waiting = VertexSet::of(self.field.order(), bracket.moved_down.iter().copied());
        let paired_above = (0..bracket.residents.start).filter(|&other| !waiting.contains(other));
        paired_above
            .filter(|&other| other < self.mates[other])
            .for_each(|other| rounds.settle(other));
        let legal = rounds.possible_mates(player);
        if let Some(bye) = self.field.bye() {
            rounds.prefer(bye, &self.field.those(|other| Some(other.score) == self.bye_score));
        }
        (Candidates::new(&self.field, bracket, &rounds, View::Field), legal)
    }

    fn stay(&self, player: Vertex, bracket: &Bracket) -> Stay {
        let (mut candidates, legal) = self.candidates(player, bracket);
        let (mut options, bars) = (Options::new(bracket, player), self.field.bars_of(player));
        options.keep(&legal, Reason::C4);
        let seat = candidates.seats.partition_point(|&vertex| vertex < player);
        let steps = [None].into_iter().chain(Criterion::ALL.iter().copied().map(Some));
        for criterion in steps {
            criterion.into_iter().for_each(|criterion| candidates.keep_best(criterion));
            let mates = candidates.matchings.possible_mates(seat);
            let mates =
                VertexSet::of(self.field.order(), mates.iter().map(|mate| candidates.seats[mate]));
            options.keep(&mates, criterion.map_or(Reason::C5, Reason::Criterion));
        }
        let is_mdp = |vertex| vertex < bracket.residents.start;
        let plainest = |reason, other: Vertex| match bars[other] {
            Some(bar) if reason == Reason::C4 => Reason::Bar(bar),
            _ if is_mdp(player) && is_mdp(other) => Reason::BothMovedDown,
            _ => reason,
        };
        let mut ruled_out: Vec<_> = options
            .ruled_out
            .iter()
            .map(|&(reason, other)| (plainest(reason, other), other))
            .collect();
        ruled_out.sort_unstable();
        // To leave the last bracket is to take the bye.
        let bye = self.field.bye().filter(|_| bracket.next_residents.is_empty());
        let not_down =
            options.not_down.map(|reason| bye.map_or(reason, |bye| plainest(reason, bye)));
        Stay {
            bracket: bracket.clone(),
            pairs: candidates.pairs_within(candidates.residents.end).len(),
            ruled_out,
            paired: options.opponents.first().copied().zip(not_down),
        }
    }
}

/// What is still open to a player in a bracket, and what closed the rest.
struct Options {
    opponents: Vec<Vertex>,
    /// The first vertex below the bracket.
    below: Vertex,
    ruled_out: Vec<(Reason, Vertex)>,
    not_down: Option<Reason>,
}

impl Options {
    fn new(bracket: &Bracket, player: Vertex) -> Self {
        let opponents = bracket.players().filter(|&other| other != player).collect();
        Self { opponents, below: bracket.residents.end, ruled_out: Vec::new(), not_down: None }
    }

    fn keep(&mut self, mates: &VertexSet, reason: Reason) {
        let gone = self.opponents.extract_if(.., |other| !mates.contains(*other));
        self.ruled_out.extend(gone.map(|other| (reason, other)));
        if mates.iter().all(|mate| mate < self.below) {
            self.not_down.get_or_insert(reason);
        }
    }
}
