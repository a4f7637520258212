//! Folding names so that different spellings of one name compare equal.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The words of a name, folded, in their written order.
pub fn words(name: &str) -> Vec<String> {
    name.split(|c: char| c.is_whitespace() || matches!(c, '-' | ',' | '.'))
        .map(|word| word.nfd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase))
        .map(String::from_iter)
        .filter(|word| !word.is_empty())
        .collect()
}

/// The indices of the names that fit a query best: exactly, else by every word, else in part.
pub fn best_matches<'a>(query: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    let wanted = words(query);
    let fit = |name: &str| {
        let have = words(name);
        let holds_each = wanted.iter().all(|part| have.iter().any(|word| word.contains(part)));
        (!wanted.is_empty() && holds_each).then(|| (name == query, have == wanted))
    };
    let fits: Vec<_> = names.into_iter().map(fit).collect();
    let best = fits.iter().copied().max().flatten();
    (0..fits.len()).filter(|&index| best.is_some() && fits[index] == best).collect()
}
