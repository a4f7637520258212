### Model-translated from locales/en.

site-template-broken = { $path }, { $line }-жол: { $cause }
site-templates-broken = { $path } бумасындағы үлгілерді қолдану мүмкін емес
site-template-broken-hint = үлгіні түзетіңіз немесе кірістірілген үлгіні қолдану үшін оны жойыңыз
site-template-unused = { $path } қолданылмайды
site-templates-missing = { $path } деген үлгілер бумасы жоқ
site-templates-too-many = { $path } бумасында { $limit } файлдан артық бар, үлгілер бумасы үшін бұл тым көп
site-templates-hint = буманың атын тексеріңіз

site-workbook-failed = жұмыс кітабын жасау мүмкін болмады: { $cause }
site-workbook-failed-hint = оның орнына CSV түрінде жазыңыз
site-workbook-contents = Мазмұны

site-publishing = Жариялануда
site-published = { $path } жарияланды (жазылған файл: { $written }, өзгермегені: { $unchanged }, жойылғаны: { $removed })
site-watching = Өзгерістер бақылануда; тоқтату үшін Ctrl+C басыңыз. Зал экраны: { $path }
site-not-a-folder = { $path } — файл, ал сайтқа бума керек
site-files-foreign = { $path } бумасында сайтқа қажет атпен тұрған, бірақ toguz жазбаған { $count } файл бар, сондықтан ештеңе жарияланбады
site-files-foreign-hint = кедергі файлдарды басқа жерге көшіріңіз немесе басқа бумаға жариялаңыз
site-file-edited = { $path } файлы жарияланғаннан кейін өңделген, сондықтан сол күйінде қалды; қайта жариялау үшін оны жойыңыз
site-templates-copied = { $path } бумасына { $count } файл көшірілді

log-details-set = Жарыс мәліметтері өзгертілді
site-logo-unknown = { $path } — браузер көрсете алатын сурет емес
site-logo-unknown-hint = оны PNG, JPEG, GIF, WebP немесе SVG түрінде сақтаңыз

site-print-not-pdf-hint = .html файлын жазып, оны браузерде ашыңыз да, «Басып шығару», сосын «PDF ретінде сақтау» тармағын таңдаңыз
site-print-unfinished = { $tournament } турнирі аяқталмаған, сондықтан дипломдар әлі жоқ
site-print-provisional = { $tournament } турнирі аяқталмаған, сондықтан оның хаттамасы түпкілікті емес
site-print-no-boards = { $tournament } турнирінің { $round }-турында бірде-бір жұп жоқ
