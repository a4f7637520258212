//! One change to the event: values go in, and the rows that differ are written and logged.

use std::collections::BTreeMap;
use std::ops::Deref;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::edit::{self, Edit};
use super::failure::InFile;
use super::log::{self, Scope};
use super::table::{Row, Table, row};
use super::{Author, OperationKind, Snapshot, backups, rows};
use crate::error::Result;
use crate::text::{Message, msg};
use crate::tournament::{
    Board, EntryId, EventDetails, Person, PersonId, Round, Sheet, Tournament, TournamentId,
};

/// What an operation did.
#[derive(Debug, Clone, PartialEq)]
#[must_use]
pub struct Done<T = ()> {
    /// One line for the log and for the arbiter. Its id begins with `log-`.
    pub summary: Message,
    /// What else the arbiter should be told.
    pub notes: Vec<Message>,
    pub warnings: Vec<Message>,
    pub value: T,
}

impl Done {
    pub fn new(summary: Message) -> Self {
        Self::with(summary, ())
    }
}

impl<T> Done<T> {
    pub fn with(summary: Message, value: T) -> Self {
        Self { summary, notes: Vec::new(), warnings: Vec::new(), value }
    }

    pub fn noting(mut self, notes: impl IntoIterator<Item = Message>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub fn warning(mut self, warnings: impl IntoIterator<Item = Message>) -> Self {
        self.warnings.extend(warnings);
        self
    }
}

/// A transaction that writes. It also reads, as a [`Snapshot`], and sees its own writes.
pub struct Change<'a> {
    event: Snapshot<'a>,
    author: &'a Author,
    is_preview: bool,
    /// Each tournament as it was loaded, so that saving writes only what its caller changed.
    stored: FxHashMap<TournamentId, Arc<Tournament>>,
    edits: Vec<Edit>,
    scope: BTreeMap<TournamentId, Scope>,
    warnings: Vec<Message>,
}

impl<'a> Deref for Change<'a> {
    type Target = Snapshot<'a>;

    fn deref(&self) -> &Self::Target {
        &self.event
    }
}

impl<'a> Change<'a> {
    pub(super) fn new(event: Snapshot<'a>, author: &'a Author, is_preview: bool) -> Self {
        let (stored, edits, scope, warnings) = Default::default();
        Self { event, author, is_preview, stored, edits, scope, warnings }
    }

    pub fn author(&self) -> &Author {
        self.author
    }

    /// Whether the change is only being tried, so that its words should say what it would do.
    pub fn is_preview(&self) -> bool {
        self.is_preview
    }

