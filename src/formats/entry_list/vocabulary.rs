//! The words of entry lists, by what they mean, in English, Kazakh, Russian, Kyrgyz, Czech and Turkish.

/// What one word stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Word {
    Number,
    Id,
    /// Of a person or of anything else.
    Name,
    /// All of a person's name, as in `ФИО`.
    Whole,
    Surname,
    /// The given name, or like `Name` where something qualifies it.
    Given,
    First,
    Last,
    /// Makes a patronymic of the word for a name.
    Father,
    Patronymic,
    Player,
    Coach,
    /// Anyone else who comes with a delegation and does not play.
    Staff,
    Role,
    Rating,
    Classic,
    Rapid,
    Blitz,
    Speeds,
    All,
    Fide,
    National,
    Licence,
    Federation,
    Country,
    Region,
    Club,
    Team,
    Board,
    Birth,
    Date,
    Day,
    Month,
    Year,
    Age,
    /// A section that both sexes may enter, as veterans have.
    Open,
    Group,
    Sex,
    Male,
    Female,
    /// Boys, or the young of both sexes, as `юниоры` or `балдар`.
    Lads,
    Title,
    Place,
    /// A national ID, or the paper that bears one.
    Secret,
    /// A total or a signature.
    Closing,
    /// Makes a heading mean something that toguz has no use for.
    Other,
    /// Means nothing by itself.
    Filler,
}

