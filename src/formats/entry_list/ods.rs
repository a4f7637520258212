//! The `content.xml` of an OpenDocument spreadsheet.
//!
//! calamine reads this format too, but it drops merged cells and builds every sheet in full.

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashSet;

use super::grid::{Grid, Hidden, Merge, Sheet};
use super::refusal::{damaged, unknown_kind};
use super::spelling::{UNCOMPUTED, is_unshown};
use super::xml::attribute;
use crate::error::Result;

pub fn sheets(content: &str) -> Result<Vec<Sheet>> {
    let mut reader = reader(content);
    let (mut sheets, mut style, mut hiding) = (Vec::new(), None, FxHashSet::default());
    loop {
        let tag = match next_tag(&mut reader)? {
            Event::Start(tag) => tag,
            Event::Eof => return Ok(sheets),
            _ => continue,
        };
        let hides = attribute(&tag, "display").is_some_and(|shown| shown == "false");
        match tag.local_name().as_ref() {
            "style" => style = attribute(&tag, "name"),
            "table-properties" if hides => hiding.extend(style.take()),
            "table" => {
                let is_styled_away =
                    attribute(&tag, "style-name").is_some_and(|it| hiding.contains(&it));
                let name = attribute(&tag, "name").unwrap_or_default();
                sheets.push(Sheet { name, is_shown: !hides && !is_styled_away });
                reader.read_to_end(tag.name()).map_err(damaged)?;
            }
            _ => {}
        }
    }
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
    let (mut hidden, mut column) = (Hidden::default(), 0u32);
    let is_hidden = |tag: &_| attribute(tag, "visibility").is_some_and(|shown| shown != "visible");
    loop {
        match reader.read_event().map_err(damaged)? {
            Event::Start(tag) if tag.local_name().as_ref() == "table-column" => {
                let end = column.saturating_add(count(&tag, "number-columns-repeated"));
                hidden.columns.extend(is_hidden(&tag).then_some(column..=end - 1));
                column = end;
            }
            Event::Start(tag) if tag.local_name().as_ref() == "table-row" => {
                let end = row.saturating_add(count(&tag, "number-rows-repeated"));
                hidden.rows.extend(is_hidden(&tag).then_some(row..=end - 1));
                for cell in cells(&mut reader)? {
                    if cell.height > 1 || cell.width > 1 {
                        merges.push(Merge {
                            row,
                            column: cell.columns.start,
                            last_row: row.saturating_add(cell.height - 1),
                            last_column: cell.columns.start.saturating_add(cell.width - 1),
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
            Event::End(tag) if tag.local_name().as_ref() == "table" => {
                return Ok(grid.finish(&merges)?.hiding(hidden));
            }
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
    width: u32,
}

/// The cells with text, up to the end of the row.
fn cells(reader: &mut Reader<&[u8]>) -> Result<Vec<Run>> {
    let (mut runs, mut column) = (Vec::new(), 0u32);
    while let Event::Start(tag) = next_tag(reader)? {
        let shown = inner_text(reader)?;
        let text = match attribute(&tag, "value-type").as_deref() {
            _ if is_unshown(shown.trim()) && !shown.trim().starts_with("##") => shown,
            None if shown.trim().is_empty() && attribute(&tag, "formula").is_some() => {
                UNCOMPUTED.into()
            }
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
                width: count(&tag, "number-columns-spanned"),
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

/// A number of repeats, which is 1 unless it is given.
fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    attribute(tag, name).map_or(1, |count| count.parse().unwrap_or(u32::MAX).max(1))
}
