//! Matchings in general graphs.
//!
//! [`Matchings`] stands for every perfect matching of a graph at once. A caller narrows it, one
//! demand after another, until the one that it wants is left. The graphs are dense, so each row of
//! a graph is a bit set, and costs are given for kinds of vertex, not for edges.

mod cheapest;
mod forest;
mod graph;
mod matchings;
mod maximum;
mod nest;
mod set;
#[cfg(test)]
mod tests;

pub use graph::Graph;
pub use matchings::Matchings;
pub use maximum::{Obstacle, maximum_matching};
pub use set::VertexSet;

/// A vertex of a [`Graph`], from 0.
pub type Vertex = usize;

/// What an edge costs. It is never negative.
pub type Cost = i64;

/// A matching, as each vertex's mate.
pub type Mates = Vec<Option<Vertex>>;
