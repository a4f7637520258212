### Model-translated from locales/en.

records-not-text = это не текстовый файл
records-not-text-hint = сохраните партию как обычный текст или CSV
records-empty = этот файл пуст
records-no-game-hint = партия записывается как «1. 76 98  2. 66 87» либо в формате TGK или PGN
records-none-in-folder = в папке { $path } нет файлов с записями партий
records-none-in-folder-hint = в папке ищутся файлы { $endings }; любой другой файл укажите по имени
records-file-exists = файл { $path } уже есть, он не будет перезаписан
records-file-exists-hint = удалите его или выберите другое имя

records-several-events = эти партии из разных соревнований ({ $count })
records-several-events-hint = соберите партии каждого соревнования в отдельный файл и импортируйте файлы по одному
records-unplaced = { $count ->
        [one] в { $count } партии
        [few] в { $count } партиях
       *[other] в { $count } партиях
    } не хватает данных для турнира
records-unplaced-hint = каждой партии нужны теги White, Black, Round и Result
records-game-at = партия в строке { $line }: { $fault }
records-tag-missing = нет тега { $tag }
records-tag-unreadable = не удаётся прочитать тег { $tag }: «{ $value }»
records-round-too-late = номер тура { $round } превышает предел ({ $most })
records-too-many-players = число игроков в этих партиях превышает предел ({ $most })
records-player-twice = { $name } играет в туре { $round } дважды: строки { $first } и { $second }
records-player-twice-hint = исправьте тег Round, уберите повтор партии или запишите тёзок по-разному
records-more-unverified = { $count ->
        [one] ещё { $count } бланк не подтверждён
        [few] ещё { $count } бланка не подтверждены
       *[other] ещё { $count } бланков не подтверждены
    }

check-valid = { $file }: запись верна, { $plies ->
        [one] { $plies } полуход
        [few] { $plies } полухода
       *[other] { $plies } полуходов
    }, { $ending ->
        [majority] набрано большинство
        [atsyrau] атсырау
       *[open] остановка
    } при счёте { $white }–{ $black }
check-in-game = партия { $number }
check-pits-only = записаны только лунки, из которых ходили, поэтому проверка неполная: с опиской партия могла остаться возможной
check-some-pits-only = { $count ->
        [one] в { $count } верной партии
        [few] в { $count } верных партиях
       *[other] в { $count } верных партиях
    } записаны только лунки, из которых ходили, поэтому проверка неполная: с опиской партия могла остаться возможной
check-other-variant = эти ходы воспроизводятся как партия в { $variant }
check-tally = Проверено партий: { $games }. Верных: { $valid }. С предупреждениями: { $warned }. С ошибками: { $invalid }.
check-found-invalid = { $count ->
        [one] { $count } партия записана
        [few] { $count } партии записаны
       *[other] { $count } партий записаны
    } с ошибками
check-title = Проверенные партии
check-column-file = Файл
check-column-game = Партия
check-column-verdict = Итог
check-column-plies = Полуходы
check-column-problems = Замечания
check-column-repairs = Исправления
verdict-valid = верна
verdict-invalid = с ошибкой

fix-written = Записан файл { $path }, исправлено партий: { $count }
fix-no-name = у стандартного ввода нет имени, чтобы назвать по нему исправленный файл
fix-one-target = указан один исправленный файл, а проверяемых файлов несколько

diagram-kazan = казан { $stones }
diagram-kazan-to-move = казан { $stones }, их ход
diagram-players = { $white } – { $black }  { $result }
diagram-start = Перед первым ходом
diagram-after = После { $played } ({ $place }; полуход { $ply } из { $plies })
diagram-ending = Партия окончена: { $ending ->
        [atsyrau] атсырау
       *[majority] набрано большинство
    }, { $white }–{ $black }.
show-no-such-game = партии { $number } нет: всего найдено партий — { $count }
show-no-such-move = в партии нет такого хода
show-no-such-move-hint = последний — { $place }, то есть полуход { $ply }

export-no-games = ни у одной из этих партий нет бланка
export-unverified = тур { $round }, доска { $board }: бланк не подтверждён, записаны только ходы, которые воспроизводятся: { $fault }

