//! `toguz game export`.

use std::path::PathBuf;

use crate::cli::{Context, values};
use crate::error::{Error, Result};
use crate::ops::games::SheetsOfTournament;
use crate::record::Notation;
use crate::report::games::{Selection, export};
use crate::text::{Coded, msg};
use crate::tournament::Round;

/// Write the games of a tournament, a round or a player as TGK or PlayOK-style PGN
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  toguz game export -o games.pgn
  toguz game export --round 3 --format tgk
  toguz game export --player Asanov -o asanov.tgk")]
pub struct Args {
    /// Only this round
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// Only this player's games: a start number, a name or a part of one
    #[arg(long)]
    player: Option<String>,

    /// Also write each result that has no sheet, as a game with no moves
    #[arg(long)]
    all_results: bool,

    /// The notation [default: by the extension of -o, else tgk]
    #[arg(long, value_parser = values::coded::<Notation>())]
    format: Option<Notation>,

    /// Write to this file
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let (tournament, sheets, details) =
            context.event()?.ask(&SheetsOfTournament(context.tournament_id()?))?;
        tournament.find_round(self.round)?;
        let player =
            self.player.as_deref().map(|query| tournament.find_player(query)).transpose()?;
        let selection = Selection {
            round: self.round,
            player: player.map(|entry| entry.id),
            without_sheets: self.all_results,
        };
        let by_extension = || Notation::from_code(self.output.as_deref()?.extension()?.to_str()?);
        let notation = self.format.or_else(by_extension).unwrap_or_default();

        let (games, warnings) = export(&tournament, &sheets, &details, selection, notation);
        if games.is_empty() {
            return Err(
                Error::not_found(msg!("export-no-games")).hint(msg!("export-no-games-hint"))
            );
        }
        warnings.iter().for_each(|warning| context.warn(warning));
        context.deliver(games.join("\n").as_bytes(), self.output.as_deref())
    }
}
