## Settings of team matches

topic-matches = Týmové zápasy
setting-boards = Desek v zápase
setting-boards-help = Tým hraje proti týmu na tolika deskách. Bez hodnoty hrají hráči sami za sebe
setting-match-points = Zápasové body
setting-match-points-help = Zápasové body za výhru, remízu a prohru v zápase
setting-primary = Hlavní skóre
setting-primary-help = Body, podle nichž se týmy nasazují a řadí
choice-game-points = Partiové body
setting-board-colours = Barvy na deskách
setting-board-colours-help = Barvy týmu, který má na první desce bílé, jedno písmeno na desku
usually-alternating = střídavě
value-board-colours = zadejte pro každou desku W (bílé) nebo B (černé) a začněte W, například WBBW
setting-women-boards = Ženské desky
setting-women-boards-help = Desky, na nichž hrají jen ženy, například 2,4
setting-reserves = Náhradníci
setting-reserves-help = Kdo nastoupí na desku chybějícího hráče
choice-move-up = Ostatní se posunou výš
choice-take-board = Desku obsadí náhradník
setting-colour-preferences = Preference barev
setting-colour-preferences-help = Kdy má tým ve švýcarském systému nárok na barvu, podle typů FIDE
choice-preference-type = Typ { $kind }
setting-secondary-colours = Vedlejší skóre pro barvy
setting-secondary-colours-help = Vedlejší skóre určí, který ze dvou vyrovnaných týmů má při barvách přednost
setting-bye-match-points = Zápasové body za volno
setting-bye-match-points-help = Zápasové body týmu, který při lichém počtu zbude
setting-bye-game-points = Partiové body za volno
setting-bye-game-points-help = Partiové body týmu, který při lichém počtu zbude
usually-as-a-drawn-match = jako za nerozhodný zápas

## A knockout of teams

knockout-status-board-count = podle součtu desek
knockout-status-top-boards = podle předních desek
