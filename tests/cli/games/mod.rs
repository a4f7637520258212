//! Tests of the games commands.
