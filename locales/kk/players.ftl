### Model-translated from locales/en.

players-item = {"  "}{ $line }
log-player-added = { $name } { $number }-нөмірмен қосылды
log-player-edited = { $name } деректері өзгертілді: { $changes }
log-player-unchanged = { $name } деректері онсыз да осындай
log-value-changed = { $field } { $old } → { $new }
log-player-removed = { $name } тізімнен өшірілді
person-reused = Жарыста { $person } бұрыннан бар, сондықтан бұл сол адам деп саналды.
person-changed = { $name }: { $changes }
person-stays = Бұл адам жарыстың басқа турнирлерінде қалады.
person-gone = Бұл адам басқа турнирде болмағандықтан жарыс тізімінен де өшірілді.
numbers-stay = 1-тур жұпталып қойған, сондықтан бастапқы нөмірлер өзгермейді.
late-entry = { $count ->
        [one] Ойыншы кеш қосылды, { $round }-турдан бастап жұпталады.
       *[other] { $count } ойыншы кеш қосылды, олар { $round }-турдан бастап жұпталады.
    } { $missed ->
        [one] Өткізіп алған тур «{ $bye }» деп есептеледі.
       *[other] Өткізіп алған { $missed } турдың әрқайсысы «{ $bye }» деп есептеледі.
    }
late-after-last = { $tournament } турнирінің соңғы туры жұпталған, сондықтан енді ойыншы қосылмайды
late-after-last-hint = жалғастыру үшін тур қосыңыз
players-fixed = { $tournament } турнирі жұпталған, ал оның ойын реті құрамына байланысты
players-fixed-hint = кететін ойыншыны турнирден шығарыңыз; құрамды өзгерту үшін жұптауды кері қайтарыңыз
players-too-many = { $tournament } турнирі бір турнирге қойылған { $limit } ойыншы шегінен асып кетеді
players-too-many-hint = тізімді жарыс қатысушылары ретінде импорттап, турнирлерге бөліңіз
player-board-taken = { $board }-тақта { $name } үшін бекітіліп қойған
player-has-games = { $name } жұпталып қойған, оны тек турнирден шығаруға болады

log-player-withdrawn = { $name } { $round }-турдан бастап турнирден шықты
log-player-withdrawn-at-end = { $name } барлық тур жұпталғаннан кейін турнирден шықты
log-player-rejoined = { $name } турнирге қайта қосылды
log-player-disqualified = { $name } шеттетілді: { $reason }
log-player-reinstated = { $name } турнирге қайта алынды
disqualify-rule = Ойыншы турнир кестесінен алынады және енді жұпталмайды. Ойындары күшінде қалады, сондықтан қарсыластарының ұпайы сақталады.
disqualify-no-reason = шеттетудің себебін көрсету керек
player-already-withdrawn = { $name } { $round }-турдан бастап турнирден шыққан
player-not-withdrawn = { $name } турнирден шыққан жоқ
player-is-disqualified = { $name } шеттетілген
player-not-disqualified = { $name } шеттетілген жоқ
withdraw-round-paired = { $round }-тур жұпталып қойған
withdraw-round-paired-hint = ойыншыны { $next }-турдан бастап шығарыңыз, ал ойналмайтын ойынға келмеу жазыңыз
player-open-games = { $count ->
        [one] { $name } әлі аяқтамаған ойын бар: { $games }; ол ойналмаса, келмеу жазыңыз
       *[other] { $name } әлі аяқтамаған ойындар бар: { $games }; ойналмайтын әр ойынға келмеу жазыңыз
    }
player-open-game = { $round }-турдың { $board }-тақтасы
byes-cancelled = { $count ->
        [one] { $rounds }-турдан босатудың күші жойылды.
       *[other] Мына турлардан босатудың күші жойылды: { $rounds }.
    }

log-bye-booked = { $name }, { $round }-тур: { $bye }
log-bye-cancelled = { $name }: { $round }-турдан босату кері қайтарылды
bye-replaced = Ол бұрынғы «{ $bye }» жазбасының орнын басады.
bye-round-stays = { $round }-тур жұпталып қойған, оның жұптары өзгермейді.
bye-not-swiss = өтініш бойынша турдан босату тек швейцар жүйесінде болады
bye-has-board = { $name } { $round }-турда { $board }-тақтада ойнайды
bye-forfeit-hint = ойналмайтын ойынға келмеу жазыңыз: 1-0f немесе 0-1f
bye-is-from-pairing = { $name } { $round }-турда жұптау бойынша ойынсыз ұпай алып қойған
bye-not-booked = { $name } { $round }-турдан босатылмаған
bye-round-unknown = турнирде { $round }-тур жоқ
bye-round-unknown-hint = соңғысы — { $last }-тур

log-checked-in = Тіркелді: { $names }
log-checked-in-many = { $count } ойыншы тіркелді
log-checked-out = Тіркеуден алынды: { $names }
log-absent-removed = Тіркелмеген { $count } ойыншы тізімнен өшірілді
check-in-begins = Бұдан былай тек тіркелген ойыншылар жұпталады.
check-in-count = Тіркелгендер: { $present }/{ $count }.
check-in-needed = Жұпталуы үшін ойыншы тіркелуі керек.
check-in-unused = { $tournament } турнирінде тіркеу қолданылмайды
check-in-unused-hint = алдымен келгендерді тіркеңіз
check-in-too-late = { $tournament } турнирі тіркеусіз басталған, сондықтан бәрі келді деп есептеледі
check-in-too-late-hint = келмегендерді турнирден шығарыңыз немесе турдан босатыңыз
check-in-club-unknown = «{ $query }» сұрауы мына клубтардың нақты біреуіне сәйкес келмейді:

