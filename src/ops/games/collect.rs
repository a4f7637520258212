//! Attaching a pile of sheets, each to the board that its tags name.

use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::placing::Boards;
use super::twins::KnownGames;
use crate::error::{Error, Result};
use crate::formats::game_records::{Heading, examine};
use crate::game::{Side, Variant};
use crate::ops::{Action, Change, Done};
use crate::record::{self, Record};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, Sheet, TournamentId};

/// The text of one file, which may hold many games.
#[derive(Debug, Clone, Deserialize)]
pub struct Paper {
    pub name: String,
    pub text: String,
}

/// Attaches every game that fits a board, and warns of each that does not. A bad one holds up no other.
#[derive(Debug, Clone, Deserialize)]
pub struct CollectSheets {
    pub tournament: TournamentId,
    #[serde(default)]
    pub papers: Vec<Paper>,
    /// The round and the writer of sheets whose tags name none.
    pub round: Option<Round>,
    pub writer: Option<Side>,
    /// Keep sheets that cannot be verified.
    #[serde(default)]
    pub force: bool,
    #[serde(default)]
    pub replace: bool,
}

impl Action for CollectSheets {
    type Outcome = ();

    fn apply(&self, change: &mut Change<'_>) -> Result<Done> {
        let (tournament, stored) = (change.view(self.tournament)?, change.sheets(self.tournament)?);
        let slot = |sheet: Sheet| ((sheet.round, sheet.board, sheet.writer), (sheet.typed, false));
        let mut sorter = Sorter {
            how: self,
            variant: tournament.settings.variant,
            boards: Boards::of(&tournament),
            games: KnownGames::of(change, &tournament, &stored)?,
            filled: stored.into_iter().map(slot).collect(),
            warnings: Vec::new(),
        };
        let (mut attached, mut known, mut skipped) = (0, 0, Vec::new());
        for paper in &self.papers {
            for record in record::read(&paper.text, sorter.variant) {
                match sorter.sort(&record) {
                    Ok(Some(sheet)) => {
                        change.save_sheet(&tournament, &sheet)?;
                        attached += 1;
                    }
                    Ok(None) => known += 1,
                    Err(fault) => skipped.push(msg!(
                        "sheet-skipped",
                        path = &paper.name,
                        line = record.first_line(),
                        fault = fault
                    )),
                }
            }
        }
        if attached + known == 0 {
            return Err(Error::refused(msg!("sheets-none-attached"))
                .with_details(skipped)
                .hint(msg!("sheets-none-attached-hint")));
        }
        let known = (known > 0).then(|| msg!("sheets-already-there", count = known));
        Ok(Done::new(msg!("log-sheets-attached", count = attached))
            .noting(known)
            .warning(skipped)
            .warning(sorter.warnings))
    }
}

type Slot = (Round, BoardNumber, Option<Side>);

struct Sorter<'a> {
    how: &'a CollectSheets,
    variant: Variant,
    boards: Boards<'a>,
    games: KnownGames,
    /// The text in each slot, and whether this pile put it there.
    filled: FxHashMap<Slot, (String, bool)>,
    warnings: Vec<Message>,
}

impl Sorter<'_> {
    /// The sheet to store, `None` if its board already has this very text, or why it cannot be stored.
    fn sort(&mut self, record: &Record<'_>) -> Result<Option<Sheet>, Message> {
        let heading = Heading::of(record);
        let (round, found) = self.boards.find(&heading, self.how.round)?;
        let (board, writer) = (found.number, heading.writer.or(self.how.writer));
        let typed = record.text().to_owned();
        match self.filled.get(&(round, board, writer)) {
            Some((text, _)) if text.trim() == typed.trim() => return Ok(None),
            Some(&(_, is_new)) if is_new || !self.how.replace => {
                return Err(msg!("sheet-exists", round = round, board = board));
            }
            _ => {}
        }
        let examined = examine(&typed, self.variant, found.result);
        if let Some(fault) = examined.fault {
            if !self.how.force {
                return Err(fault);
            }
            let kept = msg!("sheet-kept-unverified", round = round, board = board, fault = fault);
            self.warnings.push(kept);
        }
        self.filled.insert((round, board, writer), (typed.clone(), true));
        let sheet = Sheet { round, board, writer, typed, mended: None };
        self.warnings.extend(self.games.add(&sheet, &examined.game));
        Ok(Some(sheet))
    }
}
