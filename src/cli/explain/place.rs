//! `toguz explain place`.

use crate::cli::ranking::view::View;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::render::Format;
use crate::report::ranking;

/// Show the working of a player's or a team's tie-breaks, or what parts two of them
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz explain place 7\n  toguz explain place 7 12")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// A second player, to compare with the first [default: those just above and below]
    other: Option<String>,

    #[command(flatten)]
    view: View,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        let standings = self.view.viewpoint().rank(&tournament)?;
        let player = tournament.find_competitor(&self.player)?;
        let other = self.other.map(|query| tournament.find_competitor(&query)).transpose()?;
        let for_programs = matches!(self.output.format()?, Format::Json | Format::Csv);
        let listings = ranking::explained(&standings, player, other, for_programs)?;
        self.output.show_each(context, &listings, false)
    }
}
