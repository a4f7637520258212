### Model-translated from locales/en.

log-paired = Vylosováno kolo { $round } turnaje { $tournament }, { $boards ->
        [one] { $boards } stůl
        [few] { $boards } stoly
       *[other] { $boards } stolů
    }
log-paired-rounds = Vylosována kola { $first } až { $last } turnaje { $tournament }
log-paired-many = { $count ->
        [one] { $pairings }
        [few] { $count } turnaje najednou: { $pairings }
       *[other] { $count } turnajů najednou: { $pairings }
    }
log-with-breaches = { $change }, { $count } porušení pravidel: { $breaches }
pair-dry-run = Jen nanečisto, nic se neuložilo: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = turnaj { $tournament } nebyl vylosován: { $cause }
pair-rounds-chosen = Počet kol nebyl nastaven, takže toguz volí { $rounds ->
        [one] { $rounds } kolo
        [few] { $rounds } kola
       *[other] { $rounds } kol
    } pro { $players ->
        [one] { $players } hráče
        [few] { $players } hráče
       *[other] { $players } hráčů
    }.
pair-postponed-as-draws = { $count ->
        [one] { $count } odložená partie se pro toto losování počítá jako remíza
        [few] { $count } odložené partie se pro toto losování počítají jako remízy
       *[other] { $count } odložených partií se pro toto losování počítá jako remízy
    }
pair-forfeits-entered = { $count ->
        [one] { $count } partie je zapsána jako kontumace, protože hráč odstoupil nebo chybí
        [few] { $count } partie jsou zapsány jako kontumace, protože hráči odstoupili nebo chybějí
       *[other] { $count } partií je zapsáno jako kontumace, protože hráči odstoupili nebo chybějí
    }
pair-not-checked-in = { $count ->
        [one] { $count } hráč neprošel prezencí a není nasazen
        [few] { $count } hráči neprošli prezencí a nejsou nasazeni
       *[other] { $count } hráčů neprošlo prezencí a není nasazeno
    }: { $names }
pair-struck-off = { $count ->
        [one] { $count } hráč odstoupil nebo neprošel prezencí a vyškrtává se
        [few] { $count } hráči odstoupili nebo neprošli prezencí a vyškrtávají se
       *[other] { $count } hráčů odstoupilo nebo neprošlo prezencí a vyškrtává se
    } ze startovní listiny: { $names }
pair-forfeited-last = { $count ->
        [one] { $count } hráč, který v kole { $round } prohrál kontumačně, je znovu nasazen
        [few] { $count } hráči, kteří v kole { $round } prohráli kontumačně, jsou znovu nasazeni
       *[other] { $count } hráčů, kteří v kole { $round } prohráli kontumačně, je znovu nasazeno
    }: { $names }
pair-boards-overlap = turnaje { $tournaments } mají partie na stolech se stejnými čísly
pair-stored-not-shown = změna je uložena, ale její výpis se nezapsal: { $cause }
pair-off-fixed-board = { $name } má pevný stůl { $fixed }, ale sedí u stolu { $board }
pair-none-ready = žádný turnaj není připraven k losování
pair-already-paired = kolo { $round } už je vylosováno
pair-too-early = kolo { $round } zatím nelze losovat: na řadě je kolo { $next }
pair-past-last = všechna kola jsou vylosována: kolo { $round } je poslední
pair-past-last-hint = umístění ukazuje pořadí; chcete-li hrát dál, přidejte kolo
pair-all-rounds-depend = všechna kola najednou lze otevřít jen v turnaji každý s každým: zde každé kolo závisí na předchozích výsledcích
pair-results-missing = v kole { $round } stále chybí výsledek na { $count ->
        [one] stole
        [few] stolech
       *[other] stolech
    } { $boards }
pair-no-players = turnaj { $tournament } nemá žádné hráče
pair-one-player = turnaj { $tournament } má jen jednoho hráče a na kolo jsou potřeba dva
pair-all-absent = v kole { $round } chybějí všichni hráči
pair-one-present = v kole { $round } je přítomen jen jeden hráč a na kolo jsou potřeba dva
pair-absent-hint = seznam hráčů ukazuje, kdo odstoupil, má volno nebo neprošel prezencí
pair-check-in-hint = proveďte prezenci přítomných, nebo prezenci vypněte
pair-bye-even-field = při sudém počtu hráčů ({ $count }) na volno nikdo nezbývá
pair-bye-even-field-hint = má-li někdo kolo vynechat, dejte mu volno za celý bod
pair-schedule-too-long = tento počet hráčů ({ $players }) vyžaduje více kol ({ $rounds }), než je limit { $most }
pair-schedule-too-long-hint = rozdělte hráče do skupin, nebo hrajte švýcarským systémem
rounds-too-many = příliš mnoho kol ({ $rounds }) na tento počet hráčů ({ $players }): po { $most }. kole už hrál každý s každým
rounds-tight = při tolika kolech ({ $rounds }) a tak malém počtu hráčů ({ $players }) nemusí jít některé z posledních kol vylosovat podle pravidel; hrajte nejvýše { $most ->
        [one] { $most } kolo
        [few] { $most } kola
       *[other] { $most } kol
    }, nebo každý s každým
rounds-need-players = tolik kol ({ $rounds }) vyžaduje alespoň { $players ->
        [one] { $players } hráče
        [few] { $players } hráče
       *[other] { $players } hráčů
    }, jinak nemusí jít některé z posledních kol vylosovat podle pravidel
rounds-even = kazašská pravidla požadují lichý počet kol a { $rounds } je sudé číslo
baku-not-swiss = akceleraci lze použít jen ve švýcarském systému
baku-points = akcelerace Baku vyžaduje výhru v hodnotě dvou remíz a prohru za nula bodů, ale bodování je { $points }
baku-hint = vypněte akceleraci, nebo hrajte švýcarským systémem s body 1, ½, 0 nebo 2, 1, 0
match-games-not-knockout = zápasy na více partií má jen vyřazovací pavouk
match-games-not-knockout-hint = počet partií nezadávejte; dvoukolově hraje každá dvojice dvě
title-pairings = { $round }. kolo
title-pairings-by-name = { $round }. kolo podle jmen
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date }, { $time }
pairings-column-points = B.
pairings-column-colour = Barva
pairings-postponed = odloženo
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = turnaj { $tournament } je vynechán: { $cause }
