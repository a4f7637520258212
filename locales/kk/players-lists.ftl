### Model-translated from locales/en.

field-number = нөмірі
field-name = аты-жөні
field-surname = тегі
field-given-name = аты
field-rating = рейтингі
field-club = клубы
field-region = облысы
field-born = туған күні
field-sex = жынысы
field-title = атағы
field-federation = федерациясы
field-fixed-board = тұрақты тақтасы
field-start-number = бастапқы нөмірі

list-read-workbook = { $kind } жұмыс кітабының «{ $sheet }» парағы оқылды.
list-other-sheets = { $count ->
        [one] Екінші парақ оқылмады: { $sheets }.
       *[other] Басқа парақтар оқылмады: { $sheets }.
    }
list-read-text = Ұяшықтары { $separator } арқылы бөлінген { $encoding } мәтіні ретінде оқылды.
list-commas = үтір
list-semicolons = нүктелі үтір
list-tabs = табуляция
list-bars = тік сызық
list-read-lines = Әр жолында бір аты-жөні бар { $encoding } мәтіні ретінде оқылды.
list-header = { $above ->
        [0] Баған атаулары { $row }-жолда.
       *[other] Баған атаулары { $row }-жолда. Оның үстіндегі { $above } жол тақырып деп саналып, оқылмады.
    }
list-columns = Оқылған бағандар: { $columns }.
list-column = { $field } — { $column }
list-columns-ignored = Оқылмаған бағандар: { $columns }.
list-columns-dropped = ЖСН ешқашан сақталмайтындықтан алынып тасталды: { $columns }.
list-month-first = Қиғаш сызықпен жазылған күндерде алдымен ай тұр деп оқылды, себебі бірнешеуі басқа ретке келмейді.

list-column-rival = { $taken } бағаны оқылды, ал { $other } бағаны оқылмады
list-row-left-out = { $row }-жол ойыншы емес, сондықтан алынбады: «{ $text }»
list-row-is-header = { $row }-жолда тағы да баған атаулары тұр, сондықтан ол алынбады
list-lost-letters = { $row }-жол: файл сақталғанда «{ $name }» атының кейбір әріптері жоғалған болуы мүмкін; тізімді XLSX түрінде сұратыңыз

list-empty = тізімде ойыншы жоқ
list-unknown-kind = бұл файл toguz оқи алатын қатысушылар тізімі емес
list-damaged = жұмыс кітабы бүлінген
list-save-again-hint = оны кестелік бағдарламада ашып, кестені XLSX, XLS, ODS не CSV түрінде сақтаңыз
list-has-password = жұмыс кітабы құпиясөзбен қорғалған
list-has-password-hint = оны кестелік бағдарламада ашып, құпиясөзсіз көшірмесін сақтаңыз
list-has-no-sheets = бұл мәтіндік файл, онда таңдайтын парақ жоқ
list-sheet-unknown = жұмыс кітабында «{ $sheet }» деген парақ жоқ
list-sheets-hint = мыналардың бірін таңдаңыз: { $sheets }
list-no-name-column = тізімде аты-жөні деп аталған баған жоқ
list-no-name-column-hint = бағанды «Аты-жөні» деп атаңыз немесе қай бағанда не барын көрсетіңіз
list-row-has-cells = { $row }-жолда бірнеше ұяшық бар, демек бұл жай аттар тізімі емес
list-column-unknown = тізімде «{ $column }» деген баған жоқ
list-column-is-id = { $column } бағанында ЖСН тұр, ал ол ешқашан сақталмайды
list-open-quote = { $row }-жолда тырнақша ашылып, жабылмаған
list-open-quote-hint = оны жабыңыз не алып тастаңыз да, тізімді қайта импорттаңыз
list-bad-rows = тізімде { $count } қате жол бар, сондықтан ештеңе импортталмады
list-bad-rows-hint = тізімді түзетіп, қайта импорттаңыз немесе бағанды түгел алып тастаңыз
list-fault = { $row }-жол, { $column } бағаны: { $problem }
list-row-too-wide = жолдағы ұяшықтар баған атауларынан көп; ішінде үтірі бар мәнді тырнақшаға алыңыз
list-unpacks-too-large = жұмыс кітабы ашылғанда осындай файлға қойылған { $megabytes } МБ шегінен асады
list-sheet-too-large = парақ тым үлкен: шегі — { $rows } жол, { $columns } баған және { $cells } ұяшық
list-too-many-people = тізім бір жарысқа қойылған { $limit } адам шегінен асады
list-too-large-hint = жаңа файлға тек ойыншылар кестесін көшіріңіз

value-no-name = аты-жөні жазылмаған
value-not-name = «{ $text }» — аты-жөні емес
value-not-rating = «{ $text }» — рейтинг емес; бүтін сан (ең көбі { $limit }), ал рейтингі жоқтарға 0 жазыңыз
value-not-sex = «{ $text }» — жыныс емес; m немесе f жазыңыз
value-not-date = «{ $text }» — туған күн емес; 27.03.2011, 2011-03-27 немесе 2011 түрінде жазыңыз
value-short-year = «{ $text }» мәнінде жыл екі цифрмен жазылған; төрт цифрын да жазыңыз
value-too-long = «{ $text }» мәтіні { $limit } таңбадан ұзын
value-undecodable = «{ $text }» мәтінінде танылмаған әріптер бар
value-holds-id = мәтінде ЖСН-ге ұқсас сан бар, ал ЖСН ешқашан сақталмайды
field-group = тобы
field-role = рөлі
field-plays = { $speed } ойнайды
list-ratings-unread = { $column } бағаны рейтингке ұқсайды, бірақ оқылмады
list-in-sheet = «{ $sheet }» парағы: { $problem }
list-label-sex = { $row }-жол, «{ $text }», төмендегі жолдардың жынысын береді: { $sex }.
list-sheet-sex = Парақтың атауы оның жолдарының жынысын береді: { $sex }.
list-short-years = Екі цифрлы жыл болашаққа жатпайтын ең соңғы жыл деп оқылды: «{ $text }» — { $born }.
list-row-is-staff = { $row }-жол бапкер не ресми тұлға, сондықтан алынбады: «{ $text }»
list-hidden-row = { $row }-жол жасырылған, сондықтан алынбады: «{ $text }»
list-hidden-column = { $column } бағаны жасырылған, сондықтан алынбады
list-hidden-sheets = жасырылған парақтар алынбады: { $sheets }
list-not-a-board = { $row }-жол: «{ $text }» тақта нөмірі емес, сондықтан ойыншы қосалқы болып жазылды
list-cell-unshown = { $row }-жол, { $column } бағаны: ұяшықта қате не мәні жоқ формула тұр, сондықтан одан ештеңе оқылмады
list-more-warnings = осындай тағы ескертулер: { $count }
list-many-bad-rows = тізімде қате жол көп, оқу { $count } қате жолдан кейін тоқтады, ештеңе импортталмады
list-too-many-sheets = кітапта { $limit } парақтан көп, бәрін оқудың шегі осы
list-preset-unknown = «{ $text }» sex=m не region=Almaty сияқты мәлімет пен оның мәні емес
value-unshown = ұяшықта қате не мәні жоқ формула тұр
value-lone-ditto = қайталау белгісінің үстінде мән жоқ
value-not-tick = «{ $text }» иә де, жоқ та емес; + қойыңыз не ұяшықты бос қалдырыңыз
