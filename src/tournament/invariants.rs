//! What should hold in every tournament, for `doctor`.

use rustc_hash::FxHashSet;

use super::{ByeKind, Competitor, Outcome, Round, System, Tournament};
use crate::error::Severity;
use crate::text::{Message, msg};

/// Something that is wrong with a tournament, or worth a look.
#[derive(Debug, Clone, PartialEq)]
pub struct Finding {
    /// No command brings an error about. An arbiter can cause a warning, by force or a correction.
    pub severity: Severity,
    pub message: Message,
}

impl Tournament {
    pub fn findings(&self) -> Vec<Finding> {
        let errors = self.broken_structure().into_iter().map(|message| (Severity::Error, message));
        let warnings = self.broken_rules().into_iter().map(|message| (Severity::Warning, message));
        errors.chain(warnings).map(|(severity, message)| Finding { severity, message }).collect()
    }

    fn broken_structure(&self) -> Vec<Message> {
        let mut found = Vec::new();
        if let Some(total) = self.total_rounds().filter(|&total| self.latest_round() > Some(total))
        {
            found.push(msg!("doctor-too-many-rounds", paired = self.rounds.len(), total = total));
        }
        for (&(round, entry), kind) in &self.byes {
            if matches!(kind, ByeKind::Pairing | ByeKind::Free) && self.round(round).is_none() {
                found.push(msg!(
                    "doctor-early-bye",
                    name = self.entrant(entry).name,
                    round = round
                ));
            }
        }
        found
    }

    fn broken_rules(&self) -> Vec<Message> {
        let mut found = Vec::new();
        let numbers = self.entries.iter().map(|entry| usize::from(entry.number.0));
        if let Some((missing, _)) = (1..).zip(numbers).find(|(due, number)| due != number) {
            found.push(msg!("doctor-number-gap", number = missing));
        }
        if self.settings.system != System::Swiss {
            return found;
        }
        for (round, board) in self.boards() {
            if board.result.is_none() && Some(round) < self.latest_round() {
                found.push(msg!("doctor-old-game-open", round = round, board = board.number));
            }
        }
        let cards = self.competitor_cards(self.rounds.len());
        for player in Competitor::all(self.competitor_count()) {
            found.extend(self.broken_swiss_rules(player, cards.of(player)));
        }
        found
    }

    fn broken_swiss_rules(&self, player: Competitor, card: &[Outcome]) -> Vec<Message> {
        let name = self.competitor(player).name;
        let (mut found, mut met, mut sides, mut byes) =
            (Vec::new(), FxHashSet::default(), Vec::new(), 0);
        for (index, &outcome) in card.iter().enumerate() {
            let round = Round::from_index(index);
            match outcome {
                Outcome::Game { opponent, side, .. } | Outcome::Pending { opponent, side } => {
                    if !met.insert(opponent) && player < opponent {
                        let other = self.competitor(opponent).name;
                        found.push(msg!(
                            "doctor-rematch",
                            name = name,
                            other = other,
                            round = round
                        ));
                    }
                    // The last round lifts this rule for the leaders and their opponents. Teams have none.
                    let is_bound = Some(round) != self.total_rounds() && !self.is_of_teams();
                    if sides.ends_with(&[side, side]) && is_bound {
                        found.push(msg!("doctor-third-colour", name = name, round = round));
                    }
                    sides.push(side);
                }
                Outcome::Bye(ByeKind::Pairing) => {
                    byes += 1;
                    found.extend(
                        (byes > 1).then(|| msg!("doctor-second-bye", name = name, round = round)),
                    );
                }
                _ => {}
            }
        }
        found
    }
}
