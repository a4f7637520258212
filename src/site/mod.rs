//! What an event shows the world: the site with its hall screen, the printouts, and the workbook.
//!
//! All three are drawn from the listings of [`report`](crate::report), so none can disagree with
//! what a command prints. A [`Site`] draws any one page on demand, and [`publish`] writes them all.

mod address;
mod bracket;
mod columns;
mod event;
mod facts;
mod folder;
mod live;
mod matches;
mod namesakes;
mod overall;
mod pages;
pub mod print;
mod publish;
mod seating;
mod tables;
mod words;
mod workbook;

pub use self::address::{FRONT_PAGE, HALL_PAGE};
pub use self::bracket::BracketView;
pub use self::live::Site;
pub use self::pages::Options;
pub use self::publish::publish;
pub use self::workbook::workbook;
