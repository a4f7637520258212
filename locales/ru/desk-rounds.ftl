## A tournament and its settings

desk-tournament-name = Название турнира
desk-tournament-name-example = Весенний кубок
desk-create = Создать турнир
desk-create-help = Всё это можно изменить до жеребьёвки тура 1.
desk-more-settings = Другие настройки
desk-by-the-rules = по правилам
desk-setting-fixed = Не меняется после жеребьёвки
desk-apply = Применить
desk-also-settings = Внести те же изменения в другие турниры
desk-also-timetable = Задать это расписание другим турнирам
desk-tick-all = Все или ни одного
desk-timetable-help = Оставьте день пустым, если он тот же, что у предыдущего тура.
desk-day = День
desk-rename = Переименовать
desk-delete-tournament = Удалить турнир
desk-delete-tournament-help = Его участники останутся в списке, а удаление можно отменить.

## A final

desk-final = Создать финал
desk-final-help = Лучшие игроки выходят дальше с посевом по занятым местам. В олимпийской системе игроки одной группы попадают в разные половины сетки.
desk-final-best = Сколько выходит из каждого
desk-final-from = Из этих турниров

## The event

desk-details-help = Это стоит в шапке сайта, распечаток и дипломов.
desk-event-name = Название соревнования
desk-event-place = Город или зал
desk-event-dates = Даты
desk-logo = Логотип
desk-logo-remove = Убрать логотип
desk-hall-message = Объявление для зала
desk-hall-message-help = Остаётся на экране зала, пока вы его не сотрёте.

## Pairing a round

desk-pair-round = Жеребьёвка тура { $round }
desk-pair-options = Дополнительно
desk-pair-hold = Сначала проверю, потом покажу залу
desk-pair-all-rounds = Открыть сразу все туры, чтобы играть в любом порядке
desk-pair-fixed = Сначала посадить этих, затем свести остальных
desk-bye-holder = Бай
desk-held-help = Его не будет на сайте и экране зала, пока вы его не покажете или не будет сыграна партия.
desk-hold = Скрыть от зала
desk-release = Показать залу
desk-unpair = Отменить тур { $round }
desk-unpair-rounds = Отменить туры { $first }–{ $last }
desk-print-pairings = Напечатать пары
desk-papers = Для печати:
desk-paper-boards = по доскам
desk-paper-names = по алфавиту
desk-paper-slips = карточки результатов
desk-paper-sheets = бланки партий
desk-unseated = Без места в этом туре:
desk-choose-a-name = Выберите имя, чтобы узнать, почему игрок за этой доской, или пересадить его.
desk-nobody-yet = Пока никто не заявлен.

## One player's seat

desk-all-boards = Все доски
desk-why-not = Почему не с этим соперником
desk-explain = Объяснить
desk-by-hand = Изменить вручную
desk-by-hand-help = Остальные доски не меняются. Если нарушается правило, вам назовут его и сначала спросят.
desk-other-player = С кем
desk-swap = Обменять соперников
desk-seat-together = Посадить против него белыми
desk-seat-late = Посадить с игроком, получившим бай
desk-give-bye = Дать бай этому игроку
desk-seat-out = Убрать из этого тура
desk-forfeit-games = Поставить неявку в несыгранных партиях
desk-forfeit-games-help = Каждая партия игрока без результата записывается как поражение из-за неявки.

## Keeping apart

desk-keep-apart = Развести игроков
desk-let-meet = Разрешить встречи
desk-apart-who = Кто не должен встречаться
desk-apart-club = Игроки одного клуба
desk-apart-region = Игроки одной области
desk-apart-federation = Игроки одной страны
desk-apart-group = Игроки, которых я выберу
desk-apart-name = Как их назвать, например «Сёстры»
desk-apart-wish = Пусть встретятся, если иначе тур не составить
desk-from-round = С тура
desk-to-round = По тур
desk-to-the-end = до конца

## Lots

desk-lots = Стартовые номера по жребию
desk-lots-help = После этого номера не зависят от рейтинга.
desk-lots-draw = Бросить жребий
desk-lots-in-hall = Или введите номера, вытянутые в зале
desk-lot-twice = номер { $number } уже у другого

## Play-offs

desk-who-goes-on = Кто проходит дальше: { $first } или { $second }?
desk-decided-by = Как это решено
desk-goes-on = Проходит { $name }
desk-round-more = Ещё
desk-why-not-others = Почему не с другими
desk-all-pairings = Жеребьёвка и печать нескольких турниров
desk-pair-ticked = Провести жеребьёвку в отмеченных
desk-nothing-to-pair = Ни в одном турнире не осталось туров.
