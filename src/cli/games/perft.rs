//! `toguz perft`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::game::{Position, Variant, perft};

/// Count the move sequences of a given length, to test the rules engine
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  toguz perft 9
  toguz perft 6 --position \"2,9,1,3,0,1,4,2,17/X,0,2,3,3,7,0,3,1 64 40 b\"")]
pub struct Args {
    /// The number of plies. Each ply more takes about eight times as long
    #[arg(value_parser = clap::value_parser!(u8).range(..=20))]
    depth: u8,

    /// White's pits, `/`, Black's pits, both kazans, and w or b to move; or a PlayStrategy FEN
    #[arg(long, value_name = "P")]
    position: Option<String>,

    /// The form of the game
    #[arg(long, default_value = "toguz", value_parser = values::coded::<Variant>())]
    game: Variant,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let position = match &self.position {
            Some(text) => Position::parse(text, self.game)?,
            None => Position::start(self.game),
        };
        context.print(&format!("{}\n", perft(&position, self.depth)))
    }
}
