## The event file. $cause is SQLite's own wording.

file-unconfirmed = změna je uložena, ale disk se souborem { $path } ji nepotvrdil ({ $cause }); udělejte zálohu na jiný disk
file-outcome-unknown = disk se souborem { $path } selhal ({ $cause }) a není známo, zda je změna uložena
file-unfinished = { $path } zůstal uprostřed změny
file-unfinished-hint = zkopírujte ho i s { $path }-journal do složky, kam lze zapisovat, a tam ho jednou otevřete
disk-event-not-read = { $path } je soubor akce, ten se zde nečte

## Undo and restore. $change is a line of the log.

column-author = Kdo
change-signed = { $change } ({ $author })
undo-stale = řádek { $id } protokolu teď nelze vrátit zpět
redo-stale = řádek { $id } protokolu teď nelze provést znovu
undo-overtaken = od změny „{ $change }“ akce pokročila
undo-not-yours = „{ $change }“ není váš záznam, změnit ho může hlavní rozhodčí
restore-stale = akce se mezitím změnila, proto se nic neobnovilo
restore-backup-gone = tato záloha už neexistuje
