//! A list with no header: one name on each line, perhaps after a number.

use std::borrow::Cow;

use super::intake::{Intake, Listed, Section};
use super::national_id::quotable;
use super::spelling::{LONGEST_BYTES, is_unshown};
use super::{columns, headings, labels, values};
use crate::error::Result;
use crate::text::msg;
use crate::tournament::{Person, PersonId};

/// How many lines of a title may stand above name number 1.
const TITLE_LINES: usize = 10;

/// Reads lines, each with its number in the file.
pub fn read<'a>(
    lines: impl Iterator<Item = (u32, Cow<'a, str>)> + Clone,
    mut section: Section,
    intake: &mut Intake,
) -> Result<()> {
    let lines = lines.filter(|(_, line)| !unwrapped(line).is_empty());
    let first_numbered =
        lines.clone().take(TITLE_LINES).find_map(|(row, line)| Some((row, split_number(&line).0?)));
    let first_row = first_numbered.filter(|&(_, number)| number == 1).map_or(0, |(row, _)| row);

    for (row, line) in lines {
        let (number, name) = split_number(&line[..line.floor_char_boundary(2 * LONGEST_BYTES)]);
        let title = || labels::of_title(name).filter(|_| row < first_row);
        if let Some(label) = labels::evident(name).or_else(title) {
            intake.follow(&mut section, label, row, name);
        } else if is_table_row(name) && !labels::names_staff(name) {
            return Err(columns::no_names().with_details([msg!("list-row-has-cells", row = row)]));
        } else if row < first_row
            || !name.contains(char::is_alphanumeric)
            || is_unshown(name)
            || (number.is_none() && labels::is_closing_line(name))
        {
            intake.leave_out(row, &line);
        } else if section.is_of_staff || labels::names_staff(name) {
            intake.warn(msg!("list-row-is-staff", row = row, text = quotable(name)));
        } else {
            match values::name(&name.replace("\"\"", "\"")) {
                Ok(name) => {
                    let person = Person::named(PersonId(0), name);
                    let (rated, place) = Default::default();
                    intake.take(row, Listed { person, rated, place }, section)?;
                }
                Err(why) => {
                    intake.fault([msg!("list-fault", row = row, column = "A", problem = why)])?
                }
            }
        }
    }
    intake.check()
}

/// Parts `7. Name`, `7) Name` or `7 Name`. A bullet is dropped too.
fn split_number(line: &str) -> (Option<u32>, &str) {
    let line = unwrapped(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok();
    let is_mark = |c: char| {
        c.is_whitespace() || matches!(c, '.' | ')' | ',' | ';' | '-' | '–' | '—' | '•' | '*')
    };
    match number {
        Some(_) if rest.is_empty() || rest.starts_with(is_mark) => {
            (number, unwrapped(rest.trim_start_matches(is_mark)))
        }
        _ => (
            None,
            line.strip_prefix("- ")
                .or(line.strip_prefix("* "))
                .or(line.strip_prefix('•'))
                .unwrap_or(line),
        ),
    }
}

/// Without the separators and quotes that a spreadsheet puts around a lone column.
fn unwrapped(line: &str) -> &str {
    let line = line.trim_matches(|c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}' | '\u{1a}')
    });
    line.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')).unwrap_or(line)
}

/// `Novák, Jan` is a name. `Novák,1615`, `Novák;Praha` and `Rating,Club` are rows of a table.
fn is_table_row(line: &str) -> bool {
    let Some((before, after)) = line.split_once(',') else {
        return line.contains([';', '\t', '|']);
    };
    after.contains([',', ';', '\t'])
        || after.contains(|c: char| c.is_ascii_digit())
        || [before, after].iter().any(|cell| headings::is_sure(cell))
}
