//! Entry lists as organisers send them: a workbook, CSV with any separator, or plain names.
//!
//! Each kind of file becomes a [`Grid`] of text. The words of its [`Header`] give the columns, and
//! each row below is a person, a label, a row left out, or a fault. One fault refuses the whole list.

mod columns;
mod dates;
mod delimited;
mod field;
mod grid;
mod header;
mod headings;
mod hidden;
mod intake;
mod labels;
pub mod limits;
mod mapping;
mod names_only;
pub mod national_id;
mod ods;
mod options;
mod refusal;
mod rows;
mod sample;
mod spelling;
mod survey;
mod table;
mod teams;
#[cfg(test)]
mod tests;
pub mod values;
mod vocabulary;
mod words;
mod workbook;
mod xml;

pub use field::Field;
pub use intake::{EntryList, Listed};
pub use mapping::Mapping;
pub use options::{Preset, ReadOptions};
pub use survey::Survey;
pub use teams::Place;

use self::grid::{Grid, column_letters};
use self::header::Header;
use self::intake::{Intake, Section, in_sheet};
use self::labels::Label;
use self::national_id::quotable;
use self::refusal::unknown_kind;
use self::workbook::Workbook;
use crate::error::{Error, Result};
use crate::text::{Coded, Encoding, msg};

/// Reads a list of any kind. Its content tells the kind, since file names often lie.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<EntryList> {
    let mut intake = Intake::new(options);
    match Workbook::open(bytes)? {
        Some(workbook) => read_workbook(workbook, options, &mut intake)?,
        None => read_text(bytes, options, &mut intake)?,
    }
    let mut list = intake.finish()?;
    if options.of_teams {
        teams::fill_down(list.people.iter_mut().map(|listed| &mut listed.place).collect());
        list.people.iter().find(|it| it.place.team.is_some()).ok_or_else(teams::no_teams)?;
    }
    Ok(list)
}

/// As much as can be seen of a file, even of one that [`read`] refuses.
pub fn survey(bytes: &[u8], options: &ReadOptions) -> Survey {
    let (sheets, grid) = match Workbook::open(bytes) {
        Ok(Some(mut workbook)) => {
            let first = workbook.shown().next();
            let chosen =
                chosen_sheets(&mut workbook, options).ok().and_then(|it| it.first().copied());
            let grid = chosen.or(first).and_then(|index| workbook.take_sheet(index).ok());
            (workbook.shown().map(|index| workbook.name(index)).collect(), grid)
        }
        Ok(None) => {
            let text = decode(bytes, options).map(|(text, _)| text).unwrap_or_default();
            let separator = delimited::separator(&text, &options.map);
            let separator = separator.unwrap_or_else(|| delimited::commonest_separator(&text));
            (Vec::new(), delimited::grid(&text, separator).ok())
        }
        Err(_) => return Survey::default(),
    };
    Survey { sheets, columns: grid.map(|grid| survey::columns(&grid, options)).unwrap_or_default() }
}

fn decode(bytes: &[u8], options: &ReadOptions) -> Result<(String, Encoding)> {
    let encoding = options.encoding.or_else(|| Encoding::of(bytes)).ok_or_else(unknown_kind)?;
    let text = delimited::plain_lines(&encoding.decode(bytes));
    if is_document(&text) {
        return Err(unknown_kind());
    }
    limits::check_lines(&text)?;
    Ok((text, encoding))
}

fn read_text(bytes: &[u8], options: &ReadOptions, intake: &mut Intake) -> Result<()> {
    if options.sheet.is_some() && !options.wants_all_sheets() {
        return Err(msg!("list-has-no-sheets").into());
    }
    let (text, encoding) = decode(bytes, options)?;
    let encoding = encoding.to_string();
    let Some(separator) = delimited::separator(&text, &options.map) else {
        intake.tell([msg!("list-read-lines", encoding = encoding)]);
        return names_only::read(
            (1..).zip(text.lines().map(Into::into)),
            Section::default(),
            intake,
        );
    };
    let between = delimited::name_of(separator);
    intake.tell([msg!("list-read-text", encoding = encoding, separator = between)]);
    read_grid(&delimited::grid(&text, separator)?, Section::default(), options, intake)
}

