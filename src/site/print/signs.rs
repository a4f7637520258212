//! What stands on the tables and hangs on the door.

use qrcode::QrCode;
use qrcode::render::svg;
use serde::Serialize;

use super::part::Part;
use crate::error::{Error, Result, View};
use crate::site::facts;
use crate::site::seating::Seating;
use crate::text::{Language, msg, tidy};
use crate::tournament::{Entry, Rating, StartNumber, limits};

#[derive(Serialize)]
struct Card<'t> {
    number: StartNumber,
    name: &'t str,
    title: Option<&'t str>,
    rating: Option<Rating>,
    from: String,
}

/// One for each player who still takes part.
pub fn name_cards<'t>(seating: &Seating<'t>, language: Language) -> Result<Part> {
    let tournament = seating.tournament;
    let card = |entry: &'t Entry| Card {
        number: entry.number,
        name: entry.name(),
        title: entry.person.title.as_deref(),
        rating: entry.rating,
        from: facts::with_country(seating.origin(entry), &entry.person, language),
    };
    let stays = |entry: &&Entry| entry.withdrawn_from.is_none() && entry.disqualified.is_none();
    let cards: Vec<Card<'_>> = tournament.entries.iter().filter(stays).map(card).collect();
    if cards.is_empty() {
        return Err(Error::refused(msg!("site-print-no-players", tournament = &tournament.name))
            .hint(View::Status));
    }
    Ok(Part::new("print/cards.html").with("cards", &cards))
}

/// The site's address, large and as a QR code.
pub fn poster(address: Option<&str>) -> Result<Part> {
    let address = tidy(address.unwrap_or_default());
    let is_address =
        !address.contains(' ') && (1..=limits::LINE).contains(&address.chars().count());
    // A camera offers to open only what it knows for a link.
    let link = if address.contains("://") { address.clone() } else { format!("https://{address}") };
    let Some(code) = QrCode::new(link).ok().filter(|_| is_address) else {
        return Err(Error::invalid(msg!("site-print-no-address"))
            .at("address")
            .hint(msg!("site-print-no-address-hint")));
    };
    let picture = code.render::<svg::Color<'_>>().build();
    let picture = picture.find("<svg").map_or(&*picture, |start| &picture[start..]);
    Ok(Part::new("print/poster.html").with("address", &address).with("code", picture))
}
