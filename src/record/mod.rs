//! A game as written: read, check, repair, write.
