//! The desk, over real HTTP on loopback.

mod frame;
mod pairings;
mod paper;
mod ranking;
mod results;
mod safety;
mod sheets;
mod support;
mod tournaments;
