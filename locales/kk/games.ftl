### Model-translated from locales/en.

records-not-text = бұл мәтіндік файл емес
records-not-text-hint = ойынды жай мәтін немесе CSV түрінде сақтаңыз
records-empty = бұл файл бос
records-no-game-hint = ойын «1. 76 98  2. 66 87» түрінде немесе TGK не PGN пішімінде жазылады
records-none-in-folder = { $path } бумасында ойын жазбалары бар файл жоқ
records-none-in-folder-hint = бумадан { $endings } файлдары ізделеді; басқа файлдың атын тікелей көрсетіңіз
records-file-exists = { $path } файлы бұрыннан бар, оның үстіне жазылмайды
records-file-exists-hint = оны жойыңыз немесе басқа ат таңдаңыз

records-several-events = бұл ойындар { $count } түрлі жарыстан алынған
records-several-events-hint = әр жарыстың ойындарын бөлек файлға салып, әр файлды жеке импорттаңыз
records-unplaced = { $count } ойында турнир құруға қажет дерек жетіспейді
records-unplaced-hint = әр ойында White, Black, Round және Result тегтері болуы керек
records-game-at = { $line }-жолдағы ойын: { $fault }
records-tag-missing = { $tag } тегі жоқ
records-tag-unreadable = { $tag } тегінің «{ $value }» мәні оқылмайды
records-round-too-late = { $round }-тур { $most } тур шегінен асады
records-too-many-players = бұл ойындардағы адам саны { $most } ойыншы шегінен асады
records-player-twice = { $name } { $round }-турда екі рет ойнайды: { $first }-жолда және { $second }-жолда
records-player-twice-hint = Round тегін түзетіңіз, қайталанған ойынды алып тастаңыз немесе аттастарды әртүрлі етіп жазыңыз
records-more-unverified = тағы { $count } бланк расталмаған

check-valid = { $file }: дұрыс, { $plies } жартыжүріс, { $white }–{ $black } есебінде { $ending ->
        [majority] құмалақ басымдығымен аяқталады
        [atsyrau] атсыраумен аяқталады
       *[open] үзіледі
    }
check-in-game = { $number }-ойын
check-pits-only = тек жүрген отаулар жазылған, сондықтан тексеру толық емес: қате кетсе де, ойын ережеге сай көрінуі мүмкін
check-some-pits-only = { $count } дұрыс ойында тек жүрген отаулар жазылған, сондықтан тексеру толық емес: қате кетсе де, ойын ережеге сай көрінуі мүмкін
check-other-variant = бұл жүрістер { $variant } ойыны ретінде дұрыс ойналады
check-tally = Тексерілген ойын: { $games }. Дұрыс: { $valid }. Ескертуі бар: { $warned }. Қате: { $invalid }.
check-found-invalid = { $count } ойын қате жазылған
check-title = Тексерілген ойындар
check-column-file = Файл
check-column-game = Ойын
check-column-verdict = Қорытынды
check-column-plies = Жартыжүріс
check-column-problems = Қателер
check-column-repairs = Түзетулер
verdict-valid = дұрыс
verdict-invalid = қате

fix-written = { $path } файлы жазылды, { $count } ойын түзетілді
fix-no-name = стандартты кірістің аты жоқ, сондықтан түзетілген файлға ат беру мүмкін емес
fix-one-target = түзетілген файлға бір ғана ат берілген, ал тексерілетін файл бірнешеу

diagram-kazan = қазан { $stones }
diagram-kazan-to-move = қазан { $stones }, жүріс кезегі
diagram-players = { $white } – { $black }  { $result }
diagram-start = Бірінші жүріске дейін
diagram-after = { $place }: { $played } жүрілгеннен кейін (жартыжүріс: { $ply }/{ $plies })
diagram-ending = Ойын { $ending ->
        [atsyrau] атсыраумен
       *[majority] құмалақ басымдығымен
    } аяқталады, есеп { $white }–{ $black }.
show-no-such-game = { $number }-ойын жоқ: барлығы { $count } ойын табылды
show-no-such-move = ойында мұндай жүріс жоқ
show-no-such-move-hint = соңғысы — { $place }, яғни { $ply }-жартыжүріс

export-no-games = бұл ойындардың ешқайсысында бланк жоқ
export-unverified = { $round }-тур, { $board }-тақта расталмаған, сондықтан дұрыс ойналатын жеріне дейін жазылды: { $fault }

