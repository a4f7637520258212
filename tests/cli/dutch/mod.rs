//! Tests of the dutch commands.
