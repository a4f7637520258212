//! Printing checked games as they come, and counting them.

use anstream::adapter::strip_str;

use crate::cli::games::files::Source;
use crate::cli::{Context, Output};
use crate::disk::GrowingFile;
use crate::error::{Error, Result};
use crate::record::Verdict;
use crate::render::Format;
use crate::report::Listing;
use crate::report::games::{self, Checked, diagnosis};
use crate::text::msg;

/// The next games of one file.
pub struct Batch {
    pub games: Vec<Checked>,
    pub is_last: bool,
    /// The text was nothing but white space.
    pub is_blank: bool,
}

pub struct Printer<'a> {
    context: &'a Context,
    output: &'a Output,
    format: Format,
    /// Where diagnostics or JSON go, if not to standard output.
    file: Option<GrowingFile>,
    /// The rows so far, for the formats that are drawn whole.
    listing: Listing,
    games_in_file: usize,
    tally: Tally,
}

#[derive(Default)]
struct Tally {
    games: usize,
    warned: usize,
    invalid: usize,
    pits_only: usize,
    failures: Vec<Error>,
}

impl<'a> Printer<'a> {
    pub fn new(context: &'a Context, output: &'a Output) -> Result<Self> {
        let format = output.format()?;
        let streamed_to = output.file().filter(|_| matches!(format, Format::Table | Format::Json));
        let file = streamed_to.map(GrowingFile::create).transpose()?;
        let (listing, tally) = (games::listing(), Tally::default());
        Ok(Self { context, output, format, file, listing, games_in_file: 0, tally })
    }

    pub fn print(&mut self, source: &Source, batch: Result<Batch>) -> Result<()> {
        let batch = match batch {
            Ok(batch) if batch.is_last && batch.games.is_empty() && self.games_in_file == 0 => {
                let cause =
                    if batch.is_blank { msg!("records-empty") } else { msg!("sheet-no-game") };
                Err(Error::invalid(cause).hint(msg!("records-no-game-hint")).of_file(&source.path))
            }
            other => other,
        };
        let is_last = batch.as_ref().map_or(true, |batch| batch.is_last);
        match batch {
            Ok(batch) => self.print_games(&source.path.to_string_lossy(), batch)?,
            Err(error) if source.is_found => self.context.warn(error.message()),
            Err(error) => self.tally.failures.push(error),
        }
        if is_last {
            self.games_in_file = 0;
        }
        Ok(())
    }

    fn print_games(&mut self, file: &str, batch: Batch) -> Result<()> {
        let language = self.context.language;
        let is_alone = batch.is_last && self.games_in_file + batch.games.len() == 1;
        let (mut text, mut json) = (String::new(), Vec::new());
        for mut game in batch.games {
            game.other_variant.iter_mut().for_each(|note| self.context.reword(note, None));
            self.games_in_file += 1;
            let number = self.games_in_file;
            match self.format {
                Format::Json => {
                    json.extend_from_slice(if self.tally.games == 0 { b"[\n  " } else { b",\n  " });
                    game.write_json(file, number, language, &mut json);
                }
                Format::Table if game.verdict != Verdict::Valid => {
                    text += &diagnosis(&game, file, Some(number).filter(|_| !is_alone), language);
                }
                Format::Table if is_alone => text += &(language.say(&game.summary(file)) + "\n"),
                Format::Table => {}
                Format::Csv | Format::Html | Format::Xlsx => {
                    self.listing.push(game.cells(file, number, language))
                }
            }
            self.tally.count(&game);
        }
        self.write(&text, &json)
    }

    /// Writes text that may hold colours, or bytes that hold none.
    fn write(&mut self, text: &str, bytes: &[u8]) -> Result<()> {
        match &mut self.file {
            Some(file) => file
                .append(strip_str(text).to_string().as_bytes())
                .and_then(|()| file.append(bytes)),
            _ if text.is_empty() => self.context.print_bytes(bytes),
            _ => self.context.print(text),
        }
    }

    /// Ends the output, and fails if a game was invalid or a named file could not be checked.
    pub fn finish(mut self) -> Result<()> {
        match self.format {
            Format::Json => {
                self.write("", if self.tally.games == 0 { b"[]\n" } else { b"\n]\n" })?
            }
            Format::Table => {}
            Format::Csv | Format::Html | Format::Xlsx => {
                self.output.show(self.context, self.listing)?
            }
        }
        if let Some(file) = self.file {
            self.context.tell(&msg!("output-written", path = &file.finish()?));
        }
        self.tally.conclude(self.context)
    }
}

impl Tally {
    fn count(&mut self, game: &Checked) {
        self.games += 1;
        self.warned += usize::from(game.verdict == Verdict::Warning);
        self.invalid += usize::from(game.verdict == Verdict::Invalid);
        self.pits_only += usize::from(game.is_pits_only && game.verdict == Verdict::Valid);
    }

    fn conclude(mut self, context: &Context) -> Result<()> {
        let Self { games, warned, invalid, pits_only, .. } = self;
        if pits_only > 0 {
            context.tell(&if games == 1 {
                msg!("check-pits-only")
            } else {
                msg!("check-some-pits-only", count = pits_only)
            });
        }
        if games > 1 {
            let valid = games - warned - invalid;
            context.tell(&msg!(
                "check-tally",
                games = games,
                valid = valid,
                warned = warned,
                invalid = invalid
            ));
        }
        if invalid > 0 {
            self.failures.push(Error::invalid(msg!("check-found-invalid", count = invalid)));
        } else if games == 0 && self.failures.is_empty() {
            self.failures
                .push(Error::invalid(msg!("sheet-no-game")).hint(msg!("records-no-game-hint")));
        }
        let last = self.failures.pop();
        self.failures.iter().for_each(|error| context.refuse(error));
        last.map_or(Ok(()), Err)
    }
}
