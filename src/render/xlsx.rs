//! Listings as an Excel workbook.
//!
//! Every cell has its type, so no text is taken for a date or a formula.

use rust_xlsxwriter::{
    Color, Format, FormatAlign, FormatBorder, Url, Workbook, Worksheet, XlsxError,
};
use rustc_hash::FxHashSet;
use unicode_width::UnicodeWidthStr;

use crate::error::{Error, Result};
use crate::report::{Align, Cell, Listing};
use crate::text::{Language, msg};

const TITLE_ROW: u32 = 0;
const HEADING_ROW: u32 = 1;
const A4: u8 = 9;
/// In characters: the widest column, and the widest table that is printed upright.
const WIDEST_COLUMN: usize = 60;
const WIDEST_PORTRAIT: usize = 110;
/// Excel's limit, in UTF-16 units.
const LONGEST_SHEET_NAME: usize = 31;
/// A workbook with more sheets than this opens with a list of them.
const SHEETS_IN_VIEW: usize = 6;
const TEAL: Color = Color::RGB(0x0b_4f_5c);

/// The listings as a workbook with one sheet each.
pub fn draw(listings: &[Listing], language: Language) -> Result<Vec<u8>> {
    workbook(listings, language).map_err(|cause| {
        Error::too_large(msg!("site-workbook-failed", cause = cause.to_string()))
            .hint(msg!("site-workbook-failed-hint"))
    })
}

fn workbook(listings: &[Listing], language: Language) -> Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    let mut taken = SheetNames::default();
    let contents = taken.claim(&language.say(&msg!("site-workbook-contents")));
    let names: Vec<String> =
        labels(listings, language).iter().map(|label| taken.claim(label)).collect();
    if listings.len() > SHEETS_IN_VIEW {
        let sheet = book.add_worksheet().set_name(contents)?.set_column_width(0, 80)?;
        for (row, (listing, name)) in (0..).zip(listings.iter().zip(&names)) {
            let link = Url::new(format!("internal:'{name}'!A1"));
            sheet.write_url(row, 0, link.set_text(language.say(&listing.heading())))?;
        }
    }
    for (listing, name) in listings.iter().zip(names) {
        fill(book.add_worksheet().set_name(name)?, listing, language)?;
    }
    book.save_to_buffer()
}

fn fill(sheet: &mut Worksheet, listing: &Listing, language: Language) -> Result<(), XlsxError> {
    let title = Format::new().set_bold().set_font_size(14).set_font_color(TEAL);
    sheet.write_string_with_format(TITLE_ROW, 0, language.say(&listing.heading()), &title)?;
    sheet.set_row_height(TITLE_ROW, 24)?;

    let columns = listing.columns_for_people();
    let (mut table_width, mut frozen_columns) = (0, 0);
    for (place, &(index, column)) in (0..).zip(&columns) {
        let (heading, format) = (language.say(&column.heading), format_of(column.align));
        let banner = format.clone().set_bold().set_font_color(Color::White);
        let banner = banner.set_background_color(TEAL);
        sheet.write_string_with_format(HEADING_ROW, place, &heading, &banner)?;
        let mut width = heading.width();
        for (row, cells) in (HEADING_ROW + 1..).zip(&listing.rows) {
            let text = cells[index].shown(language);
            width = width.max(text.width());
            match cells[index].label() {
                Cell::Empty => sheet.write_blank(row, place, &format),
                Cell::Number(n) => {
                    sheet.write_number_with_format(row, place, n.as_float(), &format)
                }
                _ => sheet.write_string_with_format(row, place, text, &format),
            }?;
        }
        let width = (width + width / 8 + 3).min(WIDEST_COLUMN);
        sheet.set_column_width(place, width as f64)?;
        table_width += width;
        if column.key == "name" {
            frozen_columns = place + 1;
        }
    }
    let first_note = HEADING_ROW + listing.rows.len() as u32 + 2;
    for (row, note) in (first_note..).zip(&listing.notes) {
        sheet.write_string_with_format(row, 0, language.say(note), &Format::new().set_italic())?;
    }

    sheet.set_freeze_panes(HEADING_ROW + 1, frozen_columns)?;
    sheet.set_repeat_rows(TITLE_ROW, HEADING_ROW)?;
    sheet.set_paper_size(A4).set_print_fit_to_pages(1, 0).set_footer("&R&P / &N");
    if table_width > WIDEST_PORTRAIT {
        sheet.set_landscape();
    }
    Ok(())
}

