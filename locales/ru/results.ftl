### Model-translated from locales/en.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, побеждает { $winner }
log-game-forfeited = { $white } – { $black } { $result }, { $winner } побеждает из-за неявки соперника
log-game-drawn = { $white } – { $black } { $result }, ничья
log-game-unplayed = { $white } – { $black } { $result }, неявка обоих игроков

log-result = Тур { $round }, доска { $board }: { $game }
log-result-corrected = Тур { $round }, доска { $board }, исправлено (было { $old }): { $game }
log-result-cleared = Тур { $round }, доска { $board }, результат { $old } отменён: { $game }
log-colours-swapped = Тур { $round }, доска { $board }, смена цветов: { $game }
result-already-recorded = в туре { $round } на доске { $board } уже есть результат: { $game }
result-same-hint = результат тот же, вводить нечего
result-no-game = { $name } не играет в туре { $round }
result-changed-since = после этого ввода данные доски { $board } изменились
result-which-round = в туре { $earlier } ещё есть не все результаты, а жеребьёвка тура { $latest } уже проведена
result-which-round-hint = это результат тура { $round }
boards-all-in = Все результаты внесены
boards-out = Ещё нет результата: { $count ->
        [1] доска { $boards }
       *[other] доски { $boards }
    }
boards-many-out = Ещё нет результата на { $count ->
        [one] { $count } доске
        [few] { $count } досках
       *[other] { $count } досках
    }
places-changed = { $count ->
        [0] Места не меняются
        [one] Меняется { $count } место:
        [few] Меняются { $count } места:
       *[other] Меняются { $count } мест:
    }
later-rounds-stay = Уже проведённые жеребьёвки остаются в силе

log-penalty = { $name } получает штраф { $points } в туре { $round }: { $reason }
log-bonus = { $name } получает бонус { $points } в туре { $round }: { $reason }
adjustment-no-reason = для штрафа или бонуса нужна причина
adjustment-no-reason-hint = укажите причину

enter-round-of = { $tournament }, тур { $round }
enter-welcome =
    { $rounds }. Каждая строка сохраняется сразу.
    {"  "}4+  победа белых на доске 4    4-  победа чёрных    4/  ничья
    {"  "}4++ и 4--  победа по неявке    4//  неявка обоих
    {"  "}*17+  победа игрока 17         4-*  исправить доску 4
    {"  "}-  отменить    +  доски без результата    .  закончить
enter-not-understood = «{ $line }» — это не доска и результат
enter-not-understood-hint = введите 4+ или 4 1-0, если на доске 4 победили белые, 4- — если чёрные, и 4/ при ничьей
enter-correct-hint = чтобы заменить его, поставьте в конце строки звёздочку: { $line }*
enter-nothing-to-take-back = здесь ещё ничего не введено
enter-lines-refused = { $count ->
        [1] строка { $lines } не принята
       *[other] строки { $lines } не приняты
    }
enter-lines-refused-hint = остальные результаты сохранены; исправьте эти строки и введите их снова
log-game-ruled = { $white } – { $black } { $result }, по решению судьи
result-nil-is-played = Партия считается сыгранной и проигранной обоими. Если оба не явились, результат — 0-0f.
board-other-players = в туре { $round } на доске { $board } теперь другие игроки или цвета: { $game }
board-changed-by = последнее изменение: { $author }
result-gone = в туре { $round } на доске { $board } больше нет результата: { $game }
round-closed = тур { $round } закрыт
result-not-yours = результат доски { $board } ввёл кто-то другой
ask-the-chief-hint = изменить это может только главный судья
adjustments-changed = после открытия страницы штрафы и бонусы изменились
sheets-changed = после открытия страницы бланки доски { $board } изменились
result-unreadable = «{ $text }» — не результат
result-other-waiting = Доска { $board } тура { $round } отложена и тоже ждёт результата: { $game }
log-result-unrated = Тур { $round }, доска { $board }, без обсчёта рейтинга: { $game }
log-game-points = { $points } (очки за партии)
adjustment-bad-points = укажите больше 0 и меньше 100 очков, например 0,5
hall-no-such-board = ни в одном турнире в этом туре нет такой партии
hall-several-boards = эта партия может быть в любом из этих турниров ({ $count })
log-result-rated = Тур { $round }, доска { $board }, с обсчётом рейтинга: { $game }
diploma-of = { $name }, { $place }-е место
diploma-void = Этот диплом больше не действителен: { $diploma }
diploma-due = Нужен новый диплом: { $diploma }
