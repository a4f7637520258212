//! The board and its rules.

mod side;
mod variant;

pub use side::Side;
pub use variant::Variant;
