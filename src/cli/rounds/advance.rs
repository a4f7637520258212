//! `toguz advance`.

use crate::cli::{Context, values};
use crate::error::Result;
use crate::ops::rounds::Advance;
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

    /// Replace the play-off that is recorded, until the next stage is paired
    #[arg(long)]
    correct: bool,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.tournament()?;
        context.run(&Advance {
            tournament: tournament.id,
            winner: super::id(&tournament, &self.player)?,
            method: self.by,
            note: self.note.unwrap_or_default(),
            correct: self.correct,
        })
    }
}
