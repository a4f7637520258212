### Model-translated from locales/en.

file-missing = { $path } деген мелдеш файлы жок
file-missing-hint = жаңы мелдеш түзүңүз же башка файлды ачыңыз
file-foreign = { $path } — toguz мелдеш файлы эмес
file-foreign-hint = мелдеш файлын ачыңыз; TRF файлдары жана партия жазуулары ага импорттолот
file-newer = { $path } файлын toguz программасынын жаңыраак версиясы жазган: анын форматы — { $found }, ал эми бул версия { $known }-форматты билет
file-newer-hint = toguz программасынын жаңыраак версиясын орнотуңуз; файл өзгөргөн жок
file-damaged = { $path } бузулган ({ $cause })
file-damaged-hint = анын ордуна камдык көчүрмөнү коюуга болот
file-locked = { $path } файлын башка программа бөгөттөп турат
file-locked-hint = эч нерсе өзгөргөн жок; ал программаны жаап, кайра аракет кылыңыз
file-read-only = { $path } файлына жазууга болбойт: өзү же папкасы окуу үчүн гана ачык
file-read-only-hint = эч нерсе өзгөргөн жок; жазууга уруксат бериңиз же файлды башка папкага көчүрүңүз
file-disk-full = { $path } сакталган диск толуп калган
file-disk-failed = { $path } сакталган диск толуп калган же бузук ({ $cause })
file-disk-hint = эч нерсе өзгөргөн жок; орун бошотуп же файлды башка дискке көчүрүп, кайра аракет кылыңыз
file-impossible-state = мелдеш файлы мүмкүн эмес абалды кабыл алган жок ({ $cause })
file-impossible-state-hint = эч нерсе өзгөргөн жок; мелдеш файлын текшериңиз
log-upgraded = Файл { $from }-форматтан { $to }-форматка жаңыртылды

log-tournament-created = { $name } түзүлдү ({ $system })
log-tournament-renamed = Аталышы өзгөртүлдү: { $old } → { $new }
log-tournament-deleted = { $name } өчүрүлдү
log-settings-changed = { $name } турниринин жөндөөлөрү өзгөртүлдү: { $settings }
settings-unchanged = Бир да жөндөө өзгөргөн жок
setting-fixed = тур жупталгандан кийин бул жөндөөнү өзгөртүүгө болбойт
setting-fixed-hint = турларды жокко чыгарыңыз же жаңы турнир түзүңүз
tournament-no-name = турнирге аталыш керек
tournament-name-taken = бул мелдеште { $name } деген турнир мурунтан бар
tournament-name-taken-hint = башка аталыш тандаңыз
tournament-has-results = { $name } турниринде { $count } жыйынтык бар
tournament-has-results-hint = баары бир өчүрүү
rounds-not-swiss = турлардын саны швейцар системасында гана тандалат
rounds-not-swiss-hint = турлардын санын жазбаңыз: аны оюнчулардын саны аныктайт
rounds-out-of-range = бул турнирде { $rounds } тур болушу мүмкүн эмес
rounds-out-of-range-hint = турлардын санын { $least }–{ $most } аралыгында бериңиз
title-tournaments = Турнирлер
title-settings = Жөндөөлөр
column-system = Система
column-speed = Түрү
column-rounds = Турлар
column-rounds-paired = Жупталды
column-setting = Жөндөө
column-value = Мааниси

log-undone = Жокко чыгарылды: { $change }
log-redone = Кайра аткарылды: { $change }
undo-blocked = кийинки бир өзгөртүү «{ $change }» аракетине таянат, ошондуктан аны жокко чыгарууга болбойт
redo-blocked = «{ $change }» аракетинен кийин мелдеш өзгөргөн, ошондуктан аны кайра аткарууга болбойт
undo-blocked-hint = мелдештин бардык өзгөртүүлөрүнөн ирети менен өтүңүз; алар журналда көрсөтүлгөн

backup-skipped = автоматтык камдык көчүрмө жасалган жок: { $cause }
log-restored = Мелдеш { $from } көчүрмөсүнөн калыбына келтирилди
backup-written = Текшерилген көчүрмө жазылды: { $path }
backup-exists = { $path } мурунтан бар
backup-exists-hint = аны алмаштыруу
backup-is-event = { $path } — мелдеш файлынын өзү
restore-kept = Алмаштырылган файл { $path } деп сакталды
restore-no-backups = { $path } файлынын автоматтык камдык көчүрмөсү азырынча жок
title-backups = Автоматтык камдык көчүрмөлөр
column-file = Файл
column-last-change = Акыркы өзгөртүүсү

undo-nothing = жокко чыгара турган эч нерсе жок
redo-nothing = кайра аткара турган эч нерсе жок
undo-stops-here = «{ $change }» аракетинен ары артка кайтууга болбойт
undo-latest-hint = же алардын ичиндеги эң жакынкы өзгөртүүнү алыңыз
title-log = Журнал
column-time = Убакыт
column-change = Эмне болду

title-findings = Текшерүүнүн жыйынтыгы
column-severity = Түрү
column-finding = Эмне табылды
doctor-sound = { $path } файлында ката жок
doctor-unsound = мелдеште toguz буйруктарынын бири да жазбай турган маалымат бар
doctor-too-many-rounds = { $paired }-тур жупталган, бирок акыркысы — { $total }-тур
doctor-early-bye = { $name } жуптала элек { $round }-турда оюнсуз упай алган
doctor-number-gap = { $number }-баштапкы номер эч кимде жок
doctor-old-game-open = { $round }-турдун { $board }-тактасында дагы эле жыйынтык жок
doctor-rematch = { $name } жана { $other } { $round }-турда кайра беттешет
doctor-third-colour = { $name } { $round }-турда катары менен үчүнчү жолу бир тарапта ойнойт
doctor-second-bye = { $name } { $round }-турда экинчи жолу оюнсуз упай алат

title-status = Абалы
column-state = Абалы
column-next = Кийинки буйрук
status-entry = оюнчулар күтүлүүдө
status-check-in = каттоо: { $present } оюнчу келди
status-ready = { $round }-турга даяр
status-boards-out = { $round }-турда { $count ->
        [one] { $boards }-такта күтүлүүдө
       *[other] күтүлгөн такталар: { $boards }
    }
status-many-out = { $round }-турда { $count } жыйынтык күтүлүүдө
status-finished = аяктады
status-level = бир матчта эсеп тең
