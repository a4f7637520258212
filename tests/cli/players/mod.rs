//! Tests of the players commands.
