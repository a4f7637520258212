//! People, entries and requested byes.
