//! Tests of the publishing commands.
