//! One view model for each report, drawn as table, CSV, JSON, HTML or XLSX.
//!
//! A report is a pure function that gives a [`Listing`]. [`crate::render`] draws any listing in any format.

pub mod archive;
mod cell;
pub mod explain_pairing;
pub mod games;
pub mod history;
mod listing;
pub mod players;
pub mod ranking;
pub mod rounds;
pub mod safety;
pub mod status;
pub mod teams;
pub mod tournaments;
pub mod whole_event;

pub use cell::{Cell, Decimal, Target};
pub use listing::{Align, Audience, Column, Listing};