fn format_of(align: Align) -> Format {
    let ruled = Format::new().set_border_bottom(FormatBorder::Hair).set_align(FormatAlign::Top);
    match align {
        Align::Left => ruled.set_align(FormatAlign::Left).set_indent(1).set_text_wrap(),
        Align::Centre => ruled.set_align(FormatAlign::Center),
        Align::Right => ruled.set_align(FormatAlign::Right),
    }
}

/// What tells the listings apart: their titles, their tournaments, or both.
fn labels(listings: &[Listing], language: Language) -> Vec<String> {
    let tournaments: FxHashSet<_> =
        listings.iter().flat_map(|listing| &listing.tournament).collect();
    let one_tournament = tournaments.len() == 1;
    let one_title = listings.windows(2).all(|pair| pair[0].title.id == pair[1].title.id);
    let label = |listing: &Listing| match &listing.tournament {
        Some(name) if !one_tournament && one_title => name.clone(),
        Some(name) if !one_tournament => {
            let name = clipped(name, LONGEST_SHEET_NAME / 2);
            format!("{name} · {}", language.say(&listing.title))
        }
        _ => language.say(&listing.title),
    };
    listings.iter().map(label).collect()
}

/// The names of a workbook's sheets, which Excel compares in any letter case.
#[derive(Default)]
struct SheetNames(FxHashSet<String>);

impl SheetNames {
    /// The nearest name to this one that Excel takes and no other sheet has.
    fn claim(&mut self, wanted: &str) -> String {
        let is_barred = |c: char| c.is_control() || "[]:*?/\\'!#".contains(c);
        let wanted = wanted.replace(is_barred, " ");
        let mut name = clipped(&wanted, LONGEST_SHEET_NAME).to_owned();
        let mut count = 1;
        while name.is_empty()
            || name.eq_ignore_ascii_case("history")
            || !self.0.insert(name.to_lowercase())
        {
            count += 1;
            let suffix = format!(" ({count})");
            name = format!("{}{suffix}", clipped(&wanted, LONGEST_SHEET_NAME - suffix.len()));
        }
        name
    }
}

fn clipped(text: &str, most_units: usize) -> &str {
    let (text, mut units) = (text.trim(), 0);
    let end = text.find(|c: char| {
        units += c.len_utf16();
        units > most_units
    });
    text[..end.unwrap_or(text.len())].trim_end()
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use calamine::{Data, Reader, Xlsx};

    use super::*;
    use crate::report::Column;
    use crate::text::Message;
    use crate::tournament::{GameResult, Points};

    fn listing(tournament: &str) -> Listing {
        let column = |key| Column::text(key, Message::verbatim(key));
        let columns = ["name", "club", "result", "points"].map(column).to_vec();
        let mut listing = Listing::new(Message::verbatim("Games"), columns).of(tournament);
        let (result, points) = (GameResult::WhiteWins.into(), Points::from_hundredths(450).into());
        listing.push(vec!["=Әсел()".into(), "1/2".into(), result, points]);
        listing
    }

    fn opened(listings: &[Listing]) -> Xlsx<Cursor<Vec<u8>>> {
        Xlsx::new(Cursor::new(draw(listings, Language::English).unwrap())).unwrap()
    }

    #[test]
    fn text_stays_text_and_numbers_are_numbers() {
        let mut book = opened(&[listing("Open")]);
        let sheet = book.worksheet_range("Games").unwrap();
        let text = |text: &str| Data::String(text.into());
        assert_eq!(
            sheet.rows().nth(2).unwrap(),
            [text("=Әсел()"), text("1/2"), text("1–0"), Data::Float(4.5)]
        );
        assert!(book.worksheet_formula("Games").unwrap().is_empty());
    }

    #[test]
    fn any_names_give_sheets_that_excel_takes() {
        let long = "Қазақстан Республикасының чемпионаты";
        let names = ["U10: [a/b]", "'Open'", "open", "History", "???", long, long];
        assert_eq!(
            opened(&names.map(listing)).sheet_names(),
            [
                "Contents",
                "U10   a b",
                "Open",
                "open (2)",
                "History (2)",
                " (2)",
                "Қазақстан Республикасының чемпи",
                "Қазақстан Республикасының ч (2)"
            ]
        );
    }
}
