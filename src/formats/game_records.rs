//! A tournament from the game records of one event.
