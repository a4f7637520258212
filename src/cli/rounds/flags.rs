//! The pairing settings that `new` and `tournament set` take.

use clap::builder::BoolishValueParser;

use crate::cli::values;
use crate::error::Result;
use crate::game::Side;
use crate::tournament::settings::pairing::{Acceleration, ColourRule};
use crate::tournament::{BoardNumber, Settings, System, limits};

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Pairing")]
pub struct PairingFlags {
    /// The top seed's colour in round 1 of a Swiss or a knockout [default: drawn by lot]
    #[arg(long, value_name = "COLOUR", value_parser = values::coded::<Side>())]
    first_colour: Option<Side>,

    /// What settles two equal claims to a colour in a Swiss [default: by --rules]
    #[arg(long, value_name = "RULE", value_parser = values::coded::<ColourRule>())]
    colour_rule: Option<ColourRule>,

    /// Virtual points for the top half in the first rounds of a Swiss [default: none]
    #[arg(long, value_name = "METHOD", value_parser = values::coded::<Acceleration>())]
    acceleration: Option<Acceleration>,

    /// This tournament's first board in the hall [default: 1]
    #[arg(long, value_name = "BOARD", value_parser = values::board)]
    first_board: Option<BoardNumber>,

    /// In a double round robin, swap the first cycle's last two rounds, as FIDE advises [default: yes]
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new())]
    #[arg(hide_possible_values = true)]
    swap_before_second_cycle: Option<bool>,

    /// The games in each match of a knockout [default: 1]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(limits::ROUNDS)))]
    match_games: Option<u8>,
}

impl PairingFlags {
    /// Changes the settings whose flags were given. The preset of `--rules` is already in them.
    pub fn apply(&self, settings: &mut Settings) -> Result<()> {
        let rules = &mut settings.pairing;
        // What only the former system used goes with it.
        if settings.system != System::Swiss {
            rules.acceleration = Acceleration::None;
        }
        if settings.system != System::Knockout {
            rules.match_games = 1;
        }
        rules.first_colour = self.first_colour.unwrap_or(rules.first_colour);
        rules.colour_rule = self.colour_rule.unwrap_or(rules.colour_rule);
        rules.acceleration = self.acceleration.unwrap_or(rules.acceleration);
        rules.first_board = self.first_board.unwrap_or(rules.first_board);
        rules.swap_before_second_cycle =
            self.swap_before_second_cycle.unwrap_or(rules.swap_before_second_cycle);
        rules.match_games = self.match_games.unwrap_or(rules.match_games);
        Ok(())
    }
}
