### Model-translated from locales/en.

file-missing = { $path } деген жарыс файлы жоқ
file-missing-hint = жаңа жарыс құрыңыз немесе басқа файлды ашыңыз
file-foreign = { $path } — toguz жарыс файлы емес
file-foreign-hint = жарыс файлын ашыңыз; TRF файлдары мен ойын жазбалары оған импортталады
file-newer = { $path } файлы toguz бағдарламасының жаңарақ нұсқасында жазылған: файл пішімі — { $found }, ал бұл нұсқа білетін пішім — { $known }
file-newer-hint = toguz бағдарламасының жаңа нұсқасын орнатыңыз; файл өзгерген жоқ
file-damaged = { $path } файлы бүлінген ({ $cause })
file-damaged-hint = оның орнын сақтық көшірме баса алады
file-locked = { $path } файлын басқа бағдарлама бұғаттап тұр
file-locked-hint = ештеңе өзгерген жоқ; сол бағдарламаны жауып, қайталап көріңіз
file-read-only = { $path } файлына жазу мүмкін емес: файл не оның бумасы тек оқуға арналған
file-read-only-hint = ештеңе өзгерген жоқ; жазуға рұқсат беріңіз немесе файлды басқа бумаға көшіріңіз
file-disk-full = { $path } файлы тұрған диск толып қалды
file-disk-failed = { $path } файлы тұрған диск толған немесе ақаулы ({ $cause })
file-disk-hint = ештеңе өзгерген жоқ; орын босатыңыз немесе файлды басқа дискіге көшіріп, қайталап көріңіз
file-impossible-state = жарыс файлы болуы мүмкін емес күйді қабылдамады ({ $cause })
file-impossible-state-hint = ештеңе өзгерген жоқ; жарыс файлын тексеріңіз
log-upgraded = Файл { $from }-пішімнен { $to }-пішімге жаңартылды

log-tournament-created = { $name } турнирі құрылды ({ $system })
log-tournament-renamed = Турнир атауы өзгертілді: { $old } → { $new }
log-tournament-deleted = { $name } турнирі жойылды
log-settings-changed = { $name } турнирінің баптаулары өзгертілді: { $settings }
settings-unchanged = Ешбір баптау өзгерген жоқ
setting-fixed = тур жұпталғаннан кейін бұл баптауды өзгертуге болмайды
setting-fixed-hint = турларды кері қайтарыңыз немесе жаңа турнир құрыңыз
tournament-no-name = турнирге атау керек
tournament-name-taken = бұл жарыста { $name } деген турнир бұрыннан бар
tournament-name-taken-hint = басқа атау таңдаңыз
tournament-has-results = { $name } турнирінде { $count } нәтиже бар
tournament-has-results-hint = бәрібір жою
rounds-not-swiss = тур саны тек швейцар жүйесінде таңдалады
rounds-not-swiss-hint = тур санын көрсетпеңіз: ол ойыншылар санына байланысты
rounds-out-of-range = бұл турнирде { $rounds } тур бола алмайды
rounds-out-of-range-hint = тур санын { $least }–{ $most } аралығында беріңіз
title-tournaments = Турнирлер
title-settings = Баптаулар
column-system = Жүйе
column-speed = Түрі
column-rounds = Тур саны
column-rounds-paired = Жұпталды
column-setting = Баптау
column-value = Мәні

log-undone = Кері қайтарылды: { $change }
log-redone = Қайта орындалды: { $change }
undo-blocked = «{ $change }» өзгерісін кері қайтару мүмкін емес: кейінгі өзгеріс соған сүйенеді
redo-blocked = «{ $change }» өзгерісін қайта орындау мүмкін емес: содан бері жарыс өзгерген
undo-blocked-hint = жарыстың барлық өзгерісінен ретімен өтіңіз; олар журналда көрсетілген

backup-skipped = автоматты сақтық көшірме жасалмады: { $cause }
log-restored = Жарыс { $from } көшірмесінен қалпына келтірілді
backup-written = Тексерілген көшірме { $path } файлына жазылды
backup-exists = { $path } бұрыннан бар
backup-exists-hint = оны ауыстыру
backup-is-event = { $path } — жарыс файлының өзі
restore-kept = Бұрынғы файл { $path } деген атпен сақталды
restore-no-backups = { $path } файлының автоматты сақтық көшірмесі әлі жоқ
title-backups = Автоматты сақтық көшірмелер
column-file = Файл
column-last-change = Ондағы соңғы өзгеріс

undo-nothing = кері қайтаратын ештеңе жоқ
redo-nothing = қайта орындайтын ештеңе жоқ
undo-stops-here = «{ $change }» өзгерісінен әрі кері қайтару мүмкін емес
undo-latest-hint = немесе қай турнирде болса да ең жақын өзгерісті алыңыз
title-log = Журнал
column-time = Уақыты
column-change = Не болды

title-findings = Тексеру нәтижелері
column-severity = Түрі
column-finding = Не табылды
doctor-sound = { $path } файлында ақау жоқ
doctor-unsound = жарыста ешбір toguz пәрмені жазбайтын дерек бар
doctor-too-many-rounds = { $paired }-тур жұпталған, бірақ соңғысы — { $total }-тур
doctor-early-bye = { $name } әлі жұпталмаған { $round }-турда ойынсыз ұпай алған
doctor-number-gap = { $number }-бастапқы нөмір ешкімде жоқ
doctor-old-game-open = { $round }-турдың { $board }-тақтасында әлі нәтиже жоқ
doctor-rematch = { $name } және { $other } { $round }-турда қайта кездеседі
doctor-third-colour = { $name } { $round }-турда қатарынан үшінші рет бір түспен ойнайды
doctor-second-bye = { $name } { $round }-турда екінші рет ойынсыз ұпай алады

title-status = Жағдай
column-state = Күйі
column-next = Келесі пәрмен
status-entry = ойыншылар күтілуде
status-check-in = тіркеу: { $present } ойыншы келді
status-ready = { $round }-турға дайын
status-boards-out = { $round }-турда нәтижесі күтілетін { $count ->
        [one] тақта: { $boards }
       *[other] тақталар: { $boards }
    }
status-many-out = { $round }-турда { $count } нәтиже күтілуде
status-finished = аяқталды
status-level = матчта есеп тең
