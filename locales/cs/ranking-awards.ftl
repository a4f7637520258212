### Model-translated from locales/en.

ranking-sources = Zahrnuté turnaje: { $tournaments }.
ranking-unfinished = Tato tabulka je průběžná. Nedohráno: { $tournaments }.
ranking-no-name = název je prázdný; zadejte takový, který obsahuje písmeno nebo číslici
ranking-name-taken = v seznamu už je „{ $name }“
ranking-name-taken-hint = zvolte jiný název, nebo původní položku nejprve odeberte
ranking-list-full = seznam je plný: nejvyšší počet položek je { $limit }
title-categories = Kategorie
column-category = Kategorie
column-conditions = Podmínky
category-male = mužské pohlaví
category-female = ženské pohlaví
category-born-from = ročník { $year } nebo mladší
category-born-to = ročník { $year } nebo starší
category-min-rating = rating alespoň { $rating }
category-max-rating = rating nejvýše { $rating }
category-club = klub { $club }
category-region = kraj { $region }
category-no-birth-date = Vynecháno, protože chybí datum narození: { $names }.
category-no-sex = Vynecháno, protože není uvedeno pohlaví: { $names }.
category-unknown = „{ $query }“ není název právě jedné kategorie
category-no-condition = kategorie musí mít podmínku
category-no-condition-hint = zadejte pohlaví, věk, rating, klub nebo kraj
category-impossible = tyto meze nemůže nikdo splnit: dolní je vyšší než horní
category-impossible-hint = prohoďte je
category-in-use = cena „{ $prize }“ potřebuje kategorii „{ $name }“
log-category-added = Přidána kategorie { $name }
log-category-removed = Odebrána kategorie { $name }
title-prizes = Ceny
column-prize = Cena
prize-tied = { $prize }: o místo se stále dělí { $names }.
prize-unclaimed = { $prize }: na { $count ->
        [one] { $count } místo
        [few] { $count } místa
       *[other] { $count } míst
    } už nikdo nezbývá.
prize-unknown = „{ $query }“ není název právě jedné ceny
log-prize-added = Přidána cena { $name } jako { $position }. v pořadí přednosti
log-prize-removed = Odebrána cena { $name }
title-teams = Pořadí týmů
column-sum-of-places = Součet umístění
column-players-counted = Započtení hráči
teams-lineup-all = Započítávají se všichni hráči týmu.
teams-lineup-best = { $count ->
        [one] Započítává se nejlepší hráč týmu.
        [few] Započítávají se { $count } nejlepší hráči týmu.
       *[other] Započítává se { $count } nejlepších hráčů týmu.
    }
teams-lineup-by-sex = Započítávají se nejlepší hráči týmu podle pohlaví: { $men ->
        [one] { $men } hráč
        [few] { $men } hráči
       *[other] { $men } hráčů
    } a { $women ->
        [one] { $women } hráčka
        [few] { $women } hráčky
       *[other] { $women } hráček
    }.
teams-in-each = Vybírají se v každém turnaji zvlášť.
teams-pooled = Vybírají se jednou, ze všech turnajů dohromady.
teams-by-points = O pořadí týmů rozhodují body, pak vzájemný zápas, Buchholzův systém (BH) a počet výher (WIN).
teams-by-places = O pořadí týmů rozhoduje nižší součet umístění, pak body, vzájemný zápas, Buchholzův systém (BH) a počet výher (WIN).
teams-direct-encounter = Seřazeno podle vzájemných partií jejich hráčů: { $teams }.
teams-empty-seats = Neúplné týmy, kterým se za každého chybějícího hráče počítá místo hned za posledním: { $teams }.
teams-no-club = Nezapočteno žádnému klubu, protože není uveden: { $names }.
teams-no-region = Nezapočteno žádnému kraji, protože není uveden: { $names }.
teams-apart-without-teams = spoluhráči se oddělují, až když má turnaj týmy
title-combined = Souhrnné pořadí
combined-by-points = O pořadí hráčů rozhoduje součet bodů, pak nižší součet umístění. Chybějící výsledek se počítá jako místo hned za posledním v největším turnaji.
combined-by-places = O pořadí hráčů rozhoduje nižší součet umístění, pak součet bodů. Chybějící výsledek se počítá jako místo hned za posledním v největším turnaji.
combined-best = Každému hráči se { $count ->
        [one] počítá nejlepší výsledek
        [few] počítají { $count } nejlepší výsledky
       *[other] počítá { $count } nejlepších výsledků
    }. Ostatní jsou v závorkách.
