### Model-translated from locales/en.

verbatim = { $text }
list-and = { $first } a { $last }
player-unknown = v turnaji { $tournament } není hráč „{ $query }“
player-ambiguous = zadání „{ $query }“ { $count ->
        [one] odpovídá { $count } hráč
        [few] odpovídají { $count } hráči
       *[other] odpovídá { $count } hráčů
    }
player-ambiguous-hint = zadejte startovní číslo nebo delší část jména
round-none-paired = turnaj { $tournament } zatím nemá vylosované žádné kolo
round-not-paired = kolo { $round } není vylosováno
round-not-paired-hint = naposledy bylo vylosováno kolo { $latest }
board-unknown = v kole { $round } není stůl { $board }
tournament-none = tato akce nemá žádný turnaj
tournament-none-hint = nejprve založte turnaj
tournament-not-chosen = tato akce má více turnajů ({ $count }) a žádný není vybrán
tournament-unknown = tato akce nemá turnaj „{ $query }“; má tyto:
tournament-ambiguous = zadání „{ $query }“ odpovídá více turnajů ({ $count })
tournament-choose-hint = vyberte jeden z nich
text-too-long = text „{ $beginning }…“ je delší než { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaky
       *[other] { $limit } znaků
    }
text-too-long-hint = zkraťte ho
label-error = chyba
label-warning = varování
label-hint = rada
system-swiss = švýcarský systém
system-round-robin = každý s každým
system-double-round-robin = každý s každým dvoukolově
system-knockout = vyřazovací pavouk
speed-classic = dlouhý čas
speed-rapid = rapid
speed-blitz = bleskovka
bye-kind-pairing = volno
bye-kind-full = volno za celý bod
bye-kind-half = volno za půl bodu
bye-kind-zero = volno bez bodu
bye-kind-free = volné kolo
listing-heading = { $tournament } · { $title }
flag-yes = ano
flag-no = ne
column-tournament = Turnaj
column-place = Místo
column-number = Č.
column-name = Jméno
column-rating = Rating
column-title = Titul
column-club = Klub
column-region = Kraj
column-born = Nar.
column-sex = Pohlaví
column-points = Body
column-round = Kolo
column-board = Stůl
column-white = Bílý
column-black = Černý
column-result = Výsledek
column-opponent = Soupeř
column-players = Hráči
output-written = Zapsáno: { $path }
output-binary = sešit nelze zobrazit v terminálu
output-format-unknown = z názvu { $path } nelze poznat, jaký formát zapsat
disk-not-found = soubor { $path } neexistuje
disk-cannot-read = nelze přečíst { $path }: { $cause }
disk-cannot-read-hint = zkontrolujte název a složku
disk-cannot-write = nelze zapsat { $path }: { $cause }
disk-cannot-write-hint = zkontrolujte, že složka existuje, je v ní místo a soubor není otevřen v jiném programu
disk-too-large = soubor { $path } překračuje limit { $limit } MB
disk-too-large-hint = zkontrolujte, zda je to správný soubor, nebo ho rozdělte
disk-is-event = { $path } je soubor akce a nebude přepsán
disk-other-name-hint = zvolte jiný název
