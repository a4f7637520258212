//! `toguz qualify`.

use crate::cli::tournament::settings::NewSettings;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::ops::rounds::{self, Qualification};
use crate::report;
use crate::tournament::Settings;

/// Make a final from the best players of a tournament, seeded by their places
///
/// The final has that tournament's rules, points, game and speed, unless a flag sets others.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz qualify Final --best 8 --system knockout\n  \
    toguz qualify Final --best 2 --from \"Group A\" --from \"Group B\" --system round-robin")]
pub struct Args {
    /// The name of the new tournament
    name: String,

    /// How many players go on, from each tournament
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    best: u16,

    /// A tournament that sends players. Can be repeated [default: the chosen one]
    #[arg(long, value_name = "TOURNAMENT")]
    from: Vec<String>,

    #[command(flatten)]
    settings: NewSettings,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let wanted = Qualification { name: self.name, best: self.best.into(), from: self.from };
        let inherit = |source: &Settings| {
            let mut settings =
                crate::ops::tournaments::new_settings(&self.settings.0, source.alphabet)?;
            settings.adopt(source.rules);
            (settings.points, settings.variant) = (source.points, source.variant);
            (settings.speed, settings.time_control) = (source.speed, source.time_control.clone());
            self.settings.0.apply(&mut settings)?;
            Ok(settings)
        };
        let finals = context.report(rounds::qualify(&context.desk, &wanted, inherit)?);
        let shown = Output::default().show(context, report::rounds::seeds(&finals));
        super::shown_after_change(context, shown);
        Ok(())
    }
}
