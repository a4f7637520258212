### Model-translated from locales/en.

file-missing = soubor akce { $path } neexistuje
file-missing-hint = založte novou akci nebo otevřete jiný soubor
file-foreign = { $path } není soubor akce programu toguz
file-foreign-hint = otevřete soubor akce; soubory TRF a zápisy partií se do něj importují
file-newer = soubor { $path } zapsal novější toguz: má formát { $found } a tato verze zná formát { $known }
file-newer-hint = nainstalujte novější toguz; soubor zůstal beze změny
file-damaged = soubor { $path } je poškozen ({ $cause })
file-damaged-hint = lze ho nahradit zálohou
file-locked = soubor { $path } je uzamčen jiným programem
file-locked-hint = nic se nezměnilo; zavřete ten program a zkuste to znovu
file-read-only = do souboru { $path } nelze zapisovat: soubor nebo jeho složka jsou jen pro čtení
file-read-only-hint = nic se nezměnilo; povolte zápis, nebo soubor zkopírujte do jiné složky
file-disk-full = disk se souborem { $path } je plný
file-disk-failed = disk se souborem { $path } je plný nebo selhává ({ $cause })
file-disk-hint = nic se nezměnilo; uvolněte místo nebo soubor zkopírujte na jiný disk a zkuste to znovu
file-impossible-state = soubor akce odmítl nemožný stav ({ $cause })
file-impossible-state-hint = nic se nezměnilo; nechte soubor akce zkontrolovat
log-upgraded = Soubor převeden z formátu { $from } na formát { $to }
log-tournament-created = Vytvořen turnaj { $name } ({ $system })
log-tournament-renamed = Turnaj { $old } přejmenován na { $new }
log-tournament-deleted = Smazán turnaj { $name }
log-settings-changed = Změněno nastavení turnaje { $name }: { $settings }
settings-unchanged = Žádné nastavení se nezměnilo
setting-fixed = po losování kola už toto nastavení nelze změnit
setting-fixed-hint = zrušte losování kol nebo založte nový turnaj
tournament-no-name = turnaj musí mít název
tournament-name-taken = tato akce už má turnaj s názvem { $name }
tournament-name-taken-hint = zvolte jiný název
tournament-has-results = turnaj { $name } má { $count ->
        [one] { $count } výsledek
        [few] { $count } výsledky
       *[other] { $count } výsledků
    }
tournament-has-results-hint = přesto smazat
rounds-not-swiss = počet kol se volí jen ve švýcarském systému
rounds-not-swiss-hint = počet kol nezadávejte: určuje ho počet hráčů
rounds-out-of-range = tento turnaj nemůže mít { $rounds ->
        [one] { $rounds } kolo
        [few] { $rounds } kola
       *[other] { $rounds } kol
    }
rounds-out-of-range-hint = zadejte počet kol od { $least } do { $most }
title-tournaments = Turnaje
title-settings = Nastavení
column-system = Systém
column-speed = Tempo
column-rounds = Kola
column-rounds-paired = Vylosováno
column-setting = Nastavení
column-value = Hodnota
log-undone = Vráceno zpět: { $change }
log-redone = Provedeno znovu: { $change }
undo-blocked = změnu „{ $change }“ nelze vrátit, protože na ní závisí pozdější změna
redo-blocked = změnu „{ $change }“ nelze provést znovu, protože akce mezitím pokročila
undo-blocked-hint = projděte všechny změny akce popořadě; ukazuje je protokol
backup-skipped = automatická záloha nebyla vytvořena: { $cause }
log-restored = Akce obnovena ze zálohy { $from }
backup-written = Ověřená kopie zapsána do souboru { $path }
backup-exists = soubor { $path } už existuje
backup-exists-hint = nahradit
backup-is-event = { $path } je sám soubor akce
restore-kept = Nahrazený soubor je uchován jako { $path }
restore-no-backups = soubor { $path } zatím nemá automatickou zálohu
title-backups = Automatické zálohy
column-file = Soubor
column-last-change = Poslední změna
undo-nothing = není co vrátit zpět
redo-nothing = není co provést znovu
undo-stops-here = před změnu „{ $change }“ se nelze vrátit
undo-latest-hint = nebo vezměte nejbližší změnu v kterémkoli z nich
title-log = Deník
column-time = Čas
column-change = Co se stalo
title-findings = Nálezy
column-severity = Druh
column-finding = Nález
doctor-sound = Soubor { $path } je v pořádku
doctor-unsound = akce obsahuje něco, co žádný příkaz programu toguz nezapisuje
doctor-too-many-rounds = je vylosováno kolo { $paired }, ale poslední je kolo { $total }
doctor-early-bye = { $name } má volno z losování kola { $round }, které není vylosováno
doctor-number-gap = nikdo nemá startovní číslo { $number }
doctor-old-game-open = v kole { $round } stále chybí výsledek na stole { $board }
doctor-rematch = { $name } a { $other } spolu v kole { $round } hrají znovu
doctor-third-colour = { $name } má v kole { $round } potřetí za sebou stejnou barvu
doctor-second-bye = { $name } má v kole { $round } druhé volno
title-status = Stav
column-state = Stav
column-next = Další příkaz
status-entry = čeká se na hráče
status-check-in = prezence: přítomno { $present }
status-ready = připraveno na kolo { $round }
status-boards-out = kolo { $round } čeká na { $count ->
        [one] stůl
        [few] stoly
       *[other] stoly
    } { $boards }
status-many-out = kolo { $round } čeká na { $count ->
        [one] { $count } výsledek
        [few] { $count } výsledky
       *[other] { $count } výsledků
    }
status-finished = dohráno
status-level = nerozhodný zápas
