//! The handlers: one file for each page, with the forms that it sends.

pub mod assets;
pub mod changes;
pub mod hall;
pub mod home;
pub mod language;
pub mod print;
pub mod site;
pub mod start;
