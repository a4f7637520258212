//! `toguz rating`.

use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::ranking::ratings::ApplyRatings;
use crate::report::{Listing, ranking};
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
    #[command(after_help = "Example:\n  toguz rating apply")]
    Apply,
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
            Self::Apply => context.run(&ApplyRatings { tournament: context.tournament_id()? }),
        }
    }
}

impl Report {
    fn show(&self, context: &Context, listing: fn(&Tournament) -> Listing) -> Result<()> {
        let listings: Vec<_> = context.tournaments(self.all)?.iter().map(listing).collect();
        self.output.show_each(context, &listings, self.all)
    }
}
