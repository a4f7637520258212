//! The event's name, place, dates, officials and logo.

use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Desk, Done, one_line};
use crate::disk;
use crate::error::{Error, Result};
use crate::text::msg;

/// Every printout carries its own copy of the logo.
const MOST_LOGO_MEGABYTES: u64 = 2;

/// What to change. `None` keeps a detail, and blank text removes it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Amendment {
    pub name: Option<String>,
    pub place: Option<String>,
    pub dates: Option<String>,
    pub organiser: Option<String>,
    pub chief_arbiter: Option<String>,
    pub chief_secretary: Option<String>,
    /// A picture's file, or `Some(None)` to remove the logo.
    pub logo: Option<Option<PathBuf>>,
}

pub fn set(desk: &Desk, amendment: &Amendment) -> Result<Done> {
    let logo = amendment.logo.as_ref().map(|file| file.as_deref().map(read_logo).transpose());
    let logo = logo.transpose()?;
    desk.change(|change| {
        let mut details = change.details()?;
        for (detail, typed) in [
            (&mut details.name, &amendment.name),
            (&mut details.place, &amendment.place),
            (&mut details.dates, &amendment.dates),
            (&mut details.organiser, &amendment.organiser),
            (&mut details.chief_arbiter, &amendment.chief_arbiter),
            (&mut details.chief_secretary, &amendment.chief_secretary),
        ] {
            if let Some(typed) = typed {
                *detail = one_line(typed)?;
            }
        }
        details.logo = logo.unwrap_or(details.logo);
        change.save_details(&details)?;
        Ok(Done::new(msg!("log-details-set")))
    })
}

/// The picture as a `data:` address.
fn read_logo(path: &Path) -> Result<String> {
    let bytes = disk::read(path, MOST_LOGO_MEGABYTES)?;
    let kind = picture_kind(&bytes).ok_or_else(|| {
        Error::new(msg!("site-logo-unknown", path = path)).hint(msg!("site-logo-unknown-hint"))
    })?;
    Ok(format!("data:image/{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
}

/// By content, since a picture saved from a chat often has the wrong extension.
fn picture_kind(bytes: &[u8]) -> Option<&'static str> {
    match bytes {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        _ => is_svg(bytes).then_some("svg+xml"),
    }
}

fn is_svg(bytes: &[u8]) -> bool {
    use quick_xml::events::Event;
    let mut reader = quick_xml::Reader::from_reader(bytes);
    loop {
        match reader.read_event() {
            Ok(Event::Start(root) | Event::Empty(root)) => {
                return root.local_name().as_ref() == "svg";
            }
            Ok(Event::Eof) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}
