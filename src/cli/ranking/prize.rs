//! `toguz prize`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::prizes;
use crate::report::ranking;
use crate::tournament::settings::ranking::Prize;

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
        #[arg(long, value_name = "N", default_value = "1", value_parser = clap::value_parser!(u16).range(1..))]
        places: u16,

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
        let desk = &context.desk;
        context.report(match self {
            Self::Add { name, category, places, extra, before } => {
                prizes::add_prize(desk, Prize { name, category, places, extra }, before.as_deref())?
            }
            Self::Remove { name } => prizes::remove_prize(desk, &name)?,
            Self::List { all, output } => {
                let tournaments = desk.tournaments(all)?;
                let listings: Vec<_> =
                    ranking::rank_each(&tournaments)?.iter().map(ranking::prizes).collect();
                return output.show_each(context, &listings, all);
            }
        });
        Ok(())
    }
}
