## Changing settings

log-settings-set = Změněno nastavení: { $names }. { $settings }
log-setting = { $label }: { $value }
settings-move-places = tím se změní umístění v pořadí ({ $count })
settings-rescore = výsledky ({ $count }) se obodují znovu, ačkoli pořadí se nezmění
settings-move-places-hint = přesto změnit
timetable-out-of-order = v rozpisu nezačíná { $round }. kolo až po { $before }. kole
rounds-bye-lost = { $name } přichází o volno v { $round }. kole, které se hrát nebude
tournament-no-name-hint = pojmenujte ho, třeba Jarní open

## What its user saw is no longer so

value-now = někdo to mezitím změnil na „{ $value }“
changed-since-shown = od zobrazení se to změnilo, a proto se nic neprovedlo

## Holding a round back

log-held = { $round }. kolo turnaje { $tournament } je před sálem skryto
log-released = { $round }. kolo turnaje { $tournament } je zveřejněno
pair-held = { $round }. kolo je před sálem skryto.
hold-too-late = { $round }. kolo už začalo, a nelze je tedy skrýt

## Status

status-deserted = pro { $round }. kolo je málo hráčů
status-postponed = { $round }. kolo, stůl { $board } je odložen: { $white } – { $black }.

## What an action lacks

hand-no-other = vyberte druhého hráče
apart-bad-group-hint = pojmenujte skupinu a vyberte její hráče
knockout-correct-hint = nahradit toto rozhodnutí
qualify-no-source = vyberte turnaje, ze kterých se postupuje
qualify-one-hint = vezměte alespoň dva hráče
pair-no-games-left = každý už se utkal s každým

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = Od vylosování tohoto kola se změnilo: { $boards }.
basis-board = stůl { $board } v { $round }. kole
basis-more-boards = další stoly ({ $count })
basis-other-changed = Od vylosování tohoto kola se změnila startovní listina, volno, trest, nastavení nebo to, kdo se nesmí potkat.
basis-as-then = Následující výklad vychází z tehdejšího stavu.
