### Model-translated from locales/en.

trf-at = řádek { $line }, sloupec { $column }: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = toto není textový soubor
trf-no-players = chybí řádek hráče (záznam 001)
trf-too-many-bytes = soubor překračuje limit { $megabytes } MB
trf-too-many-players = počet hráčů překračuje limit { $limit }
trf-too-many-rounds = počet kol překračuje limit { $limit }
trf-too-many-rulings = záznamů o volnu, skupinách, penalizacích nebo virtuálních bodech je více, než jakýkoli turnaj potřebuje
trf-indented = záznam { $record } musí začínat ve sloupci 1
trf-out-of-columns = „{ $found }“ nedodržuje sloupce { $first } až { $last }
trf-columns-hint = TRF má pevné sloupce: hledejte dříve na řádku tabulátor nebo přebývající či chybějící mezeru
trf-not-a-number = „{ $found }“ není celé číslo
trf-not-points = „{ $found }“ není možný počet bodů
trf-number-missing = chybí startovní číslo
trf-round-missing = chybí kolo
trf-number-repeated = startovní číslo { $number } už je na řádku { $other }
trf-number-skipped = startovní číslo { $number } v souboru je, ale číslo { $missing } chybí
trf-player-unknown = žádný hráč nemá startovní číslo { $number }
trf-range-backwards = rozsah od { $first } do { $last } je obrácený
trf-said-otherwise = toto odporuje řádku { $other }
trf-cell-misshapen = „{ $found }“ v kole { $round } není soupeř, barva a výsledek, jako například „12 w 1“
trf-colour-unknown = „{ $found }“ není barva: w, b nebo -
trf-colour-missing = partie v kole { $round } nemá barvu
trf-first-colour-unknown = „{ $found }“ není počáteční barva: W, B, white1 nebo black1
trf-result-unknown = „{ $found }“ není výsledek partie: 1, =, 0, W, D, L, + nebo -
trf-bye-unknown = „{ $found }“ není druh volna, jako například F, H nebo Z
trf-plays-self = hráč { $number } je v kole { $round } svým vlastním soupeřem
trf-not-mutual = hráč { $number } hraje v kole { $round } s hráčem { $opponent }, ale řádek { $other } to neuvádí
trf-same-colour = hráč { $opponent } na řádku { $other } má v kole { $round } stejnou barvu
trf-results-clash = výsledek „{ $own }“ v kole { $round } neodpovídá soupeřovu výsledku „{ $theirs }“ na řádku { $other }
trf-two-byes = startovní číslo { $number } už má v kole { $round } jiný druh volna
trf-past-last-round = toto je kolo { $round }, ale poslední je kolo { $last }
trf-points-differ = hráč { $number } má uveden počet bodů { $given }, ale součet za kola je { $counted }
trf-points-differ-hint = opravte body nebo výsledky; nebodují-li se partie 1, 0.5 a 0, přidejte záznam 162
trf-points-code-unknown = „{ $found }“ neoznačuje výsledek, kterému lze přidělit body
trf-points-by-colour = různé bodování pro bílého a černého není podporováno
trf-points-out-of-order = výhra musí mít vyšší hodnotu než prohra a remíza musí ležet mezi nimi
trf-unknown-result-value = neznámý výsledek lze počítat jen jako remízu
trf-unusual-points = záznam 299 je podporován jen jako penalizace nebo bonus: bez typu výsledku, pro jedno kolo a s uvedenými hráči
trf-baku-points = akcelerace Baku vyžaduje výhru v hodnotě dvou remíz a prohru za nula bodů
trf-born-unread = „{ $found }“ není datum narození a vynechává se
trf-points-not-first = o pořadí budou rozhodovat nejprve body, ačkoli v souboru tomu tak není
trf-renumbered = soubor řadí hráče podle pořadí řádků (XXC rank), takže se jím řídí i startovní čísla
trf-tiebreak-dropped = pomocné hodnocení „{ $code }“ není podporováno a vynechává se
trf-foreign-system = systém losování uvedený v souboru, „{ $system }“, není podporován
trf-foreign-system-hint = chcete-li losovat holandským systémem z roku 2026, uveďte v záznamu 192 FIDE_DUTCH
trf-one-player = v souboru je jen jeden hráč
trf-too-few-present = v kole { $round } jsou přítomni méně než dva hráči
trf-rounds-unstated = soubor neuvádí počet kol a poslední kolo má vlastní pravidla
trf-rounds-unstated-hint = přidejte řádek, například „142 9“
trf-no-round-left = nezbývá žádné kolo k losování: kolo { $last } je poslední
trf-first-colour-unstated = soubor neuvádí počáteční barvu
trf-first-colour-unstated-hint = vylosujte ji a přidejte řádek „152 W“ nebo „152 B“
trf-result-missing = partie hráčů { $white } a { $black } v kole { $round } nemá výsledek
trf-result-missing-hint = zapište ho do obou polí, nebo tam u odložené partie napište ?
trf-points-unwritable = hodnota { $points } se nevejde do čtyř sloupců, které má TRF pro body
trf-loses-knockout = TRF nezná vyřazovací pavouk: soubor partie uvádí, ale nelze podle něj dál losovat
trf-loses-variant = TRF neuvádí, která hra se hraje
trf-loses-colour-rule = TRF neumí vyjádřit pravidlo tohoto turnaje pro barvy, takže losovací program může přidělit jiné
trf-loses-wishes = TRF nezná přání: hráči, které si přejete oddělit, jsou zapsáni jako zakázané dvojice
trf-loses-withdrawals = TRF neumí vyjádřit dopad odstoupení na turnaj každý s každým, takže jiné programy mohou určit jiné pořadí
trf-loses-postponed = { $count ->
        [one] { $count } odložená partie má
        [few] { $count } odložené partie mají
       *[other] { $count } odložených partií má
    } výsledek „?“, který některé programy odmítají
