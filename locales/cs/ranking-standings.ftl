### Model-translated from locales/en.

title-standings = Pořadí po { $round }. kole
title-standings-at-start = Pořadí před 1. kolem
title-standings-provisional = Průběžné pořadí po { $round }. kole
title-standings-final = Konečné pořadí
title-in-category = { $title } · { $category }
title-crosstable = Křížová tabulka
title-crosstable-after = Křížová tabulka po { $round }. kole
column-overall = Celkově
column-decided-by = Rozhodlo
column-round-number = K{ $round }
standings-provisional = Toto pořadí je průběžné: v turnaji { $tournament } ještě chybí { $count ->
        [one] { $count } výsledek
        [few] { $count } výsledky
       *[other] { $count } výsledků
    }.
standings-skipped = { $reason }.
legend-tiebreaks = Pomocná hodnocení: { $tiebreaks }.
legend-encounter = DE ukazuje pořadí podle vzájemných partií hráčů, kteří jsou na tom stejně.
legend-cuts = Pokud jedno krácení nerozhodlo, ukazuje BH/CS každé další.
standings-penalty = { $name } má z kola { $round } penalizaci { $points } b.: { $reason }.
standings-bonus = { $name } má z kola { $round } bonus { $points } b.: { $reason }.
standings-disqualified = { $name } nemá umístění kvůli diskvalifikaci ({ $reason }). Soupeřům partie platí.
standings-annulled = { $name } nemá umístění kvůli odstoupení před odehráním poloviny partií. Tyto partie se nikomu nepočítají.
standings-knockout = Pořadí určuje pavouk, ne body. Hráči vyřazení ve stejné fázi se o místo dělí, stejně jako ti, kdo jsou ještě ve hře.
standings-never-came = Bez prezence, a proto bez umístění: { $names }.
standings-decision = Shoda rozhodnuta ({ $method }) v tomto pořadí: { $names }.
standings-decision-idle = Zapsáno ({ $method }), ale žádné umístění zde na tom nezávisí, protože nejde přesně o hráče, kteří se dělí o místo: { $names }.
reason-play-off = dodatečný zápas
reason-lots = los
reason-panel = rozhodnutí rozhodčích
decision-with-note = { $method }: { $note }
ranking-player = { $name } (č. { $number })
ranking-more-players = { $count ->
        [one] { $count } další
        [few] { $count } další
       *[other] { $count } dalších
    }
crosstable-white = { $opponent }b{ $score }
crosstable-black = { $opponent }č{ $score }
crosstable-bye = volno { $score }
legend-rounds = U každého kola je startovní číslo soupeře, barva (b – bílé, č – černé) a body. + a − značí kontumace.
legend-grid = Každý sloupec je soupeř s daným startovním číslem. + a − značí kontumace.
title-working = { $name }: { $place }. místo po { $round }. kole
title-working-terms = Složky pomocných hodnocení
column-own-colour = Barva
working-total = Celkem
working-absent = bez nasazení
working-dummy-own = * Kolo { $round } nebylo odehráno. Počítá se proti fiktivnímu soupeři se stejným počtem bodů, jaký má hráč: { $score }.
working-dummy-opponent = * Kolo { $round } skončilo kontumací. Počítá se proti fiktivnímu soupeři se stejným počtem bodů, jaký má hráč, nejvýše však s počtem bodů soupeře: { $score }.
working-dummy-draws = * Kolo { $round } nebylo odehráno. Počítá se proti fiktivnímu soupeři se stejným počtem bodů, jaký má hráč, nejvýše však { $score }, což odpovídá remíze v každém kole.
working-adjusted = { $name } se počítá za { $score }, ne za { $points }: kola vynechaná na konci se počítají jako remízy.
working-unpenalised = { $name } se počítá za { $score }: penalizace a bonusy nemají na pomocná hodnocení vliv.
working-cut-least = { $code } vynechává kolo { $round }, které je nejméně významné.
working-cut-unplayed = { $code } vynechává kolo { $round }: jako první se krátí kolo, které hráč vynechal z vlastní vůle.
working-cut-highest = { $code } vynechává kolo { $round }, které má nejvyšší hodnotu.
working-koya = { $code } počítá jen soupeře, kteří získali alespoň { $limit } b.
working-average = { $code } je zaokrouhlený průměr svých složek.
working-performance = { $code } je průměr soupeřů { $average } plus { $difference } za úspěšnost { $percent } %.
working-perfect = { $code } je nejnižší rating, při kterém se proti těmto soupeřům očekává zisk { $score } b.
working-fore = { $code } počítá všechny partie posledního kola turnaje jako remízy.
working-encounter = { $code } bere v úvahu partie proti { $others ->
        [one] { $others } dalšímu hráči, který je
        [few] { $others } dalším hráčům, kteří jsou
       *[other] { $others } dalším hráčům, kteří jsou
    } na tom v tu chvíli stále stejně. Sehráno: { $met }.
