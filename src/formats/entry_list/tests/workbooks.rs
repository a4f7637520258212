use std::io::{Cursor, Write};

use insta::assert_snapshot;
use rust_xlsxwriter::{Format, Workbook};
use zip::write::SimpleFileOptions;

use super::*;

const TOO_LARGE: &str =
    "the sheet is too large: the limits are 200000 rows, 1024 columns and 4000000 cells";

fn zipped(name: &str, content: &[u8]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    archive.start_file(name, SimpleFileOptions::default()).unwrap();
    archive.write_all(content).unwrap();
    archive.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let header = "<table-row><c><p>Name</p></c><c><p>Club</p></c><c><p>Born</p></c></table-row>";
    zipped(
        "content.xml",
        format!(r#"<body><table name="List1">{header}{rows}</table></body>"#).as_bytes(),
    )
}

fn notes_then_players() -> Workbook {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Pay at the door").unwrap();
    let sheet = workbook.add_worksheet().set_name("Boys").unwrap();
    sheet.write_row(1, 1, ["Name", "Club", "Born"]).unwrap();
    sheet.write_column(2, 1, ["Asan", "Bolat", "", "Erlan"]).unwrap();
    sheet.merge_range(2, 2, 5, 2, "Otau", &Format::new()).unwrap();
    sheet
        .write_column_with_format(2, 3, [40629, 2012], &Format::new().set_num_format("dd.mm.yyyy"))
        .unwrap();
    sheet.write_blank(1_000_000, 16_000, &Format::new().set_bold()).unwrap();
    workbook
        .add_worksheet()
        .set_name("Girls")
        .unwrap()
        .write_column(0, 0, ["Name", "Dana"])
        .unwrap();
    workbook
}

#[test]
fn the_first_sheet_with_a_header_is_read_unless_another_is_chosen() {
    let bytes = notes_then_players().save_to_buffer().unwrap();
    assert_snapshot!(outcome(&bytes), @"
    Asan||Otau|2011-03-27|m
    Bolat||Otau|2012|m
    Erlan||Otau||m
    ");
    let sheet = |name: &str| {
        outcome_with(&bytes, &ReadOptions { sheet: Some(name.into()), ..ReadOptions::default() })
    };
    assert_eq!(sheet("girls"), "Dana||||f");
    assert_eq!(sheet("3"), "Dana||||f");
    assert_eq!(sheet("4"), "the workbook has no sheet “4”");
}

#[test]
fn ods_has_merged_cells_and_comments_too() {
    let rows = r#"
        <table-row><c><annotation><p>paid</p></annotation><p>Asan<s/>A&amp;B</p></c>
          <c number-rows-spanned="2"><p>Otau</p></c><c value-type="date" date-value="2011-03-27"><p>3/27/11</p></c></table-row>
        <table-row><c><p>Bolat</p></c><covered/><c number-columns-repeated="16000"/></table-row>
        <table-row number-rows-repeated="1048000"><c number-columns-repeated="16384"/></table-row>"#;
    assert_eq!(outcome(ods(rows)), "Asan A&B||Otau|2011-03-27|\nBolat||Otau||");
}

#[test]
fn ods_hides_sheets_rows_and_columns_too() {
    let row = |state: &str, [name, old, club]: [&str; 3]| {
        format!("<table-row {state}><c><p>{name}</p></c><c><p>{old}</p></c>{club}</table-row>")
    };
    let table = [
        r#"<table-column/><table-column visibility="collapse"/>"#.into(),
        row("", ["Name", "Elo", "<c><p>Club</p></c>"]),
        row(r#"visibility="filter""#, ["Gone", "1000", ""]),
        row("", ["Asan", "1000", r#"<c formula="of:=A1"/>"#]),
    ];
    let table = table.concat();
    let content = format!(
        r#"<body><style name="away"><table-properties display="false"/></style>
        <table name="Old" style-name="away">{table}</table><table name="New">{table}</table></body>"#
    );
    assert_snapshot!(outcome(zipped("content.xml", content.as_bytes())), @"
    Asan||||
    column B (Elo) is hidden and was left out
    row 2 is hidden and was left out: “Gone”
    row 3, column C (Club): the cell holds an error or a formula with no value, so nothing was read from it
    hidden sheets were left out: Old
    ");
}

#[test]
fn a_small_workbook_that_claims_a_huge_sheet_is_refused() {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().write(0, 0, "Name").unwrap().write(1_048_575, 16_383, "Asan").unwrap();
    assert_eq!(outcome(workbook.save_to_buffer().unwrap()), TOO_LARGE);
    let repeated = r#"<table-row number-rows-repeated="999999999"><c><p>Asan</p></c></table-row>"#;
    assert_eq!(outcome(ods(repeated)), TOO_LARGE);
}

#[test]
fn a_workbook_that_unpacks_hugely_is_refused() {
    let bytes = zipped("xl/sharedStrings.xml", &vec![b' '; 33 << 20]);
    assert_eq!(
        outcome(bytes),
        "the workbook unpacks to more than 32 MB, the limit for a file of its size"
    );
}

#[test]
fn a_workbook_cut_short_is_damaged() {
    let bytes = notes_then_players().save_to_buffer().unwrap();
    for length in (4..bytes.len()).step_by(500) {
        assert_eq!(outcome(&bytes[..length]), "the workbook is damaged");
    }
    assert_eq!(
        outcome(zipped("word/document.xml", b"<w/>")),
        "the file is not an entry list that toguz can read"
    );
}
