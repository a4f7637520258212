## The log

desk-redo = Provést znovu
desk-nothing-to-undo = Zde není co vrátit zpět.
desk-log-older = Starší změny

## Copies

desk-copy = Stáhnout ověřenou kopii
desk-copy-help = Po každém kole uložte kopii na flash disk. Ten jeden soubor je celá akce.
desk-unreadable = Soubor { $name } nelze přečíst. Obnovte některou jeho kopii.
desk-backups-help = Záloha vzniká před každým losováním, na stejném disku jako akce. U každé je uvedena její poslední změna.
desk-backup-unreadable = Tento soubor nelze přečíst.
desk-backup-replaced = před obnovením
desk-restore = Obnovit
desk-restore-own = Obnovit vlastní kopii
desk-restore-own-help = Nejprve uvidíte, co by se změnilo.
desk-restore-question = Nahradit akci touto kopií?
desk-restore-other = Toto není dřívější stav otevřené akce. Může jít o jinou akci nebo o kopii změněnou jinde.
desk-restore-results = Výsledky, které se ztratí: { $count }
desk-restore-changes = Změny od této kopie: { $count }
desk-restore-kept = Současný soubor zůstane mezi zálohami, takže se k němu můžete vrátit.
desk-restore-not = Nechat, jak to je

## Checking the file

desk-check = Zkontrolovat akci
desk-check-sound = Soubor je v pořádku: celý byl přečten a zkontrolován.
desk-check-unsound = Akce obsahuje něco, co toguz nikdy nezapisuje. Obnovte dřívější zálohu.
