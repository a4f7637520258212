//! The desk, over real HTTP on loopback.

mod check_in;
mod archive;
mod frame;
mod pairings;
mod paper;
mod people;
mod ranking;
mod results;
mod safety;
mod sheets;
mod support;
mod tournaments;
