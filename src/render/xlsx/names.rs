//! The names of a workbook's sheets.

use rustc_hash::FxHashSet;

use crate::report::Listing;
use crate::text::Language;

/// Excel's limit, in UTF-16 units.
const LONGEST_SHEET_NAME: usize = 31;

/// What tells the listings apart: their titles, their tournaments, or both.
pub fn labels(listings: &[Listing], language: Language) -> Vec<String> {
    let tournaments: FxHashSet<_> =
        listings.iter().flat_map(|listing| &listing.tournament).collect();
    let one_tournament = tournaments.len() == 1;
    let one_title = listings.windows(2).all(|pair| pair[0].title.id == pair[1].title.id);
    let label = |listing: &Listing| match &listing.tournament {
        Some(name) if !one_tournament && one_title => name.clone(),
        Some(name) if !one_tournament => {
            let name = clipped(name, LONGEST_SHEET_NAME / 2);
            format!("{name} · {}", language.say(&listing.title))
        }
        _ => language.say(&listing.title),
    };
    listings.iter().map(label).collect()
}

/// The names of a workbook's sheets, which Excel compares in any letter case.
#[derive(Default)]
pub struct SheetNames(FxHashSet<String>);

impl SheetNames {
    /// The nearest name to this one that Excel takes and no other sheet has.
    pub fn claim(&mut self, wanted: &str) -> String {
        let is_barred = |c: char| c.is_control() || "[]:*?/\\'!#".contains(c);
        let wanted = wanted.replace(is_barred, " ");
        let mut name = clipped(&wanted, LONGEST_SHEET_NAME).to_owned();
        let mut count = 1;
        while name.is_empty()
            || name.eq_ignore_ascii_case("history")
            || !self.0.insert(name.to_lowercase())
        {
            count += 1;
            let suffix = format!(" ({count})");
            name = format!("{}{suffix}", clipped(&wanted, LONGEST_SHEET_NAME - suffix.len()));
        }
        name
    }
}

pub fn clipped(text: &str, most_units: usize) -> &str {
    let (text, mut units) = (text.trim(), 0);
    let end = text.find(|c: char| {
        units += c.len_utf16();
        units > most_units
    });
    text[..end.unwrap_or(text.len())].trim_end()
}
