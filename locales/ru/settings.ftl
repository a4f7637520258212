## Groups of settings

topic-entries = Участники
topic-pairing = Жеребьёвка
topic-ranking = Места, команды и рейтинг

## Each setting's label, and the line that explains it

setting-system-help = Кто с кем встречается
setting-rounds-help = Число туров в швейцарской системе
setting-rules = Правила
setting-rules-help = Готовый набор для посева, цвета, доп. показателей и рейтинга. Другие настройки меняют его пункты
setting-points-help = Очки за победу, ничью и поражение
setting-bye-points = Очки за бай
setting-bye-points-help = Очки игроку, оставшемуся без пары при нечётном числе участников
setting-game-help = Разновидность игры
setting-speed-help = Дисциплина; от неё зависит, какой рейтинг игрока берётся
setting-alphabet = Алфавит
setting-alphabet-help = Алфавит, по которому упорядочены имена
setting-time-control-help = Контроль времени, как он будет записан в отчётах
setting-timetable = Расписание
setting-timetable-help = Начало туров: "1=2026-03-21 10:00,2=15:00". Время без даты относится к предыдущему дню списка, а "2=" стирает тур 2
setting-seeding = Стартовые номера
setting-seeding-help = Порядок стартовых номеров
setting-late-number = Номер опоздавшего
setting-late-number-help = Стартовый номер игрока, заявленного после жеребьёвки тура 1
setting-late-points = Очки опоздавшего
setting-late-points-help = Что получает опоздавший за каждый пропущенный тур
setting-check-in = Регистрация
setting-check-in-help = В жеребьёвке участвуют только зарегистрированные. Включается с первой регистрацией
setting-first-colour = Цвет в первом туре
setting-first-colour-help = Цвет первого номера в туре 1 швейцарской или олимпийской системы
setting-colour-rule = Равные права на цвет
setting-colour-rule-help = Что решает, когда в швейцарской системе права на цвет равны
setting-acceleration = Ускорение
setting-acceleration-help = Виртуальные очки верхней половине в первых турах швейцарской системы
setting-first-board = Первая доска
setting-first-board-help = Первая доска этого турнира в зале
setting-swap-before-second-cycle = Переставить два тура
setting-swap-before-second-cycle-help = В турнире в два круга поменять местами два последних тура первого круга, как советует ФИДЕ
setting-match-games = Партий в матче
setting-match-games-help = Число партий в каждом матче олимпийской системы
setting-tiebreaks = Дополнительные показатели
setting-tiebreaks-help = Показатели по порядку, например BH/C1,BH,SB,DE,WIN; none — без них; default — по системе и правилам
setting-stand-in-rating = Рейтинг игроков без рейтинга
setting-stand-in-rating-help = Рейтинг, который доп. показатели берут для игрока без рейтинга. Если он не задан, при таких игроках рейтинговые показатели пропускаются
setting-early-withdrawal = Ранний выход
setting-early-withdrawal-help = Учитываются ли результаты игрока, покинувшего круговой турнир, сыграв меньше половины партий
setting-two-bronzes = Две бронзы
setting-two-bronzes-help = Бронзу получают и 3-е, и 4-е место
setting-several-prizes = Несколько призов
setting-several-prizes-help = Один игрок может получить несколько призов
setting-teams-help = Вести командный зачёт по сумме личных результатов
setting-team-lineup = Кто идёт в зачёт команды
setting-team-lineup-help = Все (all), несколько лучших (4) или столько-то мужчин и женщин (3m+3f)
setting-team-score = Результат команды
setting-team-score-help = Что складывается для команды
setting-teammates-apart = Разводить игроков одной команды
setting-teammates-apart-help = При командном зачёте игроки одной команды в швейцарской системе не встречаются
setting-rating-formula = Формула рейтинга
setting-rating-formula-help = Как меняется рейтинг
setting-k-factor = Коэффициент K
setting-k-factor-help = Сколько пунктов рейтинга даёт очко сверх ожидаемого

## Defaults that are no one value

usually-by-field = по числу участников
usually-as-a-win = как за победу
usually-of-language = по выбранному языку
usually-by-lot = по жребию
usually-by-system = по системе и правилам

## Choices

choice-none = нет
choice-fide = ФИДЕ
choice-kazakhstan = Казахстан
choice-english = английский
choice-kazakh = казахский
choice-russian = русский
choice-kyrgyz = киргизский
choice-czech = чешский
choice-turkish = турецкий
choice-rating-title-name = по рейтингу, званию и имени
choice-rating-name = по рейтингу и имени
choice-kept = остаются как есть
choice-by-rating = по рейтингу
choice-next-free = следующий свободный
choice-higher-ranked = право игрока, стоящего выше
choice-sum-of-numbers = сумма стартовых номеров
choice-baku = бакинское
choice-annul = результаты аннулируются
choice-keep = результаты сохраняются
choice-sum-of-points = сумма очков
choice-sum-of-places = сумма мест
choice-elo = Эло

## A value that does not read

setting-unknown = настройки «{ $name }» нет
value-choice = укажите одно из значений: { $choices }
value-number = укажите целое число от { $least } до { $most }
value-points = укажите от 0 до 99 очков, не больше двух знаков после запятой, например 0.5
value-point-system = укажите очки за победу, ничью и поражение по убыванию, например 1,0.5,0
value-timetable = укажите начало каждого тура, например "1=2026-03-21 10:00,2=15:00"
value-scorers = укажите all, число, например 4, или число мужчин и женщин, например 3m+3f
