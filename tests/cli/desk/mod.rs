//! The desk, over real HTTP on loopback.

mod frame;
mod ranking;
mod safety;
mod support;
