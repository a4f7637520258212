//! Every file of the corpus survives being written and read again.

use super::*;
use crate::corpus;

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_files_survive_writing() {
    for folder in ["swiss", "swiss-large", "tiebreaks", "real-trf", "team-swiss", "team-tiebreaks"]
    {
        for path in corpus::files(folder, ".trf") {
            assert_survives_writing(&file(&std::fs::read_to_string(path).unwrap()));
        }
    }
}

/// Record `802`, which the reader skips, lists each team's opponent, colour and game points.
#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_matches_are_those_of_the_crosstable() {
    use crate::tournament::{Competitor, Outcome, Points, TeamScore};

    for folder in ["team-swiss", "team-swiss-large", "team-tiebreaks"] {
        for path in corpus::files(folder, ".trf") {
            let text = std::fs::read_to_string(&path).unwrap();
            let TrfFile { tournament, warnings, .. } = file(&text);
            assert!(warnings.is_empty(), "{}: {warnings:?}", path.display());
            let cards = tournament.team_cards(tournament.rounds.len());
            let lines = text.lines().filter(|line| line.starts_with("802"));
            for (team, line) in Competitor::all(tournament.teams.len()).zip(lines) {
                for (round, cell) in line.as_bytes()[28..].chunks(13).enumerate() {
                    let cell = str::from_utf8(cell).unwrap();
                    if let Outcome::Game { opponent, side, .. }
                    | Outcome::Forfeit { opponent, side, .. } = cards.outcomes.of(team)[round]
                    {
                        let read =
                            format!("{:3} {}", opponent.index() + 1, ["w", "b"][side as usize]);
                        assert_eq!(read, cell[..5], "{}", path.display());
                    }
                    let points = Points::parse(cell[6..10].trim()).unwrap_or_default();
                    assert_eq!(
                        cards.points(team, round, TeamScore::Game),
                        points,
                        "{}",
                        path.display()
                    );
                }
            }
        }
    }
}
