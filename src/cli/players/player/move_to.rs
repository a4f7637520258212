//! `toguz player move`.

use crate::cli::players::choice;
use crate::cli::{Context, values};
use crate::error::{Result, View};
use crate::ops::players::MovePlayer;
use crate::tournament::settings::entry::ByePoints;

/// Move a player to another tournament. One who has been paired here is withdrawn
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz -t \"U12 classic\" player move Жусанбаев --to \"U15 classic\""
)]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// The other tournament's name, or a part of it
    #[arg(long, value_name = "TOURNAMENT")]
    to: String,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, player) = choice::player(context, &self.player)?;
        // The usual hint would be to choose with -t.
        let to = crate::cli::choice::find(&context.event()?.headings()?, &self.to)
            .map_err(|error| error.hint_instead(View::Status))?;
        context.run(&MovePlayer { tournament, player, to, late_points: self.late_points })
    }
}
