//! How teams meet.

use super::general::{points, win_draw_loss};
use super::row::Setting;
use super::value::{Form, Parsed, Value, field, number};
use crate::game::Side;
use crate::text::{Message, msg};
use crate::tournament::settings::matches::{ColourPreferences, Reserves};
use crate::tournament::{Settings, System, TeamScore, limits};

pub(super) fn rows() -> Vec<Setting> {
    let boards = Setting::new(
        "boards",
        msg!("setting-boards"),
        msg!("setting-boards-help"),
        Value::optional(Form::Number, field!(matches.boards), board_number),
    );
    let of_teams = [
        Setting::new(
            "match-points",
            msg!("setting-match-points"),
            msg!("setting-match-points-help"),
            match_points(),
        ),
        Setting::new(
            "primary",
            msg!("setting-primary"),
            msg!("setting-primary-help"),
            Value::choice(field!(matches.primary), score_name),
        ),
        Setting::new(
            "board-colours",
            msg!("setting-board-colours"),
            msg!("setting-board-colours-help"),
            board_colours(),
        )
        .usually(msg!("usually-alternating"))
        .fixed_by_pairing(),
        Setting::new(
            "women-boards",
            msg!("setting-women-boards"),
            msg!("setting-women-boards-help"),
            women_boards(),
        ),
        Setting::new(
            "reserves",
            msg!("setting-reserves"),
            msg!("setting-reserves-help"),
            Value::choice(field!(matches.reserves), reserves_name),
        ),
    ];
    let of_a_swiss = [
        Setting::new(
            "colour-preferences",
            msg!("setting-colour-preferences"),
            msg!("setting-colour-preferences-help"),
            Value::choice(field!(matches.colour_preferences), preferences_name),
        ),
        Setting::new(
            "secondary-colours",
            msg!("setting-secondary-colours"),
            msg!("setting-secondary-colours-help"),
            Value::yes_no(field!(matches.secondary_gives_colours)),
        ),
        Setting::new(
            "bye-match-points",
            msg!("setting-bye-match-points"),
            msg!("setting-bye-match-points-help"),
            Value::optional(Form::Text("POINTS"), field!(matches.bye_match_points), points),
        )
        .usually(msg!("usually-as-a-drawn-match")),
        Setting::new(
            "bye-game-points",
            msg!("setting-bye-game-points"),
            msg!("setting-bye-game-points-help"),
            Value::optional(Form::Text("POINTS"), field!(matches.bye_game_points), points),
        )
        .usually(msg!("usually-as-a-drawn-match")),
    ];
    let of_a_swiss = of_a_swiss.map(|setting| setting.only(&[System::Swiss]));
    let others = of_teams.into_iter().chain(of_a_swiss).map(Setting::of_teams);
    [boards.common().fixed_by_pairing()].into_iter().chain(others).collect()
}

fn board_number(text: &str) -> Parsed<u8> {
    number(text.trim(), 1..=limits::MATCH_BOARDS.into())
}

fn match_points() -> Value {
    let read = |settings: &Settings| {
        let [win, draw, loss] = settings.matches.points;
        Some(format!("{win},{draw},{loss}"))
    };
    Value::new(Form::Text("W,D,L"), read, |settings, text| {
        win_draw_loss(text).map(|points| settings.matches.points = points)
    })
}

fn board_colours() -> Value {
    let read = |settings: &Settings| {
        let letter = |&side: &Side| if side == Side::White { 'W' } else { 'B' };
        let letters: String = settings.matches.board_colours.iter().map(letter).collect();
        Some(letters).filter(|letters| !letters.is_empty())
    };
    Value::new(Form::Text("WBBW"), read, |settings, text| {
        let side = |letter: char| match letter.to_ascii_uppercase() {
            'W' => Some(Side::White),
            'B' => Some(Side::Black),
            _ => None,
        };
        let sides: Option<Vec<Side>> = or_nothing(text).chars().map(side).collect();
        let sides = sides.filter(|sides| sides.first() != Some(&Side::Black));
        settings.matches.board_colours = sides.ok_or(msg!("value-board-colours"))?;
        Ok(())
    })
}

fn women_boards() -> Value {
    let read = |settings: &Settings| {
        let numbers: Vec<_> = settings.matches.women_boards.iter().map(u8::to_string).collect();
        Some(numbers.join(",")).filter(|list| !list.is_empty())
    };
    Value::new(Form::Text("LIST"), read, |settings, text| {
        let numbers = or_nothing(text).split([',', ';', ' ']).filter(|part| !part.is_empty());
        let mut boards = numbers.map(board_number).collect::<Parsed<Vec<_>>>()?;
        boards.sort_unstable();
        boards.dedup();
        settings.matches.women_boards = boards;
        Ok(())
    })
}

fn or_nothing(text: &str) -> &str {
    if text.eq_ignore_ascii_case("none") { "" } else { text }
}

fn score_name(score: TeamScore) -> Message {
    match score {
        TeamScore::Match => msg!("setting-match-points"),
        TeamScore::Game => msg!("choice-game-points"),
    }
}

fn reserves_name(reserves: Reserves) -> Message {
    match reserves {
        Reserves::MoveUp => msg!("choice-move-up"),
        Reserves::TakeBoard => msg!("choice-take-board"),
    }
}

fn preferences_name(preferences: ColourPreferences) -> Message {
    match preferences {
        ColourPreferences::TypeA => msg!("choice-preference-type", kind = "A"),
        ColourPreferences::TypeB => msg!("choice-preference-type", kind = "B"),
        ColourPreferences::None => msg!("choice-none"),
    }
}
