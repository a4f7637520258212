## common.ftl

cli-tournament-none-hint = { $toguz } new "Весенний турнир" --system swiss --rounds 7
cli-tournament-choose-hint = выберите турнир: укажите -t и название или его часть
output-binary-hint = укажите для неё файл: -o report.xlsx
output-format-unknown-hint = добавьте расширение .csv, .json, .html, .xlsx или .txt либо укажите --format

## demo.ftl

demo-done =
    Откройте { $page } в браузере.
    Чтобы попробовать команды на этом соревновании: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` проведёт жеребьёвку с этим нарушением и запишет его в журнал

## event.ftl

cli-file-missing-hint = создайте его командой { $toguz } new или укажите другой: -f ФАЙЛ
cli-file-foreign-hint = укажите файл соревнования: -f ФАЙЛ; файлы TRF и записи партий читает toguz import
cli-file-damaged-hint = { $toguz } restore покажет резервные копии, которыми его можно заменить
cli-file-impossible-state-hint = ничего не изменено; { $toguz } doctor проверит соревнование
cli-setting-fixed = после жеребьёвки менять --{ $flag } нельзя
cli-setting-fixed-hint = отмените туры командой { $toguz-t } unpair или создайте новый турнир
cli-tournament-name-taken-hint = выберите другое название или другой файл соревнования: -f ФАЙЛ
cli-tournament-has-results-hint = чтобы всё равно удалить его, добавьте --force; { $toguz } undo вернёт его
cli-rounds-not-swiss-hint = уберите --rounds: число туров зависит от числа игроков
cli-rounds-out-of-range-hint = укажите --rounds от { $least } до { $most }
cli-undo-blocked-hint = { $toguz } { $direction } --latest проходит по всем изменениям соревнования по порядку; их показывает { $toguz } log
cli-backup-exists-hint = выберите другое имя или добавьте --force, чтобы заменить его
restore-no-backups-hint = укажите свою копию: { $toguz } restore ФАЙЛ
restore-newest-hint = { $toguz } restore "{ $path }" восстановит самую свежую
cli-undo-latest-hint = или добавьте --latest, чтобы взять ближайшее изменение в любом из них

## games.ftl

cli-records-more-unverified = { $count ->
        [one] ещё { $count } бланк не подтверждён
        [few] ещё { $count } бланка не подтверждены
       *[other] ещё { $count } бланков не подтверждены
    }; «{ $toguz-t } sheet list» покажет все
cli-check-other-variant = эти ходы воспроизводятся с --game { $variant }
fix-undecided = { $path }, строка { $line }: подходит несколько исправлений, взято первое; другое можно выбрать через --repair
fix-no-name-hint = укажите имя: --fix=mended.txt
fix-one-target-hint = укажите --fix без имени, и каждый исправленный файл будет записан рядом с исходным
export-no-games-hint = добавьте --all-results, чтобы записать только результаты
cli-sheet-repair-hint = примите исправление по его номеру: --repair 1
cli-sheet-no-repair-hint = уберите --repair
cli-sheet-force-hint = --force сохранит текст как есть, с пометкой «не подтверждён»
cli-sheet-which-hint = выберите один: --by white или --by black
cli-sheet-exists-hint = добавьте --replace или сохраните бланки обоих игроков, указав --by white или --by black
cli-sheet-fits-several = под его теги подходит несколько досок, нужен тег Round или --round
cli-sheets-none-attached-hint = «toguz check» покажет, что не так с партией, а для «{ $toguz-t } sheet attach» теги не нужны
cli-sheets-undecided-hint = спросите игроков и прикрепите верный текст с --replace

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [1] Другой лист не прочитан: { $sheets }. Его можно выбрать через --sheet.
       *[other] Остальные листы не прочитаны: { $sheets }. Выбрать лист можно через --sheet.
    }
cli-list-has-no-sheets = это текстовый файл, в нём нет листов для --sheet
cli-list-sheets-hint = выберите лист через --sheet: { $sheets }
cli-list-no-name-column-hint = назовите столбец «ФИО» или укажите, что в каком столбце: --map name=B --map rating=C
cli-list-bad-rows-hint = исправьте список и импортируйте его снова или пропустите весь столбец, например --map born=none
cli-value-undecodable = в тексте «{ $text }» есть нераспознанные буквы; попробуйте --encoding

## players.ftl

cli-person-reused = В соревновании уже есть { $person }, значит, это тот же человек. Если это тёзка, отмените действие и добавьте игрока с --new.
cli-late-after-last-hint = чтобы сыграть ещё один тур: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = уехавшего игрока снимите с турнира; чтобы изменить состав, отмените жеребьёвку командой «{ $toguz-t } unpair»
cli-players-too-many-hint = импортируйте список командой «{ $toguz } people import» и разделите его командой «{ $toguz } people split»
cli-check-in-needed = Чтобы попасть в жеребьёвку, игрок должен пройти регистрацию: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = сначала зарегистрируйте пришедших: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } и { $second } — возможно, один человек; если так: { $command }
cli-duplicates-more = есть ещё { $count ->
        [one] { $count } возможный дубликат
        [few] { $count } возможных дубликата
       *[other] { $count } возможных дубликатов
    }; «{ $toguz } people duplicates» покажет все
cli-duplicates-note = У разных людей имена могут совпадать. Если это один человек, укажите обе записи в команде «{ $toguz } people merge».
cli-duplicates-note-players = У разных людей имена могут совпадать. Если это один человек, укажите обе записи в команде «{ $toguz-t } player merge».
cli-merge-unlike-hint = проверьте номера: после объединения они могут сдвинуться; если это один человек, добавьте --force
cli-person-ambiguous-add-hint = уточните через --born или --club либо добавьте нового человека с --new
cli-person-is-entered-hint = удалите игрока из каждого турнира командой «{ $toguz-t } player remove PLAYER»
cli-people-too-many-hint = ведите часть из них в другом файле соревнования, указав -f
cli-split-no-born = { $name } не попадает ни в одну группу, не указана дата рождения: { $toguz } people edit { $id } --born ГОД
cli-split-no-sex = { $name } не попадает ни в одну группу, не указан пол: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } не попадает ни в одну группу, не указаны дата рождения и пол: { $toguz } people edit { $id } --born ГОД --sex m/f
cli-split-no-group = { $name } (ID { $id }): для возраста { $age } нет группы; «open» в --ages примет всех остальных
cli-split-nobody-hint = импортируйте участников командой «{ $toguz } people import» и проверьте --ages и --year

## ranking-awards.ftl

cli-category-no-condition-hint = укажите --sex, --under, --over, --min-rating, --max-rating, --club или --region
cli-teams-apart-without-teams = игроки одной команды разводятся, только если в турнире есть команды: укажите --teams club или --teams region

## ranking-standings.ftl

cli-settle-drawn-already-hint = сначала отмените решение через --cancel
cli-settle-knockout-hint = при равном счёте укажите победителя матча командой { $toguz-t } advance PLAYER

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = уберите его из --tiebreaks

## results.ftl

cli-result-same-hint = результат тот же, вводить нечего; ходы можно добавить командой { $toguz-t } sheet attach
cli-result-which-round-hint = укажите нужный тур, например --round { $round }
cli-adjustment-no-reason-hint = укажите её через --reason
enter-nothing-to-take-back-hint = более раннее изменение отменяет { $toguz-t } undo

## rounds-hand.ftl

cli-hand-breaks-rules-hint = чтобы всё равно сделать это, добавьте --force; в журнале останется запись
cli-hand-not-swiss-hint = до тура 1 номера задаёт { $toguz-t } lots; позже партию можно отложить командой { $toguz-t } postpone
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } ДРУГОЙ посадит двух опоздавших вместе, а { $toguz-t } seat bye { $number } даст этому игроку бай
cli-postpone-result-later = Когда она будет сыграна: { $toguz-t } result { $board } РЕЗУЛЬТАТ --round { $round }
cli-forfeit-still-in = { $name } остаётся в турнире. Если игрок уехал: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = чтобы всё равно сделать это, добавьте --force; в швейцарской системе отдельные пары меняет { $toguz-t } seat
cli-unpair-results-gone = { $count ->
        [1] Удалён { $count } результат; { $toguz-t } undo вернёт его
        [one] Удалён { $count } результат; { $toguz-t } undo вернёт их
        [few] Удалено { $count } результата; { $toguz-t } undo вернёт их
       *[other] Удалено { $count } результатов; { $toguz-t } undo вернёт их
    }
cli-apart-bad-rounds-hint = укажите --from и --to по порядку, от { $least } до { $most }
cli-apart-nobody = пока это больше никого не разводит; клубы и области игроков показывает { $toguz-t } player list

## rounds-knockout.ftl

cli-knockout-level-hint = укажите победителя: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = уменьшите --best
cli-qualify-tie-hint = запишите итог дополнительного матча или решение командой { $toguz-t } settle либо измените --best

## rounds.ftl

cli-pair-rounds-chosen = Число туров не задано, поэтому toguz выбирает { $rounds } по числу игроков ({ $players }). Чтобы изменить: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = снова в жеребьёвке { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    } с неявкой в туре { $round }: { $names }; если кто-то уехал, выполните { $toguz-t } unpair и { $toguz-t } player withdraw и повторите жеребьёвку
cli-pair-boards-overlap = в турнирах { $tournaments } совпадают номера досок; если они идут в одном зале, задайте каждому свои: { $toguz-t } tournament set --first-board N
cli-pair-past-last-hint = { $toguz-t } standings покажет места, а { $toguz-t } tournament set --rounds { $rounds } добавит тур
cli-pair-absent-hint = { $toguz-t } player list покажет, кто выбыл, взял бай или не прошёл регистрацию
cli-pair-check-in-hint = зарегистрируйте пришедших или включите в жеребьёвку всех: { $toguz-t } tournament set --check-in no
cli-pair-bye-even-field-hint = чтобы игрок пропустил тур: { $toguz-t } bye ИГРОК --round { $round } --points full
cli-pair-schedule-too-long-hint = разделите игроков на группы или играйте по швейцарской системе: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = слишком много туров ({ $rounds }) для такого числа игроков ({ $players }): после тура { $most } каждый уже сыграет с каждым; измените командой { $toguz-t } tournament set --rounds N
cli-baku-hint = укажите --acceleration none или играйте по швейцарской системе с --points 1,0.5,0 или 2,1,0
cli-match-games-not-knockout-hint = уберите --match-games; в круговой системе в два круга каждая пара играет две партии

## site.ftl

cli-site-template-unused = файл { $path } не используется; нужные имена и папки покажет `toguz templates ПАПКА`
cli-site-templates-hint = проверьте имя; `toguz templates ПАПКА` создаст папку с исходными шаблонами

## trf.ftl

trf-engine-usage-hint = toguz --dutch ФАЙЛ -p [ВЫВОД] или toguz --dutch ФАЙЛ -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = список игроков загружается в турнир командой «{ $toguz-t } player import»
cli-import-name-taken-hint = дайте импортируемому турниру другое название через --name
cli-import-taken-as-finished = в файле не указано число туров, поэтому тур { $last } считается последним; чтобы продолжить, выполните «{ $toguz-t } tournament set --rounds N»
cli-import-rounds-unstated = в файле не указано число туров; перед жеребьёвкой выполните «{ $toguz-t } tournament set --rounds N»
cli-import-people-doubtful = { $count ->
        [one] { $count } игрок добавлен как новый участник, хотя в файле соревнования есть тёзка
        [few] { $count } игрока добавлены как новые участники, хотя в файле соревнования есть тёзки
       *[other] { $count } игроков добавлены как новые участники, хотя в файле соревнования есть тёзки
    } (объединить две записи можно командой «{ $toguz } people merge»): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
