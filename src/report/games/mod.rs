//! Checked games and stored sheets.

mod checked;
mod diagnosis;
mod diagram;
mod export;
mod sheets;

pub use checked::{Checked, listing};
pub use diagnosis::{diagnosis, excerpts};
pub use diagram::{caption, diagram, moment};
pub use export::{Selection, export};
pub use sheets::{differences, status_name, statuses};
