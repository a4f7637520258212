//! The fixed words of the templates.

use std::collections::BTreeMap;
use std::path::Path;

use crate::error::Result;
use crate::render::html::Templates;
use crate::text::{Language, Message, msg};

/// The templates, with their words. A word's name is its message's id without the first part:
/// `site-find-prompt` is `words.find_prompt`.
pub fn templates(folder: Option<&Path>, language: Language) -> Result<Templates> {
    let named = |message: Message| {
        let name = message.id.split('-').skip(1).collect::<Vec<_>>().join("_");
        (name, language.say(&message))
    };
    let mut templates = Templates::load(folder, language)?;
    templates.share("words", &words().into_iter().map(named).collect::<BTreeMap<_, _>>());
    Ok(templates)
}

fn words() -> Vec<Message> {
    vec![
        msg!("site-skip"),
        msg!("site-sections"),
        msg!("site-find"),
        msg!("site-find-prompt"),
        msg!("site-find-nobody"),
        msg!("site-made-with"),
        msg!("site-download"),
        msg!("site-nothing-yet"),
        msg!("site-winners"),
        msg!("site-leaders"),
        msg!("site-about"),
        msg!("site-also-in"),
        msg!("site-place-by-round"),
        msg!("site-moves"),
        msg!("site-kazan"),
        msg!("site-kazans"),
        msg!("site-to-win"),
        msg!("site-tuzdyk"),
        msg!("site-starting-position"),
        msg!("site-previous-move"),
        msg!("site-next-move"),
        msg!("site-last-move"),
        msg!("site-play"),
        msg!("site-flip"),
        msg!("site-as-typed"),
        msg!("site-hall"),
        msg!("site-all-tournaments"),
        msg!("site-several-tournaments"),
        msg!("site-starts-in"),
        msg!("site-close"),
        msg!("site-not-verified"),
        msg!("site-previous-page"),
        msg!("site-next-page"),
        msg!("site-pause"),
        msg!("site-smaller"),
        msg!("site-larger"),
        msg!("site-chief-arbiter"),
        msg!("site-chief-secretary"),
        msg!("site-arbiter"),
        msg!("site-signature"),
        msg!("site-protocol"),
        msg!("site-diploma"),
        msg!("site-awarded-to"),
        msg!("site-organiser"),
        msg!("site-captain"),
        msg!("site-match"),
        msg!("site-match-protocol"),
        msg!("site-lineup"),
        msg!("site-lineup-how"),
        msg!("site-poster"),
        msg!("site-poster-how"),
        msg!("site-pages"),
        msg!("site-anyone"),
        msg!("site-men"),
        msg!("site-women"),
        msg!("site-age"),
        msg!("site-active-only"),
        msg!("site-find-name"),
        msg!("site-find-more"),
        msg!("column-region"),
        msg!("column-sex"),
        msg!("title-rating-history"),
        msg!("ranking-team"),
        msg!("column-name"),
        msg!("column-rating"),
        msg!("column-white"),
        msg!("column-black"),
        msg!("column-round"),
        msg!("column-rounds"),
        msg!("column-board"),
        msg!("column-number"),
        msg!("column-result"),
        msg!("column-tournament"),
        msg!("knockout-third-place"),
    ]
}
