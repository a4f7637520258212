//! How rounds are paired.

use super::row::Setting;
use super::value::{Form, Value, field, number};
use crate::game::Side;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::{Acceleration, ColourRule};
use crate::tournament::{BoardNumber, System, limits};

pub(super) fn rows() -> Vec<Setting> {
    vec![
        Setting::new(
            "first-colour",
            msg!("setting-first-colour"),
            msg!("setting-first-colour-help"),
            Value::choice(field!(pairing.first_colour), colour_name),
        )
        .only(&[System::Swiss, System::Knockout])
        .usually(msg!("usually-by-lot"))
        .fixed_by_pairing(),
        Setting::new(
            "colour-rule",
            msg!("setting-colour-rule"),
            msg!("setting-colour-rule-help"),
            Value::choice(field!(pairing.colour_rule), ColourRule::name),
        )
        .only(&[System::Swiss]),
        Setting::new(
            "acceleration",
            msg!("setting-acceleration"),
            msg!("setting-acceleration-help"),
            Value::choice(field!(pairing.acceleration), Acceleration::name),
        )
        .only(&[System::Swiss])
        .fixed_by_pairing(),
        Setting::new(
            "first-board",
            msg!("setting-first-board"),
            msg!("setting-first-board-help"),
            Value::of(Form::Number, field!(pairing.first_board), |text| {
                number(text, 1..=u16::MAX).map(BoardNumber)
            }),
        ),
        Setting::new(
            "swap-before-second-cycle",
            msg!("setting-swap-before-second-cycle"),
            msg!("setting-swap-before-second-cycle-help"),
            Value::yes_no(field!(pairing.swap_before_second_cycle)),
        )
        .only(&[System::DoubleRoundRobin])
        .fixed_by_pairing(),
        Setting::new(
            "match-games",
            msg!("setting-match-games"),
            msg!("setting-match-games-help"),
            Value::of(Form::Number, field!(pairing.match_games), |text| {
                number(text, 1..=limits::ROUNDS)
            }),
        )
        .common()
        .only(&[System::Knockout])
        .fixed_by_pairing(),
    ]
}

fn colour_name(side: Side) -> Message {
    match side {
        Side::White => msg!("column-white"),
        Side::Black => msg!("column-black"),
    }
}
