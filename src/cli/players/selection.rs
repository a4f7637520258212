//! Which people a list shows, and in what order.

use crate::text::{Alphabet, Language, fold};
use crate::tournament::Person;

#[derive(Debug, clap::Args)]
pub struct Selection {
    /// Show only those whose name holds this, in any spelling and order of words
    #[arg(value_name = "NAME")]
    words: Vec<String>,

    /// Put them in the order of the alphabet
    #[arg(long)]
    by_name: bool,
}

impl Selection {
    pub fn of<'a, T>(
        &self,
        all: &'a [T],
        person: fn(&T) -> &Person,
        alphabet: Language,
    ) -> Vec<&'a T> {
        let mut chosen: Vec<&T> = if self.words.is_empty() {
            all.iter().collect()
        } else {
            let names: Vec<_> = all.iter().map(|item| person(item).full_name()).collect();
            let found = fold::all_matches(&self.words.join(" "), names.iter().map(AsRef::as_ref));
            found.into_iter().map(|index| &all[index]).collect()
        };
        if self.by_name {
            let alphabet = Alphabet::of(alphabet);
            chosen.sort_by(|a, b| alphabet.compare(&person(a).name, &person(b).name));
        }
        chosen
    }
}
