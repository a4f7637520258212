//! Tests that run the real binary.

mod archive;
mod desk;
mod docs;
mod dutch;
mod event;
mod exchange;
mod games;
mod layers;
mod players;
mod publishing;
mod ranking;
mod rounds;
mod support;
mod teams;
mod weekend;
