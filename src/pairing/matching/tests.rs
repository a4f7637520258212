//! [`Matchings`] against a plain list of every perfect matching.

use fastrand::Rng;

use super::*;

/// A matching, as each vertex's mate.
type Listed = Vec<Vertex>;

fn list_matchings(graph: &Graph, mates: &mut Mates, found: &mut Vec<Listed>) {
    let Some(vertex) = mates.iter().position(Option::is_none) else {
        return found.push(mates.iter().flatten().copied().collect());
    };
    for mate in graph.neighbours(vertex).iter() {
        if mates[mate].is_none() {
            (mates[vertex], mates[mate]) = (Some(mate), Some(vertex));
            list_matchings(graph, mates, found);
            (mates[vertex], mates[mate]) = (None, None);
        }
    }
}

fn random_graph(rng: &mut Rng, order: usize) -> Graph {
    let (mut graph, density) = (Graph::complete(order), rng.u8(20..75));
    for (a, b) in (0..order).flat_map(|a| (0..a).map(move |b| (a, b))) {
        if rng.u8(..100) >= density {
            graph.remove_edge(a, b);
        }
    }
    graph
}

fn keep_least<Key: Ord>(listed: &mut Vec<Listed>, key: impl Fn(&Listed) -> Key) {
    let least = listed.iter().map(&key).min();
    listed.retain(|matching| Some(key(matching)) == least);
}

/// Makes one random demand of both.
fn narrow(rng: &mut Rng, matchings: &mut Matchings, listed: &mut Vec<Listed>) {
    let order = matchings.graph().order();
    let unsettled: Vec<Vertex> = matchings.unsettled().iter().collect();
    let Some(vertex) = rng.choice(unsettled) else { return };
    match rng.u8(..7) {
        0 => {
            matchings.settle_with_first(vertex);
            keep_least(listed, |matching| matching[vertex]);
        }
        1 => {
            let wanted = VertexSet::of(order, (0..order).filter(|_| rng.bool()));
            let is_granted = matchings.prefer(vertex, &wanted);
            keep_least(listed, |matching| !wanted.contains(matching[vertex]));
            assert_eq!(is_granted, wanted.contains(listed[0][vertex]));
        }
        2 => {
            let keys: Vec<Cost> = (0..order).map(|_| rng.i64(0..40)).collect();
            matchings.keep_cheapest_by_scaling(
                3,
                |vertex, coarseness| keys[vertex] >> coarseness,
                Cost::min,
            );
            keep_least(listed, |matching| {
                (0..order).map(|v| keys[v].min(keys[matching[v]])).sum::<Cost>()
            });
        }
        _ => {
            // Edges that are free within a kind make odd cycles matter.
            let (kinds, dearest) = (rng.usize(2..=order), rng.i64(1..4));
            let keys: Vec<usize> = (0..order).map(|_| rng.usize(..kinds)).collect();
            let costs: Vec<Cost> = (0..kinds * kinds).map(|_| rng.i64(0..=dearest)).collect();
            let cost =
                |a: usize, b: usize| if a == b { 0 } else { costs[a.min(b) * kinds + a.max(b)] };
            matchings.keep_cheapest(|vertex| keys[vertex], cost);
            keep_least(listed, |matching| {
                (0..order).map(|v| cost(keys[v], keys[matching[v]])).sum::<Cost>()
            });
        }
    }
}

#[test]
fn narrowing_keeps_exactly_the_matchings_that_a_list_keeps() {
    for seed in 0..1500 {
        let mut rng = Rng::with_seed(seed);
        let order = 2 * rng.usize(1..=6);
        let graph = random_graph(&mut rng, order);
        let mut listed = Vec::new();
        list_matchings(&graph, &mut vec![None; order], &mut listed);
        let Some(mut matchings) = Matchings::of(graph.clone()) else {
            let obstacle = Obstacle::of(&graph);
            assert!(listed.is_empty(), "seed {seed}");
            assert!(obstacle.odd_groups.len() > obstacle.shared_neighbours.len(), "seed {seed}");
            continue;
        };
        for _ in 0..6 {
            narrow(&mut rng, &mut matchings, &mut listed);
            assert!(
                listed.contains(&(0..order).map(|vertex| matchings.mate(vertex)).collect()),
                "seed {seed}"
            );
            for vertex in 0..order {
                let expected = VertexSet::of(order, listed.iter().map(|matching| matching[vertex]));
                assert_eq!(matchings.clone().possible_mates(vertex), expected, "seed {seed}");
            }
        }
    }
}

#[test]
fn a_subgraph_keeps_its_edges_across_word_boundaries() {
    let mut rng = Rng::with_seed(1);
    let graph = random_graph(&mut rng, 300);
    let kept: Vec<Vertex> = [3, 9, 63, 64].into_iter().chain(70..290).collect();
    let subgraph = graph.subgraph(&kept, 2);
    for (a, b) in (0..kept.len() + 2).flat_map(|a| (0..kept.len() + 2).map(move |b| (a, b))) {
        let expected = kept.get(a).zip(kept.get(b)).map_or(a != b, |(&a, &b)| graph.has_edge(a, b));
        assert_eq!(subgraph.has_edge(a, b), expected, "{a} {b}");
    }
}
