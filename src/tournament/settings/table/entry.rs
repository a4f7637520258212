//! How players enter and are numbered.

use super::row::Setting;
use super::value::{Value, field};
use crate::text::msg;
use crate::tournament::System;
use crate::tournament::settings::entry::{ByePoints, LateNumber, Seeding};

pub(super) fn rows() -> Vec<Setting> {
    vec![
        Setting::new(
            "seeding",
            msg!("setting-seeding"),
            msg!("setting-seeding-help"),
            Value::choice(field!(entry.seeding), Seeding::name),
        ),
        Setting::new(
            "late-number",
            msg!("setting-late-number"),
            msg!("setting-late-number-help"),
            Value::choice(field!(entry.late_number), LateNumber::name),
        )
        .only(&[System::Swiss]),
        Setting::new(
            "late-points",
            msg!("setting-late-points"),
            msg!("setting-late-points-help"),
            Value::choice(field!(entry.late_points), ByePoints::name),
        )
        .only(&[System::Swiss]),
        Setting::new(
            "check-in",
            msg!("setting-check-in"),
            msg!("setting-check-in-help"),
            Value::yes_no(field!(entry.check_in)),
        ),
    ]
}
