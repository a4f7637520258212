//! A whole round: what is asked of an engine, and what it gives.

use super::legality::Bar;
use super::members::{Field, Member};
use crate::error::Result;
use crate::pairing::matching::{Matchings, Vertex};
use crate::text::Message;
use crate::tournament::EntryId;

/// What the arbiter has settled before the engine pairs the rest.
#[derive(Debug, Clone, Default)]
pub struct Request {
    /// Those whom the arbiter has already seated or given the bye.
    pub taken: Vec<EntryId>,
    /// If no legal round exists, take the least breach of the rules that gives one.
    pub allow_breach: bool,
}

/// The engine's round.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Pairing {
    /// White and Black, in board order.
    pub pairs: Vec<(EntryId, EntryId)>,
    pub bye: Option<EntryId>,
    /// The wishes that yielded and the rules that were broken, for the log.
    pub breaches: Vec<Message>,
}

impl<M: Member> Field<'_, M> {
    /// The round that `choose` picks, as each vertex's mate, from all the ways to pair the field.
    /// It is also told the heaviest bar that had to be lifted.
    pub fn pair(
        &self,
        allow_breach: bool,
        choose: impl FnOnce(Matchings, Option<Bar>) -> Vec<Vertex>,
    ) -> Result<Pairing> {
        let (rounds, lifted) = self.whole_rounds();
        let mates = choose(rounds, lifted);
        let pairs = mates.iter().enumerate().filter(|&(a, &b)| a < b && Some(b) != self.bye());
        let mut boards: Vec<[Vertex; 2]> = pairs.map(|(a, &b)| self.colours(a, b).0).collect();
        boards.sort_by_cached_key(|&board| self.board_order(board));
        let bye = self.bye().map(|bye| mates[bye]);
        let mut breaches = Vec::new();
        if lifted.is_some() {
            breaches.extend(boards.iter().flat_map(|&[a, b]| self.faults_of_pair(a, b)));
            breaches.extend(bye.and_then(|vertex| self.fault_of_bye(vertex)));
        }
        if lifted > Some(Bar::Wish) && !allow_breach {
            return Err(self.dead_end(&breaches));
        }
        let pairs = boards.into_iter().map(|[white, black]| (self.id(white), self.id(black)));
        Ok(Pairing { pairs: pairs.collect(), bye: bye.map(|vertex| self.id(vertex)), breaches })
    }
}
