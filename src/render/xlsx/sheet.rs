//! One sheet's XML. Row 1 is the title, and row 2 the headings.

use quick_xml::escape::escape;
use unicode_width::UnicodeWidthStr;

use super::names::clipped;
use crate::report::{Align, Cell, Listing};
use crate::text::Language;

pub const MAIN: &str = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/// In characters: the widest column, and the widest table that is printed upright.
const WIDEST_COLUMN: usize = 60;
const WIDEST_PORTRAIT: usize = 110;
/// Excel's limits.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_TEXT: usize = 32_767;

/// Places among the `cellXfs` of `styles.xml`. The last two are each the first of three alignments.
const TITLE: usize = 1;
const NOTE: usize = 2;
const LINK: usize = 3;
const BANNER: usize = 4;
const BODY: usize = 7;

pub fn holds(listing: &Listing) -> bool {
    listing.rows.len() + listing.notes.len() + 3 <= MOST_ROWS
        && listing.columns.len() <= MOST_COLUMNS
}

pub fn of(listing: &Listing, language: Language) -> String {
    let columns = listing.columns_for_people();
    let letters: Vec<String> = (0..columns.len()).map(letters).collect();
    let title = text_cell("A1", TITLE, &language.say(&listing.heading()));
    let mut rows = format!(r#"<row r="1" ht="24" customHeight="1">{title}</row><row r="2">"#);
    let mut widths = Vec::new();
    for ((_, column), letter) in columns.iter().zip(&letters) {
        let heading = language.say(&column.heading);
        rows += &text_cell(&format!("{letter}2"), aligned(BANNER, column.align), &heading);
        widths.push(heading.width());
    }
    for (row, cells) in (3..).zip(&listing.rows) {
        rows += &format!(r#"</row><row r="{row}">"#);
        for ((&(index, column), letter), width) in columns.iter().zip(&letters).zip(&mut widths) {
            let (text, style) = (cells[index].shown(language), aligned(BODY, column.align));
            *width = text.width().max(*width);
            rows += &match cells[index].label() {
                Cell::Number(n) => {
                    format!(r#"<c r="{letter}{row}" s="{style}"><v>{}</v></c>"#, n.as_float())
                }
                _ => text_cell(&format!("{letter}{row}"), style, &text),
            };
        }
    }
    rows += "</row>";
    for (row, note) in (listing.rows.len() + 4..).zip(&listing.notes) {
        rows += &lone_cell(row, NOTE, &language.say(note));
    }
    widths.iter_mut().for_each(|width| *width = (*width + *width / 8 + 3).min(WIDEST_COLUMN));
    let frozen = columns.iter().position(|(_, column)| column.key == "name").map_or(0, |at| at + 1);
    worksheet(&pane(frozen), &widths, &rows, "")
}

/// A link to each sheet.
pub fn contents(listings: &[Listing], names: &[String], language: Language) -> String {
    let (mut rows, mut links) = (String::new(), String::new());
    for (row, (listing, name)) in (1..).zip(listings.iter().zip(names)) {
        rows += &lone_cell(row, LINK, &language.say(&listing.heading()));
        links += &format!(r#"<hyperlink ref="A{row}" location="'{}'!A1"/>"#, escaped(name));
    }
    worksheet("", &[80], &rows, &within("hyperlinks", &links))
}

/// It prints on A4, one page wide.
fn worksheet(pane: &str, widths: &[usize], rows: &str, links: &str) -> String {
    let column =
        |(at, width)| format!(r#"<col min="{at}" max="{at}" width="{width}" customWidth="1"/>"#);
    let columns = within("cols", &(1..).zip(widths).map(column).collect::<String>());
    let way = if widths.iter().sum::<usize>() > WIDEST_PORTRAIT { "landscape" } else { "portrait" };
    format!(
        "<worksheet xmlns=\"{MAIN}\"><sheetPr><pageSetUpPr fitToPage=\"1\"/></sheetPr>\
        <sheetViews><sheetView workbookViewId=\"0\">{pane}</sheetView></sheetViews>\
        {columns}<sheetData>{rows}</sheetData>{links}\
        <pageSetup paperSize=\"9\" fitToHeight=\"0\" orientation=\"{way}\"/>\
        <headerFooter><oddFooter>&amp;R&amp;P / &amp;N</oddFooter></headerFooter></worksheet>"
    )
}

/// Keeps the headings and this many columns in view.
fn pane(columns: usize) -> String {
    let split = match columns {
        0 => r#"activePane="bottomLeft""#.to_owned(),
        _ => format!(r#"xSplit="{columns}" activePane="bottomRight""#),
    };
    format!(r#"<pane {split} ySplit="2" topLeftCell="{}3" state="frozen"/>"#, letters(columns))
}

/// Excel refuses an empty list.
fn within(tag: &str, items: &str) -> String {
    if items.is_empty() { String::new() } else { format!("<{tag}>{items}</{tag}>") }
}

fn lone_cell(row: usize, style: usize, text: &str) -> String {
    format!(r#"<row r="{row}">{}</row>"#, text_cell(&format!("A{row}"), style, text))
}

fn text_cell(place: &str, style: usize, text: &str) -> String {
    if text.is_empty() {
        return format!(r#"<c r="{place}" s="{style}"/>"#);
    }
    let text = if text.len() > LONGEST_TEXT { clipped(text, LONGEST_TEXT) } else { text };
    let text = escaped(text);
    format!(
        r#"<c r="{place}" s="{style}" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#
    )
}

/// XML has no way to hold a control character, and Excel reads `_x0041_` as `A`.
pub fn escaped(text: &str) -> String {
    let is_barred = |c: char| c.is_control() && c != '\n' || matches!(c, '\u{fffe}' | '\u{ffff}');
    let text = escape(text).replace(is_barred, "\u{fffd}");
    let is_code = |rest: &str| rest.len() > 4 && rest.as_bytes()[4] == b'_';
    match text.match_indices("_x").any(|(at, _)| is_code(&text[at + 2..])) {
        true => text.replace("_x", "_x005F_x"),
        false => text,
    }
}

fn aligned(first: usize, align: Align) -> usize {
    match align {
        Align::Left => first,
        Align::Centre => first + 1,
        Align::Right => first + 2,
    }
}

/// `A` for the first column, and `AA` after `Z`.
fn letters(column: usize) -> String {
    let before = (column / 26).checked_sub(1).map(letters).unwrap_or_default();
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}
