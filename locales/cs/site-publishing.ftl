site-files-stuck = počet souborů v { $path }, které se nepodařilo aktualizovat: { $count }; všechny ostatní jsou zveřejněny
site-files-stuck-hint = zavřete program, který má soubor otevřený, a zveřejněte web znovu
site-then-failed = web je zveřejněn, ale příkaz „{ $command }“ selhal: { $cause }
site-then-failed-hint = zkontrolujte příkaz a připojení k internetu
site-zip-failed = web nelze zabalit: { $cause }
