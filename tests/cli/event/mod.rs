//! Tests of the event commands.