trf-loses-disqualified = { $count ->
        [one] { $count } diskvalifikovaný hráč je zapsán, jako by odstoupil
        [few] { $count } diskvalifikovaní hráči jsou zapsáni, jako by odstoupili
       *[other] { $count } diskvalifikovaných hráčů je zapsáno, jako by odstoupili
    }
trf-loses-decisions = dodatečné zápasy, losy a rozhodnutí rozhodčích se projeví jen v umístění hráčů
trf-loses-long-names = { $count ->
        [one] { $count } jméno je zkráceno
        [few] { $count } jména jsou zkrácena
       *[other] { $count } jmen je zkráceno
    } na { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaky
       *[other] { $limit } znaků
    }
trf-loses-long-titles = titul nebo federace delší než tři písmena se vynechává u { $count ->
        [one] { $count } hráče
        [few] { $count } hráčů
       *[other] { $count } hráčů
    }
trf-check-agrees = { $path }: { $count ->
        [0] zatím není vylosováno žádné kolo
        [one] { $count } kolo je vylosováno podle pravidel
        [few] všechna { $count } kola jsou vylosována podle pravidel
       *[other] všech { $count } kol je vylosováno podle pravidel
    }
trf-check-differs = { $path }: kolo { $round } se liší
trf-check-in-file = v souboru: { $pairs }
trf-check-by-rules = podle pravidel: { $pairs }
trf-check-failed = { $count ->
        [1] soubor neprošel kontrolou
       *[other] počet souborů, které neprošly kontrolou: { $failed } z celkem { $count }
    }
trf-check-no-legal-round = kolo { $round } nelze vylosovat podle pravidel
trf-engine-usage = losovací program potřebuje soubor a buď -p, nebo -c
trf-engine-failed = losovací program skončil neočekávanou chybou
log-imported = Importován turnaj { $name }: { $players ->
        [one] { $players } hráč
        [few] { $players } hráči
       *[other] { $players } hráčů
    }, { $rounds ->
        [one] { $rounds } vylosované kolo
        [few] { $rounds } vylosovaná kola
       *[other] { $rounds } vylosovaných kol
    }