title-medal-table = Medailové pořadí
title-medallists = Medailisté
column-medal = Medaile
medal-gold = Zlato
medal-silver = Stříbro
medal-bronze = Bronz
medals-unfinished = Nedohráno, a proto nezapočteno: { $tournaments }.
medals-shared = { $tournament }: { $names } se dělí o { $place }. místo a tuto medaili dostává každý z nich.
title-ratings = Přehled ratingu
title-rated-games = Započtené partie
column-rated-games = Partie
column-rated-score = Body
column-expected = Očekáváno
column-opponents-mean = Soupeři
column-performance = Výkon
column-rating-change = Změna
column-new-rating = Nový rating
ratings-elo = Ratingová listina: { $speed }. Elo po jednotlivých partiích, K = { $k }. Kontumace a volna se nezapočítávají.
ratings-kazakhstan = Ratingová listina: { $speed }. Kazašský vzorec z průměrného ratingu soupeřů, K = { $k }. Kontumace a volna se nezapočítávají.
ratings-unrated = Partie s hráčem bez ratingu žádný rating nemění. Hráči bez ratingu se počítá výkon, ale rating nezískává.
ratings-unfinished = turnaj { $tournament } není dohrán, takže změny ratingu nejsou konečné
ratings-nothing-to-carry = Seznam osob už všechny změny ratingu z tohoto turnaje obsahuje.
log-ratings-carried = Z turnaje { $tournament } { $count ->
        [one] přenesena { $count } změna
        [few] přeneseny { $count } změny
       *[other] přeneseno { $count } změn
    } ratingu do seznamu osob ({ $speed })
ratings-reseeded = Turnaj { $tournament } ještě nezačal a má nyní nové ratingy ({ $count }).
ranking-name-gone = „{ $name }“ už v seznamu není
category-unknown-hint = nejprve kategorii přidejte
teams-no-federation = Nepočítají se žádné federaci, protože ji nemají: { $names }.
combined-place-points = Body za umístění, od prvního: { $points }. Při děleném místě získá jeho body každý.
combined-not-counted = Nezapočítáno, protože chybějí výsledky jednotlivců: { $tournaments }.
combined-apart-warning = některé z těchto turnajů nemají společné hráče, takže se každému počítá i ten, kterého se neúčastnil; samostatné tabulky řeknou více
medals-none = Bez medailí, jako skupiny před finále: { $tournaments }.
table-medal-tie = { $table }: o { $place }. místo se i po všech pomocných hodnoceních dělí { $names }, medaili dostane každý
table-lessened = tabulka „{ $table }“ se nyní počítá bez něj, takže se pořadí může změnit
medal-tie = { $tournament }: o { $place }. místo se i po všech pomocných hodnoceních dělí { $names }
setting-no-medals = Bez medailí
setting-no-medals-help = V turnaji se neudělují medaile, jako ve skupině před finále
title-kept-tables = Uložené tabulky
ranking-table-name = Název
ranking-table-kind = Druh
ranking-tournaments = Turnaje
ranking-table-final = Konečná
table-unknown = „{ $query }“ není název jedné uložené tabulky
table-unknown-hint = nejprve uložte pořadí týmů nebo celkové pořadí pod názvem
table-no-tournaments = tabulka potřebuje alespoň jeden turnaj jednotlivců
log-table-kept = Uložena tabulka { $name } (turnajů: { $count })
log-table-removed = Odebrána tabulka { $name }
category-federation = federace { $federation }
