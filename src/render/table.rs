//! A listing as a table for the terminal.

use std::borrow::Cow;
use std::iter;

use unicode_width::UnicodeWidthStr;

use crate::report::{Align, Listing};
use crate::text::Language;

/// What the table leaves between two columns, and at its edges.
const GAP: usize = 3;
const MARGIN: usize = 1;
/// A wider cell sticks out of its column, so that it does not cost every other row its width.
const WIDEST_COLUMN: usize = 160;

/// The table alone, without its heading and notes.
pub fn draw(listing: &Listing, language: Language) -> String {
    let columns = listing.columns_for_people();
    let headings = columns.iter().map(|(_, column)| language.say(&column.heading).into());
    let rows = listing.rows.iter().map(|row| {
        columns.iter().map(|&(index, _)| row[index].shown(language)).collect::<Vec<_>>()
    });
    let lines: Vec<Vec<Cow<'_, str>>> = iter::once(headings.collect()).chain(rows).collect();
    let layout: Vec<(usize, Align)> = (0..columns.len())
        .map(|at| {
            let widths = lines.iter().map(|line| line[at].width());
            (
                widths.filter(|&width| width <= WIDEST_COLUMN).fold(1, usize::max),
                columns[at].1.align,
            )
        })
        .collect();

    let mut table = String::new();
    append(&mut table, &lines[0], &layout);
    let width: usize = layout.iter().map(|(width, _)| width + GAP).sum();
    table.extend(iter::repeat_n('─', (width + 2 * MARGIN).saturating_sub(GAP)).chain(['\n']));
    lines[1..].iter().for_each(|line| append(&mut table, line, &layout));
    table
}

/// Spaces are written only when a text follows them.
fn append(table: &mut String, line: &[Cow<'_, str>], layout: &[(usize, Align)]) {
    let mut owed = MARGIN;
    for (text, &(width, align)) in line.iter().zip(layout) {
        let spare = width.saturating_sub(text.width());
        let before = match align {
            Align::Left => 0,
            Align::Centre => spare.div_ceil(2),
            Align::Right => spare,
        };
        owed += before;
        if !text.is_empty() {
            table.extend(iter::repeat_n(' ', std::mem::take(&mut owed)));
            table.push_str(text);
        }
        owed += spare - before + GAP;
    }
    table.push('\n');
}