    /// Loads a tournament, lets `edit` change it, and saves it.
    pub fn edit<T>(
        &mut self,
        id: TournamentId,
        edit: impl FnOnce(&mut Tournament, &mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut tournament = self.load(id)?;
        let outcome = edit(&mut tournament, self)?;
        self.save(&tournament)?;
        Ok(outcome)
    }

    /// Writes one board whose players stay, at a cost that does not grow with the tournament, as
    /// long as the caller holds no [`view`](Snapshot::view) of it.
    pub fn save_board(&mut self, id: TournamentId, round: Round, board: &Board) -> Result<()> {
        let mut tournament = self.view(id)?;
        self.touch(&tournament);
        let mut others = self.memory.tournaments.take();
        others.remove(&id);
        *Arc::make_mut(&mut tournament).find_board_mut(round, board.number)? = *board;
        self.put(Table::Board, rows::board_row(id, round, board))?;
        others.insert(id, tournament);
        self.memory.tournaments.replace(others);
        Ok(())
    }

    /// A tournament to change and then [`save`](Self::save).
    pub fn load(&mut self, id: TournamentId) -> Result<Tournament> {
        let tournament = self.view(id)?;
        self.stored.insert(id, Arc::clone(&tournament));
        Ok(Arc::unwrap_or_clone(tournament))
    }

    /// Writes a tournament, with any of its people who are new or changed. A board that is gone,
    /// or has other players now, loses its sheets.
    pub fn save(&mut self, tournament: &Tournament) -> Result<()> {
        let before = self.take_stored(tournament.id)?;
        self.replace(Some(&before), Some(tournament))
    }

    /// Writes a new tournament, and gives it its id. Its entries and people have theirs already.
    pub fn insert(&mut self, tournament: &mut Tournament) -> Result<()> {
        tournament.id = TournamentId(self.next_id("tournament")?);
        self.replace(None, Some(tournament))
    }

    /// Removes a tournament with its games. Its people stay on the event's list.
    pub fn delete(&mut self, id: TournamentId) -> Result<()> {
        let before = self.take_stored(id)?;
        self.drop_bases(id)?;
        self.remove(Table::SourceTournament, row![id.0])?;
        self.replace(Some(&before), None)
    }

    /// Records that this change was made from a tournament that it leaves as it is, so that undo
    /// does not pull that tournament from under it.
    pub fn rests_on(&mut self, tournament: &Tournament) {
        self.scope.entry(tournament.id).or_insert_with(|| Scope::of(tournament, false));
    }

    pub fn new_person_id(&mut self) -> Result<PersonId> {
        self.next_id("person").map(PersonId)
    }

    pub fn new_entry_id(&mut self) -> Result<EntryId> {
        self.next_id("entry").map(EntryId)
    }

    pub fn save_person(&mut self, person: &Person) -> Result<()> {
        self.put(Table::Person, rows::person_row(person))
    }

    /// Removes someone who is in no tournament.
    pub fn delete_person(&mut self, id: PersonId) -> Result<()> {
        self.drop_rating_accounts(id)?;
        self.drop_traces(id)?;
        self.remove(Table::Person, row![id.0])
    }

    /// Stores a sheet, in place of any with the same board and writer.
    pub fn save_sheet(&mut self, tournament: &Tournament, sheet: &Sheet) -> Result<()> {
        self.touch(tournament);
        self.put(Table::Sheet, rows::sheet_row(tournament.id, sheet))
    }

    pub fn delete_sheet(&mut self, tournament: &Tournament, sheet: &Sheet) -> Result<()> {
        self.touch(tournament);
        self.remove(Table::Sheet, rows::sheet_row(tournament.id, sheet))
    }

    pub fn save_details(&mut self, details: &EventDetails) -> Result<()> {
        self.put(Table::Event, rows::details_row(details))
    }

    /// Makes an automatic backup of the event as it was before this change. Call it before writing
    /// anything. A backup that fails is a warning: it must not hold up a round.
    pub fn back_up_before(&mut self, round: Round) {
        if !self.is_preview
            && let Err(error) = backups::add(self.path, &format!("before-round-{round}"))
        {
            self.warnings.push(msg!("backup-skipped", cause = error.message().clone()));
        }
    }

    /// Logs the change, unless it left everything as it was. Gives the id of its line.
    pub(super) fn log<T>(self, done: &mut Done<T>) -> Result<Option<i64>> {
        done.warnings.extend(self.warnings);
        let edits = edit::net(self.edits);
        if edits.is_empty() {
            return Ok(None);
        }
        let Snapshot { sql, path, .. } = self.event;
        let scope: Vec<Scope> = self.scope.into_values().collect();
        let id =
            log::append(sql, OperationKind::Change, None, Some(self.author), &done.summary, &scope)
                .in_file(path)?;
        log::keep_edits(sql, id, &edits).in_file(path)?;
        Ok(Some(id))
    }

    fn replace(&mut self, before: Option<&Tournament>, after: Option<&Tournament>) -> Result<()> {
        if let Some(tournament) = after.or(before) {
            self.touch(tournament);
        }
        if let Some(before) = before {
            self.drop_orphaned_sheets(before, after)?;
        }
        let known: FxHashMap<PersonId, &Person> = people(before).map(|p| (p.id, p)).collect();
        for person in people(after).filter(|person| known.get(&person.id) != Some(person)) {
            self.save_person(person)?;
        }
        self.write(rows::tournament_edits(before, after))
    }

    fn drop_orphaned_sheets(
        &mut self,
        before: &Tournament,
        after: Option<&Tournament>,
    ) -> Result<()> {
        let players = |board: &Board| {
            (board.number, board.white.min(board.black), board.white.max(board.black))
        };
        for (round, old) in before.paired_rounds() {
            let new = after.and_then(|after| after.round(round));
            if new == Some(old) {
                continue;
            }
            let mut kept: Vec<_> =
                new.iter().flat_map(|paired| &paired.boards).map(players).collect();
            kept.sort_unstable();
            for board in
                old.boards.iter().filter(|board| kept.binary_search(&players(board)).is_err())
            {
                for sheet in self.sheets_of_board(before.id, round, board.number)? {
                    self.remove(Table::Sheet, rows::sheet_row(before.id, &sheet))?;
                }
            }
        }
        Ok(())
    }

    fn take_stored(&mut self, id: TournamentId) -> Result<Arc<Tournament>> {
        self.stored.remove(&id).map_or_else(|| self.view(id), Ok)
    }

    /// Counts this as a change to a tournament, for its log and its undo.
    pub fn touch(&mut self, tournament: &Tournament) {
        self.scope.insert(tournament.id, Scope::of(tournament, true));
    }

    pub(super) fn put(&mut self, table: Table, row: Row) -> Result<()> {
        let key = table.key(&row).to_vec();
        self.write(vec![Edit::to(self.sql, table, &key, Some(row)).in_file(self.path)?])
    }

    pub(super) fn remove(&mut self, table: Table, row: Row) -> Result<()> {
        self.write(vec![Edit::to(self.sql, table, table.key(&row), None).in_file(self.path)?])
    }

    fn write(&mut self, mut edits: Vec<Edit>) -> Result<()> {
        edits.retain(Edit::changes_anything);
        if edits.iter().any(|edit| edit.table != Table::Sheet) {
            self.memory.tournaments.take();
        }
        edit::apply(self.sql, &edits).in_file(self.path)?;
        self.edits.append(&mut edits);
        Ok(())
    }

    fn next_id(&mut self, kind: &str) -> Result<u32> {
        // RETURNING would build a temporary table for each id.
        let raise = self.sql.prepare_cached("UPDATE counter SET last = last + 1 WHERE kind = ?");
        raise.and_then(|mut raise| raise.execute([kind])).in_file(self.path)?;
        let query = "SELECT last FROM counter WHERE kind = ?";
        super::select::one(self.sql, query, [kind], |row| row.get("last")).in_file(self.path)
    }
}

fn people(tournament: Option<&Tournament>) -> impl Iterator<Item = &Person> {
    tournament.into_iter().flat_map(|tournament| &tournament.entries).map(|entry| &entry.person)
}
