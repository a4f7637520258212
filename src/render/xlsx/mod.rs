//! Listings as an Excel workbook.
//!
//! Every cell has its type, so no text is taken for a date or a formula. The XML is written here
//! because `rust_xlsxwriter` takes a thread or an open file for each sheet, and an event can have a
//! thousand.

mod names;
mod sheet;

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use self::names::SheetNames;
use self::sheet::{MAIN, escaped};
use crate::error::{Error, Result};
use crate::report::Listing;
use crate::text::{Language, msg};

/// A workbook with more sheets than this opens with a list of them.
const SHEETS_IN_VIEW: usize = 6;

const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n";
const PACKAGE: &str = "http://schemas.openxmlformats.org/package/2006";
const RELATIONSHIPS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/// The listings as a workbook with one sheet each.
pub fn draw(listings: &[Listing], language: Language) -> Result<Vec<u8>> {
    let failed = |cause: String| {
        Error::too_large(msg!("site-workbook-failed", cause = cause))
            .hint(msg!("site-workbook-failed-hint"))
    };
    if let Some(large) = listings.iter().find(|listing| !sheet::holds(listing)) {
        return Err(failed(language.say(&large.heading())));
    }
    workbook(listings, language).map_err(|cause| failed(cause.to_string()))
}

fn workbook(listings: &[Listing], language: Language) -> ZipResult<Vec<u8>> {
    let mut taken = SheetNames::default();
    let contents = taken.claim(&language.say(&msg!("site-workbook-contents")));
    let names: Vec<String> =
        names::labels(listings, language).iter().map(|label| taken.claim(label)).collect();
    // Excel opens no workbook without a sheet.
    let contents = (!(1..=SHEETS_IN_VIEW).contains(&listings.len())).then_some(&contents);
    let all: Vec<&String> = contents.into_iter().chain(&names).collect();

    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let mut add = |path: &str, xml: &str| -> ZipResult<()> {
        zip.start_file(path, SimpleFileOptions::default())?;
        Ok([DECLARATION, xml].iter().try_for_each(|part| zip.write_all(part.as_bytes()))?)
    };
    let mut parts: Vec<_> = (1..=all.len())
        .map(|number| ("worksheet", format!("worksheets/sheet{number}.xml")))
        .collect();
    parts.push(("styles", "styles.xml".to_owned()));
    add("[Content_Types].xml", &content_types(&parts))?;
    add("_rels/.rels", &relationships(&[("officeDocument", "xl/workbook.xml".to_owned())]))?;
    add("xl/_rels/workbook.xml.rels", &relationships(&parts))?;
    add("xl/workbook.xml", &list_of_sheets(&all, all.len() - names.len()))?;
    add("xl/styles.xml", include_str!("styles.xml"))?;
    let first = contents.map(|_| sheet::contents(listings, &names, language));
    let sheets =
        first.into_iter().chain(listings.iter().map(|listing| sheet::of(listing, language)));
    for ((_, path), xml) in parts.iter().zip(sheets) {
        add(&format!("xl/{path}"), &xml)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Each part is its kind and its path from `xl/`.
fn content_types(parts: &[(&str, String)]) -> String {
    let vendor = "application/vnd.openxmlformats";
    let line = |(kind, path): &(&str, String)| {
        format!(
            r#"<Override PartName="/xl/{path}" ContentType="{vendor}-officedocument.spreadsheetml.{kind}+xml"/>"#
        )
    };
    let lines: String =
        [("sheet.main", "workbook.xml".to_owned())].iter().chain(parts).map(line).collect();
    let rels =
        format!(r#"<Default Extension="rels" ContentType="{vendor}-package.relationships+xml"/>"#);
    format!(r#"<Types xmlns="{PACKAGE}/content-types">{rels}{lines}</Types>"#)
}

fn relationships(parts: &[(&str, String)]) -> String {
    let line = |(id, (kind, path)): (usize, &(&str, String))| {
        format!(r#"<Relationship Id="rId{id}" Type="{RELATIONSHIPS}/{kind}" Target="{path}"/>"#)
    };
    let lines: String = (1..).zip(parts).map(line).collect();
    format!(r#"<Relationships xmlns="{PACKAGE}/relationships">{lines}</Relationships>"#)
}

/// From the first table on, each sheet repeats its title and its headings on every printed page.
fn list_of_sheets(names: &[&String], first_table: usize) -> String {
    let (mut sheets, mut titles) = (String::new(), String::new());
    for (index, name) in names.iter().map(|name| escaped(name)).enumerate() {
        sheets += &format!(r#"<sheet name="{name}" sheetId="{0}" r:id="rId{0}"/>"#, index + 1);
        if index >= first_table {
            let start =
                format!(r#"<definedName name="_xlnm.Print_Titles" localSheetId="{index}">"#);
            titles += &format!("{start}'{name}'!$1:$2</definedName>");
        }
    }
    if !titles.is_empty() {
        titles = format!("<definedNames>{titles}</definedNames>");
    }
    let start = format!(r#"<workbook xmlns="{MAIN}" xmlns:r="{RELATIONSHIPS}">"#);
    format!(
        "{start}<bookViews><workbookView/></bookViews><sheets>{sheets}</sheets>{titles}</workbook>"
    )
}

#[cfg(test)]
mod tests {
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
    fn markup_and_excels_own_escapes_stay_text() {
        let mut marked = listing("Open");
        marked.rows[0][0] = " <b> & \"_x0041_\" \u{ffff}".into();
        let sheet = opened(&[marked]).worksheet_range("Games").unwrap();
        assert_eq!(sheet[(2, 0)], " <b> & \"_x0041_\" \u{fffd}");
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
