//! The oracle's own reading of the players and of the colour rules. It shares no code with the engine's.

use crate::game::Side;
use crate::tournament::settings::pairing::{Acceleration, ColourRule};
use crate::tournament::*;

pub const MILD: i32 = 1;
pub const STRONG: i32 = 2;
pub const ABSOLUTE: i32 = 3;

/// A player's past. A colour is +1 for White and -1 for Black, and a float +1 for down and -1 for up.
pub struct Past {
    pub id: EntryId,
    pub number: u16,
    /// The number that colour rule 5 counts.
    pub ordinal: usize,
    pub score: i32,
    pub colours: Vec<i32>,
    pub met: Vec<EntryId>,
    pub unplayed: usize,
    pub may_have_bye: bool,
    pub is_topscorer: bool,
    /// In the last round and in the one before.
    pub floats: [i32; 2],
}

/// The players of a round, by rank.
pub fn field(tournament: &Tournament, round: Round) -> Vec<Past> {
    let (before, system) = (round.index(), tournament.settings.points);
    let cards = tournament.cards(before + 1);
    let is_paired = |outcome: &Outcome| {
        outcome.pairing().is_some() || *outcome == Outcome::Bye(ByeKind::Pairing)
    };
    let game = |outcome: &Outcome| match *outcome {
        Outcome::Game { opponent, side, .. } | Outcome::Pending { opponent, side } => {
            Some((opponent.index(), side))
        }
        _ => None,
    };
    let points = |outcome: &Outcome| {
        if matches!(outcome, Outcome::Pending { .. }) { system.draw } else { system.of(*outcome) }
    };
    let score = |index: usize, rounds: usize| {
        let earned: Points =
            cards.of(Competitor::from_index(index))[..rounds].iter().map(points).sum();
        (earned + tournament.adjustments_after(rounds)[index]).hundredths()
            + virtual_points(tournament, index, rounds + 1)
    };
    let float = |index: usize, rounds: usize| match game(
        &cards.of(Competitor::from_index(index))[rounds],
    ) {
        Some((opponent, _)) => (score(index, rounds) - score(opponent, rounds)).signum(),
        None => i32::from(points(&cards.of(Competitor::from_index(index))[rounds]) > system.loss),
    };
    let (mut players, mut ordinal) = (Vec::new(), 0);
    for (index, entry) in tournament.entries.iter().enumerate() {
        let (this, card) = cards.of(Competitor::from_index(index)).split_last().unwrap();
        let takes_part = if tournament.round(round).is_some() {
            is_paired(this)
        } else {
            tournament.is_available(entry, round)
        };
        ordinal += usize::from(takes_part || card.iter().any(is_paired));
        let bars_bye = |outcome: &Outcome| {
            matches!(
                outcome,
                Outcome::Bye(ByeKind::Pairing | ByeKind::Full) | Outcome::Forfeit { won: true, .. }
            )
        };
        players.extend(takes_part.then(|| {
            Past {
                id: entry.id,
                number: entry.number.0,
                ordinal,
                score: score(index, before),
                colours: card
                    .iter()
                    .filter_map(game)
                    .map(|(_, side)| if side == Side::White { 1 } else { -1 })
                    .collect(),
                met: card
                    .iter()
                    .filter_map(game)
                    .map(|(opponent, _)| tournament.entries[opponent].id)
                    .collect(),
                unplayed: card.iter().filter(|outcome| game(outcome).is_none()).count(),
                may_have_bye: !card.iter().any(bars_bye),
                is_topscorer: tournament.total_rounds() == Some(round)
                    && 2 * score(index, before) > before as i32 * system.win.hundredths(),
                floats: [1, 2]
                    .map(|ago| before.checked_sub(ago).map_or(0, |rounds| float(index, rounds))),
            }
        }));
    }
    players.sort_by_key(|player| (-player.score, player.number));
    players
}

fn virtual_points(tournament: &Tournament, index: usize, round: usize) -> i32 {
    if !tournament.virtual_points.is_empty() {
        let key = (Round(round as u16), tournament.entries[index].id);
        return tournament.virtual_points.get(&key).map_or(0, |points| points.hundredths());
    }
    let is_starter = |entry: &&Entry| entry.first_round == Round::FIRST;
    let group_a = 2 * tournament.entries.iter().filter(is_starter).count().div_ceil(4);
    let is_in_group_a = tournament.entries[..index].iter().filter(is_starter).count() < group_a
        && tournament.entries[index..].iter().any(|entry| is_starter(&entry));
    let accelerated = usize::from(tournament.total_rounds().unwrap().0).div_ceil(2);
    if tournament.settings.pairing.acceleration != Acceleration::Baku
        || !is_in_group_a
        || round > accelerated
    {
        return 0;
    }
    tournament.settings.points.win.hundredths()
        / if round <= accelerated.div_ceil(2) { 1 } else { 2 }
}

impl Past {
    pub fn difference(&self) -> i32 {
        self.colours.iter().sum()
    }

    /// The colour wanted and how strongly, or two zeros.
    pub fn preference(&self) -> (i32, i32) {
        match (&self.colours[..], self.difference()) {
            ([], _) => (0, 0),
            (_, difference) if difference.abs() >= 2 => (-difference.signum(), ABSOLUTE),
            ([.., a, b], _) if a == b => (-b, ABSOLUTE),
            (_, difference) if difference != 0 => (-difference, STRONG),
            ([.., last], _) => (-last, MILD),
        }
    }
}

/// The higher-ranked player's colour, and the number of the rule that gives it. The Kazakh rule is 6.
pub fn colour(tournament: &Tournament, round: Round, higher: &Past, lower: &Past) -> (i32, u8) {
    let ((wants, strength), (other_wants, other_strength)) =
        (higher.preference(), lower.preference());
    if wants != other_wants {
        return (if wants != 0 { wants } else { -other_wants }, 1);
    }
    if strength != other_strength {
        return (wants * (strength - other_strength).signum(), 2);
    }
    let wider = (higher.difference().abs() - lower.difference().abs()).signum();
    if strength == ABSOLUTE && wider != 0 {
        return (wants * wider, 2);
    }
    if let Some((had, _)) =
        higher.colours.iter().rev().zip(lower.colours.iter().rev()).find(|(a, b)| a != b)
    {
        return (-had, 3);
    }
    if tournament.settings.pairing.colour_rule == ColourRule::SumOfNumbers && round.0 >= 2 {
        let is_even = (higher.number + lower.number).is_multiple_of(2);
        let white =
            if is_even { higher.number.max(lower.number) } else { higher.number.min(lower.number) };
        return (if white == higher.number { 1 } else { -1 }, 6);
    }
    if wants != 0 {
        return (wants, 4);
    }
    let initial = if tournament.settings.pairing.first_colour == Side::White { 1 } else { -1 };
    (if higher.ordinal % 2 == 1 { initial } else { -initial }, 5)
}
