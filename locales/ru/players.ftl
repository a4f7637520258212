### Model-translated from locales/en.

players-item = {"  "}{ $line }
log-player-added = Добавлен игрок под номером { $number }: { $name }
log-player-edited = Изменены данные ({ $name }): { $changes }
log-player-unchanged = { $name }: эти значения уже указаны
log-value-changed = { $field } { $old } → { $new }
log-player-removed = Удалён игрок: { $name }
person-reused = В соревновании уже есть { $person }, значит, это тот же человек.
person-changed = { $name }: { $changes }
person-stays = В других турнирах соревнования участник остаётся.
person-gone = В других турнирах участника не было, поэтому он удалён и из списка соревнования.
numbers-stay = Жеребьёвка тура 1 проведена, поэтому стартовые номера не меняются.
late-entry = { $count ->
        [1] Это поздняя заявка: игрок входит в жеребьёвку с тура { $round }.
       *[other] Это поздние заявки ({ $count }): игроки входят в жеребьёвку с тура { $round }.
    } { $missed ->
        [1] Пропущенный тур засчитывается как { $bye }.
       *[other] Каждый из пропущенных туров ({ $missed }) засчитывается как { $bye }.
    }
late-after-last = в турнире «{ $tournament }» проведена жеребьёвка последнего тура, новые игроки не принимаются
late-after-last-hint = чтобы продолжить, добавьте тур
players-fixed = в турнире «{ $tournament }» проведена жеребьёвка, а его расписание зависит от состава
players-fixed-hint = снимите уезжающего игрока с турнира; чтобы изменить состав, отмените жеребьёвку
players-too-many = число игроков в турнире «{ $tournament }» превысило бы предел для одного турнира ({ $limit })
players-too-many-hint = импортируйте список как участников соревнования и разделите их по турнирам
player-board-taken = доска { $board } уже закреплена за другим игроком: { $name }
player-has-games = { $name } уже есть в жеребьёвке, такого игрока можно только снять с турнира

log-player-withdrawn = { $name } выбывает с тура { $round }
log-player-withdrawn-at-end = { $name } выбывает; жеребьёвка всех туров уже проведена
log-player-rejoined = { $name } возвращается в турнир
log-player-disqualified = { $name } получает дисквалификацию: { $reason }
log-player-reinstated = { $name }: дисквалификация снята
disqualify-rule = Игрок исключается из турнирной таблицы и больше не участвует в жеребьёвке. Его партии остаются в силе, и соперники сохраняют очки.
disqualify-no-reason = для дисквалификации нужна причина
player-already-withdrawn = { $name } числится среди выбывших с тура { $round }
player-not-withdrawn = { $name } не числится среди выбывших
player-is-disqualified = { $name } имеет дисквалификацию
player-not-disqualified = { $name } не имеет дисквалификации
withdraw-round-paired = жеребьёвка тура { $round } уже проведена
withdraw-round-paired-hint = снимите игрока с тура { $next }, а за несыгранную партию запишите неявку
player-open-games = { $count ->
        [1] { $name }: осталась партия без результата — { $games }; если она не состоится, запишите неявку
       *[other] { $name }: остались партии без результата — { $games }; за каждую несыгранную запишите неявку
    }
player-open-game = доска { $board } в туре { $round }
byes-cancelled = { $count ->
        [1] Бай, заявленный на тур { $rounds }, отменён.
       *[other] Баи, заявленные на туры { $rounds }, отменены.
    }

log-bye-booked = { $name }: { $bye } в туре { $round }
log-bye-cancelled = { $name }: бай в туре { $round } отменён
bye-replaced = Раньше здесь был { $bye }.
bye-round-stays = Жеребьёвка тура { $round } уже проведена, пары не меняются.
bye-not-swiss = бай по заявке бывает только в швейцарской системе
bye-has-board = { $name } играет в туре { $round } на доске { $board }
bye-forfeit-hint = за несыгранную партию запишите неявку: 1-0f или 0-1f
bye-is-from-pairing = { $name } уже имеет бай по жеребьёвке тура { $round }
bye-not-booked = { $name } не имеет заявленного бая в туре { $round }
bye-round-unknown = в турнире нет тура { $round }
bye-round-unknown-hint = последний тур — { $last }

log-checked-in = Отмечена регистрация: { $names }
log-checked-in-many = { $count ->
        [one] Зарегистрирован { $count } игрок
        [few] Зарегистрировано { $count } игрока
       *[other] Зарегистрировано { $count } игроков
    }
log-checked-out = Отменена регистрация: { $names }
log-absent-removed = { $count ->
        [one] Удалён { $count } игрок, не прошедший регистрацию
        [few] Удалено { $count } игрока, не прошедших регистрацию
       *[other] Удалено { $count } игроков, не прошедших регистрацию
    }
