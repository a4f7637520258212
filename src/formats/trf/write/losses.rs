//! What a tournament can hold and TRF cannot say.

use crate::formats::trf::player::{FEDERATION, NAME, TITLE};
use crate::game::Variant;
use crate::text::{Message, msg};
use crate::tournament::settings::pairing::ColourRule;
use crate::tournament::{Entry, Strictness, System, Tournament};

pub fn warnings(tournament: &Tournament) -> Vec<Message> {
    let settings = &tournament.settings;
    let is_swiss = settings.system == System::Swiss;
    let has_wish =
        tournament.separations.iter().any(|separation| separation.strictness == Strictness::Wish);
    let count =
        |test: fn(&Entry) -> bool| tournament.entries.iter().filter(|entry| test(entry)).count();
    let long_names = count(|entry| !NAME.holds(entry.name()));
    let long_codes = count(|entry| {
        let fits = |value: &Option<String>, columns: super::Columns| {
            value.as_deref().is_none_or(|value| columns.holds(value))
        };
        !fits(&entry.person.title, TITLE) || !fits(&entry.person.federation, FEDERATION)
    });
    let disqualified = count(|entry| entry.disqualified.is_some());
    let withdrawn = count(|entry| entry.withdrawn_from.is_some());
    let postponed = tournament.boards().filter(|(_, board)| board.postponed).count();
    let warnings = [
        (settings.system == System::Knockout, msg!("trf-loses-knockout")),
        (settings.variant != Variant::default(), msg!("trf-loses-variant")),
        (
            is_swiss && settings.pairing.colour_rule != ColourRule::Fide,
            msg!("trf-loses-colour-rule"),
        ),
        (is_swiss && has_wish, msg!("trf-loses-wishes")),
        (settings.system.is_round_robin() && withdrawn > 0, msg!("trf-loses-withdrawals")),
        (postponed > 0, msg!("trf-loses-postponed", count = postponed)),
        (disqualified > 0, msg!("trf-loses-disqualified", count = disqualified)),
        (!tournament.decisions.is_empty(), msg!("trf-loses-decisions")),
        (long_names > 0, msg!("trf-loses-long-names", count = long_names, limit = NAME.width())),
        (long_codes > 0, msg!("trf-loses-long-titles", count = long_codes)),
    ];
    warnings.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
}
