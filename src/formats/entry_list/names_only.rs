//! A list with no header: one name on each line, perhaps after a number.

use std::borrow::Cow;

use super::rows::{is_closing_line, left_out};
use super::{EntryList, Listed, columns, headings, values};
use crate::error::Result;
use crate::text::msg;
use crate::tournament::{Person, PersonId};

/// How many lines of a title may stand above name number 1.
const TITLE_LINES: usize = 10;

/// Reads lines, each with its number in the file.
pub fn read<'a>(lines: impl Iterator<Item = (u32, Cow<'a, str>)> + Clone) -> Result<EntryList> {
    let lines = lines.filter(|(_, line)| !unwrapped(line).is_empty());
    let first_numbered =
        lines.clone().take(TITLE_LINES).find_map(|(row, line)| Some((row, split_number(&line).0?)));
    let first_row = first_numbered.filter(|&(_, number)| number == 1).map_or(0, |(row, _)| row);

    let mut list = EntryList::default();
    let mut faults = Vec::new();
    for (row, line) in lines {
        let (number, name) = split_number(&line);
        if is_table_row(name) {
            return Err(columns::no_names().with_details([msg!("list-row-has-cells", row = row)]));
        } else if row < first_row
            || !name.contains(char::is_alphanumeric)
            || (number.is_none() && is_closing_line(name))
        {
            list.warnings.push(left_out(row, &line));
        } else {
            match values::name(&name.replace("\"\"", "\"")) {
                Ok(name) => list.push(
                    row,
                    Listed {
                        person: Person::named(PersonId(0), name),
                        rating: None,
                        place: Default::default(),
                    },
                )?,
                Err(problem) => {
                    faults.push(msg!("list-fault", row = row, column = "A", problem = problem))
                }
            }
        }
    }
    let bad_rows = faults.len();
    list.unless(faults, bad_rows)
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
        || [before, after].iter().any(|cell| headings::recognise(cell).is_some())
}
