//! `toguz enter`.

use std::io::{self, BufRead, IsTerminal, Read};

use rustyline::DefaultEditor;

use super::tell_boards_out;
use crate::cli::{Context, values};
use crate::error::{Error, Result};
use crate::ops::Desk;
use crate::ops::results::{self, Recorded, Slip, Submission};
use crate::text::{Message, msg, tidy};
use crate::tournament::Round;

/// Enter a pile of result slips, one a line. Each line is saved as it is typed
///
/// The number pad is enough:
///
///   4+   White won on board 4       4++  White won by forfeit
///   4-   Black won                  4--  Black won by forfeit
///   4/   a draw                     4//  neither came
///   *17+ player 17 won (also *17- and *17/)
///   4-*  correct board 4            -    take back the last entry
///   +    list the boards still out  .    finish
///
/// A line can also be a board and a result, such as "4 1-0". Lines can be piped in.
#[derive(Debug, clap::Args)]
#[command(
    verbatim_doc_comment,
    after_help = "Example:\n  toguz enter\n  toguz enter --round 2 < slips.txt"
)]
pub struct Args {
    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        // The round is fixed now, so that a pairing at another terminal does not redirect the slips.
        let tournament = context.desk.tournament()?;
        let round = results::open_round(&tournament, self.round)?;
        let mut pile =
            Pile { context, desk: context.desk.at(&tournament.name), round, entered: Vec::new() };
        if !io::stdin().is_terminal() {
            return pile.read_piped();
        }
        context.tell(&msg!("enter-welcome", tournament = &tournament.name, round = round));
        pile.read_typed()
    }
}

/// The longest piped line, in bytes.
const LONGEST_LINE: u64 = 4096;
/// After this many refused lines, the input is not a list of slips.
const MOST_REFUSED: usize = 100;
/// Refusals that are no fault of the line, and that every later line would meet too.
const FILE_FAULTS: [&str; 5] =
    ["file-locked", "file-read-only", "file-disk-full", "file-disk-failed", "file-damaged"];

struct Pile<'a> {
    context: &'a Context,
    desk: Desk,
    round: Round,
    entered: Vec<Recorded>,
}

impl Pile<'_> {
    fn read_typed(&mut self) -> Result<()> {
        let mut editor = DefaultEditor::new().map_err(|cause| unreadable(&cause))?;
        self.list_boards_out()?;
        while let Ok(line) = editor.readline("> ") {
            let _ = editor.add_history_entry(&line);
            match tidy(&line).as_str() {
                line if is_farewell(line) => break,
                line => self.obey(line).unwrap_or_else(|error| self.context.refuse(&error)),
            }
        }
        Ok(())
    }

    fn read_piped(&mut self) -> Result<()> {
        let (mut refused, mut bytes) = (Vec::new(), Vec::new());
        for number in 1_usize.. {
            bytes.clear();
            let length = io::stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
            // Without its zero bytes and its mark, the UTF-16 that PowerShell pipes is ASCII.
            let line = tidy(&String::from_utf8_lossy(&bytes).replace('\0', ""));
            // A spreadsheet saves an empty row as bare separators, which must not end the pile.
            let line =
                line.trim_start_matches(char::REPLACEMENT_CHARACTER).trim_end_matches([',', ';']);
            if length.map_err(|cause| unreadable(&cause))? == 0
                || is_farewell(line)
                || refused.len() == MOST_REFUSED
            {
                break;
            }
            match (!line.is_empty()).then(|| self.obey(line)) {
                Some(Err(error)) if FILE_FAULTS.iter().any(|id| error.is(id)) => {
                    refused.push(number);
                    return Err(error.with_details([lines_refused(refused)]));
                }
                Some(Err(error)) => {
                    self.context.refuse(&error);
                    refused.push(number);
                }
                _ => {}
            }
        }
        if refused.is_empty() {
            return Ok(());
        }
        Err(Error::new(lines_refused(refused)).hint(msg!("enter-lines-refused-hint")))
    }

    fn obey(&mut self, line: &str) -> Result<()> {
        match line {
            "" | "+" | "?" => self.list_boards_out(),
            "-" | "u" | "undo" => self.take_back(),
            _ => self.record(line),
        }
    }

    fn record(&mut self, line: &str) -> Result<()> {
        let slip = Slip::parse(line).ok_or_else(|| {
            let beginning: String = line.chars().take(40).collect();
            Error::new(msg!("enter-not-understood", line = beginning))
                .hint(msg!("enter-not-understood-hint"))
        })?;
        let done = match results::record(&self.desk, &Submission::of(slip, Some(self.round))) {
            Err(error) if error.is("result-already-recorded") => {
                Err(Error::new(error.message().clone())
                    .hint(msg!("enter-correct-hint", line = line)))
            }
            outcome => outcome,
        }?;
        let recorded = self.context.report(done);
        tell_boards_out(self.context, &recorded.still_out);
        self.entered.push(recorded);
        Ok(())
    }

    fn take_back(&mut self) -> Result<()> {
        let last = self.entered.last().ok_or_else(|| {
            Error::new(msg!("enter-nothing-to-take-back"))
                .hint(msg!("enter-nothing-to-take-back-hint"))
        })?;
        let recorded = self.context.report(results::take_back(&self.desk, last)?);
        tell_boards_out(self.context, &recorded.still_out);
        self.entered.pop();
        Ok(())
    }

    fn list_boards_out(&self) -> Result<()> {
        let tournament = self.desk.tournament()?;
        let (_, paired) = tournament.find_round(Some(self.round))?;
        let boards: Vec<_> = paired.missing_results().map(|board| board.number).collect();
        self.context.tell(&match boards.len() {
            0 => msg!("boards-all-in"),
            count => msg!("boards-out", count = count, boards = boards),
        });
        Ok(())
    }
}

fn lines_refused(lines: Vec<usize>) -> Message {
    msg!("enter-lines-refused", count = lines.len(), lines = lines)
}

/// The pad's decimal key gives a comma in all six languages but English.
fn is_farewell(line: &str) -> bool {
    matches!(line, "." | "," | "q" | "quit" | "exit")
}

fn unreadable(cause: &dyn std::error::Error) -> Error {
    Error::new(msg!("disk-cannot-read", path = "-", cause = cause.to_string()))
}
