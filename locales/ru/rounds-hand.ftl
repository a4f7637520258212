### Model-translated from locales/en.

hand-breaks-rules = это нарушает { $count ->
        [1] правило
        [one] { $count } правило
        [few] { $count } правила
       *[other] { $count } правил
    } жеребьёвки
hand-breaks-rules-hint = всё равно выполнить и записать в журнал
hand-not-swiss = пары турнира «{ $tournament }» определяются стартовыми номерами и вручную не меняются
hand-not-swiss-hint = до тура 1 номера определяет жребий; позже партию можно отложить
hand-disqualified = { $name } имеет дисквалификацию
hand-withdrawn = { $name } числится среди выбывших
hand-not-available = { $name } отсутствует в туре { $round }
hand-named-twice = игрок указан дважды: { $name }
hand-named-twice-hint = укажите каждого игрока один раз
hand-same-board = оба игрока на доске { $board }
hand-already-playing = { $name } уже играет на доске { $board }
hand-has-the-bye = { $name } уже имеет бай
hand-no-bye = в туре { $round } бая ни у кого нет
hand-no-bye-hint = посадите двух опоздавших вместе или дайте этому игроку очко без игры
hand-fault-past-round = жеребьёвка следующих туров опиралась на тур { $round } в прежнем виде
hand-fault-result = результат на доске { $board } ({ $result }) удаляется
log-rearranged = Тур { $round } изменён вручную: { $seats }
log-seat-board = { $white } – { $black } на доске { $board }
log-seat-bye = { $name } ({ $kind })

log-postponed = Отложена партия тура { $round }: { $game }
log-postponement-cancelled = Партия тура { $round } больше не считается отложенной: { $game }
postpone-result-later = Введите результат, когда она будет сыграна.
postpone-knockout = В олимпийской системе её результата всё равно придётся ждать
postpone-has-result = на доске { $board } уже есть результат ({ $result })

log-forfeited = { $name }: неявка в { $count ->
        [one] { $count } партии
        [few] { $count } партиях
       *[other] { $count } партиях
    }
forfeit-no-games = { $name } не имеет партий без результата
forfeit-still-in = { $name } остаётся в турнире.

log-unpaired = Отменена жеребьёвка тура { $round } турнира «{ $tournament }»
log-unpaired-rounds = Отменена жеребьёвка туров { $first }–{ $last } турнира «{ $tournament }»
unpair-has-results = отмена тура { $round } удалит { $count ->
        [one] { $count } результат
        [few] { $count } результата
       *[other] { $count } результатов
    }
unpair-has-results-hint = всё равно выполнить
unpair-results-gone = { $count ->
        [1] Удалён { $count } результат
        [one] Удалён { $count } результат
        [few] Удалено { $count } результата
       *[other] Удалено { $count } результатов
    }
unpair-now-in = Теперь в жеребьёвке с тура { $round }: { $names }
unpair-now-out = Теперь среди выбывших с тура { $round }: { $names }

log-apart-added = { $strictness ->
        [wish] По возможности разводятся
       *[rule] Разводятся
    }: { $group }, { $rounds }
log-apart-removed = С тура { $round } больше не разводятся: { $group }
log-apart-clubs = игроки одного клуба
log-apart-regions = игроки одной области
log-apart-federations = игроки одной страны
log-apart-group = игроки группы «{ $name }»
log-apart-from = с тура { $first }
log-apart-in = в туре { $round }
log-apart-from-to = в турах { $first }–{ $last }
apart-not-swiss = разводить игроков можно только в швейцарской системе
apart-already = эти игроки в этих турах уже разводятся
apart-unknown = в списке нет строки { $number }
apart-over = строка { $number } списка перестала действовать после тура { $round }
apart-bad-rounds = нельзя разводить игроков с тура { $first } по тур { $last }
apart-bad-rounds-hint = укажите первый и последний тур по порядку, от { $least } до { $most }
apart-bad-group = группе нужны название и хотя бы два разных игрока
apart-nobody = пока это больше никого не разводит
apart-too-large = в группе «{ $group }» больше половины игроков ({ $members } из { $players }), поэтому в каждом туре кому-то из них придётся встретиться
apart-teammates = По настройкам турнира разводятся также игроки одной команды.
title-apart = Разведение игроков
apart-column-who = Кто
apart-column-strictness = Как
apart-rule = обязательно
apart-wish = по возможности
