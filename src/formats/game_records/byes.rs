//! The byes of an event that is known from its games.

use rustc_hash::FxHashSet;

use crate::tournament::{ByeKind, EntryId, Round, Score, Tournament};

/// What programs and people write for the opponent of a player who has none.
const NOBODY: [&str; 10] =
    ["bye", "bay", "spielfrei", "volno", "бай", "пропуск", "свободен", "свободна", "бос", "бош"];

pub(super) fn is_bye(name: &str) -> bool {
    NOBODY.contains(&name.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase().as_str())
}

/// Gives byes for a round's games against nobody, by what each player scored. A pairing leaves
/// one player over at most, so several wins are full-point byes.
pub(super) fn give(tournament: &mut Tournament, round: Round, scores: &[(EntryId, Option<Score>)]) {
    let wins = scores.iter().filter(|(_, score)| matches!(score, None | Some(Score::Win))).count();
    for &(player, score) in scores {
        let kind = match score {
            None | Some(Score::Win) if wins == 1 => ByeKind::Pairing,
            None | Some(Score::Win) => ByeKind::Full,
            Some(Score::Draw) => ByeKind::Half,
            Some(Score::Loss) => ByeKind::Zero,
        };
        tournament.byes.insert((round, player), kind);
    }
}

/// Gives a zero-point bye for each round in which a player has neither a game nor a bye.
pub(super) fn give_to_absent(tournament: &mut Tournament) {
    for (index, paired) in tournament.rounds.iter().enumerate() {
        let seated: FxHashSet<_> =
            paired.boards.iter().flat_map(|board| [board.white, board.black]).collect();
        for entry in tournament.entries.iter().filter(|entry| !seated.contains(&entry.id)) {
            tournament.byes.entry((Round::from_index(index), entry.id)).or_insert(ByeKind::Zero);
        }
    }
}
