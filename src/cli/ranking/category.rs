//! `toguz category`.

use super::filter::FilterFlags;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::prizes;
use crate::report::ranking;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Add a category: the players who meet every condition given
    #[command(after_help = "Example:\n  toguz category add \"Girls U14\" --sex f --under 14")]
    Add {
        /// The name of the category
        name: String,

        #[command(flatten)]
        filter: FilterFlags,
    },
    /// Remove a category
    #[command(after_help = "Example:\n  toguz category remove \"Girls U14\"")]
    Remove {
        /// Its name, or a part of it
        name: String,
    },
    /// Show the categories, and how many players each holds
    #[command(after_help = "Example:\n  toguz category list")]
    List(Output),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let desk = &context.desk;
        context.report(match self {
            Self::Add { name, filter } => {
                prizes::add_category(desk, &name, filter.filter(&desk.tournament()?.settings)?)?
            }
            Self::Remove { name } => prizes::remove_category(desk, &name)?,
            Self::List(output) => {
                return output.show(
                    context,
                    ranking::categories(&ranking::rank(&desk.tournament()?, None, None)?),
                );
            }
        });
        Ok(())
    }
}
