//! Pairings and the knockout bracket.
