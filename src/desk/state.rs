//! What all requests share.

use std::hash::BuildHasher;
use std::net::IpAddr;
use std::path::Path;
use std::sync::{Arc, Mutex};

use rustc_hash::FxBuildHasher;
use tokio::sync::watch;

use super::access::{Assistant, Key};
use super::confirmation::Confirmation;
use super::fields::Upload;
use super::live_site::LiveSite;
use super::places::Places;
use super::recent::{Recent, locked};
use super::record::Record;
use super::view::Views;
use crate::error::{Error, Kind, Result};
use crate::ops::OpenEvent;
use crate::text::{Language, msg};

const FORMS_REMEMBERED: usize = 1000;
const UPLOADED_BYTES_KEPT: usize = 48 << 20;

/// One running desk.
pub struct Desk {
    pub places: Places,
    pub port: u16,
    pub chiefs_key: Key,
    pub views: Views,
    pub site: LiveSite,
    pub confirmations: Recent<Confirmation>,
    pub uploads: Recent<Upload>,
    /// Where each form that changed the event led, so that sending it again only leads there again.
    pub answered: Recent<String>,
    /// Forms take turns, so that the second of a double click finds the first one's answer.
    pub turn: tokio::sync::Mutex<()>,
    pub edition: watch::Sender<Edition>,
    pub hall: watch::Sender<Hall>,
    pub is_stopping: watch::Sender<bool>,
    /// Tells this run of the desk from an earlier one.
    pub run: u32,
    seat: Mutex<Seat>,
}

/// The event that is open.
#[derive(Default)]
struct Seat {
    event: Option<Arc<OpenEvent>>,
    record: Option<Record>,
    /// Empty while no event is open.
    identity: String,
}

/// One state of one event. Pages are drawn again when it changes.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Edition {
    pub event: String,
    /// `None` while the file cannot be read.
    pub revision: Option<i64>,
}

/// Whether phones can reach the desk, and at which of this computer's addresses.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hall {
    pub is_open: bool,
    pub addresses: Vec<IpAddr>,
}

impl Desk {
    pub fn new(places: Places, port: u16, language: Language) -> Self {
        Self {
            places,
            port,
            chiefs_key: Key::random(),
            views: Views::default(),
            site: LiveSite::new(language),
            confirmations: Recent::new(FORMS_REMEMBERED),
            uploads: Recent::new(UPLOADED_BYTES_KEPT),
            answered: Recent::new(FORMS_REMEMBERED),
            turn: tokio::sync::Mutex::default(),
            edition: watch::Sender::default(),
            hall: watch::Sender::default(),
            is_stopping: watch::Sender::default(),
            run: fastrand::u32(..),
            seat: Mutex::default(),
        }
    }

    pub fn chiefs_address(&self) -> String {
        format!("http://127.0.0.1:{}/?key={}", self.port, self.chiefs_key.as_str())
    }

    pub fn open_hall(&self, is_open: bool) {
        self.hall.send_modify(|hall| hall.is_open = is_open);
    }

    /// Takes up an event file, or none, in place of the one that was open.
    pub fn begin(&self, mut record: Record, file: Option<&Path>) -> Result<()> {
        let mut seat = Seat::default();
        record.kept.address = Some(self.chiefs_address());
        record.save()?;
        seat.record = Some(record);
        if let Some(file) = file {
            seat.open(file)?;
            self.places.note_opened(file);
        }
        *locked(&self.seat) = seat;
        self.look_for_changes();
        Ok(())
    }

    /// Changes to another event file. Gives the address of another desk, if one has it open.
    pub fn switch_to(&self, file: &Path) -> Result<Option<String>> {
        let is_open =
            |event: Arc<OpenEvent>| event.path().canonicalize().ok() == file.canonicalize().ok();
        if self.opened().is_some_and(is_open) {
            return Ok(None);
        }
        match Record::claim(&self.places, file)? {
            Ok(record) => self.begin(record, Some(file)).map(|()| None),
            Err(address) => Ok(Some(address).filter(|address| *address != self.chiefs_address())),
        }
    }

    /// The event, whether or not its file can be read just now.
    pub fn opened(&self) -> Option<Arc<OpenEvent>> {
        locked(&self.seat).event.clone()
    }

    pub fn event(&self) -> Result<Arc<OpenEvent>> {
        self.opened().ok_or_else(|| Error::not_found(msg!("desk-no-event")))
    }

    /// Tells the open pages if the event has changed, whoever changed it. A file that has taken
    /// the place of the open one is opened in its turn.
    pub fn look_for_changes(&self) -> Edition {
        let revision = self.opened().and_then(|event| match event.revision() {
            Err(error) if error.kind() == Kind::Gone => locked(&self.seat).reopen(&event),
            outcome => outcome.ok(),
        });
        let edition = Edition { event: locked(&self.seat).identity.clone(), revision };
        self.edition.send_if_modified(|known| std::mem::replace(known, edition.clone()) != edition);
        edition
    }

    /// After a restore, which may have put another event in this one's place.
    pub fn take_up_again(&self, event: &Arc<OpenEvent>) {
        locked(&self.seat).reopen(event);
    }

    pub fn assistants(&self) -> Vec<Assistant> {
        locked(&self.seat).record.iter().flat_map(|record| record.kept.assistants.clone()).collect()
    }

    pub fn change_assistants(&self, edit: impl FnOnce(&mut Vec<Assistant>)) -> Result<()> {
        locked(&self.seat).record.as_mut().map_or(Ok(()), |record| {
            edit(&mut record.kept.assistants);
            record.save()
        })
    }
}

impl Seat {
    fn open(&mut self, file: &Path) -> Result<()> {
        let event = OpenEvent::open(file)?;
        self.identity = format!("{:x}", FxBuildHasher.hash_one(event.origin()?));
        self.event = Some(Arc::new(event));
        match &mut self.record {
            Some(record) if record.kept.event != self.identity => {
                record.kept.assistants.clear();
                record.kept.event.clone_from(&self.identity);
                record.save()
            }
            _ => Ok(()),
        }
    }

    fn reopen(&mut self, lost: &Arc<OpenEvent>) -> Option<i64> {
        if self.event.as_ref().is_some_and(|event| Arc::ptr_eq(event, lost)) {
            self.open(lost.path()).ok()?;
        }
        self.event.as_ref()?.revision().ok()
    }
}

impl std::fmt::Display for Edition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.event, self.revision.unwrap_or(-1))
    }
}