log-players-imported = Қатысушылар тізімі импортталды: { $added } ойыншы қосылды, { $changed } ойыншының дерегі өзгерді
log-people-imported = Адамдар тізімі импортталды: { $added } адам қосылды, { $changed } адамның дерегі өзгерді
log-list-unchanged = Тізімде жаңа ештеңе жоқ
import-preview = Қосылады: { $added }. Өзгереді: { $changed }.
import-added = жаңа: { $person }
import-reused = Олардың ішінде { $count } адам жарыста бұрыннан бар.
import-missing = { $names } бұл тізімде жоқ, бірақ өзіңіз өшіргенше не турнирден шығарғанша қала береді

duplicate-likely = { $first } және { $second } бір адам болуы мүмкін
duplicate-likely-preview = { $first } және { $second } бір адам болуы мүмкін
duplicates-more = тағы { $count } жұп бір адам болуы мүмкін
duplicates-none = Ұқсас аты-жөндер жоқ.
duplicates-note = Екі адам аттас болуы мүмкін.
duplicates-note-players = Екі адам аттас болуы мүмкін.
log-people-merged = { $other } жазбасы { $kept } жазбасына біріктірілді
merge-same = екеуі де — { $name }
merge-same-hint = алдымен қалатынын, сосын қайталанғанын көрсетіңіз; аттастарды нөмірімен беріңіз
merge-unlike = { $first } және { $second } екі бөлек адам сияқты
merge-unlike-hint = бұл бір адам: біріктіру
merge-both-paired = екеуі де { $tournament } турнирінің { $round }-турында жұпталған, ал бір адам екі рет жұпталмайды
merge-both-paired-hint = оның орнына { $number }-нөмірді ({ $name }) турнирден шығарыңыз

log-person-added = { $name } жарыстың адамдар тізіміне қосылды, ID: { $id }
log-person-removed = { $name } жарыстың адамдар тізімінен өшірілді
entries-keep-rating = Басталып кеткен турнирлерде бастапқы рейтингтер сақталады: { $tournaments }.
person-unknown = жарыста «{ $query }» деген адам жоқ
person-ambiguous = «{ $query }» сұрауына жарыстағы { $count } адам сәйкес келеді
person-ambiguous-hint = ID нөмірін беріңіз немесе аты-жөнін толығырақ жазыңыз
person-ambiguous-add-hint = Жаңа адам ретінде қосу
person-is-entered = { $name } мына турнирлерде ойнайды: { $tournaments }
person-is-entered-hint = алдымен ойыншыны әр турнирден өшіріңіз
people-too-many = жарыс бір файлға қойылған { $limit } адам шегінен асып кетеді
people-too-many-hint = олардың бір бөлігін басқа жарыс файлында сақтаңыз

log-people-split = Адамдар турнирлерге бөлінді: { $made } жаңа турнир, { $entered } жаңа қатысушы
split-preview = Ештеңе өзгерген жоқ. Бөлгенде { $made } турнир құрылып, { $entered } қатысушы қосылар еді.
split-made = { $tournament }: { $count } ойыншы, { $first }-тақтадан бастап
split-joined = { $tournament }: { $names } қосылды
split-of = { $tournament }: { $line }
split-name-juniors = { $sex ->
        [m] Ұлдар U{ $age } { $speed }
        [f] Қыздар U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Ерлер { $speed }
        [f] Әйелдер { $speed }
       *[mixed] Ашық { $speed }
    }
split-name-veterans = { $sex ->
        [m] Ерлер { $age }+ { $speed }
        [f] Әйелдер { $age }+ { $speed }
       *[mixed] Ардагерлер { $age }+ { $speed }
    }
split-no-born = { $name } ешбір топқа кірмеді, туған күні көрсетілмеген
split-no-sex = { $name } ешбір топқа кірмеді, жынысы көрсетілмеген
split-no-born-or-sex = { $name } ешбір топқа кірмеді, туған күні мен жынысы көрсетілмеген
split-no-group = { $name } (ID { $id }) { $age } жаста, бұл жасқа сай топ жоқ
split-alone = { $tournament } турнирінде бір ғана ойыншы бар
split-closed = { $tournament } турниріне енді ойыншы қосылмайды, сондықтан { $names } кірмей қалды
split-nobody = жарыста топтарға сай келетін ешкім жоқ
split-nobody-hint = адамдарды импорттап, жас топтары мен жылды тексеріңіз
split-too-many-boards = турнирлерге { $limit }-нөмірден кейінгі тақталар керек болар еді

title-start-list = Бастапқы тізім
title-people = Адамдар
title-entry-list = Тізім қалай оқылды
title-duplicates = Ықтимал қайталанулар
column-person-id = ID
column-rapid-rating = Рапид
column-blitz-rating = Блиц
column-player-federation = Федерация
column-player-notes = Ескертпе
column-duplicate-pair = Жұп
player-sex-male = ер
player-sex-female = әйел
player-note-disqualified = шеттетілген
player-note-withdrawn = { $round }-турдан бастап шыққан
player-note-withdrawn-at-end = турнирден шыққан
player-note-absent = тіркелмеген
player-note-late = { $round }-турда қосылған
player-note-bye = { $round }-турда { $bye }
