## A tournament and its settings

desk-tournament-name = Název turnaje
desk-tournament-name-example = Jarní open
desk-create = Založit turnaj
desk-create-help = To vše lze změnit až do vylosování 1. kola.
desk-more-settings = Další nastavení
desk-by-the-rules = podle pravidel
desk-setting-fixed = Po vylosování kola nelze změnit
desk-apply = Použít
desk-also-settings = Provést stejné změny v dalších turnajích
desk-also-timetable = Použít tento rozpis i v dalších turnajích
desk-tick-all = Vše, nebo nic
desk-timetable-help = Den nechte prázdný, pokud je stejný jako u předchozího kola.
desk-day = Den
desk-rename = Přejmenovat
desk-delete-tournament = Smazat turnaj
desk-delete-tournament-help = Jeho hráči v akci zůstanou a smazání lze vrátit.

## A final

desk-final = Založit finále
desk-final-help = Nejlepší hráči postupují, nasazeni podle umístění. V pavouku začínají hráči jedné skupiny v opačných polovinách.
desk-final-best = Kolik postupuje z každého
desk-final-from = Z těchto turnajů

## The event

desk-details-help = Tyto údaje jsou v záhlaví webu, tiskovin a diplomů.
desk-event-name = Název akce
desk-event-place = Město nebo sál
desk-event-dates = Termín
desk-logo = Logo
desk-logo-remove = Odebrat logo
desk-hall-message = Zpráva pro sál
desk-hall-message-help = Zůstane na obrazovce v sále, dokud ji nesmažete.

## Pairing a round

desk-pair-round = Vylosovat { $round }. kolo
desk-pair-options = Možnosti
desk-pair-hold = Nejprve je zkontroluji, pak je uvidí sál
desk-pair-all-rounds = Otevřít všechna kola naráz, aby se hrála v libovolném pořadí
desk-pair-fixed = Nejprve posadit tyto a vylosovat zbytek
desk-bye-holder = Volno
desk-held-help = Na webu ani na obrazovce v sále nebude, dokud je nezveřejníte nebo se nedohraje nějaká partie.
desk-hold = Skrýt před sálem
desk-release = Zveřejnit v sále
desk-unpair = Zrušit { $round }. kolo
desk-unpair-rounds = Zrušit kola { $first }–{ $last }
desk-print-pairings = Vytisknout losování
desk-papers = K tisku:
desk-paper-boards = podle stolů
desk-paper-names = podle jmen
desk-paper-slips = výsledkové lístky
desk-paper-sheets = partiáře
desk-unseated = V tomto kole bez místa:
desk-choose-a-name = Zvolte jméno a uvidíte, proč sedí u tohoto stolu, nebo je přesadíte.
desk-nobody-yet = Zatím není nikdo přihlášen.

## One player's seat

desk-all-boards = Všechny stoly
desk-why-not = Proč ne proti
desk-explain = Vysvětlit
desk-by-hand = Změnit ručně
desk-by-hand-help = Ostatní stoly zůstanou. Pokud by se porušilo pravidlo, dozvíte se které a rozhodnete.
desk-other-player = S kým
desk-swap = Vyměnit soupeře
desk-seat-together = Posadit proti němu s bílými
desk-seat-late = Posadit proti hráči, který má volno
desk-give-bye = Dát volno tomuto hráči
desk-seat-out = Vyřadit z tohoto kola
desk-forfeit-games = Kontumovat nedohrané partie
desk-forfeit-games-help = Každá partie tohoto hráče bez výsledku se zapíše jako kontumační prohra.

## Keeping apart

desk-keep-apart = Oddělit hráče
desk-let-meet = Dovolit, aby se potkali
desk-apart-who = Kdo se nemá potkat
desk-apart-club = Hráči jednoho klubu
desk-apart-region = Hráči jednoho kraje
desk-apart-federation = Hráči jedné země
desk-apart-group = Hráči, které vyberu
desk-apart-name = Jak jim říkat, třeba Sestry
desk-apart-wish = Smějí se potkat, pokud kolo nejde vylosovat jinak
desk-from-round = Od kola
desk-to-round = Do kola
desk-to-the-end = do konce

## Lots

desk-lots = Startovní čísla losem
desk-lots-help = Čísla pak zůstanou, jak byla vylosována, bez ohledu na rating.
desk-lots-draw = Vylosovat
desk-lots-in-hall = Nebo zapište čísla vytažená v sále
desk-lot-twice = číslo { $number } už má někdo jiný

## Play-offs

desk-who-goes-on = Kdo postupuje: { $first }, nebo { $second }?
desk-decided-by = Jak bylo rozhodnuto
desk-goes-on = Postupuje { $name }
desk-round-more = Další
desk-why-not-others = Proč ne s ostatními
desk-all-pairings = Nasadit nebo vytisknout více turnajů
desk-pair-ticked = Nasadit zaškrtnuté
desk-nothing-to-pair = Žádný turnaj už nečeká další kolo.
