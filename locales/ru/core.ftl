author-command-line = командная строка
author-chief = главный судья
player-gone = этого игрока больше нет в турнире { $tournament }
tournament-gone = этого турнира больше нет в соревновании
file-replaced = на месте { $path } теперь другой файл
file-replaced-hint = ничего не изменено; проверьте, то ли это соревнование, и начните заново
