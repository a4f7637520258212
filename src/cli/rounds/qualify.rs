//! `toguz qualify`.

use crate::cli::tournament::settings::NewSettings;
use crate::cli::{Context, Output, choice};
use crate::error::Result;
use crate::ops::tournaments::Qualify;
use crate::report;

/// Make a final from the best players or teams of a tournament, seeded by their places
///
/// The final has that tournament's rules, points, game and speed, unless a flag sets others.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz qualify Final --best 8 --system knockout\n  \
    toguz qualify Final --best 2 --from \"Group A\" --from \"Group B\" --system round-robin")]
pub struct Args {
    /// The name of the new tournament
    name: String,

    /// How many players or teams go on, from each tournament
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    best: u16,

    /// A tournament that sends players. Can be repeated [default: the chosen one]
    #[arg(long, value_name = "TOURNAMENT")]
    from: Vec<String>,

    /// Take players from every tournament whose name holds what -t gives
    #[arg(long, conflicts_with = "from")]
    all: bool,

    #[command(flatten)]
    settings: NewSettings,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let headings = context.event()?.headings()?;
        let from = match &self.from[..] {
            [] => context.tournament_ids(self.all)?,
            names => {
                names.iter().map(|name| choice::find(&headings, name)).collect::<Result<_>>()?
            }
        };
        let finals = context.run(&Qualify {
            name: self.name,
            best: self.best,
            from,
            settings: self.settings.0,
        })?;
        let shown = Output::default().show(context, report::rounds::seeds(&finals));
        super::shown_after_change(context, shown);
        Ok(())
    }
}
