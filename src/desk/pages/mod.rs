//! The handlers: one file for each page, with the forms that it sends.

pub mod archive;
pub mod assets;
pub mod awards;
pub mod changes;
pub mod closing;
pub mod exchange;
pub mod hall;
pub mod home;
pub mod language;
pub mod log;
pub mod pairings;
pub mod people;
pub mod print;
pub mod ratings;
pub mod results;
pub mod safety;
pub mod site;
pub mod standings;
pub mod start;
pub mod teams;
pub mod tournaments;
