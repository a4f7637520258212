//! `toguz rating`.

mod adjust;
mod rules;
mod top;

use crate::cli::players::choice;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::ratings::{ApplyRatings, CareerOf, EachAsRated, RateAll, Register};
use crate::report::{Listing, players, ranking};
use crate::tournament::Tournament;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    /// Show each player's expected score, performance and change: the report for the federation
    #[command(after_help = "Example:\n  toguz rating list -o ratings.xlsx")]
    List(Report),
    /// Show the games that are rated
    #[command(after_help = "Example:\n  toguz rating games -o games.csv")]
    Games(Report),
    /// Carry a finished tournament's changes into the list of people, for the next one at its speed
    #[command(after_help = "Example:\n  toguz rating apply --all")]
    Apply {
        /// Rate every finished tournament in order of date, each from what the earlier ones left
        #[arg(long)]
        all: bool,
    },
    Top(top::Args),
    /// Show one person's rated tournaments, oldest first
    #[command(after_help = "Example:\n  toguz rating history Sadykova")]
    History {
        /// An id from `people list`, a name, or a part of a name
        person: String,

        /// Show the record against each opponent instead
        #[arg(long)]
        opponents: bool,

        #[command(flatten)]
        output: Output,
    },
    Adjust(adjust::Args),
    Rules(rules::Args),
    /// Write everybody's number and three ratings, as an entry list for the next event
    #[command(after_help = "Example:\n  toguz rating export -o list.xlsx")]
    Export {
        /// The ratings as of this day [default: as they are now]
        #[arg(long)]
        date: Option<String>,

        #[command(flatten)]
        output: Output,
    },
}

#[derive(Debug, clap::Args)]
pub struct Report {
    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    output: Output,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::List(report) => report.show(context, ranking::ratings),
            Self::Games(report) => report.show(context, ranking::rated_games),
            Self::Apply { all: false } => {
                context.run(&ApplyRatings { tournament: context.tournament_id()? })
            }
            Self::Apply { all: true } => {
                let only = context.chosen.as_ref().map(|_| context.tournament_ids(true));
                context.run(&RateAll { only: only.transpose()? })
            }
            Self::Top(args) => args.run(context),
            Self::History { person, opponents, output } => {
                let career = context.event()?.ask(&CareerOf(choice::person(context, &person)?))?;
                if opponents {
                    return output.show(context, ranking::opponents(&career));
                }
                let mut listing = ranking::rating_history(&career);
                listing.notes.extend(ranking::rating_adjustments(&career).map(|(_, words)| words));
                output.show(context, listing)
            }
            Self::Adjust(args) => args.run(context),
            Self::Rules(args) => args.run(context),
            Self::Export { date, output } => {
                output.show(context, players::register(&context.event()?.ask(&Register { date })?))
            }
        }
    }
}

impl Report {
    fn show(&self, context: &Context, listing: fn(&Tournament) -> Listing) -> Result<()> {
        let rated = context.event()?.ask(&EachAsRated(context.tournament_ids(self.all)?))?;
        self.output.show_each(context, &Vec::from_iter(rated.iter().map(listing)), self.all)
    }
}
