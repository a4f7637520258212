//! Tournaments that other engines paired.

use std::path::PathBuf;

use super::*;
use crate::formats::trf;
use crate::tournament::ByeKind;

pub fn tournaments(folder: &str) -> Vec<(PathBuf, Tournament)> {
    let read = |path: PathBuf| (path.clone(), trf::read(&std::fs::read(path).unwrap()).unwrap());
    crate::corpus::files(folder, ".trf").into_iter().map(read).collect()
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn every_round_of_the_corpus_is_paired_as_recorded() {
    for (path, tournament) in ["swiss", "swiss-large"].into_iter().flat_map(tournaments) {
        for (round, paired) in tournament.paired_rounds() {
            let recorded = Pairing {
                pairs: paired.boards.iter().map(|board| (board.white, board.black)).collect(),
                bye: tournament
                    .byes_in(round)
                    .find(|&(_, kind)| kind == ByeKind::Pairing)
                    .map(|(entry, _)| entry),
                breaches: Vec::new(),
            };
            let pairing = pair(&tournament, round, &Request::default()).unwrap();
            assert_eq!(boards(&pairing), boards(&recorded), "{path:?}, round {round}");
        }
    }
}
