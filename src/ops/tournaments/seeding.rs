//! The start list of a final that several groups lead to.

use rustc_hash::FxHashMap;

/// Each seed's group and place in it, from 0: all the winners, then all the runners-up, and so on.
///
/// In a knockout, those of one place are so ordered that group-mates meet as late as they can.
pub(super) fn order(groups: usize, best: usize, is_knockout: bool) -> Vec<(usize, usize)> {
    let size = (groups * best).next_power_of_two();
    let mut seeds = Vec::new();
    // How many of each group could reach each match.
    let mut bound_for: FxHashMap<(usize, Tie), u64> = FxHashMap::default();
    for place in 0..best {
        let first = seeds.len();
        let mut tier: Vec<usize> = (0..groups).collect();
        // Sharing a half weighs less than sharing a quarter, which holds both.
        let cost = |group: usize, at: usize| -> u64 {
            let ties = road_to_the_final(first + at, size).zip((0..size.ilog2()).rev());
            let mates = |tie| bound_for.get(&(group, tie)).copied().unwrap_or(0);
            ties.map(|(tie, early)| mates(tie) << (2 * early)).sum()
        };
        let mut has_improved = is_knockout;
        while std::mem::take(&mut has_improved) {
            for (a, b) in (0..groups).flat_map(|a| (0..a).map(move |b| (a, b))) {
                if cost(tier[a], b) + cost(tier[b], a) < cost(tier[a], a) + cost(tier[b], b) {
                    tier.swap(a, b);
                    has_improved = true;
                }
            }
        }
        for group in tier {
            for tie in road_to_the_final(seeds.len(), size) {
                *bound_for.entry((group, tie)).or_default() += 1;
            }
            seeds.push((group, place));
        }
    }
    seeds
}

/// A match of the bracket: how many are left in its stage, and the best seed that can reach it.
type Tie = (usize, usize);

fn road_to_the_final(mut seed: usize, size: usize) -> impl Iterator<Item = Tie> {
    (0..size.ilog2()).map(move |stage| {
        let left = size >> stage;
        seed = seed.min(left - 1 - seed);
        (left, seed)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_of_one_group_can_meet_only_in_the_final() {
        for groups in 2..=24 {
            let (seeds, size) = (order(groups, 2, true), (2 * groups).next_power_of_two());
            let half = |who| {
                let seed = seeds.iter().position(|&seed| seed == who).unwrap();
                road_to_the_final(seed, size).find(|&(left, _)| left == 4)
            };
            for (group, &winner) in seeds[..groups].iter().enumerate() {
                assert_eq!(winner, (group, 0));
                assert_ne!(half((group, 0)), half((group, 1)), "{groups} groups");
            }
        }
    }
}
