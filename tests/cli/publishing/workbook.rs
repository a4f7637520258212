//! `toguz workbook`, and tables for the terminal.

use calamine::{Reader, Xlsx, open_workbook};
use insta::assert_snapshot;

use super::finished;

#[test]
fn the_workbook_has_every_table_and_only_years_of_birth() {
    let hall = finished();
    hall.ok("workbook event.xlsx");
    let mut book: Xlsx<_> = open_workbook(hall.path("event.xlsx")).unwrap();
    assert_snapshot!(book.sheet_names().join(", "), @"Contents, Tournaments, Start list, Final standings, Crosstable, Games, Team standings, Rating report");
    let mut sheet = |name| {
        let cells = book.worksheet_range(name).unwrap();
        let line = |row: &[calamine::Data]| {
            row.iter().map(|cell| format!("{cell}|")).collect::<String>() + "\n"
        };
        cells.rows().map(line).collect::<String>()
    };
    assert_snapshot!(sheet("Start list") + &sheet("Games"), @r"
    Open · Start list||||||
    No.|Name|Rating|Born|Sex|Region|
    1|Әсел|2200|2011|f|Almaty|
    2|Айбек|2100|2009|m|Osh|
    3|Bohdan|2000|2010|m|Praha|
    4|Cem|1900||m|Osh|
    Open · Games|||||||||
    Round|Board|No.|White|Pts|No.|Black|Pts|Result|
    1|1|1|Әсел||3|Bohdan||1–0|
    1|2|4|Cem||2|Айбек||0–1|
    2|1|2|Айбек|1|1|Әсел|1|0–1|
    2|2|3|Bohdan|0|4|Cem|0|½–½|
    ");
}

#[test]
fn one_wide_line_of_the_log_does_not_pad_the_others() {
    let hall = finished();
    let before = hall.ok("log").stdout;
    hall.ok(&format!("new '{}' --system knockout", "long name ".repeat(18)));
    assert!(hall.ok("log").stdout.starts_with(&before));
}
