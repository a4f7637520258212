//! What a name has in common with its transliterations.

use super::fold;

/// Latin spellings of one sound, the longest first. Accents are gone by then, so `š` is `s`.
const SPELLINGS: [(&str, &str); 15] = [
    ("shch", "s"),
    ("dzh", "z"),
    ("dj", "z"),
    ("dz", "z"),
    ("zh", "z"),
    ("sh", "s"),
    ("ch", "c"),
    ("ts", "c"),
    ("kh", "h"),
    ("gh", "g"),
    ("ng", "n"),
    ("q", "k"),
    ("w", "v"),
    ("x", "ks"),
    ("y", "i"),
];

/// The letters from `а` to `я`.
const CYRILLIC: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "z", "z", "i", "i", "k", "l", "m", "n", "o", "p", "r", "s", "t",
    "u", "f", "kh", "c", "c", "s", "s", "", "i", "", "e", "iu", "ia",
];

/// A key as [`fold::key`], but the same in Latin and Cyrillic. It is coarser, so it proves less.
pub fn key(name: &str) -> String {
    let mut words: Vec<String> = fold::folded(name).split(' ').map(word).collect();
    words.sort_unstable();
    words.join(" ")
}

fn word(folded: &str) -> String {
    let mut latin = String::with_capacity(folded.len());
    for letter in folded.chars() {
        match letter {
            'а'..='я' => latin.push_str(CYRILLIC[letter as usize - 'а' as usize]),
            other => latin.push(other),
        }
    }
    let (mut sounds, mut rest) = (String::with_capacity(latin.len()), latin.as_str());
    while let Some(letter) = rest.chars().next() {
        let own = &rest[..letter.len_utf8()];
        let (spelling, sound) = match SPELLINGS.iter().find(|it| rest.starts_with(it.0)) {
            Some(&known) => known,
            // The `j` of `Erjan` is `ж`, and that of `Ajgerim` is `й`.
            None if letter == 'j' && rest[1..].starts_with(['a', 'e', 'i', 'o', 'u', 'y']) => {
                (own, "z")
            }
            None if letter == 'j' => (own, "i"),
            None => (own, own),
        };
        rest = &rest[spelling.len()..];
        if sound == "e" && sounds.ends_with('i') {
            sounds.pop();
        }
        if letter.is_numeric() || !sounds.ends_with(sound) {
            sounds.push_str(sound);
        }
    }
    sounds
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_has_one_key_in_both_alphabets() {
        let spellings: [&[&str]; 6] = [
            &["Жусанбаев Әділ", "Adil Zhusanbayev", "Jusanbaev Adil", "Žusanbaev Ädil"],
            &["Қайыңбек Ұлжан", "Kaiynbek Ulzhan", "Qaiyngbek Uljan"],
            &["Ахметова Әлия", "Akhmetova Aliya", "Ahmetova Alia"],
            &["Ерлан Шәкіров", "Yerlan Shakirov", "Erlan Şakirov"],
            &["Джумабаев Чыңгыз", "Dzhumabaev Chyngyz", "Жумабаев Чингиз"],
            &["Максимова Юлия", "Maximova Yuliya"],
        ];
        for names in spellings {
            assert!(names.iter().all(|name| key(name) == key(names[0])), "{names:?}");
        }
        assert_ne!(key("Асанов Тимур"), key("Asanova Timur"));
        assert_ne!(key("Player 1"), key("Player 11"));
    }
}
