### Model-translated from locales/en.

field-number = číslo
field-name = jméno
field-surname = příjmení
field-given-name = křestní jméno
field-rating = rating
field-club = klub
field-region = kraj
field-born = datum narození
field-sex = pohlaví
field-title = titul
field-federation = federace
field-fixed-board = pevný stůl
field-start-number = startovní číslo
list-read-workbook = Načten list „{ $sheet }“ sešitu { $kind }.
list-other-sheets = { $count ->
        [one] Druhý list nebyl načten: { $sheets }.
        [few] Ostatní listy nebyly načteny: { $sheets }.
       *[other] Ostatní listy nebyly načteny: { $sheets }.
    }
list-read-text = Načteno jako text v kódování { $encoding }, buňky oddělují { $separator }.
list-commas = čárky
list-semicolons = středníky
list-tabs = tabulátory
list-bars = svislé čáry
list-read-lines = Načteno jako text v kódování { $encoding } s jedním jménem na řádku.
list-header = { $above ->
        [0] Záhlaví je na řádku { $row }.
        [one] Záhlaví je na řádku { $row }. Nad ním byl jako nadpis vynechán { $above } řádek.
        [few] Záhlaví je na řádku { $row }. Nad ním byly jako nadpis vynechány { $above } řádky.
       *[other] Záhlaví je na řádku { $row }. Nad ním bylo jako nadpis vynecháno { $above } řádků.
    }
list-columns = Načtené sloupce: { $columns }.
list-column = { $field } ze sloupce { $column }
list-columns-ignored = Nenačtené sloupce: { $columns }.
list-columns-dropped = Vynecháno, protože rodná a osobní identifikační čísla se nikdy neukládají: { $columns }.
list-month-first = Data s lomítky byla načtena s měsícem na prvním místě, protože u několika z nich jiné pořadí nedává smysl.
list-column-rival = sloupec { $taken } byl načten a sloupec { $other } ne
list-row-left-out = řádek { $row } není hráč a byl vynechán: „{ $text }“
list-row-is-header = řádek { $row } je další záhlaví a byl vynechán
list-lost-letters = řádek { $row }: ze jména „{ $name }“ se při ukládání souboru mohla ztratit písmena; vyžádejte si seznam ve formátu XLSX
list-empty = v seznamu nejsou žádní hráči
list-unknown-kind = soubor není seznam přihlášených, který by toguz uměl přečíst
list-damaged = sešit je poškozen
list-save-again-hint = otevřete ho v tabulkovém procesoru a uložte tabulku jako XLSX, XLS, ODS nebo CSV
list-has-password = sešit je chráněn heslem
list-has-password-hint = otevřete ho v tabulkovém procesoru a uložte kopii bez hesla
list-has-no-sheets = soubor je textový, takže nemá listy, které by šlo vybrat
list-sheet-unknown = sešit nemá list „{ $sheet }“
list-sheets-hint = vyberte jeden z listů: { $sheets }
list-no-name-column = žádný sloupec seznamu není nadepsán jako sloupec se jmény
list-no-name-column-hint = nadepište sloupec „Jméno“ nebo určete, co který sloupec obsahuje
list-row-has-cells = řádek { $row } má více buněk, takže nejde o prostý seznam jmen
list-column-unknown = seznam nemá sloupec „{ $column }“
list-column-is-id = sloupec { $column } obsahuje rodná nebo osobní identifikační čísla, a ta se nikdy neukládají
list-open-quote = na řádku { $row } jsou neuzavřené uvozovky
list-open-quote-hint = uzavřete je nebo odstraňte a importujte seznam znovu
list-bad-rows = seznam má { $count ->
        [one] { $count } chybný řádek
        [few] { $count } chybné řádky
       *[other] { $count } chybných řádků
    }, takže nebylo nic importováno
list-bad-rows-hint = opravte seznam a importujte ho znovu, nebo celý sloupec vynechte
list-fault = řádek { $row }, sloupec { $column }: { $problem }
list-row-too-wide = řádek má více buněk než záhlaví; hodnotu, která obsahuje čárku, dejte do uvozovek
list-unpacks-too-large = sešit má po rozbalení více než { $megabytes } MB, což je limit pro soubor této velikosti
list-sheet-too-large = list je příliš velký: limit je { $rows } řádků, { $columns } sloupců a { $cells } buněk
list-too-many-people = seznam obsahuje více než { $limit } osob, což je limit pro jednu akci
list-too-large-hint = zkopírujte do nového souboru jen tabulku hráčů
value-no-name = chybí jméno
value-not-name = „{ $text }“ není jméno
value-not-rating = „{ $text }“ není rating; zadejte celé číslo do { $limit }, nebo 0 pro hráče bez ratingu
value-not-sex = „{ $text }“ není pohlaví; zadejte m nebo f
value-not-date = „{ $text }“ není datum narození; napište 27.03.2011, 2011-03-27 nebo 2011
value-short-year = „{ $text }“ má dvoumístný rok; napište všechny čtyři číslice
value-too-long = text „{ $text }“ je delší než { $limit ->
        [one] { $limit } znak
        [few] { $limit } znaky
       *[other] { $limit } znaků
    }
value-undecodable = „{ $text }“ obsahuje písmena, která nešlo dekódovat
value-holds-id = text zřejmě obsahuje rodné nebo osobní identifikační číslo, a ta se nikdy neukládají
field-group = skupina
field-role = funkce
field-plays = hraje: { $speed }
list-ratings-unread = sloupec { $column } vypadá jako ratingy, ale nebyl načten
list-in-sheet = list „{ $sheet }“: { $problem }
list-label-sex = Řádek { $row }, „{ $text }“, určuje pohlaví řádků pod ním: { $sex }.
list-sheet-sex = Název listu určuje pohlaví jeho řádků: { $sex }.
list-short-years = Dvoumístný rok byl načten jako nejpozdější, který není v budoucnosti: „{ $text }“ je { $born }.
list-row-is-staff = řádek { $row } je trenér nebo funkcionář a byl vynechán: „{ $text }“
list-hidden-row = řádek { $row } je skrytý a byl vynechán: „{ $text }“
list-hidden-column = sloupec { $column } je skrytý a byl vynechán
list-hidden-sheets = skryté listy byly vynechány: { $sheets }
list-not-a-board = řádek { $row }: „{ $text }“ není číslo stolu, hráč je proto veden jako náhradník
list-cell-unshown = řádek { $row }, sloupec { $column }: buňka obsahuje chybu nebo vzorec bez hodnoty, takže se z ní nic nenačetlo
list-more-warnings = další podobná upozornění: { $count }
list-many-bad-rows = seznam má tolik chybných řádků, že čtení skončilo po { $count } z nich, a nic se neimportovalo
list-too-many-sheets = sešit má více než { $limit } listů, což je limit pro načtení všech
list-preset-unknown = „{ $text }“ není údaj s hodnotou, jako sex=m nebo region=Almaty
value-unshown = buňka obsahuje chybu nebo vzorec bez hodnoty
value-lone-ditto = nad znakem opakování není žádná hodnota
value-not-tick = „{ $text }“ není ano ani ne; napište +, nebo nechte buňku prázdnou
