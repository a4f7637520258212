//! A knockout's bracket, cut into sheets.

use super::part::Part;
use crate::error::{Error, Result};
use crate::site::bracket::{BracketView, StageView};
use crate::text::{Language, msg};
use crate::tournament::{System, Tournament};

/// Eight matches and all that follows from them fill a sheet.
const STAGES_A_SHEET: usize = 4;

pub fn sheets(tournament: &Tournament, language: Language) -> Result<Part> {
    let is_knockout = tournament.settings.system == System::Knockout;
    let bracket = is_knockout.then(|| BracketView::of(tournament, language, |_| None));
    let Some(bracket) = bracket.filter(|bracket| !bracket.stages.is_empty()) else {
        return Err(Error::refused(msg!("site-print-no-bracket", tournament = &tournament.name))
            .hint(msg!("site-print-no-bracket-hint")));
    };
    let mut sheets: Vec<Vec<StageView>> = Vec::new();
    for stages in bracket.stages.chunks(STAGES_A_SHEET) {
        // Each match of the last stage here has a sheet of its own.
        let count = stages.last().map_or(0, |last| last.matches.len());
        sheets.extend((0..count).map(|sheet| {
            let share = |StageView { name, matches }: &StageView| {
                let each = matches.len() / count;
                StageView { name: name.clone(), matches: matches[sheet * each..][..each].to_vec() }
            };
            stages.iter().map(share).collect()
        }));
    }
    Ok(Part::new("print/bracket.html")
        .with("title", &language.say(&msg!("site-bracket")))
        .with("sheets", &sheets)
        .with("third_place", &bracket.third_place)
        .with("notes", &bracket.notes))
}
