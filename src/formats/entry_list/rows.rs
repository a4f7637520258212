//! Reading the rows under a header: each is a person, a label, a row left out, or a fault.

use super::columns::Columns;
use super::field::Field;
use super::grid::{Grid, Row};
use super::header::Header;
use super::headings::{self, Meaning};
use super::intake::{Intake, Section};
use super::labels::{self, Label};
use super::national_id::quotable;
use super::options::ReadOptions;
use super::spelling::{is_row_number, is_unshown};
use super::table::Table;
use crate::error::Result;
use crate::text::msg;

/// How many rows below a later header show what its columns hold.
const ROWS_SAMPLED: usize = 100;
/// A label has no more cells than this.
const LABEL_CELLS: usize = 4;

/// Reads every table under a header. `section` is what the sheet's name says.
pub fn read(
    grid: &Grid,
    rows: &[Row<'_>],
    header: Header,
    section: Section,
    options: &ReadOptions,
    intake: &mut Intake,
) -> Result<()> {
    let (row, above) = (header.number, header.rows.start);
    intake.tell((row > 0).then(|| msg!("list-header", row = row, above = above)));
    let is_by_letter = options.map.iter().any(|mapping| mapping.is_by_letter());
    let tables = if is_by_letter { Vec::new() } else { header.tables(rows) };
    if tables.len() < 2 {
        return Reader { grid, options, intake, section }.read(rows, header);
    }
    for columns in tables {
        let own: Vec<_> = rows.iter().filter_map(|row| row.within(&columns)).collect();
        let from = own.partition_point(|row| row.number() < rows[above].number());
        let header = (from..own.len())
            .take(header.rows.len())
            .find_map(|at| Header::at(&own, at, &options.map));
        if let Some(header) = header {
            Reader { grid, options, intake, section }.read(&own, header)?;
        }
    }
    Ok(())
}

/// What a row turns out to be.
enum Kind {
    Player,
    Label(Label),
    Staff,
    Other,
}

struct Reader<'r> {
    grid: &'r Grid,
    options: &'r ReadOptions,
    intake: &'r mut Intake,
    section: Section,
}

impl Reader<'_> {
    fn read(mut self, rows: &[Row<'_>], header: Header) -> Result<()> {
        // The title nearest to the table has the last word.
        let mut titles =
            rows[..header.rows.end].iter().rev().map(|row| (row.number(), row.joined()));
        let title = titles.find_map(|(row, text)| Some((labels::of_title(&text)?, row, text)));
        if let Some((label @ Label::Sex(Some(_)), row, text)) = title {
            self.intake.follow(&mut self.section, label, row, &text);
        }
        let mut next = header.rows.end;
        let columns = Columns::new(header, &rows[next..], self.options);
        columns.check(rows, self.options)?;
        self.intake.tell(columns.describe());
        columns.doubts(&rows[next..], self.options).into_iter().for_each(|it| self.intake.warn(it));
        let mut table = Table::new(self.grid, columns, &rows[next..], self.intake);

        while let Some(&row) = rows.get(next) {
            next += 1;
            // A signature may pass for a label of staff, but a new table is not under it.
            let is_of_staff = self.section.is_of_staff
                && next > 1
                && labels::of_subtitle(&rows[next - 2].joined()) == Some(Label::Staff);
            if table.columns.header.is_repeated_by(row) {
                self.section.is_of_staff = is_of_staff;
                self.intake.warn(msg!("list-row-is-header", row = row.number()));
            } else if let Some(header) = self.another_header(rows, next - 1) {
                self.intake.warn(msg!("list-row-is-header", row = row.number()));
                (next, self.section.is_of_staff) = (header.rows.end, is_of_staff);
                let below = &rows[next..rows.len().min(next + ROWS_SAMPLED)];
                let columns = Columns::new(header, below, self.options);
                columns.check(rows, &ReadOptions::default())?;
                table = Table::new(self.grid, columns, below, self.intake);
            } else {
                self.take(&mut table, row)?;
            }
        }
        Ok(())
    }

    fn another_header(&self, rows: &[Row<'_>], at: usize) -> Option<Header> {
        // A heading of names comes early in its row, and most rows are not worth reading further.
        let heads_names = |(_, cell): (u32, &str)| {
            headings::recognise(cell).is_some_and(|it| it.is_sure && it.meaning.is_name())
        };
        let has_figure =
            rows[at].own_cells().any(|(_, it)| it.starts_with(|c: char| c.is_ascii_digit()));
        let is_likely = !has_figure && rows[at].own_cells().take(4).any(heads_names);
        let is_full = |header: &Header| header.columns.values().filter(|it| it.is_sure).count() > 1;
        let header = is_likely.then(|| Header::at(rows, at, &self.options.map)).flatten();
        // A player may have "спортсмен" for a role, but not a heading for a name.
        header.filter(|header| {
            is_full(header) && header.columns.values().next().is_some_and(|it| it.is_sure)
        })
    }

    fn take<'a>(&mut self, table: &mut Table<'a>, row: Row<'a>) -> Result<()> {
        // A spare line of a form may be all formulas.
        if row.own_cells().all(|(_, cell)| is_unshown(cell)) && !table.has_only_names() {
            return Ok(());
        }
        let kind = self.kind(table, row);
        table.remember(row, Field::Role);
        match kind {
            Kind::Player => table.take(row, self.section, self.intake)?,
            Kind::Label(label) => {
                self.intake.follow(&mut self.section, label, row.number(), table.first_words(row));
            }
            Kind::Staff => {
                let name = quotable(&table.written_name(row));
                self.intake.warn(msg!("list-row-is-staff", row = row.number(), text = name));
            }
            Kind::Other => self.intake.leave_out(row.number(), table.first_words(row)),
        }
        Ok(())
    }

    fn kind(&self, table: &Table<'_>, row: Row<'_>) -> Kind {
        if row.is_ruling() {
            return Kind::Other;
        }
        if let Some(kind) = label(table, row) {
            return kind;
        }
        let has_number = is_row_number(table.cell(row, Field::Number));
        let name = table.written_name(row);
        let has_name = |column| row.owns(column) && !is_unshown(row.get(column));
        if !table.columns.of_name().any(has_name) {
            // A player's facts with no name are a fault. A spare line of a form is not.
            let continues =
                !table.columns.of_name().any(|it| row.owns(it)) && !name.trim().is_empty();
            let is_meant = (has_number || !table.is_numbered)
                && !continues
                && !labels::is_closing_line(table.first_words(row))
                && table.has_plausible_fact(row);
            return if is_meant { Kind::Player } else { Kind::Other };
        }
        let is_somebody = has_number
            || (!labels::is_closing_line(&name)
                && (!table.is_numbered || table.has_plausible_fact(row)));
        let role = table.role(row);
        match labels::plays(role) {
            _ if !is_somebody => Kind::Other,
            Some(true) => Kind::Player,
            Some(false) => Kind::Staff,
            None if table.names_its_players && labels::is_strange(role) => Kind::Staff,
            None if self.section.is_of_staff || marks_staff(table, row, &name) => Kind::Staff,
            None => Kind::Player,
        }
    }
}

