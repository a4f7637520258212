### Model-translated from locales/en.

file-missing = файла соревнования { $path } нет
file-missing-hint = создайте новое соревнование или откройте другой файл
file-foreign = { $path } — не файл соревнования toguz
file-foreign-hint = откройте файл соревнования; файлы TRF и записи партий в него импортируются
file-newer = файл { $path } записан более новой версией toguz: у него формат { $found }, а эта версия знает формат { $known }
file-newer-hint = установите новую версию toguz; файл не изменён
file-damaged = файл { $path } повреждён ({ $cause })
file-damaged-hint = его можно заменить резервной копией
file-locked = файл { $path } занят другой программой
file-locked-hint = ничего не изменено; закройте ту программу и повторите
file-read-only = не удаётся записать { $path }: файл или его папка доступны только для чтения
file-read-only-hint = ничего не изменено; разрешите запись или скопируйте файл в другую папку
file-disk-full = диск с файлом { $path } заполнен
file-disk-failed = диск с файлом { $path } заполнен или неисправен ({ $cause })
file-disk-hint = ничего не изменено; освободите место или скопируйте файл на другой диск и повторите
file-impossible-state = файл соревнования не принял недопустимые данные ({ $cause })
file-impossible-state-hint = ничего не изменено; проверьте файл соревнования
log-upgraded = Файл переведён из формата { $from } в формат { $to }

log-tournament-created = Создан турнир «{ $name }» ({ $system })
log-tournament-renamed = Турнир «{ $old }» переименован в «{ $new }»
log-tournament-deleted = Удалён турнир «{ $name }»
log-settings-changed = Изменены настройки турнира «{ $name }»: { $settings }
settings-unchanged = Настройки не изменились
setting-fixed = после жеребьёвки тура эту настройку изменить нельзя
setting-fixed-hint = отмените жеребьёвку туров или создайте новый турнир
tournament-no-name = турниру нужно название
tournament-name-taken = в этом соревновании уже есть турнир «{ $name }»
tournament-name-taken-hint = выберите другое название
tournament-has-results = в турнире «{ $name }» есть { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[other] { $count } результатов
    }
tournament-has-results-hint = всё равно удалить
rounds-not-swiss = число туров задаётся только в швейцарской системе
rounds-not-swiss-hint = не указывайте число туров: оно зависит от числа игроков
rounds-out-of-range = такое число туров ({ $rounds }) в этом турнире невозможно
rounds-out-of-range-hint = укажите число туров от { $least } до { $most }
title-tournaments = Турниры
title-settings = Настройки
column-system = Система
column-speed = Дисциплина
column-rounds = Туры
column-rounds-paired = Жеребьёвок
column-setting = Настройка
column-value = Значение

log-undone = Отменено: { $change }
log-redone = Возвращено: { $change }
undo-blocked = действие «{ $change }» нельзя отменить: от него зависит более позднее
redo-blocked = действие «{ $change }» нельзя вернуть: соревнование с тех пор изменилось
undo-blocked-hint = пройдите все изменения соревнования по порядку; они показаны в журнале

backup-skipped = автоматическая резервная копия не создана: { $cause }
log-restored = Соревнование восстановлено из { $from }
backup-written = Проверенная копия записана в { $path }
backup-exists = файл { $path } уже существует
backup-exists-hint = заменить
backup-is-event = { $path } — это сам файл соревнования
restore-kept = Прежний файл сохранён как { $path }
restore-no-backups = у файла { $path } ещё нет автоматических резервных копий
title-backups = Автоматические резервные копии
column-file = Файл
column-last-change = Последнее изменение

undo-nothing = отменять нечего
redo-nothing = возвращать нечего
undo-stops-here = отмена не идёт дальше действия «{ $change }»
undo-latest-hint = или возьмите ближайшее изменение в любом из них
title-log = Журнал
column-time = Время
column-change = Действие

title-findings = Замечания
column-severity = Тип
column-finding = Замечание
doctor-sound = Файл { $path } в порядке
doctor-unsound = в соревновании есть данные, которых не записывает ни одна команда toguz
doctor-too-many-rounds = проведена жеребьёвка тура { $paired }, но последний тур — { $total }
doctor-early-bye = { $name } имеет бай в туре { $round }, жеребьёвка которого не проведена
doctor-number-gap = стартового номера { $number } ни у кого нет
doctor-old-game-open = в туре { $round } до сих пор нет результата на доске { $board }
doctor-rematch = { $name } и { $other } встречаются повторно в туре { $round }
doctor-third-colour = { $name } в туре { $round } третий раз подряд играет одним цветом
doctor-second-bye = { $name } получает второй бай в туре { $round }

title-status = Состояние
column-state = Этап
column-next = Следующая команда
status-entry = приём заявок
status-check-in = регистрация, явка: { $present }
status-ready = всё готово к туру { $round }
status-boards-out = тур { $round }: ждём { $count ->
        [1] доску { $boards }
       *[other] доски { $boards }
    }
status-many-out = тур { $round }: ждём { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[other] { $count } результатов
    }
status-finished = завершён
status-level = в матче равный счёт
