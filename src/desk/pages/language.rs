//! Choosing this browser's language.

use serde::Deserialize;

use crate::desk::gate;
use crate::desk::page::Reply;
use crate::desk::visit::{Form, Visit};
use crate::error::Result;
use crate::text::Language;

#[derive(Deserialize)]
pub struct Choice {
    language: Language,
}

/// The hall reads the site in the language that the chief chose.
pub fn choose(visit: &Visit, Form(Choice { language }): Form<Choice>) -> Result<Reply> {
    if visit.is_chief() {
        visit.desk.site.speak(language);
    }
    Ok(Reply::Remembering(gate::language_cookie(language)))
}
