//! The desk: toguz in a browser, served from the arbiter's own computer.
//!
//! It holds no rule. [`routes`] lists every address and who may use it; a handler in [`pages`]
//! reads a form into an action or a question, hands it to the open event, and draws the answer.

mod access;
mod confirmation;
mod fields;
mod frame;
mod gate;
mod listen;
mod live_site;
mod page;
mod pages;
mod places;
mod recent;
mod record;
mod refusal;
mod remedy;
mod request;
mod respond;
mod route;
mod routes;
mod state;
#[cfg(test)]
mod tests;
mod view;
mod visit;

use std::path::PathBuf;
use std::sync::Arc;

use self::listen::Doors;
use self::places::Places;
use self::record::Record;
use self::state::Desk;
use crate::error::Result;
use crate::text::Language;

/// How the desk starts.
pub struct Options {
    /// The event file. If there is none, the first page offers to make or open one.
    pub file: PathBuf,
    /// Open the sample event in its place.
    pub sample: bool,
    /// `None` is the usual port, or the next that is free. 0 is any.
    pub port: Option<u16>,
    /// Listen on the local network too.
    pub hall: bool,
    /// That of the site, and of a browser that asks for none of the six.
    pub language: Language,
}

/// Serves until the chief stops it. `announce` is given the chief's address, which is that of
/// another desk if one is running on this file already.
pub fn serve(options: &Options, announce: impl FnOnce(&str) -> Result<()>) -> Result<()> {
    let places = Places::of_this_user();
    let file = if options.sample { places.sample(options.language)? } else { options.file.clone() };
    let record = match Record::claim(&places, &file)? {
        Ok(record) => record,
        Err(running) => return announce(&running),
    };
    let doors = Doors::bind(options.port)?;
    let desk = Arc::new(Desk::new(places, doors.port(), options.language));
    desk.begin(record, file.exists().then_some(&file))?;
    desk.open_hall(options.hall);
    announce(&desk.chiefs_address())?;
    doors.serve(&desk, respond::router(&desk, routes::table()))
}
