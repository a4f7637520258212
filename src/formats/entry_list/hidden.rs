//! The rows and columns that a sheet's author has hidden, of which calamine says nothing.

use std::io::{BufRead, BufReader, Cursor, Read};
use std::ops::RangeInclusive;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::grid::Hidden;
use super::xml::attribute;

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

/// Of an XLSX sheet. A part that does not read hides nothing: calamine has the last word on damage.
pub fn in_xlsx(archive: &mut Archive<'_>, sheet: &str) -> Hidden {
    let mut hidden = Hidden::default();
    let Some(path) = path_of(archive, sheet) else { return hidden };
    let number =
        |tag: &BytesStart<'_>, name| attribute(tag, name)?.parse::<u32>().ok()?.checked_sub(1);
    let is_hidden = |tag: &BytesStart<'_>, size| {
        matches!(attribute(tag, "hidden").as_deref(), Some("1" | "true"))
            || attribute(tag, size).is_some_and(|size| size.parse() == Ok(0.0))
    };
    let mut next_row = 0;
    each_tag(archive, &path, |tag| match tag.local_name().as_ref() {
        "row" => {
            let row = number(tag, "r").unwrap_or(next_row);
            hidden.rows.extend(is_hidden(tag, "ht").then_some(row..=row));
            next_row = row.saturating_add(1);
        }
        "col" if is_hidden(tag, "width") => {
            hidden.columns.extend(number(tag, "min").zip(number(tag, "max")).map(|(a, b)| a..=b));
        }
        _ => {}
    });
    hidden
}

fn path_of(archive: &mut Archive<'_>, sheet: &str) -> Option<String> {
    let mut look_up = |part: &str, key: &str, value: &str, wanted: &str| {
        let mut found = None;
        let path = ending_with(archive, part)?;
        each_tag(archive, &path, |tag| {
            if found.is_none() && attribute(tag, key).as_deref() == Some(value) {
                found = attribute(tag, wanted);
            }
        });
        found
    };
    let id = look_up("workbook.xml", "name", sheet, "id")?;
    let target = look_up("workbook.xml.rels", "Id", &id, "Target")?;
    ending_with(archive, target.trim_start_matches(['/', '.']))
}

fn ending_with(archive: &Archive<'_>, end: &str) -> Option<String> {
    let plain = |name: &str| format!("/{}", name.replace('\\', "/").to_lowercase());
    let mut names = archive.file_names().flatten();
    names.find(|name| plain(name).ends_with(&plain(end))).map(|name| name.into_owned())
}

fn each_tag(archive: &mut Archive<'_>, path: &str, visit: impl FnMut(&BytesStart<'_>)) {
    if let Ok(part) = archive.by_name(path) {
        visit_tags(BufReader::new(part), visit);
    }
}

fn visit_tags(xml: impl BufRead, mut visit: impl FnMut(&BytesStart<'_>)) {
    let (mut reader, mut buffer) = (Reader::from_reader(xml), Vec::new());
    reader.config_mut().check_end_names = false;
    loop {
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(tag) | Event::Empty(tag)) => visit(&tag),
            Ok(Event::Eof) | Err(_) => return,
            Ok(_) => {}
        }
        buffer.clear();
    }
}

const END_OF_SHEET: u16 = 0x000a;
const COLUMNS: u16 = 0x007d;
const SHEET: u16 = 0x0085;
const ROW: u16 = 0x0208;

/// Of the XLS sheet with this index.
pub fn in_xls(bytes: &[u8], sheet: usize) -> Option<Hidden> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes)).ok()?;
    let name = ["Workbook", "Book"].into_iter().find(|name| file.is_stream(name))?;
    let mut stream = Vec::new();
    file.open_stream(name).ok()?.take(bytes.len() as u64).read_to_end(&mut stream).ok()?;
    in_records(&stream, sheet)
}

fn in_records(stream: &[u8], sheet: usize) -> Option<Hidden> {
    let (_, listed) = records(stream).filter(|&(kind, _)| kind == SHEET).nth(sheet)?;
    let start = u32::from_le_bytes(*listed.first_chunk()?) as usize;
    let mut hidden = Hidden::default();
    for (kind, data) in records(stream.get(start..)?) {
        let word = |at: usize| {
            data.get(at..at + 2).map_or(0, |it| u32::from(it[0]) | u32::from(it[1]) << 8)
        };
        let range = |first, last| -> RangeInclusive<u32> { word(first)..=word(last) };
        match kind {
            ROW if word(12) & 0x20 != 0 => hidden.rows.push(range(0, 0)),
            COLUMNS if word(8) & 1 != 0 || word(4) == 0 => hidden.columns.push(range(0, 2)),
            _ => {}
        }
    }
    Some(hidden)
}

/// Each record's kind and data, up to the end of a sheet or of the part before the sheets.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (u16, &[u8])> {
    let records = std::iter::from_fn(move || {
        let (&[a, b, c, d], rest) = stream.split_first_chunk()?;
        let (data, rest) = rest.split_at_checked(u16::from_le_bytes([c, d]).into())?;
        stream = rest;
        Some((u16::from_le_bytes([a, b]), data))
    });
    records.take_while(|&(kind, _)| kind != END_OF_SHEET)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_xls_sheet_gives_its_own_hidden_rows_and_columns() {
        let record = |kind: u16, words: &[u16]| -> Vec<u8> {
            let all = [kind, 2 * words.len() as u16].into_iter().chain(words.iter().copied());
            all.flat_map(u16::to_le_bytes).collect()
        };
        let row = |number, flags| record(ROW, &[number, 0, 3, 255, 0, 0, flags, 0]);
        let end = || record(END_OF_SHEET, &[]);
        let columns = |flags| record(COLUMNS, &[2, 3, 900, 0, flags, 0]);
        let stream = [
            record(SHEET, &[12, 0]),
            end(),
            columns(0),
            columns(1),
            row(4, 0x100),
            row(5, 0x120),
            end(),
            row(6, 0x20),
        ];
        let hidden = in_records(&stream.concat(), 0).unwrap();
        assert_eq!((hidden.rows, hidden.columns), (vec![5..=5], vec![2..=3]));
    }
}
