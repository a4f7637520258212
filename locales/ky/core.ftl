author-command-line = буйрук сабы
author-chief = башкы калыс
player-gone = бул оюнчу эми { $tournament } турниринде жок
tournament-gone = бул турнир эми бул мелдеште жок
file-replaced = { $path } ордуна башка файл коюлган
file-replaced-hint = эч нерсе өзгөргөн жок; мелдештин туура экенин текшерип, кайра баштаңыз