sheet-name = { $round }-тур, { $board }-тақта
sheet-no-game = бұл мәтіннен ойын табылмады
sheet-no-moves = бұл жазбада жүріс жоқ
sheet-several-games = бұл мәтінде бірнеше ойын бар; екіншісі { $line }-жолдан басталады
sheet-other-variant = бұл — { $found } ойыны, ал турнирде { $wanted } ойналады
sheet-of-forfeit = нәтиже келмеуге байланысты қойылған, ондай ойында жүріс болмайды
sheet-other-result = бланкіде нәтиже { $official } емес, { $written } деп жазылған
sheet-kept-unverified = { $round }-тур, { $board }-тақтаның бланкісі расталмаған күйде сақталды: { $fault }
sheet-repair-accepted = ойын түзетілген күйде сақталды: { $repair }
sheet-is-mended = Бұл — терілген күйіндегі мәтін. Оның орнына түзетілген ойын қабылданған.
sheet-no-such-repair = { $number }-түзету жоқ: { $count ->
        [0] ешбір түзету ұсынылмаған
       *[other] { $count } түзету ұсынылған
    }
sheet-repair-hint = түзетулердің бірін қабылдаңыз
sheet-no-repair-hint = оны түзетусіз қосыңыз
sheet-force-hint = сол күйінде, «расталмаған» белгісімен сақтау
sheet-none = { $round }-тур, { $board }-тақтаның бланкісі жоқ
sheet-none-by = { $round }-тур, { $board }-тақтада { $side ->
        [white] ақтың
       *[black] қараның
    } бланкісі жоқ
sheet-which = { $round }-тур, { $board }-тақтада екі ойыншының да бланкісі бар
sheet-which-hint = ақтың не қараның бланкісін таңдаңыз
sheet-exists = { $round }-тур, { $board }-тақтаның бланкісі бұрыннан бар
sheet-exists-hint = оны ауыстыру
log-sheet-attached = { $round }-тур, { $board }-тақтаға бланк қосылды
log-sheet-mended = { $round }-тур, { $board }-тақтаның бланкісі түзетілді
log-sheet-removed = { $round }-тур, { $board }-тақтаның бланкісі өшірілді

sheet-skipped = { $path }, { $line }-жолдағы ойын қосылмады: { $fault }
sheet-untagged = онда White, Black не Board тегі жоқ
sheet-fits-none = оның барлық тегіне сәйкес келетін тақта жоқ
sheet-fits-several = оның тегтері бірнеше тақтаға сәйкес келеді, сондықтан турын көрсету керек
sheet-colours-reversed = бұл ойыншылар { $round }-турда { $board }-тақтада кездескен, бірақ түстері керісінше
sheets-none-attached = бірде-бір бланк қосылмады
sheets-none-attached-hint = өз тақтасына тікелей қосылған бланкіге тег қажет емес
sheets-already-there = { $count } бланк бұрыннан бар еді
log-sheets-attached = { $count } бланк қосылды

sheet-title = Ойын бланкілері
sheet-column-status = Бланк
sheet-status-verified = расталған
sheet-status-mended = түзетілген
sheet-status-unverified = расталмаған
sheet-status-missing = жоқ
sheet-tally = Бланкісі расталған не түзетілген ойындар: { $settled }/{ $games }.

sheet-differences-title = Бланкілердің айырмашылығы
sheet-column-move = Жүріс
sheet-column-white = Ақтың бланкісі
sheet-column-black = Қараның бланкісі
sheet-column-played = Жүрілгені
sheet-compare-what = салыстыру үшін тақта нөмірі немесе екі файл керек
sheet-not-two = { $round }-тур, { $board }-тақтада екі ойыншының бланкісі түгел емес
sheets-agree = Екі бланк бірдей.
sheets-decided = Екі бланк бірігіп, { $plies } жартыжүрістен тұратын бір ойынды береді.
sheets-undecided = екі бланк бойынша ойынды анықтау мүмкін емес: оларға басқа нұсқа да сәйкес келеді
sheets-undecided-hint = ойыншылардан сұрап, дұрыс мәтінді қосыңыз
sheets-unrelated = бұл екі бланкінің ортақ жері тым аз, олар бір ойынның жазбасы бола алмайды
sheets-unrelated-hint = екеуі де бір тақтадан екенін тексеріңіз
log-sheets-mended = { $round }-тур, { $board }-тақтаның { $count ->
        [one] бір бланкісі
       *[other] екі бланкісі де
    } қарсыластың бланкісі бойынша түзетілді
sheet-also-elsewhere = { $round }-тур, { $board }-тақтаның ойыны басқа тақтада да бар: { $other }
sheet-same-as = жүрістері мынамен бірдей: { $other }
sheet-status-unconfirmed = нәтижеге жетпей үзіледі
sheet-tally-short = Дұрыс ойналатын, бірақ нәтиже шешілмей тұрып үзілетін бланкілер: { $count }.
sheet-too-long = мәтін бір ойын үшін тым ұзын
sheet-attach-hint = алдымен бланкісін қосыңыз
sheet-attach-by-hint = алдымен сол ойыншының бланкісін қосыңыз
sheet-attach-second-hint = қатесі болса да, екінші ойыншының бланкісін де қосыңыз
