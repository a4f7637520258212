//! The desk, over real HTTP on loopback.

mod frame;
mod pairings;
mod paper;
mod ranking;
mod safety;
mod results;
mod sheets;
mod support;
mod tournaments;