/// A star stands for any ending.
#[rustfmt::skip]
pub const VOCABULARY: &[(Word, &str)] = &[
    (Word::Number, "№ # č no nr num number sno  рс реттік нөмір*  пп номер*  кн катар  poř pořadí pořadové číslo  \
        sıra numara*"),
    (Word::Id, "id  идентификатор"),
    (Word::Name, "name names  атауы  название наименование  аталышы  název"),
    (Word::Whole, "fio fullname  жөні* таә аә атыжөн*  фио фи  жөнү* фаа"),
    (Word::Surname, "surname* lastname familyname  тегі тегінің  фамили*  příjmení  soyad* soyis*"),
    (Word::Given, "forename* firstname givenname  аты есім*  имя имена  ысым*  jméno jména  ad adı isim ismi"),
    (Word::First, "first given  křestní"),
    (Word::Last, "last family"),
    (Word::Father, "father* middle  әке әкесі*  отца  атасы*  otci otce  baba babası*"),
    (Word::Patronymic, "patronym*  отчеств*"),
    (Word::Player, "player* participant* athlete* competitor* entrant* student* pupil* member* child reserve reserves substitute substitutes  \
        ойыншы* қатысушы* спортшы* оқушы* мүше* бала балалар баланың қосалқы қосалқылар негізгі  \
        участни* участник участники участница игрок* спортсмен* учени* учащ* обучающ* воспитанни* ребенок ребенка запасной запасная запасные резерв резервные основной играющий  \
        оюнчу* катышуучу* спортчу* окуучу*  hráč* účastn* závodn* soutěžící žák žáka náhradn*  \
        sporcu* oyuncu* katılımcı* öğrenci* yarışmacı* yedek"),
    (Word::Coach, "coach* trainer*  жаттықтырушы* бапкер*  тренер* тренерский наставник*  машыктыруучу*  trenér*  antrenör*"),
    (Word::Staff, "official* staff manager* representative* delegate leader* teacher* parent* guardian* escort* \
        accompanying chaperone arbiter* referee* judge secretary director* doctor physio* masseur driver interpreter president  \
        өкіл* жетекші* басшы* төреші* хатшы* дәрігер* мұғалім* ұстаз* жүргізуші* ресми жауапты  \
        представител* руководител* сопровождающ* судья судьи судей арбитр* секретар* директор* начальник* \
        председател* врач врача врачи учител* педагог* преподавател* родител* водител* массажист* психолог* медработник* \
        переводчик* официальн* ответственн* персонал  \
        өкүл* жетекчи* калыс* катчы* дарыгер* башчы* коштоочу*  \
        vedoucí* doprovod* rozhodčí* zástupce učitel* rodič* lékař* ředitel* funkcionář*  \
        idareci* temsilci* yönetici* başkan başkanı hakem* başhakem* öğretmen* refakatçi* müdür* görevli* masör şoför"),
    (Word::Role, "role status position function capacity  лауазым* мәртебе* қызмет* рөл рөлі  статус* должност* роль амплуа качестве  \
        кызмат* ролу  funkce  görev görevi rol rolü statü"),
    (Word::Rating, "rating* rtg* irtg nrtg rtng elo  рейт* эло  reyting* ukd"),
    (Word::Classic, "classic* standard std  классик* стандарт*  klasi* dlouhý vážný  standart"),
    (Word::Rapid, "rapid* rpd  жылдам жедел шапшаң  рапид* быстр*  ылдам  hızlı"),
    (Word::Blitz, "blitz* blz  блиц* молниеносн*  blesk*  yıldırım"),
    (Word::Speeds, "discipline* speeds events  түрі түрлері сайыс*  дисциплин* вид виды программ*  түрү түрлөрү  \
        disciplín*  disiplin* branş*"),
    (Word::All, "all  барлық бәрі  все  бардык  vše všechny  hepsi tümü"),
    (Word::Fide, "fide  фиде"),
    (Word::National, "national nat personal  ұлттық жеке  национальн* нац личный персональн*  улуттук  národní  ulusal"),
    (Word::Licence, "licen*  лиценз*  registrační  lisans*"),
    (Word::Federation, "federation* fed  федерац* фед  federac*  federasyon*"),
    (Word::Country, "country nation nationality  ел елі мемлекет*  страна страны гражданство государство  өлкө*  země stát  \
        ülke* uyruk uyruğu"),
    (Word::Region, "region* city town province district oblast  облыс* өңір* қала қаласы аудан ауданы аймақ аймағы  \
        регион* област* обл город города район района жительства населенный  облус* шаар шаары дубан*  kraj kraje město okres obec bydliště  \
        il ili ilçe ilçesi şehir şehri bölge*"),
    (Word::Club, "club* school* organisation organization institution university  мектеп* мектеб* ұйым* мекеме* бжсм  \
        клуб* школ* организац* учреждени* заведени* учебы ведомств* дюсш вуз дсо  klub* oddíl* škol*  \
        kulüp* kulüb* okul* kurum*"),
    (Word::Team, "team* squad delegation  команд* делегаци*  tým týmu družstv* výprav*  takım* kafile*"),
    (Word::Board, "board bd  тақта тақтасы  доска доски  šachovnice deska stůl  masa"),
    (Word::Birth, "birth* born dob yob bday  туған тж  рожд* род др гр  туулган  naroz* nar ročník*  doğum* dt"),
    (Word::Date, "date  дата даты датасы мерзімі  datum  tarih*"),
    (Word::Day, "day dd  күн күні  день число дд чч  күнү  den  gün günü gg"),
    (Word::Month, "month mm  ай айы  месяц мес мм  měsíc  ay ayı"),
    (Word::Year, "year yyyy yy  жыл жылы жылғы жылдар*  год года годов гг гггг  rok roku rrrr  yıl yılı"),
    (Word::Age, "age ages aged under over up u years younger older junior juniors senior seniors adults cadet* youth  \
        жас жасы жасқа жастағы* жастан дейін* жоғары ересек* жасөспірім* жастар  возраст* до лет старш* младш* моложе взрослые кадеты  \
        жаш жашка чейин*  věk* let mladší starší  yaş yaşı altı üstü küçük* minik* genç gençler yıldızlar büyük*"),
    (Word::Open, "open veterans  ашық ардагерлер  опен открытая открытый ветераны  ачык  veteráni  veteranlar"),
    (Word::Group, "group* category section division  топ тобы санат*  групп* подгрупп* категори*  тобу  skupina kategori*  \
        grup grubu"),
    (Word::Sex, "sex gender mf  жыныс* ұқ  пол мж  pohlaví pohl mž  cinsiyet* ek"),
    (Word::Male, "boys men mens male males gentlemen  ұл ұлдар ер ерлер жігіттер  \
        юноши юношей мальчики мальчиков мужчины мужчин муж мужская мужской мужские парни  \
        эркек эркектер уландар  chlapci chlapců hoši kluci muži mužů  erkek erkekler baylar"),
    (Word::Female, "girls women womens ladies female females  қыз қыздар әйел әйелдер арулар бойжеткендер  \
        девушки девушек девочки девочек женщины женщин жен женская женский женские юниорки юниорок  \
        аялдар айымдар селкилер  dívky dívek děvčata holky ženy juniorky žákyně žačky dorostenky  \
        kız kızlar kadın kadınlar bayanlar"),
    (Word::Lads, "lads  жасөспірімдер  юниоры юниоров  балдар  junioři žáci dorostenci"),
    (Word::Title, "title*  атақ атағы дәреже*  звани* разряд* квалификаци*  наам наамы даража*  titul*  unvan*"),
    (Word::Place, "place birthplace  жері орны  место  místo  yeri"),
    (Word::Secret, "passport* iin pin ssn identity  жсн куәлі* құжат* төлқұжат*  иин пин инн паспорт* удостоверени* \
        свидетельств* документ*  жин күбөлү*  rodné rč  kimlik* tc tckn pasaport*"),
    (Word::Closing, "total average signature signed stamp  барлығы жиыны орташа қолы мо  \
        всего итого участников них средний подпись мп печать  бардыгы баары колу  celkem průměr podpis razítko  \
        toplam ortalama imza mühür kaşe"),
    (Word::Other, "tournament* event list form change phone* tel email mail address fee captain* points  \
        тізім* өтінім* жарыс* мекенжай* өзгеріс* ұпай*  заявк* список турнир* чемпионат* первенств* телефон* тел адрес* \
        изменени* взнос* капитан* очки виза  тизме* арыз  přihláška seznam soupiska turnaj* telefon* adres* změna kapitán*  \
        liste* başvuru* turnuva* değişim* kaptan* veli velisi"),
    (Word::Filler, "of and the s full sport sports head chief assistant persons int i n  мен және бойынша толық спорттық бас аға арасында* тұлғалар  \
        и в по на среди г ж полностью полное спорт спортивн* главный гл лица состав  жана толук башкы  \
        a po ve do celé hlavní  sporu baş"),
];
