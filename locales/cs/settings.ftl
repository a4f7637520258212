## Groups of settings

topic-entries = Přihlášky
topic-pairing = Losování
topic-ranking = Pořadí, týmy a rating

## Each setting's label, and the line that explains it

setting-system-help = Kdo se s kým utká
setting-rounds-help = Počet kol švýcarského systému
setting-rules = Pravidla
setting-rules-help = Předvolba pro nasazení, barvy, pomocná hodnocení a rating. Ostatní nastavení mají přednost
setting-points-help = Body za výhru, remízu a prohru
setting-bye-points = Body za volno
setting-bye-points-help = Body pro hráče, který při lichém počtu zbude
setting-game-help = Varianta hry
setting-speed-help = Tempo, podle kterého se volí rating hráče
setting-alphabet = Abeceda
setting-alphabet-help = Abeceda, podle které se řadí jména
setting-time-control-help = Čas na partii, jak má být uveden ve výstupech
setting-timetable = Časový rozpis
setting-timetable-help = Začátky kol: "1=2026-03-21 10:00,2=15:00". Samotný čas přebírá předchozí den a "2=" smaže 2. kolo
setting-seeding = Startovní čísla
setting-seeding-help = Pořadí startovních čísel
setting-late-number = Číslo opozdilce
setting-late-number-help = Startovní číslo hráče přihlášeného po vylosování 1. kola
setting-late-points = Body opozdilce
setting-late-points-help = Co dostane opozdilec za každé zmeškané kolo
setting-check-in = Prezence
setting-check-in-help = Losují se jen hráči, kteří prošli prezencí. První prezence ji zapne
setting-first-colour = První barva
setting-first-colour-help = Barva nasazené jedničky v 1. kole švýcarského systému nebo pavouka
setting-colour-rule = Stejný nárok na barvu
setting-colour-rule-help = Co ve švýcarském systému rozhodne o stejném nároku na barvu
setting-acceleration = Akcelerace
setting-acceleration-help = Virtuální body pro horní polovinu v prvních kolech švýcarského systému
setting-first-board = První stůl
setting-first-board-help = První stůl tohoto turnaje v sále
setting-swap-before-second-cycle = Prohodit dvě kola
setting-swap-before-second-cycle-help = Ve dvoukolovém turnaji prohodit poslední dvě kola první poloviny, jak radí FIDE
setting-match-games = Partií v zápase
setting-match-games-help = Počet partií v každém zápase pavouka
setting-tiebreaks = Pomocná hodnocení
setting-tiebreaks-help = Hodnocení v pořadí, např. BH/C1,BH,SB,DE,WIN; none pro žádná; default podle systému a pravidel
setting-stand-in-rating = Rating hráčů bez ratingu
setting-stand-in-rating-help = Rating, se kterým pomocná hodnocení počítají u hráče bez ratingu. Bez něj se ratingová hodnocení v takovém případě vynechají
setting-early-withdrawal = Brzké odstoupení
setting-early-withdrawal-help = Zda platí výsledky hráče, který z turnaje každý s každým odstoupí před polovinou partií
setting-two-bronzes = Dva bronzy
setting-two-bronzes-help = Bronz získá 3. i 4. místo
setting-several-prizes = Více cen
setting-several-prizes-help = Jeden hráč může získat více cen
setting-teams-help = Vést pořadí týmů jako součet výsledků jednotlivců
setting-team-lineup = Kdo se počítá týmu
setting-team-lineup-help = Všichni (all), několik nejlepších (4), nebo daný počet mužů a žen (3m+3f)
setting-team-score = Výsledek týmu
setting-team-score-help = Co se týmu sčítá
setting-teammates-apart = Oddělit spoluhráče
setting-teammates-apart-help = Vede-li se pořadí týmů, spoluhráči se ve švýcarském systému nepotkají
setting-rating-formula = Vzorec ratingu
setting-rating-formula-help = Jak se mění rating
setting-k-factor = Koeficient K
setting-k-factor-help = Kolik bodů ratingu dá bod nad očekávání

## Defaults that are no one value

usually-by-field = podle počtu hráčů
usually-as-a-win = jako za výhru
usually-of-language = podle zvoleného jazyka
usually-by-lot = losem
usually-by-system = podle systému a pravidel

## Choices

choice-none = ne
choice-fide = FIDE
choice-kazakhstan = Kazachstán
choice-english = anglická
choice-kazakh = kazašská
choice-russian = ruská
choice-kyrgyz = kyrgyzská
choice-czech = česká
choice-turkish = turecká
choice-rating-title-name = podle ratingu, titulu a jména
choice-rating-name = podle ratingu a jména
choice-kept = zůstanou, jak jsou
choice-by-rating = podle ratingu
choice-next-free = další volné
choice-higher-ranked = nárok výše postaveného hráče
choice-sum-of-numbers = součet startovních čísel
choice-baku = Baku
choice-annul = výsledky se anulují
choice-keep = výsledky platí
choice-sum-of-points = součet bodů
choice-sum-of-places = součet umístění
choice-elo = Elo

## A value that does not read

setting-unknown = nastavení „{ $name }“ neexistuje
value-choice = zadejte jednu z hodnot: { $choices }
value-number = zadejte celé číslo od { $least } do { $most }
value-points = zadejte 0 až 99 bodů, nejvýše na dvě desetinná místa, např. 0.5
value-point-system = zadejte body za výhru, remízu a prohru sestupně, např. 1,0.5,0
value-timetable = zadejte začátek každého kola, např. "1=2026-03-21 10:00,2=15:00"
value-scorers = zadejte all, číslo jako 4, nebo muže a ženy jako 3m+3f
