### Model-translated from locales/en.

ranking-sources = По турнирам: { $tournaments }.
ranking-unfinished = Таблица предварительная. Незавершённые турниры: { $tournaments }.
ranking-no-name = название пустое; в нём должна быть буква или цифра
ranking-name-taken = в списке уже есть «{ $name }»
ranking-name-taken-hint = выберите другое название или сначала удалите прежнюю запись
ranking-list-full = список заполнен: предел записей — { $limit }

title-categories = Категории
column-category = Категория
column-conditions = Условия
category-male = мужской пол
category-female = женский пол
category-born-from = { $year } г. р. и моложе
category-born-to = { $year } г. р. и старше
category-min-rating = рейтинг не ниже { $rating }
category-max-rating = рейтинг не выше { $rating }
category-club = клуб «{ $club }»
category-region = область «{ $region }»
category-no-birth-date = Не учтены игроки без даты рождения: { $names }.
category-no-sex = Не учтены игроки, у которых не указан пол: { $names }.
category-unknown = по запросу «{ $query }» нельзя однозначно найти категорию
category-no-condition = категории нужно условие
category-no-condition-hint = укажите пол, возраст, рейтинг, клуб или область
category-impossible = под эти границы никто не подойдёт: нижняя выше верхней
category-impossible-hint = поменяйте их местами
category-in-use = категория «{ $name }» нужна для приза «{ $prize }»
log-category-added = Добавлена категория «{ $name }»
log-category-removed = Удалена категория «{ $name }»

title-prizes = Призы
column-prize = Приз
prize-tied = { $prize }: место делят { $names }.
prize-unclaimed = { $prize }: некому занять { $count ->
        [one] { $count } место
        [few] { $count } места
       *[other] { $count } мест
    }.
prize-unknown = по запросу «{ $query }» нельзя однозначно найти приз
log-prize-added = Добавлен приз «{ $name }», № { $position } по приоритету
log-prize-removed = Удалён приз «{ $name }»

title-teams = Командный зачёт
column-sum-of-places = Сумма мест
column-players-counted = Игроки в зачёте
teams-lineup-all = В зачёт идут все игроки команды.
teams-lineup-best = { $count ->
        [1] В зачёт идёт лучший игрок команды.
        [one] В зачёт идёт { $count } лучший игрок команды.
        [few] В зачёт идут { $count } лучших игрока команды.
       *[other] В зачёт идут { $count } лучших игроков команды.
    }
teams-lineup-by-sex = В зачёт идут лучшие игроки команды: мужского пола — { $men }, женского — { $women }.
teams-in-each = Они отбираются в каждом турнире.
teams-pooled = Они отбираются один раз, по всем турнирам.
teams-by-points = Места команд определяются по очкам, затем по личным встречам, коэффициенту Бухгольца (BH) и количеству побед (WIN).
teams-by-places = Места команд определяются по меньшей сумме мест, затем по очкам, личным встречам, коэффициенту Бухгольца (BH) и количеству побед (WIN).
teams-direct-encounter = Места определены по партиям между игроками команд: { $teams }.
teams-empty-seats = Неполный состав, за каждого недостающего игрока засчитано место, следующее за последним: { $teams }.
teams-no-club = Вне зачёта клубов, так как клуб не указан: { $names }.
teams-no-region = Вне зачёта областей, так как область не указана: { $names }.
teams-apart-without-teams = игроки одной команды разводятся, только если в турнире есть команды

title-combined = Сводный зачёт
combined-by-points = Места определяются по сумме очков, затем по меньшей сумме мест. Если результата нет, засчитывается место, следующее за последним в самом большом турнире.
combined-by-places = Места определяются по меньшей сумме мест, затем по сумме очков. Если результата нет, засчитывается место, следующее за последним в самом большом турнире.
combined-best = { $count ->
        [1] В зачёт идёт лучший результат игрока.
        [one] В зачёт идёт { $count } лучший результат игрока.
        [few] В зачёт идут { $count } лучших результата игрока.
       *[other] В зачёт идут { $count } лучших результатов игрока.
    } Остальные даны в скобках.
title-medal-table = Медальный зачёт
title-medallists = Призёры
column-medal = Медаль
medal-gold = Золото
medal-silver = Серебро
medal-bronze = Бронза
medals-unfinished = Не учтены незавершённые турниры: { $tournaments }.
medals-shared = { $tournament }: { $names } делят { $place }-е место, и каждый получает эту медаль.

title-ratings = Рейтинговый отчёт
title-rated-games = Обсчитанные партии
column-rated-games = Партии
column-rated-score = Очки
column-expected = Ожидание
column-opponents-mean = Соперники
column-performance = Перформанс
column-rating-change = Изменение
column-new-rating = Новый рейтинг
ratings-elo = Рейтинг-лист: { $speed }. Система Эло, по каждой партии, K = { $k }. Неявки и баи не обсчитываются.
ratings-kazakhstan = Рейтинг-лист: { $speed }. Казахстанская формула, по среднему рейтингу соперников, K = { $k }. Неявки и баи не обсчитываются.
ratings-unrated = Партия с игроком без рейтинга рейтингов не меняет. Для такого игрока считается перформанс, но рейтинг не присваивается.
ratings-unfinished = турнир «{ $tournament }» не завершён, поэтому изменения рейтинга не окончательные
ratings-nothing-to-carry = Все изменения рейтинга из этого турнира уже есть в списке участников.
log-ratings-carried = Из турнира «{ $tournament }» в список участников перенесено { $count ->
        [one] { $count } изменение
        [few] { $count } изменения
       *[other] { $count } изменений
    } рейтинга ({ $speed })
ratings-reseeded = Турнир «{ $tournament }» ещё не начался, и в нём теперь новые рейтинги ({ $count }).
ranking-name-gone = «{ $name }» больше нет в списке
category-unknown-hint = сначала добавьте категорию
teams-no-federation = Не засчитаны ни одной федерации, так как она не указана: { $names }.
combined-place-points = Очки за места, начиная с первого: { $points }. Каждый из разделивших место получает его очки.
combined-not-counted = Не учтены, так как в них нет личных результатов: { $tournaments }.
combined-apart-warning = у некоторых из этих турниров нет общих игроков, и каждому засчитан турнир, в котором он не играл; раздельные таблицы точнее
medals-none = Без медалей, как группы перед финалом: { $tournaments }.
table-medal-tie = { $table }: после всех дополнительных показателей место { $place } делят { $names }, и медаль получает каждый
table-lessened = таблица «{ $table }» теперь считается без него, поэтому места в ней могут измениться
medal-tie = { $tournament }: после всех дополнительных показателей место { $place } делят { $names }
setting-no-medals = Без медалей
setting-no-medals-help = В турнире не вручаются медали, как в группе перед финалом
title-kept-tables = Сохранённые таблицы
ranking-table-name = Название
ranking-table-kind = Вид
ranking-tournaments = Турниры
ranking-table-final = Окончательная
table-unknown = «{ $query }» не является названием одной сохранённой таблицы
table-unknown-hint = сначала сохраните командный или сводный зачёт под названием
table-no-tournaments = для таблицы нужен хотя бы один личный турнир
log-table-kept = Сохранена таблица { $name } (турниров: { $count })
log-table-removed = Удалена таблица { $name }
category-federation = федерация «{ $federation }»
