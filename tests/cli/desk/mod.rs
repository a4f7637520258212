//! The desk, over real HTTP on loopback.

mod frame;
mod paper;
mod ranking;
mod safety;
mod support;
