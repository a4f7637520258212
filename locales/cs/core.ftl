author-command-line = příkazový řádek
author-chief = hlavní rozhodčí
player-gone = tento hráč už v turnaji { $tournament } není
tournament-gone = tento turnaj už v akci není
file-replaced = na místě { $path } je teď jiný soubor
file-replaced-hint = nic se nezměnilo; ověřte, že jde o správnou akci, a začněte znovu
