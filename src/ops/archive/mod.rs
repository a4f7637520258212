//! A federation's archive: other events' files taken into this one, and who is who in them.

mod answers;
mod blend;
mod census;
mod copy;
mod import;
mod names;
mod news;
mod parcel;

pub use answers::{KeepApart, Unmerge, is_in_doubt, remember_merge};
pub use import::ImportEvents;
pub use parcel::Parcel;

pub use crate::store::Appearance;
