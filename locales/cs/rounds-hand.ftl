### Model-translated from locales/en.

hand-breaks-rules = to porušuje { $count ->
        [one] pravidlo
        [few] { $count } pravidla
       *[other] { $count } pravidel
    } losování
hand-breaks-rules-hint = přesto provést a zapsat do protokolu
hand-not-swiss = dvojice turnaje { $tournament } vyplývají ze startovních čísel a ručně se nemění
hand-not-swiss-hint = před 1. kolem určuje čísla los; později lze partii odložit
hand-disqualified = { $name } má zapsánu diskvalifikaci
hand-withdrawn = { $name } má zapsáno odstoupení
hand-not-available = { $name } v kole { $round } chybí
hand-named-twice = { $name } je v zadání dvakrát
hand-named-twice-hint = každého hráče uveďte jen jednou
hand-same-board = oba hráči jsou u stolu { $board }
hand-already-playing = { $name } už je u stolu { $board }
hand-has-the-bye = { $name } už má volno
hand-no-bye = v kole { $round } nemá nikdo volno
hand-no-bye-hint = posaďte dva opozdilce spolu, nebo dejte tomuto volno
hand-fault-past-round = pozdější kola byla vylosována podle dosavadní podoby kola { $round }
hand-fault-result = výsledek na stole { $board } ({ $result }) se zahodí
log-rearranged = Kolo { $round } ručně upraveno: { $seats }
log-seat-board = { $white } – { $black } na stole { $board }
log-seat-bye = { $name } ({ $kind })
log-postponed = Odložena partie kola { $round }: { $game }
log-postponement-cancelled = Partie kola { $round } už není odložena: { $game }
postpone-result-later = Po jejím odehrání zadejte výsledek.
postpone-knockout = Vyřazovací pavouk na její výsledek přesto čeká
postpone-has-result = stůl { $board } už má výsledek ({ $result })
log-forfeited = { $name } kontumačně prohrává { $count ->
        [one] { $count } partii
        [few] { $count } partie
       *[other] { $count } partií
    }
forfeit-no-games = { $name } nemá žádnou partii bez výsledku
forfeit-still-in = { $name } je stále v turnaji.
log-unpaired = Zrušeno losování kola { $round } turnaje { $tournament }
log-unpaired-rounds = Zrušeno losování kol { $first } až { $last } turnaje { $tournament }
unpair-has-results = zrušení losování kola { $round } by zahodilo { $count ->
        [one] { $count } výsledek
        [few] { $count } výsledky
       *[other] { $count } výsledků
    }
unpair-has-results-hint = přesto provést
unpair-results-gone = { $count ->
        [one] { $count } výsledek byl zahozen
        [few] { $count } výsledky byly zahozeny
       *[other] { $count } výsledků bylo zahozeno
    }
unpair-now-in = Nyní hraje už od kola { $round }: { $names }
unpair-now-out = Odstoupení nyní platí od kola { $round }: { $names }
log-apart-added = { $strictness ->
        [wish] Pokud možno se oddělují
       *[rule] Oddělují se
    }: { $group }, { $rounds }
log-apart-removed = Od kola { $round } se už neoddělují: { $group }
log-apart-clubs = hráči jednoho klubu
log-apart-regions = hráči jednoho kraje
log-apart-federations = hráči jedné země
log-apart-group = hráči skupiny „{ $name }“
log-apart-from = od kola { $first }
log-apart-in = v kole { $round }
log-apart-from-to = v kolech { $first } až { $last }
apart-not-swiss = hráče lze oddělovat jen ve švýcarském systému
apart-already = tito hráči už jsou v těchto kolech odděleni
apart-unknown = seznam nemá řádek { $number }
apart-over = řádek { $number } seznamu přestal platit po { $round }. kole
apart-bad-rounds = hráče nelze oddělit od kola { $first } do kola { $last }
apart-bad-rounds-hint = zadejte první a poslední kolo popořadě, od { $least } do { $most }
apart-bad-group = skupina musí mít název a alespoň dva různé hráče
apart-nobody = zatím se tím žádní další hráči neoddělí
apart-too-large = ve skupině „{ $group }“ je více než polovina hráčů ({ $members } z celkem { $players }), takže se někteří z nich musejí potkat v každém kole
apart-teammates = Podle nastavení turnaje se oddělují také spoluhráči z týmu.
title-apart = Oddělení hráči
apart-column-who = Kdo
apart-column-strictness = Jako
apart-rule = pravidlo
apart-wish = přání