import-unknown-kind = toto není soubor TRF ani zápisy partií
import-unknown-kind-hint = seznam hráčů se importuje mezi hráče turnaje
import-other-system = turnaj ze souboru ({ $declared }) nelze importovat s jiným systémem ({ $asked })
import-too-long-for-system = soubor má více kol ({ $rounds }), než tento systém ({ $system }) dává pro { $players ->
        [one] { $players } hráče
        [few] { $players } hráče
       *[other] { $players } hráčů
    }
import-name-taken-hint = dejte importovanému turnaji jiný název
import-foreign-system = systém losování uvedený v souboru, „{ $system }“, není podporován: jeho kola zůstávají a další se řídí pravidly programu toguz
import-taken-as-finished = soubor neuvádí počet kol, takže se kolo { $last } považuje za poslední
import-rounds-unstated = soubor neuvádí počet kol
import-tiebreak-misfit = pomocné hodnocení „{ $code }“ nelze v tomto systému použít a vynechává se
import-colour-drawn = soubor neuvádí počáteční barvu, a proto byla vylosována
import-people-joined = v souboru akce už { $count ->
        [one] byl { $count } hráč
        [few] byli { $count } hráči
       *[other] bylo { $count } hráčů
    }: { $names }
import-people-doubtful = { $count ->
        [one] { $count } hráč má v souboru akce jmenovce, ale byl přidán jako nová osoba
        [few] { $count } hráči mají v souboru akce jmenovce, ale byli přidáni jako nové osoby
       *[other] { $count } hráčů má v souboru akce jmenovce, ale byli přidáni jako nové osoby
    }: { $names }
trf-rounds-count = { $problem }; platí kola
trf-more-totals-differ = dalších součtů, které neodpovídají kolům: { $count }
trf-bye-from-points = kolo { $round } hráče { $number } je prázdné a body ukazují na volno, proto se čte jako: { $bye }
trf-round-date-unread = „{ $found }“ není datum kola, a proto se vynechává
trf-dead-end-hint = importujte soubor jako turnaj
trf-no-round-left-hint = jeho kola lze stále zkontrolovat
import-teams = Družstev: { $teams }. Desek v zápase: { $boards }
trf-loses-unranked = TRF neumí říct, že tito účastníci nemají pořadí, takže ho po načtení souboru dostanou: { $names }
trf-loses-facts = do TRF se nevejdou: { $facts }
trf-fact-patronymics = jména po otci
trf-fact-clubs = kluby
trf-fact-regions = kraje
trf-fact-numbers = čísla hráčů ve federaci
trf-fact-speed = disciplína
trf-fact-hours = časy začátků kol
trf-fact-boards = pevné stoly
trf-fact-prizes = kategorie s cenami
trf-fact-stand-in = náhradní rating hráčů bez ratingu
trf-fact-staff = kapitáni s trenéry
trf-fact-lineups = sestavy družstev pro další kola
trf-engines-penalty = bbpPairings odmítne soubor s trestem nebo bonusem (záznam 299); Gacrux ho přečte
trf-engines-tiebreaks = Gacrux čte { $codes } chybně, takže může dát jiné pořadí; losování se nemění
trf-engines-points = Gacrux nečte body tohoto turnaje za kontumace a volna (XXS nebo Z v záznamu 162), takže se jeho skóre může lišit
trf-engines-letters = soubor obsahuje písmena mimo ASCII, takže ho Gacrux přečte jen s volbou „-b utf-8“
title-with-day = { $title } · { $date }
trf-engines-teams = Gacrux počítá po svém zápas ze samých kontumací a volno družstva s trestem nebo bonusem, takže se jeho tabulka může lišit
trf-engines-negative = Gacrux nedokáže rozlosovat kolo, dokud má někdo záporné skóre
