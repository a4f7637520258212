## The event file. $cause is SQLite's own wording.

file-unconfirmed = өзгөртүү сакталды, бирок { $path } сакталган диск аны ырастаган жок ({ $cause }); башка дискке камдык көчүрмө жасаңыз
file-outcome-unknown = { $path } сакталган диск иштен чыкты ({ $cause }), өзгөртүү сакталганы белгисиз
file-unfinished = { $path } өзгөртүү бүтпөгөн бойдон калган
file-unfinished-hint = аны { $path }-journal менен бирге жазууга боло турган папкага көчүрүп, ошол жерде бир жолу ачыңыз
disk-event-not-read = { $path } — мелдеш файлы, бул жерде башка файл керек

## Undo and restore. $change is a line of the log.

column-author = Ким
change-signed = { $change } ({ $author })
undo-stale = журналдын { $id }-сабын азыр жокко чыгарууга болбойт
redo-stale = журналдын { $id }-сабын азыр кайра аткарууга болбойт
undo-overtaken = «{ $change }» аракетинен кийин мелдеш өзгөргөн
undo-not-yours = «{ $change }» — сиздин жазууңуз эмес, аны башкы калыс өзгөртөт
restore-stale = сиз карагандан бери мелдеш өзгөрдү, ошондуктан эч нерсе калыбына келтирилген жок
restore-backup-gone = бул камдык көчүрмө эми жок
