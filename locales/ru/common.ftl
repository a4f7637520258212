### Model-translated from locales/en.

verbatim = { $text }
list-and = { $first } и { $last }

player-unknown = в турнире «{ $tournament }» нет игрока «{ $query }»
player-ambiguous = под запрос «{ $query }» { $count ->
        [one] подходит { $count } игрок
        [few] подходят { $count } игрока
       *[other] подходят { $count } игроков
    }
player-ambiguous-hint = укажите стартовый номер или более полное имя
round-none-paired = в турнире «{ $tournament }» ещё не было жеребьёвки
round-not-paired = жеребьёвка тура { $round } не проведена
round-not-paired-hint = текущий тур — { $latest }
board-unknown = в туре { $round } нет доски { $board }
tournament-none = в этом соревновании нет турниров
tournament-none-hint = сначала создайте турнир
tournament-not-chosen = в этом соревновании несколько турниров ({ $count }), и ни один не выбран
tournament-unknown = в этом соревновании нет турнира «{ $query }»; есть такие:
tournament-ambiguous = под запрос «{ $query }» подходит несколько турниров ({ $count })
tournament-choose-hint = выберите один из них
text-too-long = текст «{ $beginning }…» длиннее { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }
text-too-long-hint = сократите его

label-error = ошибка
label-warning = предупреждение
label-hint = подсказка

system-swiss = швейцарская система
system-round-robin = круговая система
system-double-round-robin = круговая система в два круга
system-knockout = олимпийская система
speed-classic = классика
speed-rapid = рапид
speed-blitz = блиц
bye-kind-pairing = бай
bye-kind-full = бай с полным очком
bye-kind-half = бай с половиной очка
bye-kind-zero = бай без очков
bye-kind-free = свободный тур

listing-heading = { $tournament } · { $title }
flag-yes = да
flag-no = нет
column-tournament = Турнир
column-place = Место
column-number = №
column-name = ФИО
column-rating = Рейтинг
column-title = Звание
column-club = Клуб
column-region = Область
column-born = Г. р.
column-sex = Пол
column-points = Очки
column-round = Тур
column-board = Доска
column-white = Белые
column-black = Чёрные
column-result = Результат
column-opponent = Соперник
column-players = Игроки
output-written = Записан файл { $path }
output-binary = книгу Excel нельзя показать в терминале
output-format-unknown = по имени { $path } не понять, в каком формате писать

disk-not-found = файла { $path } нет
disk-cannot-read = не удаётся прочитать { $path }: { $cause }
disk-cannot-read-hint = проверьте имя и папку
disk-cannot-write = не удаётся записать { $path }: { $cause }
disk-cannot-write-hint = проверьте, что папка существует, на диске есть место, а файл не открыт в другой программе
disk-too-large = файл { $path } превышает предел в { $limit } МБ
disk-too-large-hint = проверьте, тот ли это файл, или разделите его на части
disk-is-event = { $path } — файл соревнования, он не будет перезаписан
disk-other-name-hint = выберите другое имя
