//! Deciding whether a typed game may be stored for a board.

use crate::error::{Error, Result};
use crate::formats::game_records::{examine, only_game};
use crate::game::Variant;
use crate::record::{Notation, Record, Repairs};
use crate::text::{Message, msg};
use crate::tournament::{BoardNumber, GameResult, Round, Sheet};

/// A game as the arbiter hands it in.
#[derive(Debug, Clone, Default)]
pub struct Handed {
    pub typed: String,
    /// The number, from 1, of the proposed repair to accept.
    pub repair: Option<usize>,
    /// Keep the text even if it cannot be verified.
    pub force: bool,
}

/// A sheet that may be stored, and what the arbiter should hear of it.
#[derive(Debug, Clone)]
pub struct Vetted {
    pub sheet: Sheet,
    pub warnings: Vec<Message>,
}

/// Replays a game and holds it against the result. A refusal has the move, the reason and the repairs.
pub fn vet_sheet(
    handed: &Handed,
    variant: Variant,
    round: Round,
    board: BoardNumber,
    result: Option<GameResult>,
) -> Result<Vetted> {
    let (mut warnings, mut mended) = (Vec::new(), None);
    if let Some(number) = handed.repair {
        let record = only_game(&handed.typed, variant)?;
        let repairs = record.repairs(&record.replay());
        let repair = number.checked_sub(1).and_then(|index| repairs.proposals().get(index));
        let repair = repair.ok_or_else(|| no_such_repair(number, &repairs))?;
        warnings.push(msg!("sheet-repair-accepted", repair = repair.description().clone()));
        mended = Some(repair.write(&record, Notation::Tgk));
    }
    let sheet = Sheet { round, board, writer: None, typed: handed.typed.clone(), mended };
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
    Ok(Vetted { sheet, warnings })
}

fn refusal(fault: Message, record: Option<Record<'_>>) -> Error {
    let repairs = record.map(|record| record.repairs(&record.replay())).unwrap_or_default();
    let error = Error::new(fault).with_details(repairs.numbered().chain(repairs.remarks()));
    let error =
        if repairs.proposals().is_empty() { error } else { error.hint(msg!("sheet-repair-hint")) };
    error.hint(msg!("sheet-force-hint"))
}

fn no_such_repair(number: usize, repairs: &Repairs) -> Error {
    let count = repairs.proposals().len();
    let hint = if count == 0 { msg!("sheet-no-repair-hint") } else { msg!("sheet-repair-hint") };
    Error::new(msg!("sheet-no-such-repair", number = number, count = count))
        .with_details(repairs.numbered().chain(repairs.remarks()))
        .hint(hint)
}
