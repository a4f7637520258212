## The event file. $cause is SQLite's own wording.

file-unconfirmed = өзгеріс сақталды, бірақ { $path } файлы тұрған диск оны растамады ({ $cause }); басқа дискіге сақтық көшірме жасаңыз
file-outcome-unknown = { $path } файлы тұрған диск істен шықты ({ $cause }), өзгерістің сақталған-сақталмағаны белгісіз
file-unfinished = { $path } өзгеріс аяқталмаған күйде қалған
file-unfinished-hint = оны { $path }-journal файлымен бірге жазуға болатын қалтаға көшіріп, сол жерде бір рет ашыңыз
disk-event-not-read = { $path } — жарыс файлы, мұнда басқа файл керек

## Undo and restore. $change is a line of the log.

column-author = Кім
change-signed = { $change } ({ $author })
undo-stale = журналдың { $id }-жолын қазір кері қайтару мүмкін емес
redo-stale = журналдың { $id }-жолын қазір қайта орындау мүмкін емес
undo-overtaken = «{ $change }» өзгерісінен бері жарыс өзгерген
undo-not-yours = «{ $change }» — сіздің жазбаңыз емес, оны бас төреші өзгертеді
restore-stale = сіз қарағаннан бері жарыс өзгерді, сондықтан ештеңе қалпына келтірілмеді
restore-backup-gone = бұл сақтық көшірме енді жоқ
