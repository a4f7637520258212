//! Where each tournament stands, and the next command to type.

use super::{Cell, Column, Listing};
use crate::pairing::knockout::Bracket;
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, Round, System, Tournament};

/// How many boards a state names.
const BOARDS_NAMED: usize = 8;

/// What a tournament is waiting for.
enum State {
    Entry,
    CheckIn {
        present: usize,
    },
    Ready(Round),
    Playing(Round, Vec<BoardNumber>),
    /// A knockout match has ended level.
    Level,
    Finished,
}

/// With `several`, each command names its tournament.
pub fn status(tournaments: &[Tournament], several: bool) -> Listing {
    let columns = vec![
        Column::text("tournament", msg!("column-tournament")),
        Column::number("players", msg!("column-players")),
        Column::number("round", msg!("column-round")),
        Column::for_programs("rounds"),
        Column::text("state", msg!("column-state")),
        Column::for_programs("missing_results"),
        Column::text("next", msg!("column-next")),
    ];
    let mut listing = Listing::new(msg!("title-status"), columns);
    for tournament in tournaments {
        let (paired, total) = (tournament.rounds.len(), tournament.total_rounds());
        let progress =
            total.map_or_else(|| paired.to_string(), |total| format!("{paired}/{total}"));
        let state = State::of(tournament);
        let choice =
            if several { format!("-t {} ", quoted(&tournament.name)) } else { String::new() };
        let (code, words) = state.described();
        listing.push(vec![
            tournament.name.as_str().into(),
            tournament.entries.len().into(),
            Cell::from(paired).labelled(progress),
            total.into(),
            Cell::from(code).labelled(words),
            tournament.boards().filter(|(_, board)| board.result.is_none()).count().into(),
            format!("toguz {choice}{}", state.next_command(tournament)).into(),
        ]);
    }
    listing
}

impl State {
    fn of(tournament: &Tournament) -> Self {
        let next = tournament.next_round();
        let all_paired = tournament.total_rounds().is_some_and(|last| next > last);
        for (round, paired) in tournament.paired_rounds() {
            // A postponed game holds nothing up until the end.
            let out = paired
                .boards
                .iter()
                .filter(|board| board.result.is_none() && (all_paired || !board.postponed));
            let out: Vec<_> = out.map(|board| board.number).collect();
            if !out.is_empty() {
                return Self::Playing(round, out);
            }
        }
        let present = tournament.entries.iter().filter(|entry| entry.checked_in).count();
        if tournament.settings.system == System::Knockout
            && Bracket::of(tournament).level_matches().next().is_some()
        {
            Self::Level
        } else if all_paired {
            Self::Finished
        } else if tournament.entries.len() < 2 {
            Self::Entry
        } else if next == Round::FIRST
            && tournament.settings.entry.check_in
            && present < tournament.entries.len()
        {
            Self::CheckIn { present }
        } else {
            Self::Ready(next)
        }
    }

    fn described(&self) -> (&'static str, Message) {
        match self {
            Self::Entry => ("entry", msg!("status-entry")),
            Self::CheckIn { present } => ("check-in", msg!("status-check-in", present = *present)),
            Self::Ready(round) => ("ready", msg!("status-ready", round = *round)),
            Self::Playing(round, out) if out.len() <= BOARDS_NAMED => (
                "playing",
                msg!("status-boards-out", round = *round, count = out.len(), boards = out.clone()),
            ),
            Self::Playing(round, out) => {
                ("playing", msg!("status-many-out", round = *round, count = out.len()))
            }
            Self::Level => ("play-off", msg!("status-level")),
            Self::Finished => ("finished", msg!("status-finished")),
        }
    }

    fn next_command(&self, tournament: &Tournament) -> String {
        match self {
            Self::Entry => "player import FILE".into(),
            Self::CheckIn { present: 0 | 1 } => "player check-in PLAYER".into(),
            Self::CheckIn { .. } | Self::Ready(_) => "pair".into(),
            Self::Playing(round, _) if Some(*round) == tournament.latest_round() => "enter".into(),
            Self::Playing(round, _) => format!("enter --round {round}"),
            Self::Level => "advance PLAYER".into(),
            Self::Finished => "publish site".into(),
        }
    }
}

/// A name as one word of a command. Signs that a shell would act on are dropped: `-t` finds a
/// tournament by the words of its name.
fn quoted(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) {
        return name.to_owned();
    }
    format!("\"{}\"", name.replace(['"', '$', '`', '\\', '!', '%'], " ").trim_start_matches('-'))
}
