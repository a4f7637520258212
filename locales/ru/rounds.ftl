### Model-translated from locales/en.

log-paired = Проведена жеребьёвка тура { $round } турнира «{ $tournament }»: { $boards ->
        [one] { $boards } доска
        [few] { $boards } доски
       *[other] { $boards } досок
    }
log-paired-rounds = Проведена жеребьёвка туров { $first }–{ $last } турнира «{ $tournament }»
log-paired-many = { $count ->
        [1] { $pairings }
        [one] Сразу в { $count } турнире: { $pairings }
        [few] Сразу в { $count } турнирах: { $pairings }
       *[other] Сразу в { $count } турнирах: { $pairings }
    }
log-with-breaches = { $change }, { $count ->
        [one] { $count } нарушение
        [few] { $count } нарушения
       *[other] { $count } нарушений
    }: { $breaches }
pair-dry-run = Пробный запуск, ничего не сохранено: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = жеребьёвка турнира «{ $tournament }» не проведена: { $cause }
pair-rounds-chosen = Число туров не задано, поэтому toguz выбирает { $rounds } по числу игроков ({ $players }).
pair-postponed-as-draws = { $count ->
        [one] { $count } отложенная партия считается ничьей
        [few] { $count } отложенные партии считаются ничьими
       *[other] { $count } отложенных партий считаются ничьими
    } для этой жеребьёвки
pair-forfeits-entered = { $count ->
        [1] В { $count } партии записана неявка, так как игрок выбыл или отсутствует
        [one] В { $count } партии записана неявка, так как игроки выбыли или отсутствуют
        [few] В { $count } партиях записана неявка, так как игроки выбыли или отсутствуют
       *[other] В { $count } партиях записана неявка, так как игроки выбыли или отсутствуют
    }

pair-not-checked-in = { $count ->
        [one] { $count } игрок не прошёл регистрацию и не включён
        [few] { $count } игрока не прошли регистрацию и не включены
       *[other] { $count } игроков не прошли регистрацию и не включены
    } в жеребьёвку: { $names }
pair-struck-off = { $count ->
        [one] { $count } игрок выбыл или не прошёл регистрацию и исключён
        [few] { $count } игрока выбыли или не прошли регистрацию и исключены
       *[other] { $count } игроков выбыли или не прошли регистрацию и исключены
    } из стартового списка: { $names }
pair-forfeited-last = снова в жеребьёвке { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    } с неявкой в туре { $round }: { $names }
pair-boards-overlap = в турнирах { $tournaments } совпадают номера досок
pair-stored-not-shown = изменение сохранено, но список не выведен: { $cause }
pair-off-fixed-board = { $name } имеет постоянную доску { $fixed }, но играет на доске { $board }

pair-none-ready = ни один турнир не готов к жеребьёвке
pair-already-paired = жеребьёвка тура { $round } уже проведена
pair-too-early = жеребьёвку тура { $round } проводить рано: следующий тур — { $next }
pair-past-last = жеребьёвка всех туров проведена: тур { $round } — последний
pair-past-last-hint = места показаны в таблице; чтобы продолжить, добавьте тур
pair-all-rounds-depend = открыть все туры сразу можно только в круговой системе: здесь каждый тур зависит от предыдущих результатов
pair-results-missing = в туре { $round } ещё нет результата на { $count ->
        [1] доске
       *[other] досках
    } { $boards }
pair-no-players = в турнире «{ $tournament }» нет игроков
pair-one-player = в турнире «{ $tournament }» только один игрок, а для тура нужны двое
pair-all-absent = в туре { $round } отсутствуют все игроки
pair-one-present = в туре { $round } присутствует только один игрок, а нужны двое
pair-absent-hint = в списке игроков видно, кто снялся, пропускает тур или не прошёл регистрацию
pair-check-in-hint = зарегистрируйте пришедших или отключите регистрацию
pair-bye-even-field = число игроков чётное ({ $count }), и бай давать некому
pair-bye-even-field-hint = чтобы игрок пропустил тур, дайте ему полное очко без игры
pair-schedule-too-long = при таком числе игроков ({ $players }) нужно больше туров ({ $rounds }), чем допускает предел ({ $most })
pair-schedule-too-long-hint = разделите игроков на группы или играйте по швейцарской системе

rounds-too-many = слишком много туров ({ $rounds }) для такого числа игроков ({ $players }): после тура { $most } каждый уже сыграет с каждым
rounds-tight = при таком числе туров ({ $rounds }) и игроков ({ $players }) жеребьёвка последних туров по правилам может стать невозможной; оставьте туров не больше { $most } или играйте по круговой системе
rounds-need-players = для такого числа туров ({ $rounds }) игроков нужно не меньше { $players }, иначе жеребьёвка последних туров по правилам может стать невозможной
rounds-even = по казахстанским правилам число туров должно быть нечётным, а { $rounds } — чётное
baku-not-swiss = ускорение возможно только в швейцарской системе
baku-points = для бакинского ускорения победа должна стоить двух ничьих, а поражение — нуля, но очки заданы так: { $points }
baku-hint = отключите ускорение или играйте по швейцарской системе с очками 1, ½, 0 или 2, 1, 0
match-games-not-knockout = матчи из нескольких партий бывают только в олимпийской системе
match-games-not-knockout-hint = не указывайте число партий; в двухкруговом турнире каждая пара играет две

title-pairings = Тур { $round }
title-pairings-by-name = Тур { $round }, по алфавиту
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date } в { $time }
pairings-column-points = Очки
pairings-column-colour = Цвет
pairings-postponed = отложена
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = турнир «{ $tournament }» пропущен: { $cause }
