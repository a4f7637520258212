//! Languages, decoding bytes, and the order and folding of names.

mod alphabet;
#[cfg(test)]
mod catalogue;
mod coded;
mod encoding;
pub mod fold;
mod language;
mod local;
mod message;
pub mod sound;
mod tidy;

pub use alphabet::Alphabet;
pub use coded::Coded;
pub(crate) use coded::coded_enum;
pub use encoding::{Encoding, decode};
pub use language::Language;
pub(crate) use message::msg;
pub use message::{Arg, Message};
pub use tidy::{printable, tidy};
