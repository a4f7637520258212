//! Every round of the reference tournaments, from the file and through the store.

use std::fs;

use rayon::prelude::*;

use super::recorded::{Recorded, pairs};
use crate::support::{Hall, corpus};

fn pair_every_round(folder: &str) {
    corpus::files(folder, ".trf").into_par_iter().for_each(|path| {
        let recorded = Recorded(fs::read_to_string(&path).unwrap());
        for round in 1..=recorded.rounds() {
            let (hall, answer) = (Hall::new(), recorded.answer(round));
            let context = format!("{}, round {round}", path.display());
            hall.write("cut.trf", recorded.before(round));
            assert_eq!(pairs(&hall.ok("trf pair cut.trf").stdout), answer, "{context}");

            hall.ok("import cut.trf");
            hall.ok("pair");
            let number = |value: &serde_json::Value| value.as_u64().unwrap_or(0) as usize;
            let mut stored: Vec<_> = (hall.json("matches").iter())
                .filter(|row| row["bye"].is_null() || row["bye"] == "pairing")
                .map(|row| (number(&row["white_number"]), number(&row["black_number"])))
                .collect();
            stored.sort_unstable();
            assert_eq!(stored, answer, "{context}, through the store");
        }
    });
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_rounds_of_teams_are_paired_as_recorded() {
    pair_every_round("team-swiss");
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_rounds_of_many_teams_are_paired_as_recorded() {
    pair_every_round("team-swiss-large");
}
