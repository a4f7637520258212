//! Reading one consistent state of the event.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension};
use rustc_hash::FxHashMap;

use super::failure::{InFile, damaged};
use super::select::{self, Found};
use super::{Operation, load, log};
use crate::error::{Error, Result, View};
use crate::text::msg;
use crate::tournament::{
    BoardNumber, EventDetails, Person, PersonId, Round, Sheet, Tournament, TournamentId,
};

/// The event as it stands within one transaction.
#[derive(Clone, Copy)]
pub struct Snapshot<'a> {
    pub(super) sql: &'a Connection,
    pub(super) path: &'a Path,
    pub(super) loaded: &'a Loaded,
}

/// The tournaments that have been read, and have not changed since.
pub(super) type Loaded = RefCell<FxHashMap<TournamentId, Arc<Tournament>>>;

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
        if let Some(known) = self.loaded.borrow().get(&id) {
            return Ok(Arc::clone(known));
        }
        let tournament = Arc::new(self.tournament(id)?);
        self.loaded.borrow_mut().insert(id, Arc::clone(&tournament));
        Ok(tournament)
    }

    /// A tournament of the caller's own.
    pub fn tournament(&self, id: TournamentId) -> Result<Tournament> {
        if let Some(known) = self.loaded.borrow().get(&id) {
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

    /// Everyone on the event's list, in the order in which they were added.
    pub fn people(&self) -> Result<Vec<Person>> {
        self.all("SELECT * FROM person ORDER BY id", [], load::person)
    }

    /// The tournaments that a person has entered.
    pub fn tournaments_of(&self, person: PersonId) -> Result<Vec<TournamentId>> {
        let query = "SELECT tournament FROM entry WHERE person = ? ORDER BY tournament";
        self.all(query, [person.0], |row| row.get("tournament"))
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

    /// Every operation, oldest first.
    pub fn log(&self) -> Result<Vec<Operation>> {
        log::read(self.sql).in_file(self.path)
    }

    /// Checks every page, index, constraint and reference of the file.
    pub fn verify(&self) -> Result<()> {
        let mut faults: Vec<String> =
            self.all("PRAGMA integrity_check(3)", [], |row| row.get("integrity_check"))?;
        faults.retain(|line| line != "ok");
        let dangling =
            "SELECT DISTINCT \"table\" || ' -> ' || parent AS link FROM pragma_foreign_key_check";
        faults.extend(self.all(dangling, [], |row| row.get::<String>("link"))?);
        if faults.is_empty() { Ok(()) } else { Err(damaged(self.path, faults.join("; "))) }
    }

    fn all<T>(
        &self,
        query: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&Found<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        select::all(self.sql, query, params, read).in_file(self.path)
    }
}
