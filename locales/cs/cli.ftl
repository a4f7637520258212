## common.ftl

cli-tournament-none-hint = { $toguz } new "Jarní open" --system swiss --rounds 7
cli-tournament-choose-hint = vyberte jeden pomocí -t a jeho názvu nebo části názvu
output-binary-hint = zadejte pro něj soubor: -o report.xlsx
output-format-unknown-hint = zakončete ho příponou .csv, .json, .html, .xlsx nebo .txt, případně zadejte --format

## demo.ftl

demo-done =
    Otevřete v prohlížeči { $page }.
    Příkazy si na akci vyzkoušíte takto: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` vylosuje kolo s tímto porušením a zapíše ho do deníku

## event.ftl

cli-file-missing-hint = založte ho příkazem { $toguz } new, nebo zadejte jiný pomocí -f FILE
cli-file-foreign-hint = soubor akce zadejte pomocí -f FILE; soubory TRF a zápisy partií načte toguz import
cli-file-damaged-hint = { $toguz } restore vypíše zálohy, které ho mohou nahradit
cli-file-impossible-state-hint = nic se nezměnilo; akci zkontroluje { $toguz } doctor
cli-setting-fixed = --{ $flag } nelze změnit, jakmile je vylosováno nějaké kolo
cli-setting-fixed-hint = zrušte losování kol příkazem { $toguz-t } unpair, nebo založte nový turnaj
cli-tournament-name-taken-hint = zvolte jiný název, nebo jiný soubor akce pomocí -f FILE
cli-tournament-has-results-hint = chcete-li ho přesto smazat, přidejte --force; { $toguz } undo ho vrátí
cli-rounds-not-swiss-hint = vynechte --rounds: rozhoduje počet hráčů
cli-rounds-out-of-range-hint = zadejte --rounds od { $least } do { $most }
cli-undo-blocked-hint = { $toguz } { $direction } --latest prochází všechny změny akce popořadě; ukáže je { $toguz } log
cli-backup-exists-hint = zvolte jiný název, nebo ho nahraďte přidáním --force
restore-no-backups-hint = zadejte vlastní kopii: { $toguz } restore FILE
restore-newest-hint = nejnovější obnoví { $toguz } restore "{ $path }"
cli-undo-latest-hint = nebo přidejte --latest pro nejbližší změnu v kterémkoli z nich

## games.ftl

cli-records-more-unverified = { $count ->
        [one] { $count } další partiář není ověřen
        [few] { $count } další partiáře nejsou ověřeny
       *[other] { $count } dalších partiářů není ověřeno
    }; všechny ukáže „{ $toguz-t } sheet list“
cli-check-other-variant = tyto tahy lze přehrát s volbou --game { $variant }
fix-undecided = { $path }, řádek { $line }: vyhovuje více oprav a použita byla první; jinou vyberte pomocí --repair
fix-no-name-hint = zadejte ho: --fix=mended.txt
fix-one-target-hint = zadejte samotné --fix a každý opravený soubor se zapíše vedle původního
export-no-games-hint = chcete-li zapsat samotné výsledky, přidejte --all-results
cli-sheet-repair-hint = opravu přijměte zadáním jejího čísla: --repair 1
cli-sheet-no-repair-hint = vynechte --repair
cli-sheet-force-hint = --force uloží text tak, jak je, a označí ho jako neověřený
cli-sheet-which-hint = vyberte jeden: --by white nebo --by black
cli-sheet-exists-hint = přidejte --replace, nebo uložte partiáře obou hráčů pomocí --by white či --by black
cli-sheet-fits-several = jeho značkám odpovídá více stolů, takže potřebuje značku Round nebo --round
cli-sheets-none-attached-hint = „toguz check“ ukáže, co je v partii špatně, a „{ $toguz-t } sheet attach“ značky nepotřebuje
cli-sheets-undecided-hint = zeptejte se hráčů a pak připojte správný text pomocí --replace

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [one] Druhý list nebyl načten: { $sheets }. Vyberte ho pomocí --sheet.
        [few] Ostatní listy nebyly načteny: { $sheets }. Některý vyberte pomocí --sheet.
       *[other] Ostatní listy nebyly načteny: { $sheets }. Některý vyberte pomocí --sheet.
    }
cli-list-has-no-sheets = soubor je textový, takže nemá listy, které by šlo vybrat pomocí --sheet
cli-list-sheets-hint = pomocí --sheet vyberte jeden z listů: { $sheets }
cli-list-no-name-column-hint = nadepište sloupec „Příjmení a jméno“, nebo určete, co který sloupec obsahuje: --map name=B --map rating=C
cli-list-bad-rows-hint = opravte seznam a importujte ho znovu, nebo vynechte celý sloupec, například --map born=none
cli-value-undecodable = „{ $text }“ obsahuje písmena, která nešlo dekódovat; zkuste --encoding

## players.ftl

cli-person-reused = V akci už je { $person }, jde tedy o tutéž osobu. Je-li to jmenovec, vraťte změnu zpět a přidejte ho s volbou --new.
cli-late-after-last-hint = chcete-li hrát o kolo více: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = hráči, který odchází, zapište odstoupení; chcete-li změnit složení hráčů, zrušte losování příkazem „{ $toguz-t } unpair“
cli-players-too-many-hint = importujte seznam příkazem „{ $toguz } people import“ a rozdělte ho příkazem „{ $toguz } people split“
cli-check-in-needed = Aby mohl být hráč nasazen, musí projít prezencí: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = nejprve potvrďte prezenci přítomných: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } a { $second } mohou být jedna osoba; pokud ano: { $command }
cli-duplicates-more = o jednu osobu může jít ještě u { $count ->
        [one] { $count } další dvojice
        [few] { $count } dalších dvojic
       *[other] { $count } dalších dvojic
    }; všechny vypíše „{ $toguz } people duplicates“
cli-duplicates-note = Dva lidé mohou mít stejné jméno. Je-li dvojice jedna osoba, zadejte obě položky příkazu „{ $toguz } people merge“.
cli-duplicates-note-players = Dva lidé mohou mít stejné jméno. Je-li dvojice jedna osoba, zadejte obě položky příkazu „{ $toguz-t } player merge“.
cli-merge-unlike-hint = zkontrolujte čísla, protože sloučení je může posunout; jde-li o jednu osobu, přidejte --force
cli-person-ambiguous-add-hint = upřesněte osobu pomocí --born nebo --club, případně přidejte novou pomocí --new
cli-person-is-entered-hint = odeberte hráče z každého turnaje příkazem „{ $toguz-t } player remove PLAYER“
cli-people-too-many-hint = část z nich veďte v jiném souboru akce, pomocí -f
cli-split-no-born = { $name } nemá uvedeno datum narození a není v žádné skupině: { $toguz } people edit { $id } --born YEAR
cli-split-no-sex = { $name } nemá uvedeno pohlaví a není v žádné skupině: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } nemá uvedeno datum narození ani pohlaví a není v žádné skupině: { $toguz } people edit { $id } --born YEAR --sex m/f
cli-split-no-group = { $name } (ID { $id }) má věk { $age }, pro který není žádná skupina; „open“ v --ages zahrne všechny ostatní
cli-split-nobody-hint = importujte osoby příkazem „{ $toguz } people import“ a zkontrolujte --ages a --year

## ranking-awards.ftl

cli-category-no-condition-hint = zadejte --sex, --under, --over, --min-rating, --max-rating, --club nebo --region
cli-teams-apart-without-teams = spoluhráči se oddělují, až když má turnaj týmy: zadejte --teams club nebo --teams region

## ranking-standings.ftl

cli-settle-drawn-already-hint = nejprve rozhodnutí zrušte pomocí --cancel
cli-settle-knockout-hint = vítěze nerozhodného zápasu určete příkazem { $toguz-t } advance PLAYER

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = v --tiebreaks ho vynechte

## results.ftl

cli-result-same-hint = je to stejný výsledek, takže není co zadávat; tahy k němu přidá { $toguz-t } sheet attach
cli-result-which-round-hint = určete, o které kolo jde, například --round { $round }
cli-adjustment-no-reason-hint = uveďte ho pomocí --reason
enter-nothing-to-take-back-hint = dřívější změnu vrátí { $toguz-t } undo

## rounds-hand.ftl

cli-hand-breaks-rules-hint = chcete-li to přesto provést, přidejte --force; zapíše se to do deníku
cli-hand-not-swiss-hint = před 1. kolem určí čísla { $toguz-t } lots; později lze partii odložit příkazem { $toguz-t } postpone
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } OTHER posadí dva opozdilce k sobě a { $toguz-t } seat bye { $number } dá tomuto hráči volno
cli-postpone-result-later = Po jejím odehrání: { $toguz-t } result { $board } RESULT --round { $round }
cli-forfeit-still-in = { $name } je stále v turnaji. Pokud už nepokračuje: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = chcete-li to přesto provést, přidejte --force; ve švýcarském systému mění jednotlivé stoly { $toguz-t } seat
cli-unpair-results-gone = { $count ->
        [one] { $count } výsledek byl zahozen; { $toguz-t } undo ho vrátí
        [few] { $count } výsledky byly zahozeny; { $toguz-t } undo je vrátí
       *[other] { $count } výsledků bylo zahozeno; { $toguz-t } undo je vrátí
    }
cli-apart-bad-rounds-hint = zadejte --from a --to ve správném pořadí, od { $least } do { $most }
cli-apart-nobody = zatím se tím žádní další hráči neoddělí; jejich kluby a kraje ukáže { $toguz-t } player list

## rounds-knockout.ftl

cli-knockout-level-hint = určete vítěze: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = zadejte menší --best
cli-qualify-tie-hint = zapište dodatečný zápas nebo rozhodnutí příkazem { $toguz-t } settle, případně zadejte jiné --best

## rounds.ftl

cli-pair-rounds-chosen = Počet kol nebyl nastaven, takže toguz volí { $rounds ->
        [one] { $rounds } kolo
        [few] { $rounds } kola
       *[other] { $rounds } kol
    } pro { $players ->
        [one] { $players } hráče
        [few] { $players } hráče
       *[other] { $players } hráčů
    }. Změníte ho takto: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = { $count ->
        [one] { $count } hráč, který v kole { $round } prohrál kontumačně, je znovu nasazen
        [few] { $count } hráči, kteří v kole { $round } prohráli kontumačně, jsou znovu nasazeni
       *[other] { $count } hráčů, kteří v kole { $round } prohráli kontumačně, je znovu nasazeno
    }: { $names }; pokud někdo odjel domů, použijte { $toguz-t } unpair a { $toguz-t } player withdraw a losujte znovu
cli-pair-boards-overlap = turnaje { $tournaments } mají partie na stolech se stejnými čísly; hrají-li se v jednom sále, přidělte každému vlastní pomocí { $toguz-t } tournament set --first-board N
cli-pair-past-last-hint = { $toguz-t } standings ukáže pořadí a { $toguz-t } tournament set --rounds { $rounds } přidá kolo
cli-pair-absent-hint = { $toguz-t } player list ukáže, kdo odstoupil, má volno nebo neprošel prezencí
cli-pair-check-in-hint = potvrďte prezenci přítomných, nebo nasaďte všechny po příkazu { $toguz-t } tournament set --check-in no
cli-pair-bye-even-field-hint = má-li někdo kolo vynechat: { $toguz-t } bye PLAYER --round { $round } --points full
cli-pair-schedule-too-long-hint = rozdělte hráče do skupin, nebo hrajte švýcarským systémem: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = příliš mnoho kol ({ $rounds }) na tento počet hráčů ({ $players }): po { $most }. kole už hrál každý s každým; změňte to příkazem { $toguz-t } tournament set --rounds N
cli-baku-hint = zadejte --acceleration none, nebo hrajte švýcarským systémem s --points 1,0.5,0 či 2,1,0
cli-match-games-not-knockout-hint = vynechte --match-games; dvě partie sehraje každá dvojice v systému každý s každým dvoukolově

## site.ftl

cli-site-template-unused = soubor { $path } se nepoužívá; používané názvy a složky ukáže `toguz templates DIR`
cli-site-templates-hint = zkontrolujte název; výchozí složku vytvoří `toguz templates DIR`

## trf.ftl

trf-engine-usage-hint = toguz --dutch FILE -p [OUT], nebo toguz --dutch FILE -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = seznam hráčů načtete do turnaje příkazem „{ $toguz-t } player import“
cli-import-name-taken-hint = dejte importovanému turnaji jiný název pomocí --name
cli-import-taken-as-finished = soubor neuvádí počet kol, takže se kolo { $last } považuje za poslední; chcete-li pokračovat, použijte „{ $toguz-t } tournament set --rounds N“
cli-import-rounds-unstated = soubor neuvádí počet kol; před losováním použijte „{ $toguz-t } tournament set --rounds N“
cli-import-people-doubtful = { $count ->
        [one] { $count } hráč má v souboru akce jmenovce, ale byl přidán jako nová osoba
        [few] { $count } hráči mají v souboru akce jmenovce, ale byli přidáni jako nové osoby
       *[other] { $count } hráčů má v souboru akce jmenovce, ale byli přidáni jako nové osoby
    } (dvě osoby sloučí „{ $toguz } people merge“): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
