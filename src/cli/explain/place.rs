//! `toguz explain place`.

use crate::cli::ranking::view::View;
use crate::cli::{Context, Output};
use crate::error::Result;
use crate::render::Format;
use crate::report::ranking;
use crate::text::msg;
use crate::tournament::Competitor;

/// Show the working of a player's tie-breaks, or what parts two players
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:\n  toguz explain place 7\n  toguz explain place 7 12")]
pub struct Args {
    /// A start number, a name, or a part of a name
    player: String,

    /// A second player, to compare with the first [default: those just above and below]
    other: Option<String>,

    #[command(flatten)]
    view: View,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let tournament = context.desk.tournament()?;
        let standings = self.view.rank(&tournament)?;
        let find = |query: &String| {
            tournament
                .find_player(query)
                .map(|entry| Competitor::from_index(tournament.index_of(entry.id)))
        };
        let (player, other) = (find(&self.player)?, self.other.as_ref().map(find).transpose()?);
        if other == Some(player) {
            return Err(
                msg!("ranking-player-twice", name = tournament.entries[player].name()).into()
            );
        }
        let players: Vec<Competitor> = [player].into_iter().chain(other).collect();
        let mut listings = match self.output.format()? {
            Format::Json | Format::Csv => vec![ranking::working_terms(&standings, &players)],
            _ => players.iter().map(|&player| ranking::working(&standings, player)).collect(),
        };
        let rivals = other.map_or_else(|| standings.neighbours(player), |other| vec![other]);
        if let Some(last) = listings.last_mut() {
            last.notes.extend(
                rivals.into_iter().map(|rival| ranking::verdict(&standings, player, rival)),
            );
        }
        self.output.show_each(context, &listings, false)
    }
}
