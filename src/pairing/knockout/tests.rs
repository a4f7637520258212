//! Whole knockouts, played through the bracket.