sheet-name = тур { $round }, доска { $board }
sheet-no-game = в этом тексте не найдено партии
sheet-no-moves = в этой записи нет ходов
sheet-several-games = в этом тексте больше одной партии; вторая начинается в строке { $line }
sheet-other-variant = это партия в { $found }, а в турнире играют в { $wanted }
sheet-of-forfeit = результат — неявка, ходов при ней не бывает
sheet-other-result = в бланке указан результат { $written }, а не { $official }
sheet-kept-unverified = бланк (тур { $round }, доска { $board }) сохранён как неподтверждённый: { $fault }
sheet-repair-accepted = партия сохранена с исправлением: { $repair }
sheet-is-mended = Это текст в том виде, как его ввели. Вместо него принята исправленная партия.
sheet-no-such-repair = исправления { $number } нет: { $count ->
        [0] не предложено ни одного
       *[other] всего предложено { $count }
    }
sheet-repair-hint = примите одно из исправлений
sheet-no-repair-hint = прикрепите его без исправления
sheet-force-hint = сохранить как есть, с пометкой «не подтверждён»
sheet-none = тур { $round }, доска { $board }: бланка нет
sheet-none-by = тур { $round }, доска { $board }: нет бланка { $side ->
        [white] белых
       *[black] чёрных
    }
sheet-which = тур { $round }, доска { $board }: есть бланки обоих игроков
sheet-which-hint = выберите бланк белых или чёрных
sheet-exists = тур { $round }, доска { $board }: бланк уже есть
sheet-exists-hint = заменить
log-sheet-attached = Прикреплён бланк: тур { $round }, доска { $board }
log-sheet-mended = Исправлен бланк: тур { $round }, доска { $board }
log-sheet-removed = Удалён бланк: тур { $round }, доска { $board }

sheet-skipped = { $path }, строка { $line }: бланк не прикреплён: { $fault }
sheet-untagged = в нём нет тега White, Black или Board
sheet-fits-none = ни одна доска не подходит под все его теги
sheet-fits-several = под его теги подходит несколько досок, нужно указать тур
sheet-colours-reversed = эти игроки встречались в туре { $round } на доске { $board }, но другими цветами
sheets-none-attached = не удалось прикрепить ни одного бланка
sheets-none-attached-hint = бланку, прикреплённому прямо к своей доске, теги не нужны
sheets-already-there = Бланков, прикреплённых ранее: { $count }
log-sheets-attached = { $count ->
        [one] Прикреплён { $count } бланк
        [few] Прикреплено { $count } бланка
       *[other] Прикреплено { $count } бланков
    }

sheet-title = Бланки партий
sheet-column-status = Бланк
sheet-status-verified = подтверждён
sheet-status-mended = исправлен
sheet-status-unverified = не подтверждён
sheet-status-missing = нет
sheet-tally = Партий с подтверждённым или исправленным бланком: { $settled } из { $games }.

sheet-differences-title = Расхождения в бланках
sheet-column-move = Ход
sheet-column-white = Бланк белых
sheet-column-black = Бланк чёрных
sheet-column-played = Сыграно
sheet-compare-what = для сверки нужен номер доски или два файла
sheet-not-two = тур { $round }, доска { $board }: для сверки нужны бланки обоих игроков
sheets-agree = Бланки совпадают.
sheets-decided = Вместе бланки дают одну партию в { $plies ->
        [one] { $plies } полуход
        [few] { $plies } полухода
       *[other] { $plies } полуходов
    }.
sheets-undecided = по двум бланкам партию не восстановить: другое прочтение подходит не хуже
sheets-undecided-hint = спросите игроков и прикрепите верный текст
sheets-unrelated = у этих бланков слишком мало общего для одной партии
sheets-unrelated-hint = проверьте, что оба они с одной доски
log-sheets-mended = { $count ->
        [1] Исправлен один бланк
       *[other] Исправлены оба бланка
    } по бланку соперника: тур { $round }, доска { $board }
sheet-also-elsewhere = партия с доски { $board } тура { $round } уже есть на другой доске: { $other }
sheet-same-as = те же ходы: { $other }
sheet-status-unconfirmed = обрывается до результата
sheet-tally-short = Бланков, которые воспроизводятся, но обрываются до решения партии: { $count }.
sheet-too-long = текст слишком длинный для одной партии
sheet-attach-hint = сначала прикрепите бланк
sheet-attach-by-hint = сначала прикрепите бланк этого игрока
sheet-attach-second-hint = прикрепите и бланк второго игрока, даже с ошибками
