//! The records that say what each outcome is worth: `162`, `XXS` and `BB…`.

use super::fault::{Fault, Place, Placed, set_once};
use super::line::{Field, Line};
use crate::text::msg;
use crate::tournament::{PointSystem, Points};

/// Everything that some record can give a value.
#[derive(Debug, Clone, Copy)]
enum Slot {
    WhiteWin,
    BlackWin,
    WhiteDraw,
    BlackDraw,
    WhiteLoss,
    BlackLoss,
    ForfeitWin,
    ForfeitLoss,
    PairingBye,
    FullBye,
    HalfBye,
    ZeroBye,
    UnknownResult,
}

const WIN: &[Slot] = &[Slot::WhiteWin, Slot::BlackWin, Slot::ForfeitWin, Slot::FullBye];
const DRAW: &[Slot] = &[Slot::WhiteDraw, Slot::BlackDraw, Slot::HalfBye];
const LOSS: &[Slot] = &[Slot::WhiteLoss, Slot::BlackLoss];

type Values = [Option<Placed<Points>>; Slot::UnknownResult as usize + 1];

#[derive(Debug, Default)]
pub struct Scoring {
    /// From `162` and `BB…`.
    general: Values,
    /// From `XXS`, which can say more and so has the last word.
    detailed: Values,
}

impl Scoring {
    /// `162`: a letter and its value, several times.
    pub fn read_162(&mut self, line: &Line) -> Result<(), Fault> {
        let mut words = line.words(4);
        while let Some(word) = words.next() {
            let (letter, joined) = word.value.split_at(word.value.ceil_char_boundary(1));
            let slots = match letter.to_ascii_uppercase().as_str() {
                "W" => WIN,
                "D" => DRAW,
                "L" => LOSS,
                "A" | "Z" => &[Slot::ForfeitLoss, Slot::ZeroBye],
                "P" => &[Slot::PairingBye],
                "X" => &[Slot::UnknownResult],
                _ => return Err(unknown(word)),
            };
            let value = if joined.is_empty() { words.next() } else { None };
            self.set_general(slots, value.unwrap_or(word.holding(joined)))?;
        }
        Ok(())
    }

    /// `BBW` and its kin, by their last letter.
    pub fn read_bb(&mut self, letter: u8, line: &Line) -> Result<(), Fault> {
        let slots = match letter {
            b'W' => WIN,
            b'D' => DRAW,
            b'L' => LOSS,
            b'Z' => &[Slot::ZeroBye],
            b'F' => &[Slot::ForfeitLoss],
            b'U' => &[Slot::PairingBye],
            _ => return Ok(()),
        };
        self.set_general(slots, line.value())
    }

    /// `XXS`: items such as `W=3`, of which the later win.
    pub fn read_xxs(&mut self, line: &Line) -> Result<(), Fault> {
        for word in line.words(4) {
            let (code, value) = word.value.split_once('=').ok_or_else(|| unknown(word))?;
            let slots = match code.to_ascii_uppercase().as_str() {
                "W" => WIN,
                "D" => DRAW,
                "WW" => &[Slot::WhiteWin],
                "BW" => &[Slot::BlackWin],
                "WD" => &[Slot::WhiteDraw],
                "BD" => &[Slot::BlackDraw],
                "WL" => &[Slot::WhiteLoss],
                "BL" => &[Slot::BlackLoss],
                "FW" => &[Slot::ForfeitWin],
                "FL" => &[Slot::ForfeitLoss],
                "PAB" => &[Slot::PairingBye],
                "FPB" => &[Slot::FullBye],
                "HPB" => &[Slot::HalfBye],
                "ZPB" => &[Slot::ZeroBye],
                _ => return Err(unknown(word)),
            };
            let points = word.holding(word.holding(value).points()?);
            slots.iter().for_each(|&slot| self.detailed[slot as usize] = Some(points));
        }
        Ok(())
    }

    fn set_general(&mut self, slots: &[Slot], field: Field) -> Result<(), Fault> {
        let points = field.holding(field.points()?);
        slots.iter().try_for_each(|&slot| set_once(&mut self.general[slot as usize], points))
    }

    pub fn system(&self) -> Result<PointSystem, Fault> {
        let usual = PointSystem::default();
        let value = |slot, default| self.given(slot).map_or(default, |given| given.value);
        let either_colour = |white, black, default| match self.given(black).or(self.given(white)) {
            Some(given) if value(white, default) != value(black, default) => {
                Err(given.place.invalid(msg!("trf-points-by-colour")))
            }
            _ => Ok(value(white, default)),
        };
        // `XXS` leaves the pairing bye at 1, whatever it gives for a win.
        let general_win =
            self.general[Slot::WhiteWin as usize].map_or(usual.win, |given| given.value);
        let system = PointSystem {
            win: either_colour(Slot::WhiteWin, Slot::BlackWin, usual.win)?,
            draw: either_colour(Slot::WhiteDraw, Slot::BlackDraw, usual.draw)?,
            loss: either_colour(Slot::WhiteLoss, Slot::BlackLoss, usual.loss)?,
            forfeit_win: value(Slot::ForfeitWin, usual.forfeit_win),
            forfeit_loss: value(Slot::ForfeitLoss, usual.forfeit_loss),
            pairing_bye: value(Slot::PairingBye, general_win),
            full_bye: value(Slot::FullBye, usual.full_bye),
            half_bye: value(Slot::HalfBye, usual.half_bye),
            zero_bye: value(Slot::ZeroBye, usual.zero_bye),
        };
        let is_ordered =
            system.win >= system.draw && system.draw >= system.loss && system.win > system.loss;
        match [Slot::WhiteWin, Slot::WhiteDraw, Slot::WhiteLoss]
            .into_iter()
            .find_map(|slot| self.given(slot))
        {
            Some(given) if !is_ordered => Err(given.place.invalid(msg!("trf-points-out-of-order"))),
            _ => Ok(system),
        }
    }

    /// Where the file gives an unknown result another value than a draw's, if it does.
    pub fn unknown_result_unlike(&self, draw: Points) -> Option<Place> {
        self.given(Slot::UnknownResult).filter(|given| given.value != draw).map(|given| given.place)
    }

    fn given(&self, slot: Slot) -> Option<Placed<Points>> {
        self.detailed[slot as usize].or(self.general[slot as usize])
    }
}

fn unknown(word: Field) -> Fault {
    word.place.invalid(msg!("trf-points-code-unknown", found = word.shown()))
}
