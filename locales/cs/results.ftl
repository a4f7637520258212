### Model-translated from locales/en.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, vyhrává { $winner }
log-game-forfeited = { $white } – { $black } { $result }, kontumačně vyhrává { $winner }
log-game-drawn = { $white } – { $black } { $result }, remíza
log-game-unplayed = { $white } – { $black } { $result }, oboustranná kontumace
log-result = Kolo { $round }, stůl { $board }: { $game }
log-result-corrected = Kolo { $round }, stůl { $board }, opraven výsledek { $old }: { $game }
log-result-cleared = Kolo { $round }, stůl { $board }, zrušen výsledek { $old }: { $game }
log-colours-swapped = Kolo { $round }, stůl { $board }, prohozeny barvy: { $game }
result-already-recorded = stůl { $board } v kole { $round } už má výsledek: { $game }
result-same-hint = výsledek je stejný, není co zadávat
result-no-game = { $name } nemá v kole { $round } žádnou partii
result-changed-since = stůl { $board } byl od tohoto zadání změněn
result-which-round = v kole { $earlier } stále chybějí výsledky a vylosováno je i kolo { $latest }
result-which-round-hint = patří do kola { $round }
boards-all-in = Všechny výsledky jsou zadány
boards-out = Ještě chybí: { $count ->
        [one] stůl
        [few] stoly
       *[other] stoly
    } { $boards }
boards-many-out = Ještě chybí: { $count ->
        [one] { $count } stůl
        [few] { $count } stoly
       *[other] { $count } stolů
    }
places-changed = { $count ->
        [0] Pořadí se nemění
        [one] Mění se { $count } umístění:
        [few] Mění se { $count } umístění:
       *[other] Mění se { $count } umístění:
    }
later-rounds-stay = Již vylosovaná kola se nemění
log-penalty = { $name } – penalizace { $points } b. v kole { $round }: { $reason }
log-bonus = { $name } – bonus { $points } b. v kole { $round }: { $reason }
adjustment-no-reason = u penalizace nebo bonusu je třeba uvést důvod
adjustment-no-reason-hint = uveďte důvod
enter-round-of = { $tournament }, kolo { $round }
enter-welcome =
    { $rounds }. Každý řádek se ihned ukládá.
    {"  "}4+  na stole 4 vyhrál bílý    4-  vyhrál černý    4/  remíza
    {"  "}4++ a 4--  kontumačně         4//  nikdo nepřišel
    {"  "}*17+  vyhrál hráč 17          4-*  oprava stolu 4
    {"  "}-  zpět    +  stoly bez výsledku    .  konec
enter-not-understood = „{ $line }“ není stůl a výsledek
enter-not-understood-hint = napište 4+ nebo 4 1-0, když na stole 4 vyhrál bílý, 4- když vyhrál černý, a 4/ při remíze
enter-correct-hint = chcete-li ho nahradit, zakončete řádek hvězdičkou: { $line }*
enter-nothing-to-take-back = zde zatím nebylo nic zadáno
enter-lines-refused = { $count ->
        [one] řádek { $lines } byl odmítnut
        [few] řádky { $lines } byly odmítnuty
       *[other] řádky { $lines } byly odmítnuty
    }
enter-lines-refused-hint = ostatní výsledky jsou uloženy; tyto řádky opravte a zadejte znovu
log-game-ruled = { $white } – { $black } { $result }, z rozhodnutí rozhodčího
result-nil-is-played = Partie platí jako sehraná a oběma prohraná. Pokud nepřišel ani jeden, výsledek je 0-0f.
board-other-players = stůl { $board } v kole { $round } má teď jiné hráče nebo barvy: { $game }
board-changed-by = poslední změna: { $author }
result-gone = stůl { $board } v kole { $round } už výsledek nemá: { $game }
round-closed = kolo { $round } je uzavřeno
result-not-yours = výsledek stolu { $board } zadal někdo jiný
ask-the-chief-hint = změnit to může jen hlavní rozhodčí
adjustments-changed = od otevření stránky se tresty a bonusy změnily
sheets-changed = od otevření stránky se partiáře stolu { $board } změnily
result-unreadable = „{ $text }“ není výsledek
result-other-waiting = Stůl { $board } z kola { $round } je odložen a také čeká na výsledek: { $game }
log-result-unrated = Kolo { $round }, stůl { $board }, bez zápočtu na rating: { $game }
log-game-points = { $points } (partiové body)
adjustment-bad-points = zadejte více než 0 a méně než 100 bodů, například 0,5
hall-no-such-board = žádný turnaj ve svém kole takovou partii nemá
hall-several-boards = tato partie může být v kterémkoli z těchto turnajů ({ $count })
log-result-rated = Kolo { $round }, stůl { $board }, se zápočtem na rating: { $game }
diploma-of = { $name }, { $place }. místo
diploma-void = Tento diplom už neplatí: { $diploma }
diploma-due = Je potřeba nový diplom: { $diploma }