verdict-points = { $first } je výše než { $second } díky bodům: { $more } proti { $less }.
verdict-tiebreak = { $first } a { $second } mají { $earlier ->
        [0] stejně bodů
       *[other] stejně bodů i shodná předchozí pomocná hodnocení
    }; podle kritéria { $tiebreak } je výše { $first }: { $figures }.
verdict-values = { $first } proti { $second }
verdict-no-value = druhý hráč žádnou hodnotu nemá, protože mu chybějí odehrané partie
verdict-cuts = { $first } proti { $second }, po { $cuts ->
        [one] { $cuts } krácení
        [few] { $cuts } kráceních
       *[other] { $cuts } kráceních
    }
verdict-encounter = { $first } proti { $second } ve vzájemných partiích { $players } hráčů, kteří jsou na tom stejně
verdict-decision = { $first } a { $second } mají stejně bodů i shodná všechna pomocná hodnocení; vyšší místo získává { $first } ({ $method }).
verdict-bracket = { $first } je výše než { $second } podle výsledků vyřazovacích zápasů.
verdict-tied = { $first } a { $second } jsou na tom ve všem stejně: dělí se o { $place }. místo.
ranking-player-twice = { $name } je v zadání dvakrát
log-tie-settled = Shoda po { $round }. kole rozhodnuta ({ $method }) v tomto pořadí: { $names }
log-tie-reopened = Zrušeno rozhodnutí o shodě po { $round }. kole: { $names }
settle-replaced = Nahrazuje dřívější rozhodnutí o této shodě.
settle-partial = celkové místo zůstává dělené, protože v tomto pořadí chybí { $names }; platí v kategoriích a cenách, kde tito hráči také nejsou
settle-provisional = ještě chybí { $count ->
        [one] { $count } výsledek
        [few] { $count } výsledky
       *[other] { $count } výsledků
    }, takže se shoda může změnit
settle-not-tied = { $first } a { $second } se o místo nedělí
settle-alone = { $name } se s nikým o místo nedělí
settle-one-player = v pořadí musejí být i ostatní, kdo se o místo dělí: { $names }
settle-one-player-hint = uveďte všechny, od nejlepšího
settle-drawn-already = tato shoda už je rozhodnuta a podruhé se nelosuje
settle-drawn-already-hint = nejprve rozhodnutí zrušte
settle-no-decision = v žádném rozhodnutí po { $round }. kole nefiguruje { $names }
settle-knockout = pořadí ve vyřazovacím pavouku vyplývá z jeho zápasů
settle-knockout-hint = určete vítěze nerozhodného zápasu
ranking-remark = Poznámka
standings-remark-withdrawn = odstoupení
standings-remark-guest = mimo soutěž
standings-guest = { $name } hraje mimo soutěž a nemá umístění. Soupeřům partie platí.
standings-annulled-disqualified = { $name }: odstoupení před odehráním poloviny partií a diskvalifikace ({ $reason }). Tyto partie se nikomu nepočítají.
standings-in-advance = Započítány jsou i výsledky již zadané pro pozdější kola.
settle-gone = jeden z uvedených už v turnaji není
log-guest = { $name } hraje mimo soutěž
log-guest-no-more = { $name } hraje v soutěži
