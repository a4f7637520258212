## Teams and their squads

title-team-list = Команды
teams-captain = Капитан
teams-coach = Тренер
teams-expelled = дисквалифицирована: { $reason }
teams-withdrawn = выбыла с тура { $round }
teams-sits-out = пропускает тур { $rounds }
teams-unattached = Не входят в команды и поэтому не играют: { $names }
teams-only = { $tournament } — личный турнир, а не командный
teams-only-hint = до первого тура задайте число досок в матче
teams-too-many = наибольшее число команд в турнире — { $limit }
teams-fixed = расписание турнира { $tournament } уже составлено, поэтому добавить или удалить команду нельзя
teams-too-small = слишком мало игроков для команды: { $names }
teams-none-formed = из этих людей не составить ни одной новой команды
team-gone = в турнире { $tournament } сейчас нет такой команды
team-no-name = у команды должно быть название
team-name-taken = команда { $name } уже есть
team-unchanged = у команды { $name } ничего не изменится
team-squad-too-large = наибольшее число игроков в заявке команды — { $limit }
team-player-taken = { $name } уже в команде { $team }
team-player-taken-hint = сначала уберите игрока из той заявки; тёзку добавьте как нового игрока и укажите его номер
team-player-played = { $name } уже в составе команды { $team } на один из матчей, и из заявки этого игрока не убрать
team-paired-stay = Составы текущего и прошедших туров не меняются.
team-short = у команды { $name } не заняты доски: { $count }
team-gathered = Игроков в заявке команды { $name }: { $count }.
team-disqualify-rule = Команда исключается из таблицы и больше не участвует в жеребьёвке. Её матчи остаются в силе, и соперники сохраняют очки.
team-open-matches = у команды { $name } остаётся матч в туре { $rounds }; за каждый несыгранный запишите неявку
log-team-added = Добавлена команда { $name } под номером { $number }
log-team-edited = Изменена команда { $name }
log-team-removed = Удалена команда { $name }
log-teams-formed = Составлено команд: { $count }

## Line-ups

title-lineup = { $name }: состав на тур { $round }
log-lineup = Состав команды { $name } на тур { $round }: { $players }
lineup-out-of-order = нарушен порядок досок команды { $team }: { $high } выше, чем { $low }
lineup-overrule-hint = всё равно принять этот состав
lineup-has-results = это меняет доску, где в туре { $round } уже есть результат: { $boards }
lineup-correct-hint = исправить, кто играл, и сохранить результаты
lineup-ask-chief = разрешить это может только главный судья
lineup-too-long = мест в составе — { $count }, а досок в матче — { $boards }
lineup-stranger = { $name } не входит в заявку команды { $team }
lineup-twice = { $name } не может играть на двух досках
lineup-women-only = доска { $board } женская, и { $name } играть на ней не может

## Matches

title-matches = Матчи тура { $round }
matches-column-match = Матч
matches-column-boards = Доски
matches-column-team = Команда
matches-column-white = Белые на 1-й доске
matches-column-black = Чёрные на 1-й доске
matches-bye = { $name }: { $kind }.
matches-so-far = Текущий счёт матча: { $score }
matches-over = Матч окончен: { $score }
matches-won = Матч окончен: { $score }, побеждает { $winner }
team-no-match = у команды { $name } нет матча в туре { $round }
team-nothing-to-forfeit = у команды { $name } в туре { $round } нет матча, за который можно записать неявку
team-forfeit-replaces = будут заменены уже записанные результаты: { $count }
team-forfeit-replaces-hint = всё равно засчитать поражение во всём матче
log-match-forfeited = Команде { $name } засчитано поражение без игры в туре { $rounds }
log-ineligible = { $name }: нет права играть ({ $reason }); поражений без игры засчитано: { $count }

## Pairing teams

pair-too-few-teams = для тура { $round } нужны две команды, а есть { $count }
pair-empty-seats = у этих команд есть пустая доска, и на ней засчитано поражение: { $names }
pair-teams-forfeited-last = эти команды не явились на тур { $round } и снова участвуют в жеребьёвке: { $names }
pair-teams-struck-off = эти команды выбыли и исключены из стартового списка: { $names }
rounds-tight-for-teams = при таком числе туров ({ $rounds }) и команд ({ $teams }) жеребьёвка последних туров может оказаться невозможной; оставьте туров не больше { $most } или играйте по круговой системе

## Settings that do not fit together

matches-need-boards = эта настройка для командных матчей, а число досок не задано
matches-has-teams = в турнире есть команды, поэтому нужно число досок; сначала удалите команды
matches-colours-length = укажите по одному цвету на каждую доску, всего { $boards }
matches-no-such-board = в матче нет доски { $board }: последняя — { $boards }
baku-game-points = для бакинского ускорения основным показателем должны быть матчевые очки
qualify-mixed = в финал выходят либо команды, либо отдельные игроки
team-is-no-player = «{ $query }» — это команда, а здесь нужен один игрок
team-is-no-player-hint = назовите одного из её игроков
team-board-empty = на доске { $board } в туре { $round } пустое место, и неявка уже засчитана
team-board-empty-hint = если там кто-то играет, сначала внесите его в состав команды на тур
team-player-seated = { $name } ещё в составе ({ $games }); назовите другой состав или запишите неявку
field-team = команда
field-board = доска
field-coach = тренер
list-no-team-column = в списке не указаны команды
list-no-team-column-hint = озаглавьте столбец «Команда» или укажите, в каком столбце команды
log-teams-imported = Загружено команд: { $count }; новых игроков: { $added }
