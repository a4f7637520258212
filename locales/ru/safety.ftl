## The event file. $cause is SQLite's own wording.

file-unconfirmed = изменение сохранено, но диск с файлом { $path } этого не подтвердил ({ $cause }); сделайте резервную копию на другом диске
file-outcome-unknown = диск с файлом { $path } дал сбой ({ $cause }), и неизвестно, сохранено ли изменение
file-unfinished = { $path } остался с незавершённым изменением
file-unfinished-hint = скопируйте его вместе с { $path }-journal в папку, доступную для записи, и один раз откройте там
disk-event-not-read = { $path } — файл соревнования, а здесь нужен другой

## Undo and restore. $change is a line of the log.

column-author = Кто
change-signed = { $change } ({ $author })
undo-stale = строку { $id } журнала сейчас нельзя отменить
redo-stale = строку { $id } журнала сейчас нельзя вернуть
undo-overtaken = после действия «{ $change }» соревнование изменилось
undo-not-yours = «{ $change }» — не ваша запись, изменить её может главный судья
restore-stale = с тех пор как вы смотрели, соревнование изменилось, поэтому ничего не восстановлено
restore-backup-gone = этой резервной копии больше нет
