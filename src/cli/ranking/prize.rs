//! `toguz prize`.

use std::num::NonZeroU16;

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::{AddPrize, RemovePrize};
use crate::report::ranking;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Add a prize. Those earlier in the list are handed out first
    #[command(
        after_help = "Examples:\n  toguz prize add Overall --places 3\n  toguz prize add \"Best girl\" --category \"Girls U14\""
    )]
    Add {
        /// The name of the prize
        name: String,

        /// Only for a category made with `toguz category add`
        #[arg(long, value_name = "NAME")]
        category: Option<String>,

        /// How many players take it
        #[arg(long, value_name = "N", default_value = "1")]
        places: NonZeroU16,

        /// It goes to the best whatever else they win, and bars them from no other prize
        #[arg(long)]
        extra: bool,

        /// Put it before this prize, and not at the end of the list
        #[arg(long, value_name = "PRIZE")]
        before: Option<String>,
    },
    /// Remove a prize
    #[command(after_help = "Example:\n  toguz prize remove \"Best girl\"")]
    Remove {
        /// Its name, or a part of it
        name: String,
    },
    /// Show who takes each prize
    #[command(after_help = "Example:\n  toguz prize list")]
    List {
        /// Every tournament of the event
        #[arg(long)]
        all: bool,

        #[command(flatten)]
        output: Output,
    },
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Add { name, category, places, extra, before } => {
                let tournament = context.tournament()?;
                let rules = &tournament.settings.ranking;
                let category = category.map(|query| rules.find_category(&query)).transpose()?;
                let before = before.map(|query| rules.find_prize(&query)).transpose()?;
                context.run(&AddPrize {
                    tournament: tournament.id,
                    name,
                    category: category.map(|category| category.name.clone()),
                    places,
                    extra,
                    before: before.map(|prize| prize.name.clone()),
                })
            }
            Self::Remove { name } => {
                let tournament = context.tournament()?;
                let name = tournament.settings.ranking.find_prize(&name)?.name.clone();
                context.run(&RemovePrize { tournament: tournament.id, name })
            }
            Self::List { all, output } => {
                let tournaments = context.tournaments(all)?;
                let listings: Vec<_> =
                    ranking::rank_each(&tournaments)?.iter().map(ranking::prizes).collect();
                output.show_each(context, &listings, all)
            }
        }
    }
}
