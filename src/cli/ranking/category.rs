//! `toguz category`.

use super::filter::FilterFlags;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::{AddCategory, RemoveCategory};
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
        let tournament = context.tournament()?;
        match self {
            Self::Add { name, filter } => context.run(&AddCategory {
                tournament: tournament.id,
                name,
                conditions: filter.into(),
            }),
            Self::Remove { name } => {
                let name = tournament.settings.ranking.find_category(&name)?.name.clone();
                context.run(&RemoveCategory { tournament: tournament.id, name })
            }
            Self::List(output) => {
                output.show(context, ranking::categories(&ranking::rank(&tournament, None, None)?))
            }
        }
    }
}