fn read_workbook(
    mut workbook: Workbook<'_>,
    options: &ReadOptions,
    intake: &mut Intake,
) -> Result<()> {
    let chosen = chosen_sheets(&mut workbook, options)?;
    let mut unread: Vec<_> = workbook.shown().filter(|index| !chosen.contains(index)).collect();
    for &index in &chosen {
        let (sheet, grid) = (workbook.name(index), workbook.take_sheet(index));
        let refusal = |error: Error| error.reworded(|problem| in_sheet(&sheet, problem));
        let (grid, label) = (grid.map_err(refusal)?, labels::of_sheet(&sheet));
        let sex = if let Some(Label::Sex(sex)) = label { sex } else { None };
        let is_a_list =
            label != Some(Label::Staff) && (sex.is_some() || has_header(&grid, options));
        if chosen.len() > 1 && !is_a_list {
            unread.push(index);
            continue;
        }
        intake.sheet = (chosen.len() > 1).then(|| sheet.clone());
        intake.tell([msg!("list-read-workbook", kind = workbook.kind(), sheet = &sheet)]);
        intake.tell(sex.map(|sex| msg!("list-sheet-sex", sex = sex.code())));
        read_grid(&grid, Section { sex, ..Section::default() }, options, intake)
            .map_err(refusal)?;
    }
    intake.sheet = None;
    let names = |indices: &[usize]| -> Vec<String> {
        indices.iter().take(limits::SHEETS).map(|&index| workbook.name(index)).collect()
    };
    if !unread.is_empty() {
        intake.tell([msg!("list-other-sheets", count = unread.len(), sheets = names(&unread))]);
    }
    let hidden: Vec<_> = workbook.hidden().filter(|index| !chosen.contains(index)).collect();
    if !hidden.is_empty() {
        intake.warn(msg!("list-hidden-sheets", sheets = names(&hidden)));
    }
    Ok(())
}

/// The sheets asked for, or else the first that has a header.
fn chosen_sheets(workbook: &mut Workbook<'_>, options: &ReadOptions) -> Result<Vec<usize>> {
    match &options.sheet {
        Some(_) if options.wants_all_sheets() => match workbook.shown().collect::<Vec<_>>() {
            all if all.len() > limits::SHEETS => Err(limits::too_many_sheets()),
            all => Ok(all),
        },
        Some(asked) => Ok(vec![workbook.find(asked)?]),
        None => Ok(vec![workbook.likeliest_sheet(|grid| has_header(grid, options))?]),
    }
}

fn has_header(grid: &Grid, options: &ReadOptions) -> bool {
    Header::find(&grid.head(), &options.map).is_some()
}

fn read_grid(
    grid: &Grid,
    section: Section,
    options: &ReadOptions,
    intake: &mut Intake,
) -> Result<()> {
    let rows: Vec<_> = grid.rows().collect();
    let header = Header::find(&rows, &options.map);
    for (column, heading) in grid.hidden_columns(header.as_ref().map_or(0, |header| header.number))
    {
        let heading =
            heading.map(|heading| format!(" ({})", quotable(heading))).unwrap_or_default();
        intake.warn(msg!("list-hidden-column", column = column_letters(column) + &heading));
    }
    for row in grid.hidden_rows() {
        let is_secret = |column| header.as_ref().is_some_and(|it| it.holds_national_id(column));
        let mut cells = row.own_cells().filter(|&(column, _)| !is_secret(column));
        let text =
            cells.find(|(_, cell)| cell.contains(char::is_alphabetic)).map_or("…", |(_, it)| it);
        intake.warn(msg!("list-hidden-row", row = row.number(), text = quotable(text)));
    }
    match header {
        Some(header) => rows::read(grid, &rows, header, section, options, intake)?,
        None if options.map.is_empty() => {
            let lines = rows.iter().map(|row| (row.number(), row.joined().into()));
            names_only::read(lines, section, intake)?;
        }
        None => return Err(columns::no_names()),
    }
    intake.check()
}

/// JSON, and the web pages that some sites serve under the name of a workbook.
fn is_document(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(9).flat_map(char::to_lowercase).collect();
    ["{", "[{", "[\n", "<?xml", "<!doctype", "<html", "<table", "<meta"]
        .iter()
        .any(|mark| start.starts_with(mark))
}
