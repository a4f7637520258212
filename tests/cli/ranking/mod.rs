//! Tests of the ranking commands.
