## Settings of team matches

topic-matches = Командные матчи
setting-boards = Досок в матче
setting-boards-help = Команда играет с командой на стольких досках. Если не задано, турнир личный
setting-match-points = Матчевые очки
setting-match-points-help = Матчевые очки за победу, ничью и поражение в матче
setting-primary = Основной показатель
setting-primary-help = Очки, по которым команды получают соперников и места
choice-game-points = Очки в партиях
setting-board-colours = Цвета на досках
setting-board-colours-help = Цвета команды, у которой белые на первой доске, по букве на доску
usually-alternating = через одну
value-board-colours = укажите W (белые) или B (чёрные) для каждой доски, начиная с W, например WBBW
setting-women-boards = Женские доски
setting-women-boards-help = Доски, на которых играют только женщины, например 2,4
setting-reserves = Запасные
setting-reserves-help = Кто садится за доску отсутствующего игрока
choice-move-up = Остальные сдвигаются вверх
choice-take-board = Доску занимает запасной
setting-colour-preferences = Предпочтения цвета
setting-colour-preferences-help = Когда у команды в швейцарской системе есть предпочтение цвета (типы ФИДЕ)
choice-preference-type = Тип { $kind }
setting-secondary-colours = Второй показатель для цвета
setting-secondary-colours-help = Второй показатель решает, какая из двух равных команд первой получает цвет
setting-bye-match-points = Матчевые очки за бай
setting-bye-match-points-help = Матчевые очки команды, оставшейся без пары при нечётном числе
setting-bye-game-points = Очки в партиях за бай
setting-bye-game-points-help = Очки в партиях команды, оставшейся без пары при нечётном числе
usually-as-a-drawn-match = как за ничью в матче

## A knockout of teams

knockout-status-board-count = по подсчёту досок
knockout-status-top-boards = по верхним доскам
