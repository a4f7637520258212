### Model-translated from locales/en.

site-template-broken = { $path }, { $line }-сап: { $cause }
site-templates-broken = { $path } ичиндеги шаблондорду колдонууга болбойт
site-template-broken-hint = шаблонду оңдоңуз же программанын өз шаблонун колдонуу үчүн аны өчүрүңүз
site-template-unused = { $path } колдонулбайт
site-templates-missing = { $path } деген шаблондор папкасы жок
site-templates-too-many = { $path } ичинде { $limit } файлдан көп бар, бул шаблондор папкасы үчүн өтө көп
site-templates-hint = папканын аталышын текшериңиз

site-workbook-failed = электрондук таблица түзүлбөй жатат: { $cause }
site-workbook-failed-hint = анын ордуна CSV түрүндө жазыңыз
site-workbook-contents = Мазмуну

site-publishing = Жарыялоо
site-published = { $path } жарыяланды (жазылган файлдар: { $written }, өзгөрбөгөнү: { $unchanged }, өчүрүлгөнү: { $removed })
site-watching = Өзгөрүүлөр көзөмөлдөнүүдө; токтотуу үчүн Ctrl+C. Залдагы экран: { $path }
site-not-a-folder = { $path } — файл, ал эми сайтка папка керек
site-files-foreign = { $path } ичинде сайтка керектүү, бирок toguz жазбаган { $count } файл бар, ошондуктан эч нерсе жарыяланган жок
site-files-foreign-hint = тоскоол болгон файлдарды жылдырыңыз же башка папкага жарыялаңыз
site-file-edited = { $path } жарыялангандан кийин түзөтүлгөн, ошондуктан ошол бойдон калды; кайра жарыяланышы үчүн аны өчүрүңүз
site-templates-copied = { $path } папкасына { $count } файл көчүрүлдү

log-details-set = Мелдештин маалыматтары өзгөртүлдү
site-logo-unknown = { $path } — браузерлер көрсөтө ала турган сүрөт эмес
site-logo-unknown-hint = аны PNG, JPEG, GIF, WebP же SVG түрүндө сактаңыз

site-print-not-pdf-hint = .html файлын жазып, браузерде ачыңыз да, «Басып чыгаруу», анан «PDF катары сактоо» дегенди тандаңыз
site-print-unfinished = { $tournament } аяктай элек, ошондуктан дипломдор азырынча жок
site-print-provisional = { $tournament } аяктай элек, ошондуктан анын протоколу акыркы эмес
site-print-no-boards = { $tournament } турниринин { $round }-турунда такта жок
