### Model-translated from locales/en.

site-template-broken = { $path }, řádek { $line }: { $cause }
site-templates-broken = šablony ve složce { $path } nelze použít
site-template-broken-hint = opravte šablonu, nebo ji odstraňte a použije se vestavěná
site-template-unused = soubor { $path } se nepoužívá
site-templates-missing = složka šablon { $path } neexistuje
site-templates-too-many = složka { $path } obsahuje více než { $limit } souborů, což je na složku šablon příliš
site-templates-hint = zkontrolujte název složky
site-workbook-failed = sešit nelze vytvořit: { $cause }
site-workbook-failed-hint = zapište ho raději jako CSV
site-workbook-contents = Obsah
site-publishing = Zveřejňování
site-published = Zveřejněno: { $path } (zapsaných souborů: { $written }, beze změny: { $unchanged }, odstraněných: { $removed })
site-watching = Sledují se změny; ukončíte klávesami Ctrl+C. Obrazovka v sále: { $path }
site-not-a-folder = { $path } je soubor, ale web potřebuje složku
site-files-foreign = ve složce { $path } už { $count ->
        [one] je { $count } soubor, který web potřebuje a toguz ho
        [few] jsou { $count } soubory, které web potřebuje a toguz je
       *[other] je { $count } souborů, které web potřebuje a toguz je
    } nezapsal, takže nebylo nic zveřejněno
site-files-foreign-hint = přesuňte, co překáží, nebo web zveřejněte do jiné složky
site-file-edited = soubor { $path } byl po zveřejnění upraven, a proto zůstává beze změny; má-li se zveřejnit znovu, smažte ho
site-templates-copied = { $count ->
        [one] Zkopírován { $count } soubor
        [few] Zkopírovány { $count } soubory
       *[other] Zkopírováno { $count } souborů
    } do složky { $path }
log-details-set = Změněny údaje o akci
site-logo-unknown = { $path } není obrázek, který prohlížeče zobrazí
site-logo-unknown-hint = uložte ho jako PNG, JPEG, GIF, WebP nebo SVG
site-print-not-pdf-hint = zapište soubor .html, otevřete ho v prohlížeči a zvolte Tisk a pak Uložit jako PDF
site-print-unfinished = turnaj { $tournament } není dohrán, takže zatím nemá diplomy
site-print-provisional = turnaj { $tournament } není dohrán, takže jeho protokol není konečný
site-print-no-boards = kolo { $round } turnaje { $tournament } nemá žádné stoly
