### Model-translated from locales/en.

records-not-text = toto není textový soubor
records-not-text-hint = uložte partii jako prostý text nebo CSV
records-empty = tento soubor je prázdný
records-no-game-hint = partie se zapisuje jako „1. 76 98  2. 66 87“, nebo ve formátu TGK či PGN
records-none-in-folder = ve složce { $path } není žádný soubor se zápisy
records-none-in-folder-hint = ve složce se hledají soubory { $endings }; jiný soubor zadejte přímo
records-file-exists = soubor { $path } už existuje a nebude přepsán
records-file-exists-hint = smažte ho, nebo zvolte jiný název
records-several-events = tyto partie pocházejí z více různých akcí ({ $count })
records-several-events-hint = dejte partie každé akce do vlastního souboru a importujte soubory jednotlivě
records-unplaced = { $count ->
        [one] { $count } partie nemá
        [few] { $count } partie nemají
       *[other] { $count } partií nemá
    } údaje potřebné pro turnaj
records-unplaced-hint = každá partie potřebuje značky White, Black, Round a Result
records-game-at = partie na řádku { $line }: { $fault }
records-tag-missing = chybí značka { $tag }
records-tag-unreadable = značku { $tag } („{ $value }“) nelze přečíst
records-round-too-late = kolo { $round } překračuje limit { $most }
records-too-many-players = tyto partie překračují limit počtu hráčů ({ $most })
records-player-twice = { $name } hraje v kole { $round } dvakrát, na řádcích { $first } a { $second }
records-player-twice-hint = opravte značku Round, odstraňte zdvojenou partii, nebo odlište jména jmenovců
records-more-unverified = { $count ->
        [one] { $count } další partiář není ověřen
        [few] { $count } další partiáře nejsou ověřeny
       *[other] { $count } dalších partiářů není ověřeno
    }
check-valid = { $file }: platná partie, { $plies ->
        [one] { $plies } půltah
        [few] { $plies } půltahy
       *[other] { $plies } půltahů
    }, { $ending ->
        [majority] končí ziskem většiny
        [atsyrau] končí atsyrau
       *[open] zápis končí
    } za stavu { $white }–{ $black }
check-in-game = partie { $number }
check-pits-only = zapsány jsou jen výchozí důlky, takže kontrola byla slabší: i s chybou v zápisu mohla vyjít přípustná partie
check-some-pits-only = { $count ->
        [one] { $count } platná partie má
        [few] { $count } platné partie mají
       *[other] { $count } platných partií má
    } zapsány jen výchozí důlky, takže kontrola byla slabší: i s chybou v zápisu mohla vyjít přípustná partie
check-other-variant = tyto tahy lze přehrát jako hru { $variant }
check-tally = Zkontrolováno partií: { $games }. Platných: { $valid }. S varováním: { $warned }. Neplatných: { $invalid }.
check-found-invalid = { $count ->
        [one] { $count } partie je neplatná
        [few] { $count } partie jsou neplatné
       *[other] { $count } partií je neplatných
    }
check-title = Zkontrolované partie
check-column-file = Soubor
check-column-game = Partie
check-column-verdict = Závěr
check-column-plies = Půltahy
check-column-problems = Problémy
check-column-repairs = Opravy
verdict-valid = platná
verdict-invalid = neplatná
fix-written = Zapsán soubor { $path }, { $count ->
        [one] opravena { $count } partie
        [few] opraveny { $count } partie
       *[other] opraveno { $count } partií
    }
fix-no-name = standardní vstup nemá název, ze kterého by šel odvodit název opraveného souboru
fix-one-target = je zadán jeden opravený soubor, ale kontroluje se více souborů
diagram-kazan = pokladnice { $stones }
diagram-kazan-to-move = pokladnice { $stones }, na tahu
diagram-players = { $white } – { $black }  { $result }
diagram-start = Před prvním tahem
diagram-after = Zahrán { $place }: { $played } (půltah { $ply }/{ $plies })
diagram-ending = Partie končí { $ending ->
        [atsyrau] atsyrau
       *[majority] ziskem většiny
    }, { $white }–{ $black }.
show-no-such-game = partie { $number } neexistuje: { $count ->
        [one] nalezena byla { $count } partie
        [few] nalezeny byly { $count } partie
       *[other] nalezeno bylo { $count } partií
    }
