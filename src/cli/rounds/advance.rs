//! `toguz advance`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds;
use crate::tournament::DecisionMethod;

/// Name the winner of a knockout match that ended level
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  toguz advance Dana --note \"blitz 2-0\"")]
pub struct Args {
    /// The winner
    player: String,

    /// What decided the match
    #[arg(long, default_value = "play-off", value_parser = values::coded::<DecisionMethod>())]
    by: DecisionMethod,

    /// A remark to keep with it, such as the play-off's score
    #[arg(long, value_name = "TEXT")]
    note: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let note = self.note.as_deref();
        context.report(rounds::advance(&context.desk, &self.player, self.by, note)?);
        Ok(())
    }
}
