//! The entry settings that `new` and `tournament set` take.

use clap::builder::BoolishValueParser;

use crate::cli::values;
use crate::error::Result;
use crate::tournament::Settings;
use crate::tournament::settings::entry::{ByePoints, LateNumber, Seeding};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Entries")]
pub struct EntryFlags {
    /// The order of the start numbers; `kept` leaves them as they are [default: by --rules]
    #[arg(long, value_parser = values::coded::<Seeding>())]
    seeding: Option<Seeding>,

    /// The start number of a late entry [default: by --rules]
    #[arg(long, value_parser = values::coded::<LateNumber>())]
    late_number: Option<LateNumber>,

    /// What each round scores that a late entry missed [default: zero]
    #[arg(long, value_parser = values::coded::<ByePoints>())]
    late_points: Option<ByePoints>,

    /// Pair only the players who have checked in [default: no, until someone does]
    #[arg(long, value_name = "yes|no", num_args = 0..=1, default_missing_value = "yes")]
    #[arg(value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    check_in: Option<bool>,
}

impl EntryFlags {
    /// Changes the settings whose flags were given. The preset of `--rules` is already in them.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        let rules = &mut settings.entry;
        rules.seeding = self.seeding.unwrap_or(rules.seeding);
        rules.late_number = self.late_number.unwrap_or(rules.late_number);
        rules.late_points = self.late_points.unwrap_or(rules.late_points);
        rules.check_in = self.check_in.unwrap_or(rules.check_in);
        Ok(())
    }
}
