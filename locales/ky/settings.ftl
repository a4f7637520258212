## Groups of settings

topic-entries = Катышуучулар
topic-pairing = Жупташтыруу
topic-ranking = Орундар, командалар жана рейтинг

## Each setting's label, and the line that explains it

setting-system-help = Ким ким менен жолугат
setting-rounds-help = Швейцар системасындагы турлардын саны
setting-rules = Эрежелер
setting-rules-help = Номерлөөнүн, түстөрдүн, көрсөткүчтөрдүн жана рейтингдин даяр топтому. Башка жөндөөлөр анын пункттарын өзгөртө алат
setting-points-help = Жеңиш, тең чыгуу жана жеңилүү үчүн упайлар
setting-bye-points = Бош тур упайы
setting-bye-points-help = Оюнчулар так болгондо жупсуз калганга берилүүчү упай
setting-game-help = Оюндун түрү
setting-speed-help = Мелдештин түрү; оюнчунун кайсы рейтинги алынары ушуга жараша
setting-alphabet = Алфавит
setting-alphabet-help = Аттар иреттелүүчү алфавит
setting-time-control-help = Отчеттордо жазылуучу убакыт көзөмөлү
setting-timetable = Турлардын ырааттамасы
setting-timetable-help = Турлардын башталышы: "1=2026-03-21 10:00,2=15:00". Күнү жазылбаса, мурункусу алынат, ал эми "2=" 2-турду өчүрөт
setting-seeding = Баштапкы номерлер
setting-seeding-help = Баштапкы номерлердин ирети
setting-late-number = Кечиккендин номери
setting-late-number-help = 1-тур жупталгандан кийин кошулган оюнчунун баштапкы номери
setting-late-points = Кечиккендин упайы
setting-late-points-help = Кечиккен оюнчу калтырган ар бир тур үчүн эмне алат
setting-check-in = Каттоо
setting-check-in-help = Катталган оюнчулар гана жупталат. Биринчи каттоодон кийин өзү күйөт
setting-first-colour = Биринчи түс
setting-first-colour-help = Швейцар же олимпиадалык системада биринчи номердин 1-турдагы түсү
setting-colour-rule = Түскө укук тең болгондо
setting-colour-rule-help = Швейцар системасында эки оюнчунун түскө укугу тең болсо, эмне чечет
setting-acceleration = Тездетүү
setting-acceleration-help = Швейцар системасынын алгачкы турларында жогорку жарымга берилүүчү шарттуу упай
setting-first-board = Биринчи такта
setting-first-board-help = Бул турнирдин залдагы биринчи тактасы
setting-swap-before-second-cycle = Эки турду алмаштыруу
setting-swap-before-second-cycle-help = Кош айлампада биринчи айлампанын акыркы эки турун ФИДЕнин кеңеши боюнча алмаштыруу
setting-match-games = Матчтагы партиялар
setting-match-games-help = Олимпиадалык системанын ар бир матчындагы партиялардын саны
setting-tiebreaks = Кошумча көрсөткүчтөр
setting-tiebreaks-help = Көрсөткүчтөр ирети менен, мисалы BH/C1,BH,SB,DE,WIN; none — көрсөткүчсүз; default — система жана эреже боюнча
setting-stand-in-rating = Рейтинги жоктун рейтинги
setting-stand-in-rating-help = Көрсөткүчтөрдө рейтинги жок оюнчуга алынуучу рейтинг. Берилбесе, андай оюнчу барда рейтингдик көрсөткүчтөр эсептелбейт
setting-early-withdrawal = Эрте чыгып кетүү
setting-early-withdrawal-help = Айлампадан партияларынын жарымына жетпей чыккан оюнчунун жыйынтыктары эсептелеби
setting-two-bronzes = Эки коло
setting-two-bronzes-help = 3- жана 4-орундун экөө тең коло алат
setting-several-prizes = Бир нече сыйлык
setting-several-prizes-help = Бир оюнчу бир нече сыйлык ала алат
setting-teams-help = Оюнчулардын жеке жыйынтыктарын кошуп, командалык эсеп жүргүзүү
setting-team-lineup = Команданын эсебине ким кирет
setting-team-lineup-help = Баары (all), эң мыкты бир нечеси (4) же ошончо эркек жана аял (3m+3f)
setting-team-score = Команданын жыйынтыгы
setting-team-score-help = Команда үчүн эмне кошулат
setting-teammates-apart = Командалаштарды ажыратуу
setting-teammates-apart-help = Командалык эсеп болсо, швейцар системасында командалаштар жупталбайт
setting-rating-formula = Рейтинг формуласы
setting-rating-formula-help = Рейтинг кантип өзгөрөт
setting-k-factor = K коэффициенти
setting-k-factor-help = Күтүлгөндөн ашык ар бир упай үчүн кошулуучу рейтинг

## Defaults that are no one value

usually-by-field = оюнчулардын санына жараша
usually-as-a-win = жеңиштегидей
usually-of-language = колдонулган тилдики
usually-by-lot = чүчүкулак менен
usually-by-system = системага жана эрежеге жараша

## Choices

choice-none = жок
choice-fide = ФИДЕ
choice-kazakhstan = Казакстан
choice-english = англис
choice-kazakh = казак
choice-russian = орус
choice-kyrgyz = кыргыз
choice-czech = чех
choice-turkish = түрк
choice-rating-title-name = рейтинг, наам жана аты боюнча
choice-rating-name = рейтинг жана аты боюнча
choice-kept = ошол бойдон калат
choice-by-rating = рейтинг боюнча
choice-next-free = кийинки бош номер
choice-higher-ranked = жогору турган оюнчунун укугу
choice-sum-of-numbers = баштапкы номерлердин суммасы
choice-baku = Баку
choice-annul = жыйынтыктар жокко чыгарылат
choice-keep = жыйынтыктар сакталат
choice-sum-of-points = упайлардын суммасы
choice-sum-of-places = орундардын суммасы
choice-elo = Эло

## A value that does not read

setting-unknown = «{ $name }» деген жөндөө жок
value-choice = булардын бирин бериңиз: { $choices }
value-number = { $least }–{ $most } аралыгындагы бүтүн санды бериңиз
value-points = 0–99 аралыгындагы упайды бериңиз, үтүрдөн кийин эң көп эки белги, мисалы 0.5
value-point-system = жеңиш, тең чыгуу жана жеңилүү упайларын көптөн азга карай бериңиз, мисалы 1,0.5,0
value-timetable = ар бир турдун башталышын бериңиз, мисалы "1=2026-03-21 10:00,2=15:00"
value-scorers = all, сан (мисалы 4) же эркек менен аялдын санын (мисалы 3m+3f) бериңиз