show-no-such-move = takový tah v partii není
show-no-such-move-hint = poslední je { $place }, tedy půltah { $ply }
export-no-games = žádná z těchto partií nemá partiář
export-unverified = kolo { $round }, stůl { $board }: partiář není ověřen a je zapsán, jen dokud ho lze přehrát: { $fault }
sheet-name = kolo { $round }, stůl { $board }
sheet-no-game = v tomto textu nebyla nalezena žádná partie
sheet-no-moves = tento zápis nemá žádné tahy
sheet-several-games = tento text obsahuje více partií; druhá začíná na řádku { $line }
sheet-other-variant = toto je partie hry { $found }, ale v turnaji se hraje { $wanted }
sheet-of-forfeit = výsledkem je kontumace, a ta nemá žádné tahy
sheet-other-result = partiář uvádí výsledek { $written }, ne { $official }
sheet-kept-unverified = kolo { $round }, stůl { $board }: partiář je uložen jako neověřený: { $fault }
sheet-repair-accepted = partie je uložena s opravou: { $repair }
sheet-is-mended = Toto je text, jak byl zadán. Místo něj byla přijata opravená partie.
sheet-no-such-repair = oprava { $number } neexistuje: { $count ->
        [0] navržena není žádná
        [one] navržena je { $count }
        [few] navrženy jsou { $count }
       *[other] navrženo je jich { $count }
    }
sheet-repair-hint = přijměte jednu z oprav
sheet-no-repair-hint = připojte ho bez opravy
sheet-force-hint = ponechat beze změny jako neověřený
sheet-none = stůl { $board } v kole { $round } nemá partiář
sheet-none-by = stůl { $board } v kole { $round } nemá partiář { $side ->
        [white] bílého
       *[black] černého
    }
sheet-which = stůl { $board } v kole { $round } má partiáře obou hráčů
sheet-which-hint = vyberte partiář bílého nebo černého
sheet-exists = stůl { $board } v kole { $round } už partiář má
sheet-exists-hint = nahradit
log-sheet-attached = Připojen partiář: kolo { $round }, stůl { $board }
log-sheet-mended = Opraven partiář: kolo { $round }, stůl { $board }
log-sheet-removed = Odebrán partiář: kolo { $round }, stůl { $board }
sheet-skipped = { $path }, řádek { $line }: partiář nebyl připojen: { $fault }
sheet-untagged = nemá značku White, Black ani Board
sheet-fits-none = žádný stůl neodpovídá všem jeho značkám
sheet-fits-several = jeho značkám odpovídá více stolů, takže je třeba uvést kolo
sheet-colours-reversed = tito hráči spolu hráli v kole { $round } na stole { $board }, ale s opačnými barvami
sheets-none-attached = nepodařilo se připojit žádný partiář
sheets-none-attached-hint = partiář připojený přímo u svého stolu značky nepotřebuje
sheets-already-there = { $count ->
        [one] { $count } partiář už byl připojen
        [few] { $count } partiáře už byly připojeny
       *[other] { $count } partiářů už bylo připojeno
    } dříve
log-sheets-attached = { $count ->
        [one] Připojen { $count } partiář
        [few] Připojeny { $count } partiáře
       *[other] Připojeno { $count } partiářů
    }
sheet-title = Partiáře
sheet-column-status = Partiář
sheet-status-verified = ověřen
sheet-status-mended = opraven
sheet-status-unverified = neověřen
sheet-status-missing = chybí
sheet-tally = Partie s ověřeným nebo opraveným partiářem: { $settled } z celkem { $games }.
sheet-differences-title = V čem se partiáře liší
sheet-column-move = Tah
sheet-column-white = Partiář bílého
sheet-column-black = Partiář černého
sheet-column-played = Zahráno
sheet-compare-what = k porovnání je třeba číslo stolu nebo dva soubory
sheet-not-two = stůl { $board } v kole { $round } nemá partiáře obou hráčů
sheets-agree = Oba partiáře se shodují.
sheets-decided = Partiáře dohromady dávají jednu partii, která má { $plies ->
        [one] { $plies } půltah
        [few] { $plies } půltahy
       *[other] { $plies } půltahů
    }.
sheets-undecided = z obou partiářů nelze partii určit: stejně dobře jim odpovídá i jiný výklad
sheets-undecided-hint = zeptejte se hráčů a pak připojte správný text
sheets-unrelated = tyto dva partiáře mají příliš málo společného, než aby patřily k jedné partii
sheets-unrelated-hint = zkontrolujte, zda jsou oba od stejného stolu
log-sheets-mended = { $count ->
        [one] Opraven jeden partiář
        [few] Opraveny oba partiáře
       *[other] Opraveny oba partiáře
    } podle soupeřova: kolo { $round }, stůl { $board }
sheet-also-elsewhere = partie ze stolu { $board } v kole { $round } už je u jiného stolu: { $other }
sheet-same-as = stejné tahy jako { $other }
sheet-status-unconfirmed = končí před výsledkem
sheet-tally-short = Partiáře, které lze přehrát, ale končí před rozhodnutím: { $count }.
sheet-too-long = text je na jednu partii příliš dlouhý
sheet-attach-hint = nejprve připojte partiář
sheet-attach-by-hint = nejprve připojte partiář tohoto hráče
sheet-attach-second-hint = připojte i partiář druhého hráče, i když má chyby
