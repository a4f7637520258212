//! Folding names so that different spellings of one name compare equal.
//!
//! A folded name is only ever compared. What is stored and printed is the name as written.

use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::tidy;

/// Latin letters, and the Cyrillic letters that they are typed in place of.
pub const LATIN_TWINS: &str = "ABCEHIKMOPTXYƏƟacehikopxyəɵ";
pub const CYRILLIC_TWINS: &str = "АВСЕНІКМОРТХУӘӨасеһікорхуәө";

/// The second word of a patronymic such as `Арчабек уулу`, folded.
const SON_OR_DAUGHTER: [&str; 8] = ["уулу", "ули", "кизи", "uulu", "uly", "kyzy", "kizi", "oglu"];

/// The words of a name, folded, in their written order and with one space between them.
pub fn folded(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    let mut word = Vec::new();
    for c in name.chars().chain([' ']) {
        if !parts_words(c) {
            push_bare(c, &mut word);
        } else if !word.is_empty() {
            settle_alphabet(&mut word);
            if !folded.is_empty() {
                folded.push(' ');
            }
            folded.extend(word.drain(..).map(fold_letter));
        }
    }
    folded
}

/// The words of a name, folded, in their written order.
pub fn words(name: &str) -> Vec<String> {
    folded(name).split_whitespace().map(Into::into).collect()
}

/// What all spellings of one name have in common, in any order of words.
pub fn key(name: &str) -> String {
    in_order(folded(name).split(' '))
}

/// The keys that a name would have without its patronymic, whichever word that is.
pub fn keys_without_patronymic(name: &str) -> Vec<String> {
    let folded = folded(name);
    let words: Vec<&str> = folded.split(' ').collect();
    // No real name is longer, and the keys of one would cost the square of its length.
    if words.len() > 6 {
        return Vec::new();
    }
    let two_words = (1..words.len())
        .filter(|&at| SON_OR_DAUGHTER.contains(&words[at]))
        .map(|at| at - 1..at + 1);
    (0..words.len())
        .map(|at| at..at + 1)
        .chain(two_words)
        .filter(|dropped| words.len() - dropped.len() >= 2)
        .map(|dropped| {
            in_order(words[..dropped.start].iter().chain(&words[dropped.end..]).copied())
        })
        .collect()
}

/// The indices of the names that fit a query best: exactly, else by every word, else in part.
pub fn best_matches<'a>(query: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    let fits = fits(query, names);
    let best = fits.iter().map(|&(_, fit)| fit).max();
    fits.into_iter().filter(|&(_, fit)| Some(fit) == best).map(|(index, _)| index).collect()
}

/// The indices of the names that fit a query at all.
pub fn all_matches<'a>(query: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    fits(query, names).into_iter().map(|(index, _)| index).collect()
}

/// The indices of the names that hold a query: as whole words if any does, so that `men` leaves
/// out `Women`, and else in part.
pub fn holders<'a>(query: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    let fits = fits(query, names);
    let least = fits.iter().map(|&(_, fit)| fit.min(Fit::SomeWords)).max();
    fits.into_iter().filter(|&(_, fit)| Some(fit) >= least).map(|(index, _)| index).collect()
}

fn fits<'a>(query: &str, names: impl IntoIterator<Item = &'a str>) -> Vec<(usize, Fit)> {
    let query = tidy(query);
    let mut parts = words(&query);
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    names
        .into_iter()
        .enumerate()
        .filter_map(|(index, name)| Some((index, fit(&query, &parts, name)?)))
        .collect()
}

/// How well a query fits a name, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    PartsOfWords,
    SomeWords,
    AllWords,
    AsWritten,
}

/// Each part, longest first, needs a word of its own: `Иванов Иван` must not find `Иванов Пётр`.
fn fit(query: &str, parts: &[String], name: &str) -> Option<Fit> {
    if name == query {
        return Some(Fit::AsWritten);
    }
    let name = folded(name);
    if !name.contains(parts.first()?) {
        return None;
    }
    let mut unused: Vec<&str> = name.split(' ').collect();
    let mut are_whole = true;
    for part in parts {
        let holders = (0..unused.len()).filter(|&at| unused[at].contains(part));
        let shortest = holders.min_by_key(|&at| unused[at].len())?;
        are_whole &= unused.swap_remove(shortest) == part;
    }
    Some(match (are_whole, unused.is_empty()) {
        (true, true) => Fit::AllWords,
        (true, false) => Fit::SomeWords,
        (false, _) => Fit::PartsOfWords,
    })
}

fn in_order<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let mut words: Vec<&str> = words.collect();
    words.sort_unstable();
    words.join(" ")
}

