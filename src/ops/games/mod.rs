//! Score sheets of stored games.
