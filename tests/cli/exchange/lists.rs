//! The layouts in which regions send their lists, in other words than the corpus has.

use std::fs;

use insta::assert_snapshot;
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};
use serde_json::Value;

use crate::support::{Hall, corpus};

const KEYS: &str = "name patronymic born sex region club federation title rating rapid_rating \
    blitz_rating speeds fide_id federation_number";

fn shown(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string().replace("null", ""), Into::into)
}

/// Each person's facts on a line, then the warnings. Or else the refusal.
fn read_with(bytes: impl AsRef<[u8]>, flags: &str) -> String {
    let hall = Hall::new();
    hall.write("list", bytes);
    let run = hall.run(&format!("people import list --dry-run --format json {flags}"));
    let Ok(people) = serde_json::from_str::<Vec<Value>>(&run.stdout) else { return run.stderr };
    let facts = |person: &Value| {
        let facts = KEYS.split_whitespace().map(|key| shown(&person[key]));
        facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join("|")
    };
    let warnings = run.stderr.lines().filter_map(|line| line.strip_prefix("warning: "));
    people.iter().map(facts).chain(warnings.map(Into::into)).collect::<Vec<_>>().join("\n")
}

fn read(bytes: impl AsRef<[u8]>) -> String {
    read_with(bytes, "")
}

/// Rows of cells between semicolons. A cell `<` is merged with the one on its left, and one that
/// begins with `=` is a formula that was saved without its value.
fn fill<'w>(workbook: &'w mut Workbook, rows: &str) -> &'w mut Worksheet {
    let sheet = workbook.add_worksheet();
    sheet.set_formula_result_default("");
    for (row, line) in (0..).zip(rows.lines()) {
        let cells: Vec<_> = line.trim().split(';').collect();
        for (column, &cell) in (0..).zip(&cells).filter(|(_, cell)| !["", "<"].contains(cell)) {
            let more = cells[usize::from(column) + 1..].iter().take_while(|it| **it == "<").count();
            match cell.parse::<f64>() {
                _ if more > 0 => {
                    sheet.merge_range(row, column, row, column + more as u16, cell, &Format::new())
                }
                _ if cell.starts_with('=') => sheet.write(row, column, Formula::new(cell)),
                Ok(number) => sheet.write(row, column, number),
                Err(_) => sheet.write(row, column, cell),
            }
            .unwrap();
        }
    }
    sheet
}

fn xlsx(rows: &str) -> Vec<u8> {
    let mut workbook = Workbook::new();
    fill(&mut workbook, rows);
    workbook.save_to_buffer().unwrap()
}

#[test]
fn a_heading_is_understood_by_its_words() {
    for header in [
        "S.No;Coach's name;Athlete's full name (as in passport);Place of birth;Date of Birth dd/mm/yyyy;Gender (M/F);Name of school;Current FIDE rating;Passport No",
        "NR;TRAINER;PLAYERNAME;BIRTHPLACE;DATEOFBIRTH;SEX;TEAMNAME;RTG;NATIONAL ID",
        "Рет №;Бапкерінің аты-жөні;Спортшының Т.А.Ә. (толық);Туған жері;Туған күні, айы, жылы;Жынысы;Мектебінің атауы;Ағымдағы рейтингі;ЖСН нөмірі",
        "№ п.п.;Ф.И.О. личного тренера;Фамилия, имя учащегося;Место рождения;Число, месяц, год рождения;Пол участника;Наименование организации;Рей-тинг;№ удостоверения личности",
        "К/№;Машыктыруучунун аты-жөнү;Окуучунун Ф.А.А.;Туулган жери;Туулган күнү, айы, жылы;Жынысы;Мектеби;Рейтинги;Жеке номери",
        "Poř. č.;Jméno trenéra;Příjmení a jméno hráče;Místo narození;Datum nar.;Pohlaví (M/Ž);Název oddílu;Národní Elo;Rodné číslo",
        "S. No;Antrenörün adı soyadı;Sporcunun Adı ve Soyadı;Doğum yeri;Doğum Tarihi (GG.AA.YYYY);Cinsiyeti;Okul adı;UKD;T.C. Kimlik Numarası",
    ] {
        let list = format!(
            "List of participants\n{header}\n1;Bek Ali;Kim En;Taraz;02.03.2012;f;Otau;1500;120302600123"
        );
        assert_eq!(read(list), "Kim En|2012-03-02|f|Otau|1500", "{header}");
    }
}