/// What a row is that only heads those below it.
fn label(table: &Table<'_>, row: Row<'_>) -> Option<Kind> {
    let number = table.columns.of(Field::Number);
    let is_numbering = |column, cell: &str| {
        Some(column) == number && (is_row_number(cell) || cell.chars().all(|c| "IVX.".contains(c)))
    };
    let cells = || row.own_cells().filter(|&(column, cell)| !is_numbering(column, cell));
    let (column, first) = cells().next()?;
    let in_name = table.columns.of_name().any(|it| it == column);
    // The staff may have a table of their own.
    let heads_staff = |it| headings::recognise(it).is_some_and(|it| it.meaning == Meaning::Staff);
    let is_numbered = number.is_some_and(|it| is_row_number(row.get(it)));
    if !is_numbered
        && table.columns.of_name().any(|it| heads_staff(row.get(it)))
        && cells().all(|(_, cell)| headings::is_sure(cell))
    {
        return Some(Kind::Label(Label::Staff));
    }
    if cells().count() > LABEL_CELLS {
        return None;
    }
    let is_alone = cells().count() == 1;
    if let Some(mut label) = labels::evident(first)
        .filter(|_| is_alone || !(is_numbered || table.has_plausible_fact(row)))
    {
        if !is_alone {
            label = labels::evident(&cells().map(|(_, cell)| cell).collect::<Vec<_>>().join(" "))?;
        }
        return Some(Kind::Label(label));
    }
    let is_spread = || {
        let covered = column + 1..=row.last_merged(column);
        covered.take(20).any(|it| table.columns.field_in(it).is_some_and(|field| !field.is_name()))
    };
    let is_bare = !is_numbered && !table.has_only_names();
    let is_title = is_alone && (!in_name || is_spread() || (is_bare && labels::is_subtitle(first)));
    // A lone fact that lacks its name is a fault.
    let is_fact = !in_name && table.has_plausible_fact(row);
    (is_title && !is_fact).then(|| labels::of_subtitle(first).map_or(Kind::Other, Kind::Label))
}

/// Whether the name has a remark such as "(coach)", or a cell that no player's fact is read from.
fn marks_staff(table: &Table<'_>, row: Row<'_>, name: &str) -> bool {
    let may_tell = |&(column, _): &(u32, &str)| {
        matches!(table.columns.field_in(column), None | Some(Field::Title | Field::Group))
            && table.columns.header.meaning(column) != Some(Meaning::Staff)
    };
    labels::names_staff(name)
        || row.cells().filter(may_tell).any(|(_, cell)| labels::marks_staff(cell))
}
