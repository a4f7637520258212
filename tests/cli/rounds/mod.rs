//! Tests of the rounds commands.
