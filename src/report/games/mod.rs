//! Checked games and stored sheets.
