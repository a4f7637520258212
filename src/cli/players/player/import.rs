//! `toguz player import`.

use crate::cli::players::list_file::ListFile;
use crate::cli::{Context, Output, values};
use crate::error::Result;
use crate::tournament::Speed;
use crate::tournament::settings::entry::ByePoints;

/// Enter everyone on an entry list, or nobody. An updated list adds nobody twice
#[derive(Debug, clap::Args)]
#[command(
    after_help = "Example:\n  toguz player import entries.xlsx --dry-run\n  toguz player import entries.csv --map name=B --map rating=\"Rapid Elo\""
)]
pub struct Args {
    #[command(flatten)]
    list: ListFile,

    /// What each round scores that a late entry missed [default: the tournament's setting]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = match self.list.dry_run && !context.path.exists() {
            true => None,
            false => Some(context.tournament()?),
        };
        let speed = tournament.as_ref().map_or(Speed::Classic, |it| it.settings.speed);
        self.list.import(context, tournament.map(|it| it.id), speed, self.late_points, &self.output)
    }
}
