//! `toguz people add`.

use crate::cli::players::doubles::{self, Remedied};
use crate::cli::players::facts::FactFlags;
use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::players::AddPerson;
use crate::tournament::Speed;

/// Add one person to the event's list
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz people add \"Жусанбаев Әділ\" --born 2011 --sex m")]
pub struct Args {
    /// The full name
    name: String,

    #[command(flatten)]
    facts: FactFlags,

    /// The speed that the rating is for
    #[arg(long, default_value_t, value_parser = values::coded::<Speed>())]
    speed: Speed,

    /// Enter them at once in the championship's groups that take them, as present
    #[arg(long)]
    enter: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let facts = self.facts.with_name(Some(self.name), self.speed);
        let found = context.run(&AddPerson { facts, enter: self.enter })?;
        doubles::warn(context, &found, Remedied::AmongPeople);
        Ok(())
    }
}
