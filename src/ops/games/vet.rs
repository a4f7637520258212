//! Deciding whether a typed game may be stored for a board.

use serde::Deserialize;

use super::twins::KnownGames;
use crate::error::{Error, Remedy, Result};
use crate::formats::game_records::{examine, only_game};
use crate::game::Side;
use crate::ops::Change;
use crate::record::{MOST_BYTES, Notation, Record, Repairs};
use crate::text::{Message, msg};
use crate::tournament::{Board, Round, Sheet, Tournament};

/// A game as the arbiter hands it in.
#[derive(Debug, Clone, Default, Deserialize)]
pub struct Handed {
    pub typed: String,
    /// The number, from 1, of the proposed repair to accept.
    pub repair: Option<usize>,
    /// Keep the text even if it cannot be verified.
    #[serde(default)]
    pub force: bool,
}

/// Replays a game, holds it against the board's result and stores it. Gives what the arbiter should
/// hear of it. A refusal has the move, the reason and the repairs.
pub fn keep_sheet(
    change: &mut Change<'_>,
    tournament: &Tournament,
    round: Round,
    &Board { number: board, result, .. }: &Board,
    writer: Option<Side>,
    handed: &Handed,
) -> Result<Vec<Message>> {
    if handed.typed.len() > MOST_BYTES {
        return Err(Error::too_large(msg!("sheet-too-long")).at("sheet"));
    }
    let variant = tournament.settings.variant;
    let (mut warnings, mut mended) = (Vec::new(), None);
    if let Some(number) = handed.repair {
        let record = only_game(&handed.typed, variant)?;
        let repairs = record.repairs(&record.replay());
        let repair = number.checked_sub(1).and_then(|index| repairs.proposals().get(index));
        let repair = repair.ok_or_else(|| no_such_repair(number, &repairs))?;
        warnings.push(msg!("sheet-repair-accepted", repair = repair.description().clone()));
        mended = Some(repair.write(&record, Notation::Tgk));
    }
    let sheet = Sheet { round, board, writer, typed: handed.typed.clone(), mended };
    let examined = examine(sheet.text(), variant, result);
    match examined.fault {
        None => warnings.extend(examined.warnings),
        Some(fault) if handed.force => {
            warnings.push(msg!(
                "sheet-kept-unverified",
                round = round,
                board = board,
                fault = fault
            ));
        }
        Some(fault) => return Err(refusal(fault, only_game(sheet.text(), variant).ok())),
    }
    let mut known = KnownGames::of(change, tournament, &change.sheets(tournament.id)?)?;
    warnings.extend(known.add(&sheet, &examined.game));
    change.save_sheet(tournament, &sheet)?;
    Ok(warnings)
}

fn refusal(fault: Message, record: Option<Record<'_>>) -> Error {
    let repairs = record.map(|record| record.repairs(&record.replay())).unwrap_or_default();
    let error =
        Error::invalid(fault).at("sheet").with_details(repairs.numbered().chain(repairs.remarks()));
    let error =
        if repairs.proposals().is_empty() { error } else { error.hint(msg!("sheet-repair-hint")) };
    error.hint(Remedy::insist("sheet[force]", msg!("sheet-force-hint")))
}

fn no_such_repair(number: usize, repairs: &Repairs) -> Error {
    let count = repairs.proposals().len();
    let hint = if count == 0 { msg!("sheet-no-repair-hint") } else { msg!("sheet-repair-hint") };
    Error::not_found(msg!("sheet-no-such-repair", number = number, count = count))
        .with_details(repairs.numbered().chain(repairs.remarks()))
        .hint(hint)
}
