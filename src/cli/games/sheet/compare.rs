//! `toguz sheet compare`.

use std::path::{Path, PathBuf};

use crate::cli::games::files;
use crate::cli::{Context, Output, values};
use crate::disk;
use crate::error::{Error, Result};
use crate::formats::game_records::only_game;
use crate::game::Variant;
use crate::ops::games::{MendByEachOther, SheetsOfBoard, both_sheets, collate};
use crate::record::Notation;
use crate::report::games::differences;
use crate::text::{Message, msg};
use crate::tournament::Round;

/// Show where both players' sheets of a game differ, and what was played there
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  toguz sheet compare 4 --round 2 --mend
  toguz sheet compare white.txt black.txt --write game.tgk")]
pub struct Args {
    /// A board that has two sheets, or the first of two files
    #[arg(value_name = "BOARD|FILE")]
    first: PathBuf,

    /// The second file
    #[arg(value_name = "FILE")]
    second: Option<PathBuf>,

    /// The board's round [default: the latest]
    #[arg(long, value_parser = values::round, conflicts_with = "second")]
    round: Option<Round>,

    /// Mend each of the board's sheets by the other. The texts as typed are kept
    #[arg(long, conflicts_with = "second")]
    mend: bool,

    /// Write the game that the two files point to, as TGK, to a new file
    #[arg(long, value_name = "FILE", requires = "second")]
    write: Option<PathBuf>,

    /// The form of the game in the files
    #[arg(long, default_value = "toguz", value_parser = values::coded::<Variant>())]
    game: Variant,

    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        match &self.second {
            Some(second) => self.compare_files(context, [&self.first, second]),
            None => self.compare_stored(context),
        }
    }

    fn compare_stored(&self, context: &Context) -> Result<()> {
        let board = values::board(&self.first.to_string_lossy()).map_err(|_| {
            Error::invalid(msg!("sheet-compare-what"))
                .hint(Message::verbatim("toguz sheet compare white.txt black.txt"))
        })?;
        let tournament = context.tournament_id()?;
        let place =
            context.event()?.ask(&SheetsOfBoard { tournament, round: self.round, board })?;
        let texts = both_sheets(&place)?.map(|sheet| sheet.typed.as_str());
        let collation = collate(texts, place.tournament.settings.variant)?;
        let names = [msg!("sheet-column-white"), msg!("sheet-column-black")];
        self.output.show(context, differences(&collation, names).of(&place.tournament.name))?;
        if self.mend {
            let (white, black) = (Some(place.board.white), Some(place.board.black));
            context.run(&MendByEachOther {
                tournament,
                round: place.round,
                board,
                white,
                black,
            })?;
        }
        Ok(())
    }

    fn compare_files(&self, context: &Context, paths: [&Path; 2]) -> Result<()> {
        let [first, second] = paths.map(|path| {
            let text = files::read_text(path, files::MOST_MEGABYTES)?;
            only_game(&text, self.game).map_err(|fault| Error::invalid(fault).of_file(path))?;
            Ok::<_, Error>(text)
        });
        let (first, second) = (first?, second?);
        let collation = collate([&first, &second], self.game)?;
        let names = paths.map(|path| Message::verbatim(path.to_string_lossy()));
        self.output.show(context, differences(&collation, names))?;
        if let Some(path) = &self.write {
            let record = only_game(&first, self.game)?;
            let text = collation.repair_of(&record).write(&record, Notation::Tgk);
            disk::write_new(path, text.as_bytes())?;
            context.tell(&msg!("output-written", path = path));
        }
        Ok(())
    }
}
