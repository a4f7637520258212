//! Text with a separator between its cells.

use super::grid::Grid;
use super::header::Header;
use super::mapping::Mapping;
use super::refusal::unknown_kind;
use crate::error::{Error, Result};
use crate::text::{Message, msg};

/// Of two separators that read a header equally well, the later is taken.
const SEPARATORS: [u8; 4] = *b",|;\t";
/// The beginning of a file in which its header is looked for.
const HEAD_BYTES: usize = 64 << 10;

/// The text with LF for every line end, and without the code fence of a chat.
pub fn plain_lines(text: &str) -> String {
    let mut text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    // A spreadsheet can save a million rows of bare separators below its table.
    let filled = text.trim_end_matches(['\n', ',', ';', '\t', ' ']).len();
    text.truncate(text[filled..].find('\n').map_or(text.len(), |end| filled + end + 1));
    if !text.contains("```") {
        return text;
    }
    text.split('\n')
        .map(|line| if line.starts_with("```") { "" } else { line })
        .collect::<Vec<_>>()
        .join("\n")
}

/// The separator with which the header reads best, or `None` if there is no header.
pub fn separator(text: &str, map: &[Mapping]) -> Option<u8> {
    let found = heads(text).filter_map(|(separator, head)| {
        let header = Header::find(&head.head(), map)?;
        let width = match header.number {
            0 => head.rows().next()?.width(),
            _ => header.width,
        };
        // Commas also stand inside headings: "Фамилия, имя, отчество".
        Some((
            (header.number > 0, width > 1 && separator != b',', header.known(), width),
            separator,
        ))
    });
    let best = found.max_by_key(|&(score, _)| score).map(|(_, separator)| separator);
    best.or((!map.is_empty()).then_some(b','))
}

/// For text with no header: the separator that parts its beginning into the most cells.
pub fn commonest_separator(text: &str) -> u8 {
    let cells = |head: &Grid| head.rows().map(|row| row.cells().count()).sum::<usize>();
    heads(text).max_by_key(|(_, head)| cells(head)).map_or(b',', |(separator, _)| separator)
}

/// The beginning of the text, split at each separator in turn.
fn heads(text: &str) -> impl Iterator<Item = (u8, Grid)> {
    let head = &text[..text.floor_char_boundary(HEAD_BYTES)];
    SEPARATORS.into_iter().filter_map(move |separator| {
        let mut grid = Grid::default();
        // A fault here only ends the head early. Reading the whole file reports it.
        fill(&mut grid, head, separator).ok();
        Some((separator, grid.finish(&[]).ok()?))
    })
}

pub fn grid(text: &str, separator: u8) -> Result<Grid> {
    let mut grid = Grid::default();
    grid.is_comma_separated = separator == b',';
    fill(&mut grid, text, separator)?;
    grid.finish(&[])
}

pub fn name_of(separator: u8) -> Message {
    match separator {
        b',' => msg!("list-commas"),
        b';' => msg!("list-semicolons"),
        b'\t' => msg!("list-tabs"),
        _ => msg!("list-bars"),
    }
}

fn fill(grid: &mut Grid, text: &str, separator: u8) -> Result<()> {
    let text = without_spaces_before_quotes(text, separator.into());
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let mut record = csv::StringRecord::new();
    let (mut row, mut start) = (0, 0);
    while reader.read_record(&mut record).map_err(|_| unknown_kind())? {
        let end = reader.position().byte() as usize;
        let written = text[start..end].trim_start_matches('\n');
        // The reader skips empty lines, but a spreadsheet counts them.
        row += (end - start - written.len()) as u32;
        if runs_on(&record, written, separator) {
            return Err(Error::invalid(msg!("list-open-quote", row = row + 1))
                .hint(msg!("list-open-quote-hint")));
        }
        for (column, cell) in (0..).zip(&record) {
            grid.put(row, column, unguarded(cell))?;
        }
        grid.widen(row, record.len() as u32 - 1)?;
        (row, start) = (row + 1, end);
    }
    Ok(())
}

/// Without the apostrophe that keeps a spreadsheet from taking `5-11` for a date, or `=A` for a formula.
fn unguarded(cell: &str) -> &str {
    let is_guarded = |text: &&str| {
        text.trim_start().starts_with(['=', '+', '-', '@', '\''])
            || (text.starts_with(|c: char| c.is_ascii_digit())
                && text.chars().all(|c| c.is_ascii_digit() || "-/.: ".contains(c)))
    };
    cell.strip_prefix('\'').filter(is_guarded).unwrap_or(cell)
}

/// Whether a quote that was never closed has swallowed the rows below it.
fn runs_on(record: &csv::StringRecord, written: &str, separator: u8) -> bool {
    let count = |text: &str, wanted: u8| text.bytes().filter(|&byte| byte == wanted).count();
    let holds_row = |cell: &str| {
        cell.lines().skip(1).any(|line| count(line, separator) >= record.len().max(3) - 1)
    };
    record.as_slice().contains('\n')
        && (count(written, b'"') % 2 == 1 || record.iter().any(holds_row))
}

/// People type `7, "Nine Pits, Almaty"`, but a quote counts only right after the separator.
fn without_spaces_before_quotes(text: &str, separator: char) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut is_quoted = false;
    for piece in text.split_inclusive('"') {
        let Some(before) = piece.strip_suffix('"') else { return kept + piece };
        let bare = before.trim_end_matches(' ');
        let opens = !is_quoted
            && (bare.ends_with([separator, '\n']) || (bare.is_empty() && kept.is_empty()));
        let is_doubled = !is_quoted && before.is_empty();
        kept.push_str(if opens { bare } else { before });
        kept.push('"');
        is_quoted = opens || is_doubled;
    }
    kept
}
