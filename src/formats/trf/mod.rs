//! FIDE's tournament report file.
