//! Tests of the exchange commands.
