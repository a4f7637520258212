//! The `content.xml` of an OpenDocument spreadsheet.
//!
//! calamine reads this format too, but it drops merged cells and builds every sheet in full.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::grid::{Grid, Merge, Sheet};
use super::refusal::{damaged, unknown_kind};
use crate::error::Result;

pub fn sheets(content: &str) -> Result<Vec<Sheet>> {
    let mut reader = reader(content);
    let mut sheets = Vec::new();
    while let Some(table) = next_table(&mut reader)? {
        sheets.push(Sheet { name: attribute(&table, "name").unwrap_or_default(), is_shown: true });
        reader.read_to_end(table.name()).map_err(damaged)?;
    }
    Ok(sheets)
}

pub fn sheet(content: &str, index: usize) -> Result<Grid> {
    let mut reader = reader(content);
    for _ in 0..index {
        if let Some(table) = next_table(&mut reader)? {
            reader.read_to_end(table.name()).map_err(damaged)?;
        }
    }
    next_table(&mut reader)?;
    let (mut grid, mut merges, mut row) = (Grid::default(), Vec::new(), 0u32);
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                let end = row.saturating_add(count(&tag, "number-rows-repeated"));
                for cell in cells(&mut reader)? {
                    if cell.height > 1 {
                        merges.push(Merge {
                            row,
                            column: cell.columns.start,
                            last_row: row.saturating_add(cell.height - 1),
                        });
                    }
                    for row in row..end {
                        cell.columns
                            .clone()
                            .try_for_each(|column| grid.put(row, column, &cell.text))?;
                    }
                }
                row = end;
            }
            Event::End(tag) if tag.local_name().as_ref() == "table" => return grid.finish(&merges),
            Event::Eof => return Err(unknown_kind()),
            _ => {}
        }
    }
}

/// Text that stands in one column, or is repeated over several.
struct Run {
    text: String,
    columns: std::ops::Range<u32>,
    height: u32,
}

/// The cells with text, up to the end of the row.
fn cells(reader: &mut Reader<&[u8]>) -> Result<Vec<Run>> {
    let (mut runs, mut column) = (Vec::new(), 0u32);
    while let Event::Start(tag) = next_tag(reader)? {
        let shown = inner_text(reader)?;
        let text = match attribute(&tag, "value-type").as_deref() {
            Some("float") => attribute(&tag, "value").unwrap_or(shown),
            Some("date") => attribute(&tag, "date-value").unwrap_or(shown),
            _ => shown,
        };
        let end = column.saturating_add(count(&tag, "number-columns-repeated"));
        if !text.trim().is_empty() {
            runs.push(Run {
                text,
                columns: column..end,
                height: count(&tag, "number-rows-spanned"),
            });
        }
        column = end;
    }
    Ok(runs)
}

/// The text up to the end of the element just opened, without the comments attached to it.
fn inner_text(reader: &mut Reader<&[u8]>) -> Result<String> {
    let (mut text, mut depth) = (String::new(), 1);
    while depth > 0 {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "annotation" => {
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            Event::Start(tag) => {
                depth += 1;
                if matches!(tag.local_name().as_ref(), "p" | "s" | "tab" | "line-break") {
                    text.push(' ');
                }
            }
            Event::End(_) => depth -= 1,
            Event::Text(part) => text.push_str(&part),
            Event::GeneralRef(name) => {
                text.push_str(&unescape(&format!("&{};", &*name)).map_err(damaged)?)
            }
            Event::Eof => break,
            _ => {}
        }
    }
    Ok(text)
}

fn reader(content: &str) -> Reader<&[u8]> {
    let mut reader = Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    reader
}

fn next_tag<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Event<'a>> {
    loop {
        if let event @ (Event::Start(_) | Event::End(_) | Event::Eof) =
            reader.read_event().map_err(damaged)?
        {
            return Ok(event);
        }
    }
}

fn next_table<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Option<BytesStart<'a>>> {
    loop {
        match next_tag(reader)? {
            Event::Start(tag) if tag.local_name().as_ref() == "table" => return Ok(Some(tag)),
            Event::Eof => return Ok(None),
            _ => {}
        }
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag
        .attributes()
        .with_checks(false)
        .flatten()
        .find(|found| found.key.local_name().as_ref() == name)?;
    unescape(&found.value).ok().map(Into::into)
}

/// A number of repeats, which is 1 unless it is given.
fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
