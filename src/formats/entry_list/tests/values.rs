use crate::formats::entry_list::values::{born, rating, sex};
use crate::tournament::{Rating, Sex};

#[test]
fn dates_and_years_in_every_spelling() {
    let dates = [
        "2011-03-27",
        "27.03.2011",
        "27. 3. 2011",
        "27/03/2011",
        "27-3-2011",
        "2011/03/27",
        "27.03.2011 г.",
        "40629",
        "2011-03-27T00:00:00",
        "27.03.2011 0:00",
        "27 Mar 2011",
        "March 27, 2011",
        "27 марта 2011 года",
        "2011 ж. 27 наурыз",
        "27. března 2011",
        "27 Mart 2011",
    ];
    let years = ["2011", "2011.0", "2011 г.р.", "2011г.", "2011 Ж.", "２０１１", "03.07.1905"];
    for (spellings, expected) in [(&dates[..], "2011-03-27"), (&years[..], "2011")] {
        for text in spellings {
            assert_eq!(
                born(text).map(|born| born.unwrap().to_string()),
                Ok(expected.into()),
                "{text}"
            );
        }
    }
    assert_eq!(born("5. července 2011").unwrap(), born("2011-07-05").unwrap());
    assert_eq!(born("—"), Ok(None));
}

#[test]
fn a_doubtful_date_is_not_guessed() {
    for text in ["27.03.11", "11", "11 г.р.", "27 Mar 11"] {
        assert_eq!(born(text).unwrap_err().id, "value-short-year", "{text}");
    }
    for text in [
        "31.02.2011",
        "03/27/2011",
        "03.2011",
        "110327",
        "110327501234",
        "1800",
        "soon",
        "2011-2012",
    ] {
        assert_eq!(born(text).unwrap_err().id, "value-not-date", "{text}");
    }
}

#[test]
fn sexes_in_six_languages() {
    let male = "m; Male; м; МУЖ.; мужской; ер; ұл; эркек; muž; E; ERKEK";
    let female = "f; female; w; Ж; жен.; женский; әйел; қыз; аял; кыз; Ž; žena; K; KADIN; kız";
    for (words, expected) in [(male, Sex::Male), (female, Sex::Female)] {
        for word in words.split(';') {
            assert_eq!(sex(word), Ok(Some(expected)), "{word}");
        }
    }
    assert!(sex("x").is_err());
}

#[test]
fn ratings_and_their_absence() {
    for text in ["1871", "1871.0", "1871,00", "1\u{a0}871", "1,871", "'1871", "1.871E+03"] {
        assert_eq!(rating(text), Ok(Some(Rating(1871))), "{text}");
    }
    let unrated =
        ";0;-;–;—;Unrated;unr.;Б/Р;без рейтинга;нет;жоқ;рейтингсіз;жок;bez ratingu;YOK;REYTİNGSİZ";
    for text in unrated.split(';') {
        assert_eq!(rating(text), Ok(None), "{text}");
    }
    for text in ["-5", "18.5", "10000", "18oo", "#N/A", "NaN"] {
        assert!(rating(text).is_err(), "{text}");
    }
}
