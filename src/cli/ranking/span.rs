//! Choosing the tournaments that one table spans.

use crate::error::Result;
use crate::ops::{Desk, find_tournament};
use crate::text::fold;
use crate::tournament::Tournament;

#[derive(Debug, clap::Args)]
pub struct Span {
    /// The tournaments to take together. A part of a name takes every tournament that has it
    #[arg(value_name = "TOURNAMENT")]
    tournaments: Vec<String>,
}

impl Span {
    /// The tournaments named, oldest first. If none is: all of them with `all`, else the chosen one.
    pub fn load(&self, desk: &Desk, all: bool) -> Result<Vec<Tournament>> {
        if self.tournaments.is_empty() {
            return desk.tournaments(all);
        }
        desk.read(|event| {
            let headings = event.headings()?;
            let mut ids = Vec::new();
            for query in &self.tournaments {
                match fold::best_matches(
                    query,
                    headings.iter().map(|heading| heading.name.as_str()),
                )[..]
                {
                    [] | [_] => ids.push(find_tournament(&headings, query)?),
                    ref several => ids.extend(several.iter().map(|&index| headings[index].id)),
                }
            }
            ids.sort_unstable();
            ids.dedup();
            ids.into_iter().map(|id| event.tournament(id)).collect()
        })
    }
}
