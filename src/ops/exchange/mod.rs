//! Bringing in tournaments from other programs' files.