check-in-begins = Теперь в жеребьёвке участвуют только игроки, прошедшие регистрацию.
check-in-count = Зарегистрировано: { $present } из { $count }.
check-in-needed = Чтобы попасть в жеребьёвку, игрок должен пройти регистрацию.
check-in-unused = в турнире «{ $tournament }» регистрация не ведётся
check-in-unused-hint = сначала зарегистрируйте пришедших
check-in-too-late = турнир «{ $tournament }» начался без регистрации, поэтому все считаются явившимися
check-in-too-late-hint = снимите отсутствующих с турнира или дайте им бай
check-in-club-unknown = по запросу «{ $query }» нельзя однозначно выбрать клуб из этих:

log-players-imported = Импортирован заявочный список: добавлено игроков — { $added }, изменено — { $changed }
log-people-imported = Импортирован список участников: добавлено — { $added }, изменено — { $changed }
log-list-unchanged = В списке нет ничего нового
import-preview = Будет добавлено: { $added }. Будет изменено: { $changed }.
import-added = новая запись: { $person }
import-reused = Из них уже есть среди участников соревнования: { $count }.
import-missing = { $count ->
        [1] { $names } отсутствует в этом списке, но остаётся в турнире, пока вы не удалите или не снимете игрока
       *[other] { $names } отсутствуют в этом списке, но остаются в турнире, пока вы не удалите или не снимете их
    }

duplicate-likely = { $first } и { $second } — возможно, один человек
duplicate-likely-preview = { $first } и { $second } — возможно, один человек
duplicates-more = есть ещё { $count ->
        [one] { $count } возможный дубликат
        [few] { $count } возможных дубликата
       *[other] { $count } возможных дубликатов
    }
duplicates-none = Похожих имён нет.
duplicates-note = У разных людей имена могут совпадать.
duplicates-note-players = У разных людей имена могут совпадать.
log-people-merged = Записи объединены: { $other } → { $kept }
merge-same = оба раза указан один участник: { $name }
merge-same-hint = сначала укажите, кто остаётся, затем дубликат; тёзок указывайте по номерам
merge-unlike = { $first } и { $second } — похоже, разные люди
merge-unlike-hint = это один человек: объединить
merge-both-paired = обе записи есть в жеребьёвке тура { $round } турнира «{ $tournament }», а для одного человека это невозможно
merge-both-paired-hint = вместо этого снимите с турнира номер { $number } ({ $name })

log-person-added = В список соревнования добавлен участник с ID { $id }: { $name }
log-person-removed = Из списка соревнования удалён участник: { $name }
entries-keep-rating = В начавшихся турнирах остаются стартовые рейтинги: { $tournaments }.
person-unknown = в соревновании нет участника «{ $query }»
person-ambiguous = под запрос «{ $query }» { $count ->
        [one] подходит { $count } участник
        [few] подходят { $count } участника
       *[other] подходят { $count } участников
    } соревнования
person-ambiguous-hint = укажите ID или более полное имя
person-ambiguous-add-hint = Добавить как нового участника
person-is-entered = { $name } играет в турнирах: { $tournaments }
person-is-entered-hint = сначала удалите игрока из каждого турнира
people-too-many = число участников соревнования превысило бы предел для одного файла ({ $limit })
people-too-many-hint = храните часть из них в другом файле соревнования

log-people-split = Участники распределены: новых турниров — { $made }, новых заявок — { $entered }
split-preview = Ничего не изменено. При распределении будет создано турниров — { $made }, заявок — { $entered }.
split-made = { $tournament }: { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }, начиная с доски { $first }
split-joined = { $tournament }: новые игроки — { $names }
split-of = { $tournament }: { $line }
split-name-juniors = { $sex ->
        [m] Юноши U{ $age } { $speed }
        [f] Девушки U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Мужчины { $speed }
        [f] Женщины { $speed }
       *[mixed] Опен { $speed }
    }
split-name-veterans = { $sex ->
        [m] Мужчины { $age }+ { $speed }
        [f] Женщины { $age }+ { $speed }
       *[mixed] Ветераны { $age }+ { $speed }
    }
split-no-born = { $name } не попадает ни в одну группу, не указана дата рождения
split-no-sex = { $name } не попадает ни в одну группу, не указан пол
split-no-born-or-sex = { $name } не попадает ни в одну группу, не указаны дата рождения и пол
split-no-group = { $name } (ID { $id }): для возраста { $age } нет группы
split-alone = в турнире «{ $tournament }» только один игрок
split-closed = турнир «{ $tournament }» больше не принимает игроков, вне турнира: { $names }
split-nobody = в соревновании никто не подходит ни под одну группу
split-nobody-hint = импортируйте участников и проверьте возрастные группы и год
split-too-many-boards = турнирам понадобились бы доски с номерами больше { $limit }

title-start-list = Стартовый список
title-people = Участники
title-entry-list = Как прочитан список
title-duplicates = Возможные дубликаты
column-person-id = ID
column-rapid-rating = Рапид
column-blitz-rating = Блиц
column-player-federation = Федерация
column-player-notes = Примечания
column-duplicate-pair = Пара
player-sex-male = м
player-sex-female = ж
player-note-disqualified = дисквалификация
player-note-withdrawn = не играет с тура { $round }
player-note-withdrawn-at-end = снятие с турнира
player-note-absent = нет регистрации
player-note-late = играет с тура { $round }
player-note-bye = { $bye } в туре { $round }
