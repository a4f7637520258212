//! What kind of tournament it is, and when it is played.

use super::row::Setting;
use super::value::{Form, Parsed, Value, field, number};
use crate::game::Variant;
use crate::text::{Language, Message, msg, tidy};
use crate::tournament::settings::pairing::Acceleration;
use crate::tournament::settings::timetable;
use crate::tournament::{PointSystem, Points, Round, Rules, Settings, Speed, System, limits};

pub(super) fn rows() -> Vec<Setting> {
    vec![
        Setting::new(
            "system",
            msg!("column-system"),
            msg!("setting-system-help"),
            Value::choice(field!(system), System::name).then(drop_what_the_system_lacks),
        )
        .common()
        .fixed_by_pairing(),
        Setting::new(
            "rounds",
            msg!("column-rounds"),
            msg!("setting-rounds-help"),
            Value::optional(Form::Number, field!(rounds), rounds),
        )
        .common()
        .only(&[System::Swiss])
        .usually(msg!("usually-by-field")),
        Setting::new(
            "rules",
            msg!("setting-rules"),
            msg!("setting-rules-help"),
            Value::choice(field!(rules), Rules::name)
                .then(|settings| settings.adopt(settings.rules)),
        )
        .common(),
        Setting::new("points", msg!("column-points"), msg!("setting-points-help"), point_system()),
        Setting::new(
            "bye-points",
            msg!("setting-bye-points"),
            msg!("setting-bye-points-help"),
            Value::of(Form::Text("POINTS"), field!(points.pairing_bye), points),
        )
        .only(&[System::Swiss])
        .usually(msg!("usually-as-a-win")),
        Setting::new(
            "game",
            msg!("site-game"),
            msg!("setting-game-help"),
            Value::choice(field!(variant), game_name),
        )
        .fixed_by_pairing(),
        Setting::new(
            "speed",
            msg!("column-speed"),
            msg!("setting-speed-help"),
            Value::choice(field!(speed), Speed::name),
        )
        .common()
        .fixed_by_pairing(),
        Setting::new(
            "alphabet",
            msg!("setting-alphabet"),
            msg!("setting-alphabet-help"),
            Value::choice(field!(alphabet), alphabet_name),
        )
        .usually(msg!("usually-of-language")),
        Setting::new(
            "time-control",
            msg!("site-time-control"),
            msg!("setting-time-control-help"),
            time_control(),
        ),
        Setting::new(
            "timetable",
            msg!("setting-timetable"),
            msg!("setting-timetable-help"),
            Value::new(
                Form::Timetable,
                |settings| timetable::write(&settings.timetable),
                |settings, text| {
                    timetable::amend(&mut settings.timetable, text).ok_or(msg!("value-timetable"))
                },
            ),
        ),
    ]
}

fn drop_what_the_system_lacks(settings: &mut Settings) {
    if settings.system != System::Swiss {
        settings.rounds = None;
        settings.pairing.acceleration = Acceleration::None;
    }
    if settings.system != System::Knockout {
        settings.pairing.match_games = 1;
    }
}

/// Too many rounds read well. The tournament refuses them, and says how many it can have.
fn rounds(text: &str) -> Parsed<Round> {
    let many = text.parse().ok().filter(|&rounds| rounds > limits::ROUNDS);
    many.map_or_else(|| number(text, 1..=limits::ROUNDS), Ok).map(Round)
}

pub(super) fn points(text: &str) -> Parsed<Points> {
    let range = Points::ZERO..Points::from_hundredths(10_000);
    Points::parse(text).filter(|points| range.contains(points)).ok_or(msg!("value-points"))
}

/// The points for a win, a draw and a loss.
pub(super) fn win_draw_loss(text: &str) -> Parsed<[Points; 3]> {
    let separator = if text.contains(';') { ';' } else { ',' };
    match text.split(separator).map(points).collect::<Parsed<Vec<_>>>()?[..] {
        [win, draw, loss] if win >= draw && draw >= loss && win > loss => Ok([win, draw, loss]),
        _ => Err(msg!("value-point-system")),
    }
}

fn point_system() -> Value {
    let read = |settings: &Settings| {
        let PointSystem { win, draw, loss, .. } = settings.points;
        Some(format!("{win},{draw},{loss}"))
    };
    Value::new(Form::Text("W,D,L"), read, |settings, text| {
        let [win, draw, loss] = win_draw_loss(text)?;
        settings.points = PointSystem::new(win, draw, loss);
        Ok(())
    })
}

fn time_control() -> Value {
    let read = |settings: &Settings| settings.time_control.clone();
    Value::new(Form::Text("TEXT"), read, |settings, text| {
        settings.time_control = Some(tidy(text)).filter(|line| !line.is_empty());
        Ok(())
    })
}

fn game_name(variant: Variant) -> Message {
    match variant {
        Variant::Toguz => msg!("site-game-toguz"),
        Variant::Bestemshe => msg!("site-game-bestemshe"),
    }
}

fn alphabet_name(language: Language) -> Message {
    match language {
        Language::English => msg!("choice-english"),
        Language::Kazakh => msg!("choice-kazakh"),
        Language::Russian => msg!("choice-russian"),
        Language::Kyrgyz => msg!("choice-kyrgyz"),
        Language::Czech => msg!("choice-czech"),
        Language::Turkish => msg!("choice-turkish"),
    }
}
