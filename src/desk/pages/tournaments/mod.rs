//! Making tournaments, and setting them and the event.

pub mod details;
pub mod finals;
pub mod form;
pub mod new;
pub mod settings;
pub mod timetable;
