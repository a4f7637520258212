//! Why one team was paired as it was.
//!
//! A bracket's choices are made again, and what is still open to the team is read off after every
//! criterion. So each reason is the very criterion that closed the option.

use super::bracket::{Bracket, Pairs};
use super::contender::Field;
use super::criterion::Criterion;
use super::descent::Descent;
use super::upfloaters::Upfloaters;
use crate::pairing::field::Bar;
use crate::pairing::matching::Vertex;

/// What rules out an opponent or an upfloater.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// C1, C2 or a wish.
    Bar(Bar),
    /// The other teams could not all be paired.
    C3,
    Criterion(Criterion),
}

/// Why two teams were not paired.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum WhyNot {
    /// They may not meet, or they shared a bracket and other pairs were better.
    RuledOut(Reason),
    /// This one had the bye, which is given first.
    Bye(Vertex),
    /// This one was not taken up into the other's bracket.
    NotTakenUp(Vertex, Reason),
}

/// A round, ready to be questioned.
pub struct Explainer<'a> {
    pub field: Field<'a>,
    descent: Descent,
}

impl<'a> Explainer<'a> {
    pub fn new(field: Field<'a>) -> Self {
        let (rounds, lifted) = field.whole_rounds();
        Self { descent: Descent::new(&field, rounds, lifted), field }
    }

    /// `None` is the bye.
    pub fn opponent(&self, team: Vertex) -> Option<Vertex> {
        Some(self.descent.mates[team]).filter(|&mate| Some(mate) != self.field.bye())
    }

    /// The teams that could have had the bye, with the one that has it first.
    pub fn bye_candidates(&self) -> &[Vertex] {
        &self.descent.bye_candidates
    }

    /// The bracket in which a team was paired.
    pub fn bracket(&self, team: Vertex) -> Option<&Bracket> {
        self.descent.brackets.iter().find(|bracket| bracket.holds(team))
    }

    /// Everyone else in the team's bracket but its opponent, in order of reason and then of rank.
    pub fn ruled_out(&self, team: Vertex) -> Vec<(Reason, Vertex)> {
        let Some(bracket) = self.bracket(team) else { return Vec::new() };
        let mut pairs = Pairs::new(&self.field, bracket, |teams| self.descent.ways_to_pair(teams));
        let (bars, mut open) = (self.field.bars_of(team), bracket.by_number(&self.field));
        open.retain(|&other| other != team);
        let mut ruled_out = Vec::new();
        for criterion in [None].into_iter().chain(Criterion::OF_PAIRS.map(Some)) {
            criterion.into_iter().for_each(|criterion| pairs.keep_best(criterion));
            let possible = pairs.possible_opponents(team);
            let illegal = |other: Vertex| bars[other].map_or(Reason::C3, Reason::Bar);
            let gone = open.extract_if(.., |other| !possible.contains(other));
            ruled_out.extend(
                gone.map(|other| (criterion.map_or(illegal(other), Reason::Criterion), other)),
            );
        }
        ruled_out.sort_unstable();
        ruled_out
    }

    /// Those of the `lower` teams that were left for the team's bracket and not taken up into it,
    /// in order of reason and then of rank.
    pub fn passed_over(
        &self,
        team: Vertex,
        lower: impl Fn(Vertex) -> bool,
    ) -> Vec<(Reason, Vertex)> {
        let Some(index) = self.bracket_index(team) else { return Vec::new() };
        let unpaired = self.descent.unpaired_before(&self.field, index);
        let mut sets =
            Upfloaters::new(&self.field, &unpaired, self.descent.ways_to_pair(&unpaired));
        let bracket = &self.descent.brackets[index];
        let is_asked = |&other: &Vertex| !bracket.holds(other) && lower(other);
        let mut open: Vec<Vertex> = unpaired.iter().copied().filter(is_asked).collect();
        let mut passed_over = Vec::new();
        for criterion in [None].into_iter().chain(Criterion::OF_UPFLOATERS.map(Some)) {
            criterion.into_iter().for_each(|criterion| sets.keep_best(criterion));
            let reason = criterion.map_or(Reason::C3, Reason::Criterion);
            let gone = open.extract_if(.., |other| !sets.may_hold(*other));
            passed_over.extend(gone.map(|other| (reason, other)));
        }
        passed_over
    }

    /// `None` if they were paired.
    pub fn why_not(&self, a: Vertex, b: Vertex) -> Option<WhyNot> {
        if self.opponent(a) == Some(b) {
            return None;
        }
        if let Some(bar) = self.field.bars_of(a)[b] {
            return Some(WhyNot::RuledOut(Reason::Bar(bar)));
        }
        let (earlier, later) = match (self.bracket_index(a), self.bracket_index(b)) {
            (None, _) => return Some(WhyNot::Bye(a)),
            (_, None) => return Some(WhyNot::Bye(b)),
            (own, others) if own == others => {
                let (reason, _) = self.ruled_out(a).into_iter().find(|&(_, other)| other == b)?;
                return Some(WhyNot::RuledOut(reason));
            }
            (own, others) => {
                if own < others {
                    (a, b)
                } else {
                    (b, a)
                }
            }
        };
        let (reason, _) = self.passed_over(earlier, |other| other == later).pop()?;
        Some(WhyNot::NotTakenUp(later, reason))
    }

    fn bracket_index(&self, team: Vertex) -> Option<usize> {
        self.descent.brackets.iter().position(|bracket| bracket.holds(team))
    }
}
