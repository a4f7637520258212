//! Whether a stored sheet bears out its board's result.

use crate::game::{Game, Variant};
use crate::record::{self, DeclaredResult, Record, Severity};
use crate::text::{Coded, Message, coded_enum, msg};
use crate::tournament::{GameResult, Sheet};

coded_enum! {
    /// How a board stands for its sheet, from best to worst.
    pub enum SheetStatus {
        /// It replays as typed, and agrees with the result.
        Verified = "verified",
        /// It does so after a repair that the arbiter accepted.
        Mended = "mended",
        /// It replays, but stops before the result is decided and does not state it.
        Unconfirmed = "unconfirmed",
        Unverified = "unverified",
        Missing = "missing",
    }
}

/// A sheet's text, replayed and held against a result.
#[derive(Debug, Clone)]
pub struct Examined {
    /// The part that replayed.
    pub game: Game,
    /// The first thing that keeps the sheet from being verified.
    pub fault: Option<Message>,
    pub warnings: Vec<Message>,
    /// Neither the board nor the text shows the result.
    stops_short: bool,
}

impl Sheet {
    /// The text that counts: the mended one, if there is one.
    pub fn text(&self) -> &str {
        self.mended.as_deref().unwrap_or(&self.typed)
    }

    /// Spaces do not count, since a browser sends a text's line ends as it likes.
    pub fn is_typed_as(&self, text: &str) -> bool {
        text.split_whitespace().eq(self.typed.split_whitespace())
    }

    pub fn examine(&self, variant: Variant, result: Option<GameResult>) -> (SheetStatus, Examined) {
        let examined = examine(self.text(), variant, result);
        let status = match (&examined.fault, &self.mended) {
            (Some(_), _) => SheetStatus::Unverified,
            (None, Some(_)) => SheetStatus::Mended,
            (None, None) if examined.stops_short => SheetStatus::Unconfirmed,
            (None, None) => SheetStatus::Verified,
        };
        (status, examined)
    }
}

/// The most trustworthy of one board's sheets: the best verified, and then the longest.
pub fn best_sheet<'a>(
    sheets: impl IntoIterator<Item = &'a Sheet>,
    variant: Variant,
    result: Option<GameResult>,
) -> Option<(SheetStatus, Examined)> {
    let examined = sheets.into_iter().map(|sheet| sheet.examine(variant, result));
    examined.min_by_key(|(status, sheet)| (*status, std::cmp::Reverse(sheet.game.moves().len())))
}

/// The one game that a sheet must hold.
pub fn only_game(text: &str, variant: Variant) -> Result<Record<'_>, Message> {
    let mut records = record::read(text, variant);
    match (records.next(), records.next()) {
        (None, _) => Err(msg!("sheet-no-game")),
        (_, Some(second)) => Err(msg!("sheet-several-games", line = second.first_line())),
        (Some(only), None) if only.variant() != variant => {
            Err(msg!("sheet-other-variant", found = only.variant().code(), wanted = variant.code()))
        }
        (Some(only), None) => Ok(only),
    }
}

/// Replays a sheet's text, and holds it against the board's result if there is one yet.
pub fn examine(text: &str, variant: Variant, result: Option<GameResult>) -> Examined {
    let record = match only_game(text, variant) {
        Ok(record) => record,
        Err(fault) => {
            return Examined {
                game: Game::new(variant),
                fault: Some(fault),
                warnings: Vec::new(),
                stops_short: false,
            };
        }
    };
    let replay = record.replay();
    let own =
        replay.problems().iter().map(|problem| (problem.severity(), problem.message().clone()));
    let against = result.and_then(|result| against_result(&record, replay.game(), result));
    let (faults, warnings): (Vec<_>, Vec<_>) =
        own.chain(against).partition(|(severity, _)| *severity == Severity::Error);
    let unchecked = record.is_pits_only().then(|| msg!("check-pits-only"));
    Examined {
        game: replay.game().clone(),
        stops_short: result.is_some()
            && record.result() == DeclaredResult::Unknown
            && !replay.game().position().is_over(),
        fault: faults.into_iter().next().map(|(_, message)| message),
        warnings: warnings.into_iter().map(|(_, message)| message).chain(unchecked).collect(),
    }
}

fn against_result(
    record: &Record<'_>,
    game: &Game,
    result: GameResult,
) -> Option<(Severity, Message)> {
    let (official, written) = (DeclaredResult::from(Some(result)), record.result());
    let fault = |message| Some((Severity::Error, message));
    if record.moves().len() == 0 {
        fault(msg!("sheet-no-moves"))
    } else if !result.is_played() {
        fault(msg!("sheet-of-forfeit"))
    } else if written == official || result.is_ruling() {
        None
    } else if written == DeclaredResult::Unknown || game.position().is_over() {
        record::result_against(official, game.position())
    } else {
        fault(msg!("sheet-other-result", written = written, official = official))
    }
}
