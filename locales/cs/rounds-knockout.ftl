### Model-translated from locales/en.

knockout-final = Finále
knockout-semi-finals = Semifinále
knockout-quarter-finals = Čtvrtfinále
knockout-round-of = { $players ->
        [16] Osmifinále
       *[other] Kolo { $players } hráčů
    }
knockout-third-place = O třetí místo
knockout-game-of = { $stage }, partie { $game }/{ $games }
knockout-third-place-board = Na stole { $board } se hraje zápas o třetí místo.
log-knockout-closed = Turnaj { $tournament } uzavřen: všechny zápasy jsou rozhodnuty a zbývající partie se nehrají
knockout-level = { $count ->
        [one] { $count } zápas je nerozhodný a vyžaduje
        [few] { $count } zápasy jsou nerozhodné a vyžadují
       *[other] { $count } zápasů je nerozhodných a vyžadují
    } dodatečný zápas
knockout-level-hint = určete vítěze
knockout-not-level = { $name } nemá žádný nerozhodný zápas, který by čekal na rozhodnutí
knockout-already-settled = { $name } už má vítězství v tomto zápase zapsáno
knockout-only = turnaj { $tournament } není vyřazovací pavouk
log-advanced = Zápas { $winner } – { $loser } vyhrává { $method ->
        [lots] losem
        [panel] rozhodnutím rozhodčích
       *[play-off] po dodatečném zápase
    } { $winner }
title-bracket = Pavouk
knockout-column-stage = Fáze
knockout-column-score = Skóre
knockout-column-winner = Vítěz
knockout-column-remark = Upřesnění
knockout-column-note = Poznámka
knockout-status-level = nutný dodatečný zápas
knockout-status-void = nikdo nepostupuje
knockout-status-play-off = dodatečný zápas
knockout-status-lots = losem
knockout-status-panel = rozhodnutí rozhodčích
knockout-status-already-paired = postup před opravou
knockout-overturned = { $stage }: po opravě { $name } v tomto zápase nevítězí, ale další fáze už je nalosována a platí, dokud ji nezrušíte
knockout-champion = Turnaj vyhrává { $name }.
title-start-numbers = Startovní čísla
log-lots-drawn = Vylosována startovní čísla turnaje { $tournament }
log-lots-recorded = Zapsána vylosovaná startovní čísla turnaje { $tournament }
lots-too-late = startovní čísla nelze losovat, jakmile je vylosováno 1. kolo
lots-incomplete = v pořadí chybí { $names }
lots-incomplete-hint = uveďte všechny hráče, počínaje tím, kdo si vylosoval číslo 1
log-qualified = Vytvořen turnaj { $name } ({ $system }) z nejlepších hráčů ({ $best }) těchto turnajů: { $sources }
qualify-unfinished = turnaj { $tournament } není dohrán, takže se pořadí ještě může změnit
qualify-overtaken = složení turnaje „{ $tournament }“ se nemění, ačkoli před jedním z jeho účastníků jsou nyní: { $names }
qualify-withdrawn = { $name } má zapsáno odstoupení, a proto postupuje další hráč v pořadí
qualify-too-few = z turnaje { $tournament } { $count ->
        [one] může postoupit jen { $count } hráč
        [few] mohou postoupit jen { $count } hráči
       *[other] může postoupit jen { $count } hráčů
    }
qualify-too-few-hint = vezměte méně hráčů
qualify-tie = { $names } se v turnaji { $tournament } dělí o { $place }. místo a všichni postoupit nemohou
qualify-tie-hint = zapište rozehrávku nebo rozhodnutí, nebo vezměte jiný počet hráčů
qualify-twice = { $name } nemůže postoupit dvakrát
qualify-twice-hint = každý turnaj uveďte jen jednou a hráči zapište odstoupení ze všech kromě jednoho
