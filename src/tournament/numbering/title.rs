//! The order of titles, which separates players of equal rating.

/// Every title from the top, each with its spellings in lower case, without spaces or dots.
///
/// The titles of Kazakhstan and those of FIDE each keep their own order. How the two interleave
/// is toguz's choice.
const TITLES: &[&[&str]] = &[
    &["змс", "есш", "заслуженныймастерспорта", "еңбексіңіргенспортшебері"],
    &["gm", "g", "гроссмейстер"],
    &["мсмк", "хдсш", "мастерспортамеждународногокласса", "халықаралықдәрежедегіспортшебері"],
    &["im", "m"],
    &["wgm", "wg"],
    &["мс", "сш", "mc", "ms", "мастерспорта", "спортшебері", "спортчебери"],
    &["fm", "f"],
    &["wim", "wm"],
    &["кмс", "сшү", "kmc", "kms", "кандидатвмастераспорта", "спортшеберінеүміткер"],
    &["cm", "c"],
    &["wfm", "wf"],
    &["wcm", "wc"],
    &["1", "i", "і"],
    &["2", "ii", "іі"],
    &["3", "iii", "ііі"],
    &["1ю", "iю", "1юн", "iюн"],
    &["2ю", "iiю", "2юн", "iiюн"],
    &["3ю", "iiiю", "3юн", "iiiюн"],
];

/// Words that may follow the number of a rank, as in `1 разряд` and `2-й р.`.
const RANK_WORDS: [&str; 8] = ["разряд", "разр", "р", "дәреже", "спортивный", "ошеский", "й", "ші"];

/// Smaller is higher. No title, and a title that is not known, come after all the rest.
pub fn rank(title: Option<&str>) -> usize {
    let Some(title) = title else { return TITLES.len() };
    let letters: String = title.to_lowercase().chars().filter(|c| c.is_alphanumeric()).collect();
    let without_word =
        RANK_WORDS.iter().fold(&*letters, |rest, word| rest.strip_suffix(word).unwrap_or(rest));
    let find = |spelling: &str| TITLES.iter().position(|spellings| spellings.contains(&spelling));
    find(&letters).or_else(|| find(without_word)).unwrap_or(TITLES.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn titles_rank_from_the_top_however_they_are_spelled() {
        let kazakh = ["ЗМС", "ХДСШ", "м.с.", "СШҮ", "1-й разряд", "II р.", "3", "1 юн.", "б/р"];
        let fide = ["GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "wcm", "coach"];
        for titles in [kazakh, fide] {
            assert!(titles.is_sorted_by(|a, b| rank(Some(a)) < rank(Some(b))), "{titles:?}");
        }
        assert_eq!(rank(Some("б/р")), rank(None));
    }
}
