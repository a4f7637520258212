//! What a column can hold, and its headings in six languages.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::text::{Language, Message, coded_enum, fold, msg, tidy};

coded_enum! {
    /// What a column holds.
    pub enum Field {
        Number = "number",
        Name = "name",
        Surname = "surname",
        GivenName = "given-name",
        Rating = "rating",
        Club = "club",
        Region = "region",
        Born = "born",
        Sex = "sex",
        Title = "title",
        Federation = "federation",
        Team = "team",
        Board = "board",
        Coach = "coach",
    }
}

impl Field {
    pub fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::Surname | Self::GivenName)
    }

    pub fn label(self) -> Message {
        match self {
            Self::Number => msg!("field-number"),
            Self::Name => msg!("field-name"),
            Self::Surname => msg!("field-surname"),
            Self::GivenName => msg!("field-given-name"),
            Self::Rating => msg!("field-rating"),
            Self::Club => msg!("field-club"),
            Self::Region => msg!("field-region"),
            Self::Born => msg!("field-born"),
            Self::Sex => msg!("field-sex"),
            Self::Title => msg!("field-title"),
            Self::Federation => msg!("field-federation"),
            Self::Team => msg!("field-team"),
            Self::Board => msg!("field-board"),
            Self::Coach => msg!("field-coach"),
        }
    }
}

/// What a known heading stands over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Heading {
    Of(Field),
    /// Never read, stored or quoted.
    NationalId,
    /// A patronymic or a coach, for which toguz has no use.
    Unused,
}

const LANGUAGES: [Language; 6] = [
    Language::English,
    Language::Kazakh,
    Language::Russian,
    Language::Kyrgyz,
    Language::Czech,
    Language::Turkish,
];

/// The spellings in each of the [`LANGUAGES`], with semicolons between them.
#[rustfmt::skip]
const SPELLINGS: [(Heading, [&str; 6]); 14] = [
    (Heading::Of(Field::Number), [
        "No; #; Number; Nr", "Р/с; Р/с №; № р/с", "№; № п/п; п/п; №№", "К/№",
        "Č; Poř; Pořadí; Číslo", "Sıra; Sıra No",
    ]),
    (Heading::Of(Field::Name), [
        "Name; Full name; Player; Player name; Participant",
        "Аты-жөні; Т.А.Ә.; Тегі, аты; Тегі аты; Тегі, аты, әкесінің аты; Ойыншы; Қатысушы; Қатысушының аты-жөні",
        "ФИО; Ф.И.; Фамилия, имя; Фамилия Имя; Фамилия и имя; Фамилия, имя, отчество; Фамилия Имя Отчество; \
         ФИО участника; Участник; Игрок; Спортсмен",
        "Аты-жөнү; Оюнчу; Катышуучу",
        "Příjmení a jméno; Jméno a příjmení; Příjmení, jméno; Hráč",
        "Soyadı Adı; Adı Soyadı; Ad Soyad; Sporcu; Oyuncu",
    ]),
    (Heading::Of(Field::Surname), [
        "Surname; Last name; Family name", "Тегі", "Фамилия", "Фамилиясы", "Příjmení", "Soyadı; Soyad",
    ]),
    (Heading::Of(Field::GivenName), [
        "Given name; First name", "Аты; Есімі", "Имя", "Ысымы", "Jméno; Křestní jméno", "Adı; Ad",
    ]),
    (Heading::Of(Field::Rating), [
        "Rating; Rtg; Elo", "Рейтингі", "Рейтинг; Рейт; Эло", "Рейтинги", "", "Reyting",
    ]),
    (Heading::Of(Field::Club), [
        "Club; Team; School", "Командасы; Мектеп", "Клуб; Команда; Школа; Организация", "",
        "Klub; Oddíl; Tým; Škola", "Kulüp; Kulübü; Takım; Okul",
    ]),
    (Heading::Of(Field::Region), [
        "Region; City", "Облыс; Өңір; Қала", "Регион; Область; Город", "Облус; Шаар", "Kraj; Město",
        "İl; İlçe; Şehir",
    ]),
    (Heading::Of(Field::Born), [
        "Born; Date of birth; DOB; Birth year; Birth date; Year of birth", "Туған күні; Туған жылы",
        "Дата рождения; Год рождения; Дата рожд; Год рожд; Д.р.; Г.р.", "Туулган күнү; Туулган жылы",
        "Datum narození; Rok narození; Ročník; Nar; Narození", "Doğum tarihi; Doğum yılı",
    ]),
    (Heading::Of(Field::Sex), ["Sex; Gender", "Жынысы", "Пол", "", "Pohlaví", "Cinsiyet; Cinsiyeti"]),
    (Heading::Of(Field::Title), [
        "Title", "Атағы; Атақ; Дәрежесі; Разряды", "Звание; Разряд", "Наамы; Наам", "Titul", "Unvan; Ünvan",
    ]),
    (Heading::Of(Field::Federation), [
        "Federation; Fed; Country", "Ел", "Федерация; Страна", "Өлкө", "Federace; Země", "Federasyon; Ülke",
    ]),
    (Heading::Unused, [
        "Patronymic; Middle name", "Әкесінің аты", "Отчество", "Атасынын аты", "Jméno po otci", "Baba adı",
    ]),
    (Heading::Unused, ["Coach", "Жаттықтырушы; Бапкер", "Тренер", "Машыктыруучу", "Trenér", "Antrenör"]),
    (Heading::NationalId, [
        "National ID; Passport; IIN", "ЖСН", "ИИН; ПИН; Паспорт", "ЖИН", "Rodné číslo; RČ",
        "T.C. Kimlik No; TCKN",
    ]),
];

/// A shorter heading that has lost its accents could be another word altogether.
const SHORTEST_FOLDED: usize = 5;
/// A longer cell is a title or a note, and is not worth folding.
const LONGEST_BYTES: usize = 160;

static KNOWN: LazyLock<FxHashMap<String, (Heading, Language)>> = LazyLock::new(|| {
    let mut known = FxHashMap::default();
    for (heading, by_language) in SPELLINGS {
        for (language, spellings) in LANGUAGES.into_iter().zip(by_language) {
            for key in spellings.split_terminator(';').map(key) {
                known.extend(folded_key(&key).map(|folded| (folded, (heading, language))));
                known.insert(key, (heading, language));
            }
        }
    }
    known
});

/// What a cell means as a heading, and in which language.
pub fn recognise(cell: &str) -> Option<(Heading, Language)> {
    if cell.len() > LONGEST_BYTES || cell.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let key = key(cell);
    KNOWN.get(&key).or_else(|| KNOWN.get(&folded_key(&key)?)).copied()
}

/// A heading without what does not matter: case, dots, colons, hyphens, spaces, and the dot on an i.
pub fn key(cell: &str) -> String {
    let matters =
        |c: &char| !matches!(c, ' ' | '.' | ':' | '-' | '‐'..='—' | '_' | '*' | '\u{307}');
    let lower = tidy(cell).to_lowercase();
    lower.chars().filter(matters).map(|c| if c == 'ı' { 'i' } else { c }).collect()
}

fn folded_key(key: &str) -> Option<String> {
    (key.chars().count() >= SHORTEST_FOLDED && !key.contains(',')).then(|| fold::folded(key))
}
