### Model-translated from locales/en.

knockout-final = Финал
knockout-semi-finals = Полуфинал
knockout-quarter-finals = Четвертьфинал
knockout-round-of = { $players ->
        [16] 1/8 финала
        [32] 1/16 финала
        [64] 1/32 финала
        [128] 1/64 финала
        [256] 1/128 финала
        [512] 1/256 финала
        [1024] 1/512 финала
        [2048] 1/1024 финала
        [4096] 1/2048 финала
       *[other] Стадия { $players } сильнейших
    }
knockout-third-place = За третье место
knockout-game-of = { $stage }, партия { $game } из { $games }
knockout-third-place-board = На доске { $board } — матч за третье место.

log-knockout-closed = Турнир «{ $tournament }» завершён: исход всех матчей решён, оставшиеся партии не играются
knockout-level = { $count ->
        [1] в { $count } матче равный счёт, нужен дополнительный матч
        [one] в { $count } матче равный счёт, нужны дополнительные матчи
        [few] в { $count } матчах равный счёт, нужны дополнительные матчи
       *[other] в { $count } матчах равный счёт, нужны дополнительные матчи
    }
knockout-level-hint = укажите победителя
knockout-not-level = { $name }: нет матча с равным счётом, который ждёт решения
knockout-already-settled = { $name } уже числится победителем этого матча
knockout-only = турнир «{ $tournament }» проводится не по олимпийской системе
log-advanced = В паре { $winner } – { $loser } побеждает { $winner } { $method ->
        [lots] по жребию
        [panel] по решению судейской коллегии
       *[play-off] в дополнительном матче
    }

title-bracket = Сетка
knockout-column-stage = Стадия
knockout-column-score = Счёт
knockout-column-winner = Победитель
knockout-column-remark = Отметка
knockout-column-note = Примечание
knockout-status-level = нужен доп. матч
knockout-status-void = никто не проходит
knockout-status-play-off = доп. матч
knockout-status-lots = по жребию
knockout-status-panel = решение судейской коллегии
knockout-status-already-paired = проход до исправления результата
knockout-overturned = { $stage }: после исправления победа в матче не за участником { $name }, но пара следующей стадии уже составлена и останется, если не отменить жеребьёвку
knockout-champion = { $name } выигрывает турнир.

title-start-numbers = Стартовые номера
log-lots-drawn = Стартовые номера турнира «{ $tournament }» определены жребием
log-lots-recorded = Записаны вытянутые стартовые номера турнира «{ $tournament }»
lots-too-late = после жеребьёвки тура 1 стартовые номера не разыгрываются
lots-incomplete = названы не все, есть ещё { $names }
lots-incomplete-hint = перечислите всех игроков, начиная с вытянувшего номер 1

log-qualified = Создан турнир «{ $name }» ({ $system }) из лучших игроков ({ $best }) по турнирам: { $sources }
qualify-unfinished = турнир «{ $tournament }» не завершён, места ещё могут измениться
qualify-overtaken = состав турнира «{ $tournament }» не меняется, хотя выше одного из его участников теперь: { $names }
qualify-withdrawn = { $name } числится среди выбывших, поэтому проходит следующий игрок
qualify-too-few = из турнира «{ $tournament }» { $count ->
        [one] может пройти только { $count } игрок
        [few] могут пройти только { $count } игрока
       *[other] могут пройти только { $count } игроков
    }
qualify-too-few-hint = возьмите меньше игроков
qualify-tie = { $names } делят { $place }-е место в турнире «{ $tournament }», и пройти могут не все
qualify-tie-hint = запишите дополнительную партию или решение либо возьмите другое число игроков
qualify-twice = { $name } проходит дважды
qualify-twice-hint = укажите каждый турнир один раз и снимите игрока со всех турниров, кроме одного
