//! Where the arbiter works: an event file, and the tournament chosen in it.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::store::{Author, Change, Done, EventFile, Heading, Snapshot};
use crate::text::{Message, fold, msg};
use crate::tournament::{Tournament, TournamentId};

/// An event file and a choice of tournament. The file is open only while a call runs.
#[derive(Debug, Clone)]
pub struct Desk {
    path: PathBuf,
    /// A tournament's name or a part of it.
    chosen: Option<String>,
}

impl Desk {
    pub fn new(path: impl Into<PathBuf>, chosen: Option<String>) -> Self {
        Self { path: path.into(), chosen }
    }

    /// A desk for a file that nobody relies on until it is finished, so changes need not wait for the disk.
    pub fn draft(path: impl Into<PathBuf>) -> Self {
        Self::new(path, None)
    }

    /// The same file, with another tournament chosen.
    pub fn at(&self, tournament: &str) -> Self {
        Self { chosen: Some(tournament.to_owned()), ..self.clone() }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn chosen(&self) -> Option<&str> {
        self.chosen.as_deref()
    }

    pub fn read<T>(&self, read: impl FnOnce(&Snapshot<'_>) -> Result<T>) -> Result<T> {
        self.open()?.read(read)
    }

    /// The chosen tournament, or the only one.
    pub fn tournament(&self) -> Result<Tournament> {
        self.read(|event| event.tournament(self.choose(event)?))
    }

    /// Every tournament if `all` is asked for, else the chosen one.
    pub fn tournaments(&self, all: bool) -> Result<Vec<Tournament>> {
        self.read(|event| {
            self.choose_many(event, all)?.into_iter().map(|id| event.tournament(id)).collect()
        })
    }

    pub fn change<T>(
        &self,
        change: impl FnOnce(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        self.open()?.change(&Author::CommandLine, change)
    }

    /// As [`change`](Self::change), in a new file if there is none. It runs a second time if
    /// another command makes the file first.
    pub fn change_or_create<T>(
        &self,
        change: impl FnMut(&mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        EventFile::change_or_create(&self.path, &Author::CommandLine, change)
    }

    /// Loads the chosen tournament, lets `edit` change it, and saves it.
    pub fn change_tournament<T>(
        &self,
        edit: impl FnOnce(&mut Tournament, &mut Change<'_>) -> Result<Done<T>>,
    ) -> Result<Done<T>> {
        self.change(|change| {
            let mut tournament = change.load(self.choose(change)?)?;
            let done = edit(&mut tournament, change)?;
            change.save(&tournament)?;
            Ok(done)
        })
    }

    pub(super) fn open(&self) -> Result<EventFile> {
        EventFile::open(&self.path)
    }

    /// The id of the chosen tournament, or of the only one.
    pub fn choose(&self, event: &Snapshot<'_>) -> Result<TournamentId> {
        let headings = event.headings()?;
        match (&self.chosen, &headings[..]) {
            (_, []) => Err(no_tournament()),
            (Some(query), _) => find_tournament(&headings, query),
            (None, [only]) => Ok(only.id),
            (None, _) => {
                Err(listing(msg!("tournament-not-chosen", count = headings.len()), &headings))
            }
        }
    }

    /// The ids of every tournament if `all` is asked for, else of the chosen one.
    pub fn choose_many(&self, event: &Snapshot<'_>, all: bool) -> Result<Vec<TournamentId>> {
        if !all {
            return Ok(vec![self.choose(event)?]);
        }
        let ids: Vec<_> = event.headings()?.iter().map(|heading| heading.id).collect();
        if ids.is_empty() { Err(no_tournament()) } else { Ok(ids) }
    }
}

/// The tournament with this name, or with this unambiguous part of a name.
pub fn find_tournament(headings: &[Heading], query: &str) -> Result<TournamentId> {
    if let Some(exact) = headings.iter().find(|heading| heading.name == query) {
        return Ok(exact.id);
    }
    match fold::best_matches(query, headings.iter().map(|heading| heading.name.as_str()))[..] {
        [index] => Ok(headings[index].id),
        [] => Err(listing(msg!("tournament-unknown", query = query), headings)),
        ref several => {
            let message = msg!("tournament-ambiguous", query = query, count = several.len());
            Err(listing(message, several.iter().map(|&index| &headings[index])))
        }
    }
}

fn listing<'a>(message: Message, headings: impl IntoIterator<Item = &'a Heading>) -> Error {
    Error::new(message)
        .with_details(headings.into_iter().map(|heading| Message::verbatim(&heading.name)))
        .hint(msg!("tournament-choose-hint"))
}

fn no_tournament() -> Error {
    Error::new(msg!("tournament-none")).hint(msg!("tournament-none-hint"))
}
