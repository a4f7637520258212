### Model-translated from locales/en.

position-unreadable = tuto pozici nelze přečíst
position-example = výchozí pozice se zapisuje „{ $example }“
position-row-width = řada v této pozici má { $found ->
        [one] { $found } důlek
        [few] { $found } důlky
       *[other] { $found } důlků
    }, ne { $width }
position-stone-total = tato pozice má { $found ->
        [one] { $found } kuličku
        [few] { $found } kuličky
       *[other] { $found } kuliček
    }, ne { $total }
position-tuzdyks = pravidla nedovolují pastičky, jaké má tato pozice
record-place-white = { $number }. tah bílého
record-place-black = { $number }. tah černého
record-at = { $place }: { $what }
record-too-many-plies = tato partie překračuje limit počtu půltahů ({ $most })
record-too-much-text = text této partie překračuje limit { $megabytes } MB
record-chess = toto jsou šachové tahy, ne toguz kumalak
reason-unreadable = „{ $text }“ nelze přečíst jako tah
reason-no-stones = { $side ->
        [white] bílý
       *[black] černý
    } už nemá žádné kuličky, takže partie skončila atsyrau
reason-wrong-row = na tahu je { $side ->
        [white] bílý, ale toto pole je v řadě černého
       *[black] černý, ale toto pole je v řadě bílého
    }
reason-no-such-pit = důlek { $pit } neexistuje: řada jich má { $width }
reason-pit-empty = důlek { $pit } je prázdný
reason-pit-is-tuzdyk = důlek { $pit } je pastička { $side ->
        [white] bílého
       *[black] černého
    } a žádné kuličky v něm nejsou
reason-landing = v důlku { $pit } { $stones ->
        [one] je { $stones } kulička, takže
        [few] jsou { $stones } kuličky, takže poslední
       *[other] je { $stones } kuliček, takže poslední
    } padne do důlku { $landing } v řadě { $side ->
        [white] bílého
       *[black] černého
    }, ne do důlku { $written }
reason-landing-row = poslední kulička z důlku { $pit } padne do řady { $side ->
        [white] bílého, ne černého
       *[black] černého, ne bílého
    }
reason-bracket-kazan = pokladnice { $side ->
        [white] bílého
       *[black] černého
    } má po tomto tahu { $stones ->
        [one] { $stones } kuličku
        [few] { $stones } kuličky
       *[other] { $stones } kuliček
    }, ne { $written }
reason-bracket-captured = tento tah bere { $stones ->
        [one] { $stones } kuličku
        [few] { $stones } kuličky
       *[other] { $stones } kuliček
    }, ne { $written }
reason-tuzdyk-variant = je vyznačena pastička, ale bestemshe pastičky nemá
reason-tuzdyk-own-row = je vyznačena pastička, ale poslední kulička padne do vlastní řady
reason-tuzdyk-second = je vyznačena pastička, ale { $side ->
        [white] bílý
       *[black] černý
    } už jednu má
reason-tuzdyk-count = je vyznačena pastička, ale s poslední kuličkou je počet v důlku { $pit } roven { $stones }, ne 3
reason-tuzdyk-ninth = je vyznačena pastička, ale důlek 9 jí nikdy být nemůže
reason-tuzdyk-same-number = je vyznačena pastička, ale pastičkou { $side ->
        [white] bílého
       *[black] černého
    } je také důlek { $pit }
claim-result = je uveden výsledek { $declared }, ale na desce partie končí { $actual }, { $white }–{ $black }
claim-result-unreadable = „{ $text }“ nelze přečíst jako výsledek
claim-two-results = značka Result uvádí { $tagged }, ale za tahy stojí { $last }
claim-loser-has-half = jako poražený je uveden { $side ->
        [white] bílý
       *[black] černý
    }, ale má už { $stones } kuliček a na desce prohrát nemohl
claim-zero = { "{zero}" } značí atsyrau, ale na tahu je { $side ->
        [white] bílý
       *[black] černý
    } a má ještě { $stones ->
        [one] { $stones } kuličku
        [few] { $stones } kuličky
       *[other] { $stones } kuliček
    }
claim-count = značka Count uvádí { $count }, ale v pokladnicích je { $white }–{ $black }
claim-count-later = značka Count uvádí { $count }, ale tahy končí za stavu { $white }–{ $black }, takže ji nelze ověřit
claim-count-unreadable = „{ $text }“ nelze přečíst jako stav dvou pokladnic
claim-game-had-ended = pokladnice dosahuje počtu { $stones } a partie zde končí, takže { $more ->
        [one] následující tah se nepočítá
        [few] následující { $more } tahy se nepočítají
       *[other] následujících { $more } tahů se nepočítá
    }
claim-tuzdyk-unmarked = tento tah vytváří pastičku a není označen, ačkoli druhá pastička označena je
claim-row-number = číslo řádku nesouhlasí s předchozími tahy, takže některý tah může chybět nebo být zapsán dvakrát
claim-comment-open = tento komentář není uzavřen, takže zbytek řádku byl přeskočen
claim-only-words = tento řádek byl přeskočen jako běžný text a partie nemá žádné tahy
slip-miswritten = místo { $written } se nejspíš hrálo { $played }
slip-stray-mark = označení pastičky u tahu { $written } je nejspíš navíc
slip-bracket = číslo v závorce u tahu { $written } je nejspíš chybné
slip-move-left-out = tah { $played } byl nejspíš vynechán
slip-move-doubled = tah { $written } byl nejspíš zapsán dvakrát
slip-stray-move = tah { $written } se nejspíš vůbec nehrál
slip-moves-swapped = tahy { $first } a { $second } byly nejspíš zapsány v opačném pořadí
slip-row-left-out = dva tahy, { $first } { $second }, byly nejspíš vynechány
slip-row-doubled = dva tahy, { $first } { $second }, byly nejspíš zapsány dvakrát
repair-and = { $first }; { $second }
repair-numbered = oprava { $number }: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
        [one] ; zbývající tah pak lze přehrát
        [few] ; zbývající { $count } tahy pak lze přehrát
       *[other] ; zbývajících { $count } tahů pak lze přehrát
    }
repair-ending-only = tahy jsou nejspíš správné, ale údaj o konci partie ne
repair-by-other-sheet = opraveno podle partiáře soupeře
repair-undecided = z dostupných údajů nelze rozhodnout mezi první z těchto oprav a jinou; zeptejte se hráčů, nebo porovnejte druhý partiář
repair-gave-up = opravu se nepodařilo najít: několik málo úprav nestačí, aby šel přehrát celý zápis
repair-lead = nejpravděpodobnější začátek opravy: { $slips }; další chyba v zápisu je pak zde: { $place }
claim-read-as-rows = každá třetí číslice byla čtena jako číslo řádku (tahů: { $count }), ale všechny mohou být tahy; pište čísla řádků s tečkou
claim-read-as-moves = každá číslice byla čtena jako tah (tahů: { $count }), ale každá třetí může být číslo řádku; pište čísla řádků s tečkou
