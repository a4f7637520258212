//! The desk, over real HTTP on loopback.

mod archive;
mod check_in;
mod exchange;
mod frame;
mod pairings;
mod paper;
mod people;
mod ranking;
mod results;
mod safety;
mod sheets;
mod support;
mod teams;
mod tournaments;
