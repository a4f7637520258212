//! Reading one consistent state of the event.

use std::cell::{Ref, RefCell};
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;

use super::failure::{InFile, damaged};
use super::history::{Direction, History};
use super::select::{self, Found};
use super::{Author, Operation, load, log};
use crate::error::{Error, Result, View};
use crate::text::{Coded, msg};
use crate::tournament::{
    BoardNumber, EventDetails, Person, PersonId, Round, Sheet, Tournament, TournamentId,
};

/// The event as it stands within one transaction.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub(super) sql: &'a Connection,
    pub(super) path: &'a Path,
    pub(super) memory: &'a Memory,
}

/// What an open event keeps from one transaction to the next.
#[derive(Default)]
pub(super) struct Memory {
    /// Those that have been read, and have not changed since.
    pub tournaments: RefCell<FxHashMap<TournamentId, Arc<Tournament>>>,
    history: RefCell<History>,
}

/// What a tournament is called.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Heading {
    pub id: TournamentId,
    pub name: String,
}

impl Snapshot<'_> {
    /// The tournaments' names, oldest first.
    pub fn headings(&self) -> Result<Vec<Heading>> {
        self.all("SELECT id, name FROM tournament ORDER BY id", [], |row| {
            Ok(Heading { id: row.get("id")?, name: row.get("name")? })
        })
    }

    /// A tournament to look at. Asked again while the event is unchanged, it costs nothing.
    pub fn view(&self, id: TournamentId) -> Result<Arc<Tournament>> {
        if let Some(known) = self.memory.tournaments.borrow().get(&id) {
            return Ok(Arc::clone(known));
        }
        let tournament = Arc::new(self.tournament(id)?);
        self.memory.tournaments.borrow_mut().insert(id, Arc::clone(&tournament));
        Ok(tournament)
    }

    /// A tournament of the caller's own.
    pub fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        if let Some(known) = self.memory.tournaments.borrow().get(&id) {
            return Ok(Tournament::clone(known));
        }
        let tournament = load::tournament(self.sql, id).optional().in_file(self.path)?;
        let tournament = tournament
            .ok_or_else(|| Error::not_found(msg!("tournament-gone")).hint(View::Status))?;
        let entries = tournament.entry_indices();
        if let Some(lost) = tournament
            .entries_referred_to()
            .find(|&id| !entries.contains_key(&id) && tournament.team(id).is_none())
        {
            return Err(damaged(self.path, format!("entry {lost}")));
        }
        Ok(tournament)
    }

    /// Every tournament, oldest first.
    pub fn tournaments(&self) -> Result<Vec<Tournament>> {
        self.headings()?.iter().map(|heading| self.tournament(heading.id)).collect()
    }

    /// The finals that were made from a tournament, oldest first.
    pub fn finals_of(&self, id: TournamentId) -> Result<Vec<Arc<Tournament>>> {
        let query =
            "SELECT DISTINCT tournament.id FROM tournament, json_each(settings, '$.sources')
            WHERE value = ? ORDER BY 1";
        let ids = self.all(query, [id.0], |row| row.get("id"))?;
        ids.into_iter().map(|id| self.view(id)).collect()
    }

    /// Everyone on the event's list, in the order in which they were added.
    pub fn people(&self) -> Result<Vec<Person>> {
        self.all("SELECT * FROM person ORDER BY id", [], load::person)
    }

    /// The tournaments that a person has entered.
    pub fn tournaments_of(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = "SELECT tournament FROM entry WHERE person = ? ORDER BY tournament";
        self.all(query, [person.0], |row| row.get("tournament"))
    }

    /// The tournaments that either of two people has entered, or was taken out of after a split.
    pub fn tournaments_naming(&self, people: [PersonId; 2]) -> Result<Vec<TournamentId>> {
        let query = "SELECT tournament FROM entry WHERE person IN (?1, ?2)
            UNION SELECT tournament.id FROM tournament, json_each(section, '$.removed')
                WHERE value IN (?1, ?2)";
        self.all(query, people.map(|person| person.0), |row| row.get("tournament"))
    }

    /// A tournament's sheets, by round and board. A board's sheet with no writer comes first.
    pub fn sheets(&self, id: TournamentId) -> Result<Vec<Sheet>> {
        let query = "SELECT * FROM sheet WHERE tournament = ? ORDER BY round, board, writer";
        self.all(query, [id.0], load::sheet)
    }

    pub fn sheets_of_board(
        &self,
        id: TournamentId,
        round: Round,
        board: BoardNumber,
    ) -> Result<Vec<Sheet>> {
        let query =
            "SELECT * FROM sheet WHERE (tournament, round, board) = (?, ?, ?) ORDER BY writer";
        self.all(query, (id.0, round.0, board.0), load::sheet)
    }

    pub fn details(&self) -> Result<EventDetails> {
        let details = select::one(self.sql, "SELECT * FROM event", [], |row| row.json("details"));
        Ok(details.optional().in_file(self.path)?.unwrap_or_default())
    }

    /// The id of the log's last line.
    pub fn revision(&self) -> Result<i64> {
        log::latest_id(self.sql).in_file(self.path)
    }

    /// Who last changed a board, if the log knows.
    pub fn last_at_board(
        &self,
        id: TournamentId,
        round: Round,
        board: BoardNumber,
    ) -> Result<Option<Author>> {
        log::last_at_row(self.sql, "board", &format!("[{id},{round},{board},")).in_file(self.path)
    }

    /// Who last changed a sheet, if the log knows.
    pub fn last_at_sheet(&self, id: TournamentId, sheet: &Sheet) -> Result<Option<Author>> {
        let writer = sheet.writer.map_or("", Coded::code);
        let row_begins = format!("[{id},{},{},\"{writer}\",", sheet.round, sheet.board);
        log::last_at_row(self.sql, "sheet", &row_begins).in_file(self.path)
    }

    /// Every operation, oldest first.
    pub fn log(&self) -> Result<Vec<Operation>> {
        log::after(self.sql, 0).in_file(self.path)
    }

    /// The last lines before the one with some id, of one tournament or of all, oldest first.
    pub fn log_of(
        &self,
        tournament: Option<TournamentId>,
        author: Option<&Author>,
        before: Option<i64>,
        count: Option<usize>,
    ) -> Result<Vec<Operation>> {
        log::latest(self.sql, tournament, author, before, count).in_file(self.path)
    }

    /// The log's first line. No other event has the same, and every copy of this one does.
    pub fn origin(&self) -> Result<Option<String>> {
        Ok(log::Line::first(self.sql).in_file(self.path)?.map(|line| line.to_string()))
    }

    /// The latest undo or redo of a change.
    pub fn last_step_of(&self, change: i64) -> Result<Option<Operation>> {
        log::last_step_of(self.sql, change).in_file(self.path)
    }

    pub fn history(&self) -> Result<Ref<'_, History>> {
        // One that is being looked at was brought up to date in this transaction.
        if let Ok(mut history) = self.memory.history.try_borrow_mut() {
            history.catch_up(self.sql).in_file(self.path)?;
        }
        Ok(self.memory.history.borrow())
    }

    /// The change that has to be undone or redone before this one can.
    pub fn in_the_way(
        &self,
        direction: Direction,
        change: &Operation,
    ) -> Result<Option<Operation>> {
        Ok(self.history()?.in_the_way(self.sql, direction, change.id).in_file(self.path)?.cloned())
    }

    /// Checks every page, index, constraint and reference of the file, and that all of it reads.
    pub fn verify(&self) -> Result<()> {
        let mut faults: Vec<String> =
            self.all("PRAGMA integrity_check(3)", [], |row| row.get("integrity_check"))?;
        faults.retain(|line| line != "ok");
        let dangling =
            "SELECT DISTINCT \"table\" || ' -> ' || parent AS link FROM pragma_foreign_key_check";
        faults.extend(self.all(dangling, [], |row| row.get::<String>("link"))?);
        if !faults.is_empty() {
            return Err(damaged(self.path, faults.join("; ")));
        }
        self.log()?;
        self.people()?;
        self.details()?;
        self.source_events()?;
        self.source_tournaments()?;
        self.appearances()?;
        // Past the memory, since it is the file that is in question.
        let afresh = Snapshot { memory: &Memory::default(), ..*self };
        for heading in self.headings()? {
            afresh.tournament(heading.id)?;
            afresh.sheets(heading.id)?;
        }
        Ok(())
    }

    pub(super) fn all<T>(
        &self,
        query: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&Found<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        select::all(self.sql, query, params, read).in_file(self.path)
    }
}
