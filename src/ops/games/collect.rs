//! Attaching a pile of sheets, each to the board that its tags name.

use std::path::PathBuf;

use rustc_hash::FxHashMap;

use crate::error::{Error, Result};
use crate::formats::game_records::{Heading, examine};
use crate::game::Side;
use crate::ops::{Desk, Done};
use crate::record::{self, Record};
use crate::text::{Message, fold, msg};
use crate::tournament::{Board, BoardNumber, EntryId, Round, Sheet, Tournament};

/// The text of one file, which may hold many games.
#[derive(Debug, Clone)]
pub struct Paper {
    pub path: PathBuf,
    pub text: String,
}

/// How a pile is attached.
#[derive(Debug, Clone, Copy)]
pub struct Collecting {
    /// The round and the writer of sheets whose tags name none.
    pub round: Option<Round>,
    pub writer: Option<Side>,
    /// Keep sheets that cannot be verified.
    pub force: bool,
    pub replace: bool,
}

/// Attaches every game that fits a board, and warns of each that does not. A bad one holds up no other.
pub fn collect(desk: &Desk, papers: &[Paper], how: Collecting) -> Result<Done> {
    desk.change_tournament(|tournament, change| {
        let mut sorter = Sorter::new(tournament, change.sheets(tournament.id)?, how);
        let (mut attached, mut known, mut skipped) = (0, 0, Vec::new());
        for paper in papers {
            for record in record::read(&paper.text, tournament.settings.variant) {
                match sorter.sort(&record) {
                    Ok(Some(sheet)) => {
                        change.save_sheet(tournament, &sheet)?;
                        attached += 1;
                    }
                    Ok(None) => known += 1,
                    Err(fault) => skipped.push(msg!(
                        "sheet-skipped",
                        path = &paper.path,
                        line = record.first_line(),
                        fault = fault
                    )),
                }
            }
        }
        if attached + known == 0 {
            return Err(Error::new(msg!("sheets-none-attached"))
                .with_details(skipped)
                .hint(msg!("sheets-none-attached-hint")));
        }
        let known = (known > 0).then(|| msg!("sheets-already-there", count = known));
        Ok(Done::new(msg!("log-sheets-attached", count = attached))
            .noting(known)
            .warning(skipped)
            .warning(sorter.warnings))
    })
}

type Slot = (Round, BoardNumber, Option<Side>);

struct Sorter<'a> {
    tournament: &'a Tournament,
    how: Collecting,
    /// The text in each slot, and whether this pile put it there.
    filled: FxHashMap<Slot, (String, bool)>,
    /// The players whom each name in a tag may mean.
    bearers: FxHashMap<String, Vec<EntryId>>,
    warnings: Vec<Message>,
}

impl<'a> Sorter<'a> {
    fn new(tournament: &'a Tournament, stored: Vec<Sheet>, how: Collecting) -> Self {
        let slots = stored
            .into_iter()
            .map(|sheet| ((sheet.round, sheet.board, sheet.writer), (sheet.typed, false)));
        Self {
            tournament,
            how,
            filled: slots.collect(),
            bearers: FxHashMap::default(),
            warnings: Vec::new(),
        }
    }

    /// The sheet to store, `None` if its board already has this very text, or why it cannot be stored.
    fn sort(&mut self, record: &Record<'_>) -> Result<Option<Sheet>, Message> {
        let heading = Heading::of(record);
        let (round, Board { number: board, result, .. }) = self.find_board(&heading)?;
        let (writer, typed) = (heading.writer.or(self.how.writer), record.text().to_owned());
        match self.filled.get(&(round, board, writer)) {
            Some((text, _)) if text.trim() == typed.trim() => return Ok(None),
            Some(&(_, is_new)) if is_new || !self.how.replace => {
                return Err(msg!("sheet-exists", round = round, board = board));
            }
            _ => {}
        }
        if let Some(fault) = examine(&typed, self.tournament.settings.variant, result).fault {
            if !self.how.force {
                return Err(fault);
            }
            self.warnings.push(msg!(
                "sheet-kept-unverified",
                round = round,
                board = board,
                fault = fault
            ));
        }
        self.filled.insert((round, board, writer), (typed.clone(), true));
        Ok(Some(Sheet { round, board, writer, typed, mended: None }))
    }

    /// The one board that agrees with every tag.
    fn find_board(&mut self, heading: &Heading) -> Result<(Round, Board), Message> {
        if heading.board.is_none() && heading.names == [None, None] {
            return Err(msg!("sheet-untagged"));
        }
        let [white, black] =
            heading.names.each_ref().map(|name| name.as_deref().map(|name| self.bearers_of(name)));
        let (white, black) = (white.transpose()?, black.transpose()?);
        let may_be = |bearers: &Option<Vec<EntryId>>, id| {
            bearers.as_ref().is_none_or(|ids| ids.contains(&id))
        };
        let round = heading.round.or(self.how.round);
        let numbered = || {
            self.tournament.boards().filter(move |(of, board)| {
                round.is_none_or(|round| round == *of)
                    && heading.board.is_none_or(|number| number == board.number)
            })
        };
        let mut fitting = numbered()
            .filter(|(_, board)| may_be(&white, board.white) && may_be(&black, board.black));
        match (fitting.next(), fitting.next()) {
            (Some((round, board)), None) => Ok((round, *board)),
            (Some(_), Some(_)) => Err(msg!("sheet-fits-several")),
            (None, _) => Err(numbered()
                .find(|(_, board)| may_be(&white, board.black) && may_be(&black, board.white))
                .map_or(msg!("sheet-fits-none"), |(round, board)| {
                    msg!("sheet-colours-reversed", round = round, board = board.number)
                })),
        }
    }

    fn bearers_of(&mut self, name: &str) -> Result<Vec<EntryId>, Message> {
        let entries = &self.tournament.entries;
        let bearers = self.bearers.entry(name.to_owned()).or_insert_with(|| {
            let found = fold::best_matches(name, entries.iter().map(|entry| entry.name()));
            found.into_iter().map(|index| entries[index].id).collect()
        });
        if bearers.is_empty() {
            return Err(msg!("player-unknown", tournament = &self.tournament.name, query = name));
        }
        Ok(bearers.clone())
    }
}
