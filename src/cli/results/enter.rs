//! `toguz enter`.

use std::io::{self, BufRead, IsTerminal, Read};
use std::path::PathBuf;

use rustyline::DefaultEditor;

use super::pile::Pile;
use crate::cli::{Context, values};
use crate::disk;
use crate::error::{Error, Kind, Result};
use crate::text::{Message, decode, msg, tidy};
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
/// A line can also be a board and a result, such as "4 1-0". Without -t, each slip goes to
/// the tournament that has its board open.
#[derive(Debug, clap::Args)]
#[command(
    verbatim_doc_comment,
    after_help = "Example:\n  toguz enter\n  toguz enter slips.txt --round 2"
)]
pub struct Args {
    /// A file of slips [default: the keyboard, or a pipe]
    #[arg(value_name = "FILE")]
    slips: Option<PathBuf>,

    /// The round [default: the latest]
    #[arg(long, value_name = "R", value_parser = values::round)]
    round: Option<Round>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut pile = Pile::new(context, self.round)?;
        match self.slips.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                let bytes = disk::read(&path, MOST_MEGABYTES)?;
                let not_text = || Error::invalid(msg!("records-not-text")).of_file(&path);
                let text = decode(&bytes).ok_or_else(not_text)?;
                let lines = text.replace("\r\n", "\n").replace('\r', "\n");
                read_lines(context, &mut pile, lines.as_bytes())
            }
            None if io::stdin().is_terminal() => read_typed(context, &mut pile),
            None => read_lines(context, &mut pile, io::stdin().lock()),
        }
    }
}

/// The longest piped line, in bytes.
const LONGEST_LINE: u64 = 4096;
const MOST_MEGABYTES: u64 = 4;
/// After this many refused lines, the input is not a list of slips.
const MOST_REFUSED: usize = 100;

fn read_typed(context: &Context, pile: &mut Pile<'_>) -> Result<()> {
    let mut editor = DefaultEditor::new().map_err(|cause| unreadable(&cause))?;
    pile.welcome()?;
    while let Ok(line) = editor.readline("> ") {
        let _ = editor.add_history_entry(&line);
        let line = tidy(&line);
        if is_farewell(&line) {
            break;
        }
        match pile.obey(&line) {
            Err(error) if error.kind() == Kind::Gone => return Err(error),
            outcome => outcome.unwrap_or_else(|error| context.refuse(&error)),
        }
    }
    Ok(())
}

fn read_lines(context: &Context, pile: &mut Pile<'_>, mut input: impl BufRead) -> Result<()> {
    let (mut refused, mut bytes) = (Vec::new(), Vec::new());
    for number in 1_usize.. {
        bytes.clear();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes);
        // Without its zero bytes and its mark, the UTF-16 that PowerShell pipes is ASCII.
        let line = tidy(&String::from_utf8_lossy(&bytes).replace(['\0', '"'], ""));
        // A spreadsheet saves an empty row as bare separators, which must not end the pile.
        let line =
            line.trim_start_matches(char::REPLACEMENT_CHARACTER).trim_end_matches([',', ';']);
        if length.map_err(|cause| unreadable(&cause))? == 0
            || is_farewell(line)
            || refused.len() == MOST_REFUSED
        {
            break;
        }
        if let Some(Err(error)) = (!line.is_empty()).then(|| pile.obey(line)) {
            refused.push(number);
            if error.kind().is_of_the_file() {
                return Err(error.with_details([lines_refused(refused)]));
            }
            context.refuse(&error);
        }
    }
    if refused.is_empty() {
        return Ok(());
    }
    Err(Error::refused(lines_refused(refused)).hint(msg!("enter-lines-refused-hint")))
}

fn lines_refused(lines: Vec<usize>) -> Message {
    msg!("enter-lines-refused", count = lines.len(), lines = lines)
}

/// The pad's decimal key gives a comma in all six languages but English.
fn is_farewell(line: &str) -> bool {
    matches!(line, "." | "," | "q" | "quit" | "exit")
}

fn unreadable(cause: &dyn std::error::Error) -> Error {
    Error::of(Kind::Disk, msg!("disk-cannot-read", path = "-", cause = cause.to_string()))
}
