//! A listing as a table for the terminal.

use std::borrow::Cow;
use std::iter;

use comfy_table::{CellAlignment, LineStyle, Table, TableStyle};
use unicode_width::UnicodeWidthStr;

use crate::report::{Align, Column, Listing};
use crate::text::Language;

/// What the table leaves between two columns.
const GAP: usize = 3;

/// The table alone, without its heading and notes.
pub fn draw(listing: &Listing, language: Language) -> String {
    let columns = listing.columns_for_people();
    // Each cell costs `comfy_table` several allocations, so neighbouring numbers go in as one.
    let blocks: Vec<_> = columns
        .chunk_by(|(_, a), (_, b)| a.align == Align::Right && b.align == Align::Right)
        .collect();
    let mut lines: Vec<_> =
        blocks.iter().map(|block| lines_of(listing, block, language).into_iter()).collect();
    let mut next_row = || lines.iter_mut().filter_map(Iterator::next).collect::<Vec<_>>();

    let mut table = Table::new();
    table.load_style(TableStyle::new().header_separator(LineStyle::none().fill('─').junction('─')));
    table.set_header(next_row());
    table.add_rows(iter::repeat_with(next_row).take(listing.rows.len()));
    for (drawn, block) in table.column_iter_mut().zip(&blocks) {
        drawn.set_cell_alignment(match block[0].1.align {
            Align::Left => CellAlignment::Left,
            Align::Centre => CellAlignment::Center,
            Align::Right => CellAlignment::Right,
        });
    }
    table.trim_fmt() + "\n"
}

/// The heading and each row of neighbouring columns. The first column is left for the table to align.
fn lines_of(listing: &Listing, block: &[(usize, &Column)], language: Language) -> Vec<String> {
    let mut lines = vec![String::new(); 1 + listing.rows.len()];
    for (position, &(index, column)) in block.iter().enumerate() {
        let heading = Cow::from(language.say(&column.heading));
        let texts: Vec<_> = iter::once(heading)
            .chain(listing.rows.iter().map(|row| row[index].shown(language)))
            .collect();
        let widths: Vec<usize> = texts.iter().map(|text| text.width()).collect();
        let room = if position == 0 { 0 } else { GAP + widths.iter().max().unwrap_or(&0) };
        for ((line, text), width) in lines.iter_mut().zip(&texts).zip(widths) {
            line.extend(iter::repeat_n(' ', room.saturating_sub(width)));
            line.push_str(text);
        }
    }
    lines
}
