//! `toguz game show`.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use crate::cli::games::files;
use crate::cli::{Context, values};
use crate::error::{Error, Result};
use crate::formats::game_records::{Heading, best_sheet};
use crate::game::{Game, Side, Variant};
use crate::ops::games::SheetsOfBoard;
use crate::record::{self, DeclaredResult, Severity, place};
use crate::report::games::moment;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round};

/// Draw the board of a stored game, or of a game in a file, at any move
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  toguz game show 4 --round 3 --move 12
  toguz game show games.pgn --number 2 --move 7w")]
pub struct Args {
    /// A board's number, or a file of records
    #[arg(value_name = "BOARD|FILE")]
    source: PathBuf,

    /// The board's round [default: the latest]
    #[arg(long, value_parser = values::round)]
    round: Option<Round>,

    /// After this move: 12w is after White's twelfth, 12 or 12b after Black's [default: the last]
    #[arg(long = "move", value_name = "MOVE", value_parser = move_number)]
    after_move: Option<(usize, Side)>,

    /// After this many plies; 0 is the start
    #[arg(long, conflicts_with = "after_move")]
    ply: Option<usize>,

    /// Which game of the file
    #[arg(long, value_name = "N", default_value = "1")]
    number: NonZeroUsize,

    /// The form of the game in the file
    #[arg(long, default_value = "toguz", value_parser = values::coded::<Variant>())]
    game: Variant,
}

/// A game to draw, as far as it replays.
struct Shown {
    names: [Option<String>; 2],
    result: DeclaredResult,
    game: Game,
    fault: Option<Message>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let Shown { names, result, game, fault } = match self.source.to_str().map(values::board) {
            Some(Ok(board)) => self.stored(context, board)?,
            _ => self.in_file(&self.source)?,
        };
        if let Some(fault) = fault {
            context.warn(&fault);
        }
        let board = moment(&game, self.plies(&game)?, context.language);
        let players = match names {
            [Some(white), Some(black)] => {
                context.say(&msg!("diagram-players", white = white, black = black, result = result))
                    + "\n"
            }
            _ => String::new(),
        };
        context.print(&(players + &board))
    }

    fn stored(&self, context: &Context, number: BoardNumber) -> Result<Shown> {
        let asked = SheetsOfBoard {
            tournament: context.tournament_id()?,
            round: self.round,
            board: number,
        };
        let place = context.event()?.ask(&asked)?;
        let tournament = &place.tournament;
        let best = best_sheet(&place.sheets, tournament.settings.variant, place.board.result);
        let (_, sheet) = best.ok_or_else(|| place.has_none())?;
        let names = [place.board.white, place.board.black]
            .map(|id| Some(tournament.entry(id).name().to_owned()));
        Ok(Shown { names, result: place.board.result.into(), game: sheet.game, fault: sheet.fault })
    }

    fn in_file(&self, path: &Path) -> Result<Shown> {
        let text = files::read_text(path, files::MOST_MEGABYTES)?;
        let record =
            record::read(&text, self.game).nth(self.number.get() - 1).ok_or_else(|| {
                let count = record::read(&text, self.game).count();
                Error::not_found(msg!(
                    "show-no-such-game",
                    number = self.number.get(),
                    count = count
                ))
                .of_file(path)
            })?;
        let replay = record.replay();
        let error = replay.problems().iter().find(|problem| problem.severity() == Severity::Error);
        let fault = error.map(|problem| problem.message().clone());
        Ok(Shown {
            names: Heading::of(&record).names,
            result: record.result(),
            game: replay.game().clone(),
            fault,
        })
    }

    fn plies(&self, game: &Game) -> Result<usize> {
        let played = game.moves().len();
        let asked = match self.after_move {
            Some((0, _)) => Some(0),
            // A last row may hold White's move alone.
            Some(wanted) => (0..played)
                .rfind(|&index| {
                    game.place_of(index).0 == wanted.0 && game.place_of(index) <= wanted
                })
                .map(|index| index + 1),
            None => Some(self.ply.unwrap_or(played)).filter(|&plies| plies <= played),
        };
        asked.ok_or_else(|| {
            let error = Error::not_found(msg!("show-no-such-move"));
            match played.checked_sub(1) {
                Some(last) => error.hint(msg!(
                    "show-no-such-move-hint",
                    place = place(game, last),
                    ply = played
                )),
                None => error,
            }
        })
    }
}

fn move_number(text: &str) -> Result<(usize, Side), &'static str> {
    let (number, side) = match text.strip_suffix(['w', 'W']) {
        Some(number) => (number, Side::White),
        None => (text.strip_suffix(['b', 'B']).unwrap_or(text), Side::Black),
    };
    Ok((number.parse().map_err(|_| "a move is a number, perhaps with w or b after it: 12w")?, side))
}
