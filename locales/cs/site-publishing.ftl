site-files-stuck = počet souborů v { $path }, které se nepodařilo aktualizovat: { $count }; všechny ostatní jsou zveřejněny
site-files-stuck-hint = zavřete program, který má soubor otevřený, a zveřejněte web znovu
site-zip-failed = web nelze zabalit: { $cause }
