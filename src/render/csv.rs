//! A listing as CSV, for a script or for a spreadsheet.

use std::borrow::Cow;

use crate::report::{Cell, Listing};
use crate::text::{Coded, Language};

/// Who reads the CSV.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    /// Gets the same values as JSON has.
    Script,
    /// Needs a byte-order mark, and text that it will not take for a date or a formula. Where it
    /// wants semicolons, it also wants decimal commas: it reads `4.5` as the fourth of May.
    Spreadsheet,
}

pub fn draw(listing: &Listing, language: Language, separator: u8, reader: Reader) -> Vec<u8> {
    let (mark, line_end) = match reader {
        Reader::Script => ("", csv::Terminator::Any(b'\n')),
        Reader::Spreadsheet => ("\u{feff}", csv::Terminator::CRLF),
    };
    let field = |cell| match reader {
        Reader::Script => for_script(cell, language),
        Reader::Spreadsheet => for_spreadsheet(cell, language, separator == b';'),
    };
    let columns = listing.columns_for_programs();
    let mut bytes = mark.as_bytes().to_vec();
    let mut writer =
        csv::WriterBuilder::new().delimiter(separator).terminator(line_end).from_writer(&mut bytes);
    let headings: Vec<Cell> = columns.iter().map(|(_, column)| Cell::from(&*column.key)).collect();
    let rows =
        listing.rows.iter().map(|row| columns.iter().map(|&(index, _)| &row[index]).collect());
    for row in std::iter::once(headings.iter().collect::<Vec<_>>()).chain(rows) {
        let fields = row.into_iter().map(|cell| field(cell).into_owned());
        writer.write_record(fields).expect("writing to memory does not fail");
    }
    drop(writer);
    bytes
}

fn for_script(cell: &Cell, language: Language) -> Cow<'_, str> {
    match cell.value() {
        Cell::Result(result) => result.code().into(),
        Cell::Flag(flag) => flag.to_string().into(),
        Cell::Json(_) => cell.shown(language),
        value => value.shown(language),
    }
}

fn for_spreadsheet(cell: &Cell, language: Language, decimal_comma: bool) -> Cow<'_, str> {
    match cell.value() {
        Cell::Number(number) if decimal_comma => number.to_string().replace('.', ",").into(),
        Cell::Number(number) => number.to_string().into(),
        Cell::Result(result) => result.symbol().into(),
        _ => match for_script(cell, language) {
            // An apostrophe of the text's own is doubled, so that it is not read back as this guard.
            text if is_taken_for_formula(&text)
                || is_taken_for_date(&text)
                || text.starts_with('\'') =>
            {
                format!("'{text}").into()
            }
            text => text,
        },
    }
}

fn is_taken_for_formula(text: &str) -> bool {
    text.trim_start().starts_with(['=', '+', '-', '@'])
}

/// Such as `1-0`, `1/2` or `5.3`. An ISO date begins with four digits, and is meant as a date.
fn is_taken_for_date(text: &str) -> bool {
    let parts: Vec<&str> = text.split(['-', '/', '.', ':']).map(str::trim).collect();
    let is_number =
        |part: &&str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    parts.len() > 1 && parts[0].len() <= 2 && parts.iter().all(is_number)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Column;
    use crate::text::Message;
    use crate::tournament::{GameResult, Points};

    fn drawn(separator: u8, reader: Reader) -> String {
        let columns = ["name", "club", "born", "result", "points"].map(Column::for_programs);
        let mut listing = Listing::new(Message::verbatim(""), columns.to_vec());
        let (result, points) = (GameResult::Draw.into(), Points::from_hundredths(-450).into());
        listing.push(vec!["=Әсел()".into(), "1/2".into(), "2011-03-27".into(), result, points]);
        String::from_utf8(draw(&listing, Language::English, separator, reader)).unwrap()
    }

    #[test]
    fn a_script_gets_the_values_as_they_are() {
        assert_eq!(
            drawn(b',', Reader::Script),
            "name,club,born,result,points\n=Әсел(),1/2,2011-03-27,1/2-1/2,-4.5\n"
        );
    }

    #[test]
    fn a_spreadsheet_gets_no_formula_and_no_false_date() {
        let expected =
            "\u{feff}name;club;born;result;points\r\n'=Әсел();'1/2;2011-03-27;½–½;-4,5\r\n";
        assert_eq!(drawn(b';', Reader::Spreadsheet), expected);
    }
}
