//! Why one player was paired as they were.
//!
//! The round is paired again. In each bracket that holds the player, their possible opponents are
//! read off after every criterion, so each one's reason is the very criterion that removed them.

use super::VIEWS;
use super::bracket::{Bracket, View};
use super::criteria::Criterion;
use super::descent::Descent;
use super::field::Field;
use super::legality::Bar;
use crate::pairing::matching::{Graph, Matchings, Vertex, VertexSet};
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
    /// Every way to pair the field, before C5. Its witness is the round.
    rounds: Matchings,
    /// The edges that each bar leaves, the heaviest bar first.
    allowed: Vec<(Bar, Graph)>,
}

impl<'a> Explainer<'a> {
    pub fn new(field: Field<'a>) -> Self {
        let (mut rounds, _) = field.whole_rounds();
        let descent = Descent::new(&field, rounds.clone());
        let bye_score = descent.bye_score();
        let mates = descent.finish(&VIEWS);
        rounds.adopt(&mates.iter().copied().enumerate().collect::<Vec<_>>());
        let allowed = Bar::ALL.into_iter().rev().map(|bar| (bar, field.allowed_by(bar))).collect();
        Self { field, mates, bye_score, rounds, allowed }
    }

    /// The brackets that held the player, from their own scoregroup down.
    pub fn stays(&self, player: Vertex) -> Vec<Stay> {
        let mut legal = self.rounds.clone();
        let mut descent = Descent::new(&self.field, self.rounds.clone());
        let mut stays = Vec::new();
        while let Some(bracket) = descent.bracket().filter(|_| legal.unsettled().contains(player)) {
            if player < bracket.residents.end {
                stays.push(self.stay(player, &bracket, &descent, &mut legal));
            }
            descent.pair(&bracket, &VIEWS).into_iter().for_each(|(vertex, _)| legal.settle(vertex));
        }
        stays
    }

    /// `None` if they were paired.
    pub fn why_not(&self, a: Vertex, b: Vertex) -> Option<WhyNot> {
        if self.mates[a] == b {
            return None;
        }
        if let Some(bar) = self.bar(a, b) {
            return Some(WhyNot::RuledOut(Reason::Bar(bar)));
        }
        let (higher, lower) = (a.min(b), a.max(b));
        let stays = self.stays(higher);
        let mut ruled_out = stays.iter().flat_map(|stay| &stay.ruled_out);
        if let Some(&(reason, _)) = ruled_out.find(|&&(_, other)| other == lower) {
            return Some(WhyNot::RuledOut(reason));
        }
        let Stay { bracket, paired, .. } = stays.last()?;
        let score = self.field.players[bracket.residents.start].score;
        paired.map(|(_, reason)| WhyNot::StayedAbove { higher, score, reason })
    }

    fn bar(&self, a: Vertex, b: Vertex) -> Option<Bar> {
        self.allowed.iter().find(|(_, graph)| !graph.has_edge(a, b)).map(|&(bar, _)| bar)
    }

    fn stay(
        &self,
        player: Vertex,
        bracket: &Bracket,
        descent: &Descent,
        legal: &mut Matchings,
    ) -> Stay {
        let mut options = Options::new(bracket, player);
        options.keep(&legal.possible_mates(player), Reason::C4);
        let mut candidates = descent.candidates(bracket, View::Field);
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
        let plainest = |reason, other| match self.bar(player, other) {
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
