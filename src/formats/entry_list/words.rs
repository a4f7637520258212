//! Taking a heading or a label apart into words whose meaning is known.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::vocabulary::VOCABULARY;
pub use super::vocabulary::Word;
use crate::text::{fold, tidy};

/// A longer cell is a note, and is not worth folding.
const LONGEST_BYTES: usize = 300;
/// `жаттықтырушы` may go on to `жаттықтырушыларының`.
const LONGEST_ENDING: usize = 8;
/// The endings that make a plural or a case, folded. Those that make a surname are not among them.
const PLAIN_ENDINGS: &str = "а и я е ие ии иа ци си ка ки \
    лар лер дар дер тар тер лари лери s es e i a u y ka ler lar";

/// Each folded form, and whether an ending may follow it.
static FORMS: LazyLock<FxHashMap<String, (Word, bool)>> = LazyLock::new(|| forms().collect());

fn forms() -> impl Iterator<Item = (String, (Word, bool))> {
    VOCABULARY.iter().flat_map(|&(word, forms)| {
        let entry =
            move |form: &str| (folded(form.trim_end_matches('*')), (word, form.ends_with('*')));
        forms.split_whitespace().map(entry)
    })
}

/// One word of a cell.
#[derive(Debug, Clone, Copy)]
pub struct Token {
    pub word: Option<Word>,
    /// It is the word itself or a plain form of it, so it is no surname such as `Тренеров`.
    pub is_plain: bool,
    pub is_figure: bool,
    pub is_in_brackets: bool,
}

/// The words of a cell, in order.
#[derive(Debug, Clone, Default)]
pub struct Words(pub Vec<Token>);

impl Words {
    pub fn of(cell: &str) -> Self {
        if cell.len() > LONGEST_BYTES {
            return Self::default();
        }
        let (pieces, mut tokens) = (pieces(cell), Vec::new());
        let mut pieces = pieces.iter().peekable();
        while let Some((piece, is_in_brackets)) = pieces.next() {
            let is_figure = piece.starts_with(char::is_numeric);
            let token = |word, is_plain| Token {
                word,
                is_plain,
                is_figure,
                is_in_brackets: *is_in_brackets,
            };
            if let Some((word, is_plain)) = look_up(piece) {
                tokens.push(token(Some(word), is_plain));
            } else if let Some(word) = pieces.peek().and_then(|(next, _)| broken(piece, next)) {
                pieces.next();
                tokens.push(token(Some(word), false));
            } else if let Some(words) = run_together(piece) {
                tokens.extend(words.into_iter().map(|word| token(Some(word), false)));
            } else {
                tokens.push(token(None, false));
            }
        }
        Self(tokens)
    }

    pub fn count(&self, word: Word) -> usize {
        self.0.iter().filter(|token| token.word == Some(word)).count()
    }

    pub fn has(&self, word: Word) -> bool {
        self.count(word) > 0
    }

    /// The first of these that the cell has.
    pub fn first_of(&self, words: &[Word]) -> Option<Word> {
        self.0.iter().find_map(|token| token.word.filter(|word| words.contains(word)))
    }

    pub fn has_plain(&self, words: &[Word]) -> bool {
        self.0.iter().any(|it| it.is_plain && it.word.is_some_and(|word| words.contains(&word)))
    }

    /// Whether every word outside brackets is known. `Player A` is somebody, so no filler may end it.
    pub fn is_pure(&self) -> bool {
        let outside = || self.0.iter().filter(|token| !token.is_in_brackets);
        outside().all(|token| token.word.is_some())
            && outside().next_back().is_some_and(|last| last.word != Some(Word::Filler))
    }

    pub fn only(&self, keeps: impl Fn(&Token) -> bool) -> Self {
        Self(self.0.iter().copied().filter(keeps).collect())
    }
}

/// `Č.` is a number and `C` is not, so that one letter keeps its accent.
fn folded(word: &str) -> String {
    if matches!(word, "č" | "Č" | "№") { "#".into() } else { fold::folded(word) }
}

/// The folded words, each with whether it stands in brackets. Initials such as `Ф.И.О.` make one
/// word, and `EloNat` makes two.
fn pieces(cell: &str) -> Vec<(String, bool)> {
    let letters: Vec<char> = tidy(cell).chars().collect();
    let (mut pieces, mut depth, mut was_initial) = (Vec::<(String, bool)>::new(), 0, false);
    let goes_on = |a: &char, b: &char| {
        (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
            || (a.is_numeric() && b.is_numeric())
    };
    for run in letters.chunk_by(goes_on) {
        let is_initial = matches!(run, [letter] if letter.is_alphabetic());
        match (run[0], pieces.last_mut()) {
            ('(' | '[', _) => (depth, was_initial) = (depth + 1, false),
            (')' | ']', _) => (depth, was_initial) = (depth - 1, false),
            (first, _) if !first.is_alphanumeric() && !matches!(first, '№' | '#') => {}
            (letter, Some((last, _))) if is_initial && was_initial => last.push(letter),
            _ => {
                pieces.push((run.iter().collect(), depth > 0));
                was_initial = is_initial;
            }
        }
    }
    pieces.into_iter().map(|(piece, is_in_brackets)| (folded(&piece), is_in_brackets)).collect()
}

/// The meaning of the longest form that begins the word, and whether its ending is a plain one.
fn look_up(word: &str) -> Option<(Word, bool)> {
    if let Some(&(known, _)) = FORMS.get(word) {
        return Some((known, true));
    }
    word.char_indices().rev().take(LONGEST_ENDING).find_map(|(end, _)| {
        let &(known, _) = FORMS.get(&word[..end]).filter(|(_, takes_ending)| *takes_ending)?;
        Some((known, PLAIN_ENDINGS.split(' ').any(|ending| ending == &word[end..])))
    })
}

/// A word that a narrow column has broken in two, as `Рей-тинг`.
fn broken(start: &str, end: &str) -> Option<Word> {
    look_up(end)
        .is_none()
        .then(|| look_up(&format!("{start}{end}")))
        .flatten()
        .map(|(word, _)| word)
}

/// Words with nothing between them, as `dateofbirth` or `ELONAT`.
fn run_together(text: &str) -> Option<Vec<Word>> {
    text.char_indices().skip(2).find_map(|(at, _)| {
        let (&(first, _), rest) = (FORMS.get(&text[..at])?, &text[at..]);
        let last = look_up(rest).filter(|&(_, is_plain)| is_plain && rest.chars().count() > 2);
        let rest = last.map(|(word, _)| vec![word]).or_else(|| run_together(rest))?;
        Some([first].into_iter().chain(rest).collect())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_form_has_two_meanings() {
        let shared: Vec<_> = forms().filter(|(form, (word, _))| FORMS[form].0 != *word).collect();
        assert_eq!(shared, []);
    }
}
