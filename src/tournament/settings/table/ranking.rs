//! How places, teams and ratings are worked out.

use super::row::Setting;
use super::value::{Form, Value, field, number};
use crate::text::msg;
use crate::tournament::settings::ranking::{
    Affiliation, BoardMerit, EarlyWithdrawal, Measure, RatingFormula, Scorers,
};
use crate::tournament::settings::read_day;
use crate::tournament::{Rating, Settings, System, limits};

pub(super) fn rows() -> Vec<Setting> {
    vec![
        Setting::new(
            "tiebreaks",
            msg!("setting-tiebreaks"),
            msg!("setting-tiebreaks-help"),
            tiebreaks(),
        )
        .only(&[System::Swiss, System::RoundRobin, System::DoubleRoundRobin])
        .usually(msg!("usually-by-system")),
        Setting::new(
            "stand-in-rating",
            msg!("setting-stand-in-rating"),
            msg!("setting-stand-in-rating-help"),
            Value::optional(Form::Text("N"), field!(ranking.stand_in_rating), |text| {
                number(text, 1..=limits::RATING).map(Rating)
            }),
        )
        .only(&[System::Swiss, System::RoundRobin, System::DoubleRoundRobin]),
        Setting::new(
            "early-withdrawal",
            msg!("setting-early-withdrawal"),
            msg!("setting-early-withdrawal-help"),
            Value::choice(field!(ranking.early_withdrawal), EarlyWithdrawal::name),
        )
        .only(&[System::RoundRobin, System::DoubleRoundRobin]),
        Setting::new(
            "two-bronzes",
            msg!("setting-two-bronzes"),
            msg!("setting-two-bronzes-help"),
            Value::yes_no(field!(ranking.two_bronzes)),
        ),
        Setting::new(
            "no-medals",
            msg!("setting-no-medals"),
            msg!("setting-no-medals-help"),
            Value::yes_no(field!(ranking.no_medals)),
        ),
        Setting::new(
            "board-prizes",
            msg!("setting-board-prizes"),
            msg!("setting-board-prizes-help"),
            Value::optional_choice(field!(ranking.board_prizes.by), BoardMerit::name),
        )
        .of_teams(),
        Setting::new(
            "board-games",
            msg!("setting-board-games"),
            msg!("setting-board-games-help"),
            Value::of(Form::Number, field!(ranking.board_prizes.least_games), |text| {
                number(text, 0..=99)
            }),
        )
        .of_teams(),
        Setting::new(
            "several-prizes",
            msg!("setting-several-prizes"),
            msg!("setting-several-prizes-help"),
            Value::yes_no(field!(ranking.several_prizes)),
        ),
        Setting::new(
            "teams",
            msg!("title-teams"),
            msg!("setting-teams-help"),
            Value::optional_choice(field!(ranking.teams.by), Affiliation::name),
        ),
        Setting::new(
            "team-lineup",
            msg!("setting-team-lineup"),
            msg!("setting-team-lineup-help"),
            Value::of(Form::Text("WHO"), field!(ranking.teams.lineup), |text| {
                Scorers::parse(text).ok_or(msg!("value-scorers"))
            }),
        ),
        Setting::new(
            "team-score",
            msg!("setting-team-score"),
            msg!("setting-team-score-help"),
            Value::choice(field!(ranking.teams.score), Measure::name),
        ),
        Setting::new(
            "teammates-apart",
            msg!("setting-teammates-apart"),
            msg!("setting-teammates-apart-help"),
            Value::yes_no(field!(ranking.teammates_apart)),
        )
        .only(&[System::Swiss]),
        Setting::new(
            "rating-formula",
            msg!("setting-rating-formula"),
            msg!("setting-rating-formula-help"),
            Value::choice(field!(ranking.rating_formula), RatingFormula::name),
        ),
        Setting::new(
            "k-factor",
            msg!("setting-k-factor"),
            msg!("setting-k-factor-help"),
            k_factor(),
        ),
        Setting::new(
            "unrated",
            msg!("setting-unrated"),
            msg!("setting-unrated-help"),
            Value::yes_no(field!(ranking.unrated)),
        ),
        Setting::new(
            "date",
            msg!("setting-date"),
            msg!("setting-date-help"),
            Value::optional(Form::Text("DATE"), field!(date), read_day),
        ),
    ]
}

/// The codes are only parted here. The standings know them, and the core has them checked.
fn tiebreaks() -> Value {
    let read = |settings: &Settings| {
        let codes = settings.tiebreak_codes();
        Some(if codes.is_empty() { "none".into() } else { codes.join(",") })
    };
    Value::new(Form::Text("LIST"), read, |settings, text| {
        let codes = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';'));
        settings.ranking.tiebreaks = match text.to_lowercase().as_str() {
            "default" => None,
            "none" => Some(Vec::new()),
            _ => Some(codes.filter(|code| !code.is_empty()).map(String::from).collect()),
        };
        Ok(())
    })
}

fn k_factor() -> Value {
    let read = |settings: &Settings| Some(settings.ranking.k().to_string());
    Value::new(Form::Number, read, |settings, text| {
        number(text, 1..=400).map(|k| settings.ranking.k_factor = Some(k))
    })
}
