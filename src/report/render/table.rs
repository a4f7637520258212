//! A listing as a table for the terminal.

use comfy_table::{CellAlignment, LineStyle, Table, TableStyle};

use crate::report::{Align, Listing};
use crate::text::Language;

/// The table alone, without its heading and notes.
pub fn draw(listing: &Listing, language: Language) -> String {
    let columns = listing.columns_for_people();
    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─')));
    table.set_header(columns.iter().map(|(_, column)| language.say(&column.heading)));
    for row in &listing.rows {
        table.add_row(columns.iter().map(|&(index, _)| row[index].shown(language)));
    }
    for (drawn, (_, column)) in table.column_iter_mut().zip(&columns) {
        drawn.set_cell_alignment(match column.align {
            Align::Left => CellAlignment::Left,
            Align::Centre => CellAlignment::Center,
            Align::Right => CellAlignment::Right,
        });
    }
    table.trim_fmt() + "\n"
}
