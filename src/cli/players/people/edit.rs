//! `toguz people edit`.

use crate::cli::players::choice;
use crate::cli::players::facts::FactFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::{EditPerson, Facts};
use crate::tournament::Speed;

/// Correct a person. An empty value, "", clears one
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people edit 41 --born 2012 --sex f")]
pub struct Args {
    /// An id from `people list`, a name, or a part of a name
    person: String,

    /// The new name
    #[arg(long)]
    name: Option<String>,

    #[command(flatten)]
    facts: FactFlags,

    /// The speed that the rating is for
    #[arg(long, default_value_t, value_parser = values::coded::<Speed>())]
    speed: Speed,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let person = choice::person(context, &self.person)?;
        context.run(&EditPerson {
            person,
            facts: self.facts.with_name(self.name, self.speed),
            was: Facts::default(),
        })
    }
}
