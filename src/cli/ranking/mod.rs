//! Commands for places, teams, prizes and ratings.

mod category;
mod combined;
mod crosstable;
mod filter;
mod guest;
mod medals;
mod prize;
mod rating;
mod settle;
mod span;
mod standings;
mod table;
mod teams;
pub mod view;

use super::Context;
use crate::error::Result;

#[derive(Debug, clap::Subcommand)]
pub enum Command {
    Standings(standings::Args),
    Crosstable(crosstable::Args),
    Settle(settle::Args),
    Guest(guest::Args),
    /// Name parts of the field, such as age groups, for standings and prizes
    #[command(
        subcommand,
        after_help = "Example:\n  toguz category add \"Girls U14\" --sex f --under 14"
    )]
    Category(category::Command),
    /// Keep the prize list, and see who takes what
    #[command(subcommand, after_help = "Example:\n  toguz prize add Overall --places 3")]
    Prize(prize::Command),
    Teams(teams::Args),
    Combined(combined::Args),
    /// The team and combined standings that are kept under a name with --keep
    #[command(subcommand, after_help = "Example:\n  toguz table list")]
    Table(table::Command),
    Medals(medals::Args),
    /// Report rating changes, carry them into the list of people, and keep the rating list
    #[command(subcommand, after_help = "Example:\n  toguz rating list -o ratings.xlsx")]
    Rating(rating::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Standings(args) => args.run(context),
            Self::Crosstable(args) => args.run(context),
            Self::Settle(args) => args.run(context),
            Self::Category(command) => command.run(context),
            Self::Prize(command) => command.run(context),
            Self::Teams(args) => args.run(context),
            Self::Combined(args) => args.run(context),
            Self::Guest(args) => args.run(context),
            Self::Table(command) => command.run(context),
            Self::Medals(args) => args.run(context),
            Self::Rating(command) => command.run(context),
        }
    }
}
