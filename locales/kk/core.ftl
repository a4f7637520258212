author-command-line = пәрмен жолы
author-chief = бас төреші
player-gone = бұл ойыншы енді { $tournament } турнирінде жоқ
tournament-gone = бұл турнир енді осы жарыста жоқ
file-replaced = { $path } орнына басқа файл қойылған
file-replaced-hint = ештеңе өзгермеді; жарыстың дұрыс екенін тексеріп, қайта бастаңыз
