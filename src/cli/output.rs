//! The options that every listing takes, and showing a listing by them.

use std::borrow::Cow;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anstyle::Style;

use super::{Context, values, wording};
use crate::error::{Error, Result};
use crate::render::{Format, csv, html, json, table, xlsx};
use crate::report::{Cell, Listing};
use crate::text::{Coded, msg};

/// Where a listing goes, and in which format.
#[derive(Debug, Default, clap::Args)]
#[command(next_help_heading = "Output")]
pub struct Output {
    /// The format [default: by the extension of -o, else table]
    #[arg(long, value_parser = values::coded::<Format>())]
    format: Option<Format>,

    /// Write to this file
    #[arg(short = 'o', long = "output", id = "output_file", value_name = "FILE")]
    file: Option<PathBuf>,

    /// What stands between CSV fields: one character, or `tab` [default: a comma]
    #[arg(long, value_name = "CHAR", value_parser = values::separator)]
    separator: Option<u8>,
}

impl Output {
    /// The format asked for. A command that changes the event asks first, so that a refusal comes
    /// before the change.
    pub fn format(&self) -> Result<Format> {
        let format = match (self.format, self.file()) {
            (Some(format), _) => format,
            (None, Some(path)) => format_of(path)?,
            (None, None) => Format::Table,
        };
        if format == Format::Xlsx && self.file().is_none() && io::stdout().is_terminal() {
            return Err(Error::invalid(msg!("output-binary")).hint(msg!("output-binary-hint")));
        }
        Ok(format)
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref().filter(|path| *path != Path::new("-"))
    }

    pub fn show(&self, context: &Context, listing: Listing) -> Result<()> {
        self.show_each(context, &[listing], false)
    }

    /// Shows one listing for each tournament. With `all`, JSON and CSV join them under a
    /// `tournament` key, however many there are.
    pub fn show_each(&self, context: &Context, listings: &[Listing], all: bool) -> Result<()> {
        let language = context.language;
        let format = self.format()?;
        // Pages and workbooks are for readers who type no commands.
        let reworded = match format {
            Format::Html | Format::Xlsx => Cow::Borrowed(listings),
            Format::Table | Format::Json | Format::Csv => reworded(context, listings),
        };
        let listings = &*reworded;
        let bytes = match format {
            Format::Table if self.file().is_none() => {
                return context.print(&tables(context, listings, Style::new().bold()));
            }
            Format::Table => tables(context, listings, Style::new()).into_bytes(),
            Format::Html => html::draw(listings, language)?,
            Format::Xlsx => xlsx::draw(listings, language)?,
            Format::Json => as_one(context, listings, all, |listing| json::draw(listing, language)),
            Format::Csv => {
                let reader = if self.file().is_some() {
                    csv::Reader::Spreadsheet
                } else {
                    csv::Reader::Script
                };
                as_one(context, listings, all, |listing| {
                    csv::draw(listing, language, self.separator(), reader)
                })
            }
        };
        context.deliver(&bytes, self.file())
    }

    fn separator(&self) -> u8 {
        let is_tsv = self
            .file()
            .and_then(Path::extension)
            .is_some_and(|end| end.eq_ignore_ascii_case("tsv"));
        self.separator.unwrap_or(if is_tsv { b'\t' } else { b',' })
    }
}

/// The listings in the command line's wording. Few differ, and a long one is not copied for nothing.
fn reworded<'a>(context: &Context, listings: &'a [Listing]) -> Cow<'a, [Listing]> {
    let differs = |listing: &Listing| {
        let cell_differs =
            |cell: &Cell| matches!(cell, Cell::Words(words) if wording::differs(words));
        listing.notes.iter().any(wording::differs)
            || listing.rows.iter().flatten().any(cell_differs)
    };
    let mut listings = Cow::Borrowed(listings);
    if listings.iter().any(differs) {
        for Listing { tournament, notes, rows, .. } in listings.to_mut() {
            let cells = rows.iter_mut().flatten().filter_map(|cell| match cell {
                Cell::Words(words) => Some(words),
                _ => None,
            });
            cells.chain(notes).for_each(|words| context.reword(words, tournament.as_deref()));
        }
    }
    listings
}

/// JSON and CSV hold one table and no notes, so the notes go to standard error.
fn as_one(
    context: &Context,
    listings: &[Listing],
    all: bool,
    draw: impl Fn(&Listing) -> Vec<u8>,
) -> Vec<u8> {
    listings.iter().flat_map(|listing| &listing.notes).for_each(|note| context.tell(note));
    match listings {
        [only] if !all => draw(only),
        _ => draw(&Listing::joined(listings)),
    }
}

fn tables(context: &Context, listings: &[Listing], title: Style) -> String {
    let drawn = listings.iter().map(|listing| {
        let notes: String = listing.notes.iter().map(|note| context.say(note) + "\n").collect();
        let gap = if notes.is_empty() { "" } else { "\n" };
        let (heading, table) =
            (context.say(&listing.heading()), table::draw(listing, context.language));
        format!("{title}{heading}{title:#}\n\n{table}{gap}{notes}")
    });
    drawn.collect::<Vec<_>>().join("\n")
}

fn format_of(path: &Path) -> Result<Format> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = match extension.as_str() {
        "txt" => Some(Format::Table),
        "tsv" => Some(Format::Csv),
        "htm" => Some(Format::Html),
        other => Format::from_code(other),
    };
    format.ok_or_else(|| {
        Error::invalid(msg!("output-format-unknown", path = path))
            .hint(msg!("output-format-unknown-hint"))
    })
}
