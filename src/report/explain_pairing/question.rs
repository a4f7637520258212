//! Explaining a round from the facts that it was paired on.

use serde::Deserialize;

use super::{Explanation, Line};
use crate::error::Result;
use crate::ops::{Question, Snapshot};
use crate::pairing::Drift;
use crate::text::{Message, msg};
use crate::tournament::{EntryId, Round, TournamentId};

/// How many changed boards are named.
const BOARDS_NAMED: usize = 6;

/// Why a player's or a team's round is as it is.
#[derive(Debug, Clone, Deserialize)]
pub struct WhyPaired {
    pub tournament: TournamentId,
    /// The default is the latest.
    pub round: Option<Round>,
    pub player: EntryId,
    pub against: Option<EntryId>,
}

impl Question for WhyPaired {
    type Answer = Explanation;

    fn answer(&self, event: &Snapshot<'_>) -> Result<Explanation> {
        let now = event.view(self.tournament)?;
        let (round, _) = now.find_round(self.round)?;
        // An imported round has no basis, and is explained from the facts as they stand.
        let recalled = event.basis(now.id, round)?.and_then(|basis| basis.recall(&now, round));
        let recalled = recalled.filter(|(_, drift)| *drift != Drift::default());
        let tournament = recalled.as_ref().map_or(&*now, |(then, _)| then);
        let player = tournament.find_rival(self.player)?;
        let against = self.against.map(|other| tournament.find_rival(other)).transpose()?;
        let mut explanation = Explanation::new(tournament, Some(round), player, against)?;
        if let Some((_, drift)) = &recalled {
            explanation.sections[0].lines.extend(changes(drift).map(Line::from));
        }
        Ok(explanation)
    }
}

fn changes(drift: &Drift) -> impl Iterator<Item = Message> {
    let named = drift.boards.iter().take(BOARDS_NAMED);
    let named = named.map(|&(round, board)| msg!("basis-board", round = round, board = board));
    let more = drift.boards.len().saturating_sub(BOARDS_NAMED);
    let boards: Vec<_> =
        named.chain((more > 0).then(|| msg!("basis-more-boards", count = more))).collect();
    let boards = (!boards.is_empty()).then(|| msg!("basis-boards-changed", boards = boards));
    let others = drift.other_facts.then(|| msg!("basis-other-changed"));
    [boards, others, Some(msg!("basis-as-then"))].into_iter().flatten()
}
