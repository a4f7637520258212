//! `toguz standings`.

use super::filter::FilterFlags;
use super::view::{self, View};
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::report::ranking::{self, Part};
use crate::tournament::settings::ranking::BoardMerit;

/// Show the places, points and tie-breaks
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:\n  toguz standings\n  toguz standings --round 5 --sex f --under 14"
)]
pub struct Args {
    #[command(flatten)]
    view: View,

    /// Every tournament of the event
    #[arg(long)]
    all: bool,

    /// Only a category made with `toguz category add`
    #[arg(long, value_name = "NAME", conflicts_with = "FilterFlags")]
    category: Option<String>,

    /// Where teams meet: the players of this board, for its prize
    #[arg(long, value_name = "N", conflicts_with_all = ["FilterFlags", "category", "tiebreaks"])]
    board: Option<usize>,

    /// What the players of a board are ranked by [default: the setting --board-prizes, else points]
    #[arg(long, value_name = "WHAT", requires = "board", value_parser = values::coded::<BoardMerit>())]
    by: Option<BoardMerit>,

    /// The least games for a place on a board [default: the setting --board-games]
    #[arg(long, value_name = "N", requires = "board")]
    min_games: Option<u8>,

    #[command(flatten)]
    filter: FilterFlags,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let part = match (self.board, self.category) {
            (Some(board), _) => Part::Board { board, by: self.by, least_games: self.min_games },
            (_, Some(name)) => Part::Category(name),
            _ => Part::Meeting(self.filter.into()),
        };
        let mut tournaments = context.tournaments(self.all)?;
        part.narrow(&mut tournaments);
        let all = self.view.rank_each(&tournaments, self.all)?;
        let listing = |standings| {
            let mut listing = part.of(standings)?;
            let is_latest = self.view.viewpoint().round.is_none();
            listing.notes.splice(..0, ranking::not_begun(standings).filter(|_| is_latest));
            Ok(listing)
        };
        let listings = all.iter().map(listing).collect::<Result<_>>()?;
        view::show(context, &self.output, listings, self.all)
    }
}
