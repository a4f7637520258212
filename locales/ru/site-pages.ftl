### Model-translated from locales/en.

site-skip = Перейти к содержимому
site-sections = Разделы
site-find = Найти свою доску
site-find-prompt = Введите имя или стартовый номер
site-find-nobody = Игрока с таким именем нет.
site-made-with = Сделано в toguz
site-download = Скачать
site-nothing-yet = Здесь пока ничего нет.
site-winners = Победители
site-leaders = Лидеры
site-about = О турнире
site-also-in = Другие турниры игрока
site-place-by-round = Место по турам
site-moves = Ходы
site-kazan = Казан
site-kazans = Казаны по ходу партии
site-to-win = Для победы:
site-tuzdyk = туздык
site-starting-position = Начальная позиция
site-previous-move = Предыдущий ход
site-next-move = Следующий ход
site-last-move = Последний ход
site-play = Воспроизвести партию
site-flip = Перевернуть доску
site-as-typed = Бланк в том виде, как его ввели
site-hall = Экран для зала
site-all-tournaments = Все турниры
site-previous-page = Предыдущая страница
site-next-page = Следующая страница
site-pause = Пауза
site-smaller = Уменьшить шрифт
site-larger = Увеличить шрифт
site-chief-arbiter = Главный судья
site-chief-secretary = Главный секретарь
site-arbiter = Судья
site-signature = Подпись
site-protocol = Итоговый протокол
site-diploma = Диплом
site-awarded-to = награждается

site-event = Соревнование
site-overview = Обзор
site-pairings = Пары
site-standings = Таблица
site-bracket = Сетка
site-teams = Команды
site-ratings = Рейтинги
site-medals = Медали
site-by-board = По доскам
site-by-name = По алфавиту
site-games = Партии
site-tiebreaks = Доп. показатели
site-games-file = Партии, { $format }

site-organiser = Организатор
site-game = Игра
site-game-toguz = тогызкумалак
site-game-bestemshe = бестемше
site-time-control = Контроль времени
site-summary = { $system } · { $speed } · { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }
site-not-started = Не начался
site-finished = Завершён
site-round-of = Тур { $round } из { $rounds }
site-results-in = Результаты: { $count } из { $boards }

site-start-number = Стартовый номер
site-record = Победы, ничьи, поражения
site-provisional = Пока внесены не все результаты, эти данные предварительные.
site-round-and-board = Тур { $round }, доска { $board }
site-seat = Тур { $round } · { $colour } · Соперник: { $opponent }
site-seat-bye = Тур { $round } · { $kind }
site-awaited = определится позже
site-game-mended = В бланке была описка, она исправлена судьёй.
site-game-unverified = Бланк не подтверждён. На доске показаны ходы, которые удалось воспроизвести; подписанный результат остаётся в силе.
site-game-atsyrau = Партия закончилась положением атсырау, и оставшиеся на доске кумалаки ушли в казан их владельца.

site-diploma-place = { $place ->
        [1] за первое место
        [2] за второе место
        [3] за третье место
       *[other] за { $place }-е место
    }
site-updated = Обновлено { $date }, { $time }
site-offline = Нет связи: страница могла устареть
site-tiebreaks-after = Доп. показатели в таблице тура { $round }
site-by-round = По турам
site-not-verified = Не подтверждено
site-several-tournaments = Несколько турниров…
site-starts-in = До начала
site-close = Закрыть
