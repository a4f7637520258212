//! `toguz workbook`.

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
        let line = |row: &[calamine::Data]| row.iter().map(|cell| format!("{cell}|")).collect::<String>() + "\n";
        cells.rows().map(line).collect::<String>()
    };
    assert_snapshot!(sheet("Start list") + &sheet("Games"), @"");
}