#[test]
fn a_list_holds_three_ratings_speeds_and_numbers() {
    for (header, row) in [
        (
            "Тегі;Аты;Әкесінің аты;Блиц рейтингі;Рейтинг (рапид);Рейтинг;Ойын түрлері;FIDE ID;Федерациядағы нөмірі",
            "классика, блиц",
        ),
        ("Last name;First name;Father's name;EloBlitz;Rapid;RtgN;Events;ID FIDE;Licence", "C/B"),
        (
            "Soyadı;Adı;Baba adı;Yıldırım;Hızlı Elo;Klasik;Branş;FIDE No;Lisans No",
            "klasik ve yıldırım",
        ),
    ] {
        let list = format!("{header}\nKim;En;Bekuly;1300;1400;1500;{row};343400012;77");
        assert_eq!(
            read(list),
            "Kim En|Bekuly|1500|1400|1300|classic,blitz|343400012|77",
            "{header}"
        );
    }
    assert_snapshot!(read("ФИО;Классика;Рапид;Блиц\nАсан;+;;+\nДана;;;да\nЕрлан;;;"), @"
    Асан|classic,blitz
    Дана|blitz
    Ерлан
    ");
    assert_snapshot!(read("Name;RtgI;RtgN;Strength;Fee\nAsan;1800;1700;1650;1000"), @"
    Asan|1800
    column B (RtgI) was read and column C (RtgN) was not; --map rating=C reads that one instead
    column D (Strength) looks like ratings, and was not read; --map rating=D reads it
    ");
}

#[test]
fn labels_give_the_sex_and_set_the_staff_apart() {
    for [boys, older, girls, staff, signature] in [
        [
            "Boys U12",
            "Under 16",
            "GIRLS (born 2012 or later)",
            "Team officials",
            "Head of delegation: Li",
        ],
        [
            "Ерлер арасында",
            "16 жасқа дейін",
            "Қыз балалар, 2012-2013 ж.т.",
            "Жаттықтырушылар",
            "Команда жетекшісі Ли",
        ],
        ["Мужчины", "до 16 лет", "Женщины 2012 г.р. и моложе", "Тренерский состав", "Врач Ли А."],
        ["Балдар", "16 жашка чейин", "Кыз балдар", "Машыктыруучулар", "Жетекчи Ли"],
        ["Chlapci do 12 let", "Kategorie do 16 let", "Dívky", "Doprovod", "Vedoucí výpravy Li"],
        ["Küçük erkekler", "16 yaş altı", "Kızlar", "İdareciler", "Kafile başkanı Li"],
    ] {
        let rows = format!(
            "Name;Born\n{boys}\nAsan;2014\n{older}\nМальчиков Иван\n{girls}\nDana;2012\n{staff}\nBek;1975\n{signature}"
        );
        let outcome = read(&rows);
        assert!(
            outcome.starts_with("Asan|2014|m\nМальчиков Иван|m\nDana|2012|f\nrow 4"),
            "{outcome}"
        );
    }
    assert_snapshot!(read(xlsx("№;Player;Born;Position\n1;Kim En;2012;player\n2;Li Bo;2011;reserve\n3;Bek Ali;1975;head coach\n4;Eva Nova (doctor);1980")), @"
    Kim En|2012
    Li Bo|2011
    row 4 is a coach or an official and was left out: “Bek Ali”
    row 5 is a coach or an official and was left out: “Eva Nova (doctor)”
    ");
    assert_snapshot!(read("Girls\nDana\nBoys and girls\nSasha"), @"
    Dana|f
    Sasha
    row 3 is not a player and was left out: “Boys and girls”
    ");
}

#[test]
fn words_that_are_not_known_do_no_harm() {
    let sections = "Championship of juniors среди юниоров\nName;Born\nAsan;2012\nFearless girls\nDana;2012\n\
        Wolves;<\nErlan;2011\nAccompanying grown-ups\nBek;1970";
    assert_snapshot!(read(xlsx(sections)), @"
    Asan|2012
    Dana|2012|f
    Erlan|2011
    row 6 is not a player and was left out: “Wolves”
    row 8 is not a player and was left out: “Accompanying grown-ups”
    row 9 is a coach or an official and was left out: “Bek”
    ");
    let roles = "Name;Who;Which\nAsan;athlete;M\nDana;-//-;F\nErlan;player;M\nLi;player;F\nKim;captain;M\nBek;cook;M\nOmar;-//-;M";
    assert_snapshot!(read(roles), @"
    Asan|m
    Dana|f
    Erlan|m
    Li|f
    Kim|m
    row 7 is a coach or an official and was left out: “Bek”
    row 8 is a coach or an official and was left out: “Omar”
    ");
}

#[test]
fn a_player_who_is_called_like_a_heading_stays_one() {
    let list = "Name;Club\nPlayer A;Club A\nPlayer 2;Team\nŽák Petr;Škola\nТренеров Ян\nКлубов Имран;Школа\nC\nU\nGirl 1";
    assert_eq!(read(list), list.replace(';', "|").replace("Name|Club\n", ""));
}

#[test]
fn tables_may_stand_side_by_side_and_headings_in_two_rows() {
    let sides = "Kızlar;<;<;;Erkekler;<;<\nSıra;Adı Soyadı;Doğum yılı;;Sıra;Adı Soyadı;Doğum yılı\n\
        1;Elif;2012;;1;Emre;2011\n;;;;2;Cem;2010";
    let deep = "No;Тренер;<;Спортшы;<;Туған күні;<;<;Рейтингі;<\n\
        ;Тегі;Аты;Тегі;Аты;жылы;айы;күні;жылдам;классикалық\n1;Бек;Али;Ким;Ен;2012;наурыз;2;1400;1500";
    let groups_alone = ";;;Coach;<\nNo;Surname;Name;Surname;Name\n1;Kim;En;Bek;Ali";
    for (rows, people) in [
        (sides, "Elif|2012|f\nEmre|2011|m\nCem|2010|m"),
        (deep, "Ким Ен|2012-03-02|1500|1400"),
        (groups_alone, "Kim En"),
    ] {
        assert_eq!(read(xlsx(rows)), people);
        assert_eq!(read(rows.replace('<', "")), people);
    }
    assert_eq!(read(xlsx("Full name;<;Born;<;<\nKim;En;2;3;2012")), "Kim En|2012-03-02");
}

#[test]
fn dittos_and_short_years_are_spelled_out_and_the_future_is_refused() {
    let list = "Jméno;Narozen;Kraj\n(1);(2);(3)\nJan;1.2.09;Praha\nEva;5.6.99;-„-\nPetr;11;dtto";
    assert_snapshot!(read(list), @"
    Jan|2009-02-01|Praha
    Eva|1999-06-05|Praha
    Petr|2011|Praha
    row 2 is not a player and was left out: “(1)”
    ");
    assert_snapshot!(read(xlsx("Name;Born;Club\nJan;2090;-//-")), @"
    error: list: sheet “Sheet1”: the list has 1 bad row, so nothing was imported
      row 2, column B (Born): the birth date 2090 is in the future
      row 2, column C (Club): the ditto mark has no value above it
    hint: mend the list and import it again, or leave a whole column out, as in --map born=none
    ");
}

#[test]
fn all_sheets_are_read_when_asked_and_a_preset_fills_the_gaps() {
    let mut workbook = Workbook::new();
    for (name, rows) in [
        ("Notes", "Pay at the door"),
        ("Ұлдар U14", "Name;Region\nAsan;Abai"),
        ("Dívky", "Name\nDana\nTotal: 1"),
        ("Тренеры", "Name\nBek"),
        ("Old", "Name\nGone"),
    ] {
        fill(&mut workbook, rows).set_name(name).unwrap().set_hidden(name == "Old");
    }
    let bytes = workbook.save_to_buffer().unwrap();
    assert_snapshot!(read_with(&bytes, "--sheet all --set region=Ulytau --set sex=m"), @"
    Asan|m|Abai
    Dana|f|Ulytau
    sheet “Dívky”: row 3 is not a player and was left out: “Total: 1”
    hidden sheets were left out: Old
    ");
    assert_eq!(read_with("Name\nAsan", "--sheet all --set sex=m"), "Asan|m");
    assert!(read_with("Name\nAsan", "--set sex=x").contains("“x” is not a sex"));
}

#[test]
fn what_a_spreadsheet_does_not_show_is_not_data() {
    let mut workbook = Workbook::new();
    let rows =
        "Name;Elo;Rating;Club\nAsan;1000;=A1;#N/A\nGone;1000;1500\nDana;1000;#REF!;Otau\n=A1;;=A1";
    fill(&mut workbook, rows).set_row_hidden(2).unwrap().set_column_hidden(1).unwrap();
    let hall = Hall::new();
    hall.write("first.csv", "Name,Rating\nAsan,1800\nDana,1700");
    hall.write("second.xlsx", workbook.save_to_buffer().unwrap());
    hall.ok("people import first.csv");
    hall.ok("people import second.xlsx");
    assert_eq!(
        Vec::from_iter(hall.json("people list").iter().map(|it| shown(&it["rating"]))),
        ["1800", "1700"]
    );
    assert_snapshot!(read(workbook.save_to_buffer().unwrap()), @"
    Asan
    Dana|Otau
    column B (Elo) is hidden and was left out
    row 3 is hidden and was left out: “Gone”
    row 2, column C (Rating): the cell holds an error or a formula with no value, so nothing was read from it
    row 2, column D (Club): the cell holds an error or a formula with no value, so nothing was read from it
    row 4, column C (Rating): the cell holds an error or a formula with no value, so nothing was read from it
    ");
    assert!(
        read(xlsx("Surname;Name;Born\nKim;#N/A;2012"))
            .contains("column B (Name): the cell holds an error")
    );
}

#[test]
fn a_refusal_is_short_however_bad_the_list() {
    let mut workbook = Workbook::new();
    let sheet = fill(&mut workbook, &format!("Name;Club\n{}", "Kim\n".repeat(3_000)));
    sheet.merge_range(1, 1, 3_000, 1, &"long ".repeat(6_000), &Format::new()).unwrap();
    let text = format!("Name;Rating\n{}", "Kim;none at all\n".repeat(49_000));
    for refusal in [read(workbook.save_to_buffer().unwrap()), read(text)] {
        assert!(
            refusal.contains("reading stopped at 20") && refusal.lines().count() == 22,
            "{refusal}"
        );
    }
    let left_out = read(format!("Name\nKim\n{}", "Total: 1\n".repeat(1_000)));
    assert!(left_out.ends_with("further warnings of these kinds: 950"), "{left_out}");
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_delegations_and_entries_load_as_expected() {
    for folder in ["delegations", "entries"] {
        let lists = corpus::files(folder, "").into_iter();
        for path in lists.filter(|it| it.extension().is_some_and(|end| end != "tsv" && end != "md"))
        {
            let hall = Hall::new();
            hall.bring(&path, "list");
            let by_sheet = path.ends_with("a-sheet-for-each-sex.xlsx");
            hall.ok(if by_sheet { "people import list --sheet all" } else { "people import list" });
            let expected = fs::read_to_string(path.with_extension("expected.tsv")).unwrap();
            let mut expected: Vec<_> = expected.lines().collect();
            let keys = expected.remove(0).split('\t');
            let line =
                |it: &Value| Vec::from_iter(keys.clone().map(|key| shown(&it[key]))).join("\t");
            let mut people: Vec<_> = hall.json("people list").iter().map(line).collect();
            people.sort();
            expected.sort_unstable();
            assert_eq!(people, expected, "{}", path.display());
        }
    }
}

#[test]
#[ignore = "needs TOGUZ_CORPUS"]
fn corpus_lists_of_other_programs_load_with_no_options() {
    for (name, people) in [
        ("club-city", "Tarnov Ilo|Pond Club|KAZ|2000\nVeshka Oma|Mill School|KAZ|1900"),
        ("heading-with-hint", "Сизова Ника|2012-03-02|f"),
        ("two-ratings", "Zurel Pim|2300\nBrell Ana|1500"),
        ("unheaded-title", "Zurel Pim|IM|2300\nBrell Ana|2300"),
    ] {
        assert_eq!(read(fs::read(corpus::path(&format!("exchange/{name}.csv"))).unwrap()), people);
    }
}
