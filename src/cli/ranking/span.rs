//! Choosing the tournaments that one table spans.

use crate::cli::{Context, choice};
use crate::error::Result;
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
    pub fn load(&self, context: &Context, all: bool) -> Result<Vec<Tournament>> {
        if self.is_empty() {
            return context.tournaments(all);
        }
        let headings = context.event()?.headings()?;
        let mut ids = Vec::new();
        for query in &self.tournaments {
            match fold::best_matches(query, headings.iter().map(|heading| heading.name.as_str()))[..]
            {
                [] | [_] => ids.push(choice::find(&headings, query)?),
                ref several => ids.extend(several.iter().map(|&index| headings[index].id)),
            }
        }
        ids.sort_unstable();
        ids.dedup();
        context.event()?.tournaments(&ids)
    }

    pub fn is_empty(&self) -> bool {
        self.tournaments.is_empty()
    }
}
