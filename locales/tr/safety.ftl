## The event file. $cause is SQLite's own wording.

file-unconfirmed = değişiklik kaydedildi, ancak { $path } dosyasının bulunduğu disk bunu onaylamadı ({ $cause }); başka bir diske yedek alın
file-outcome-unknown = { $path } dosyasının bulunduğu disk hata verdi ({ $cause }); değişikliğin kaydedilip kaydedilmediği bilinmiyor
file-unfinished = { $path } bir değişikliğin ortasında kalmış
file-unfinished-hint = onu { $path }-journal ile birlikte yazılabilir bir klasöre kopyalayıp orada bir kez açın
disk-event-not-read = { $path } bir etkinlik dosyası; burada başka bir dosya gerekir

## Undo and restore. $change is a line of the log.

column-author = Kim
change-signed = { $change } ({ $author })
undo-stale = günlüğün { $id }. satırı şu anda geri alınamaz
redo-stale = günlüğün { $id }. satırı şu anda yinelenemez
undo-overtaken = “{ $change }” işleminden beri etkinlik değişti
undo-not-yours = “{ $change }” sizin kaydınız değil; onu başhakem değiştirebilir
restore-stale = siz baktıktan sonra etkinlik değişti, bu yüzden hiçbir şey geri yüklenmedi
restore-backup-gone = bu yedek artık yok