fn parts_words(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | ',' | '.' | '‐'..='—')
}

/// Adds a letter without its accents, which also makes `е` of `ё` and `и` of `й`.
fn push_bare(c: char, word: &mut Vec<char>) {
    match c {
        '\'' | '’' | '‘' | 'ʼ' | 'ʻ' | '`' | '´' => {}
        // A Russian keyboard spells Мөлдір as Мольдир.
        'ь' | 'Ь' | 'ъ' | 'Ъ' => {}
        'Й' => word.push('И'),
        'й' => word.push('и'),
        '\0'..='\x7f' | 'А'..='я' => word.push(c),
        _ => {
            decompose_compatible(c, |part| word.extend((!is_combining_mark(part)).then_some(part)))
        }
    }
}

/// Spells a word that mixes alphabets in one: Cyrillic, unless only Latin has all its letters.
fn settle_alphabet(word: &mut [char]) {
    let is_cyrillic = |c: &char| ('\u{400}'..'\u{530}').contains(c);
    let is_latin = |c: &char| c.is_ascii_alphabetic() || matches!(c, 'Ə' | 'Ɵ' | 'ə' | 'ɵ');
    if !word.iter().any(is_cyrillic) || !word.iter().any(is_latin) {
        return;
    }
    let can_be_cyrillic = word.iter().copied().filter(is_latin).all(|c| LATIN_TWINS.contains(c));
    let can_be_latin = word.iter().copied().filter(is_cyrillic).all(|c| CYRILLIC_TWINS.contains(c));
    let (from, to) = if can_be_latin && !can_be_cyrillic {
        (CYRILLIC_TWINS, LATIN_TWINS)
    } else {
        (LATIN_TWINS, CYRILLIC_TWINS)
    };
    for c in word {
        *c = from.chars().zip(to.chars()).find(|(from, _)| from == c).map_or(*c, |(_, twin)| twin);
    }
}

/// Lower case, and the letter that a keyboard without this one gives in its place.
fn fold_letter(c: char) -> char {
    let lower = match c {
        '\0'..='\x7f' => return c.to_ascii_lowercase(),
        'а'..='я' => c,
        _ => c.to_lowercase().next().unwrap_or(c),
    };
    match lower {
        'ә' => 'а',
        'ғ' => 'г',
        'қ' => 'к',
        'ң' => 'н',
        'ө' => 'о',
        'ұ' | 'ү' => 'у',
        'һ' => 'х',
        'і' | 'ы' => 'и',
        'ı' => 'i',
        'ł' => 'l',
        'đ' => 'd',
        'ø' => 'o',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_share_a_key() {
        let spellings: [&[&str]; 7] = [
            &["Жусанбаев Әділ", "ЖУСАНБАЕВ Адил", "Адыл Жусанбаев", "Жycaнбaeв, Əдiл"],
            &["Щавелёв Жиһангер", "Щавелев Жихангер", "Щавелëв Жиhангер"],
            &["IŞILDERE İlker", "Işıldere Ilker", "isildere ilker"],
            &["Vřesák-Novák Přemysl", "Premysl Vresak Novak", "Vřesák Nоvák Přemysl"],
            &["Мөлдір", "Мольдир"],
            &["O'Neil Sean", "O’Neil Sean", "Oneil Sean"],
            &["Қайыңбек Ұлжан", "Кайынбек Улжан", "Каи\u{306}ынбек Үлжан"],
        ];
        for names in spellings {
            assert!(names.iter().all(|name| key(name) == key(names[0])), "{names:?}");
        }
        assert_ne!(key("Жусанбаев"), key("Жусанбаева"));
    }

    #[test]
    fn a_patronymic_is_one_word_or_two() {
        for long in ["Орозов Бакыт Арчабекович", "Орозов Бакыт Арчабек уулу"]
        {
            assert!(keys_without_patronymic(long).contains(&key("Бакыт Орозов")), "{long}");
        }
        assert!(keys_without_patronymic("Орозов Бакыт").is_empty());
    }

    #[test]
    fn the_closest_fit_wins() {
        let names = ["Жусанбаев Әділ", "Жусанбаева Әсем", "Иванов Пётр", "Жусанбаев Адил"];
        let find = |query| best_matches(query, names);
        assert_eq!(find("Жусанбаев Адил"), [3]);
        assert_eq!(find("адыл жусанбаев"), [0, 3]);
        assert_eq!(find("жусанбаев"), [0, 3]);
        assert_eq!(find("санбае"), [0, 1, 3]);
        assert_eq!(find("асем жус"), [1]);
        assert!(find("Иванов Иван").is_empty());
        assert!(find(" - ").is_empty());
    }
}
