//! The options that choose which standings to look at.

use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::render::Format;
use crate::report::Listing;
use crate::report::ranking::{self, Viewpoint};
use crate::standings::Standings;
use crate::tournament::{Round, Tournament};

#[derive(Debug, clap::Args)]
pub struct View {
    /// After this round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,

    /// Rank by these tie-breaks, such as BH/C1,BH,SB, in place of the tournament's own
    #[arg(long, value_name = "LIST")]
    tiebreaks: Option<String>,
}

impl View {
    pub fn viewpoint(&self) -> Viewpoint {
        Viewpoint { round: self.round, tiebreaks: self.tiebreaks.clone() }
    }

    pub fn rank_each<'t>(
        &self,
        tournaments: &'t [Tournament],
        all: bool,
    ) -> Result<Vec<Standings<'t>>> {
        let (viewpoint, rank) =
            (self.viewpoint(), if all { Viewpoint::rank_leniently } else { Viewpoint::rank });
        tournaments.iter().map(|tournament| rank(&viewpoint, tournament)).collect()
    }
}

/// Shows the standings or the crosstable of each tournament.
pub fn show(
    context: &Context,
    output: &Output,
    mut listings: Vec<Listing>,
    all: bool,
) -> Result<()> {
    if matches!(output.format()?, Format::Json | Format::Csv) {
        ranking::ready_for_programs(&mut listings);
    }
    output.show_each(context, &listings, all)
}
