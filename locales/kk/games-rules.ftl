### Model-translated from locales/en.

position-unreadable = бұл позицияны оқу мүмкін емес
position-example = бастапқы позиция былай жазылады: «{ $example }»
position-row-width = бұл позицияның бір қатарында { $width } емес, { $found } отау бар
position-stone-total = бұл позицияда { $total } емес, { $found } құмалақ бар
position-tuzdyks = бұл позициядағы тұздықтар ережеге қайшы

record-place-white = { $number }-жүріс, ақ
record-place-black = { $number }-жүріс, қара
record-at = { $place }: { $what }

record-too-many-plies = бұл ойын { $most } жартыжүріс шегінен асады
record-too-much-text = бұл ойынның мәтіні { $megabytes } МБ шегінен асады
record-chess = бұл — тоғызқұмалақтың емес, шахматтың жүрістері

reason-unreadable = «{ $text }» жүріс ретінде оқылмайды
reason-no-stones = { $side ->
        [white] ақта
       *[black] қарада
    } құмалақ қалмады, демек ойын атсыраумен аяқталған
reason-wrong-row = { $side ->
        [white] жүріс кезегі ақта, бірақ бұл отау қараның қатарында
       *[black] жүріс кезегі қарада, бірақ бұл отау ақтың қатарында
    }
reason-no-such-pit = { $pit }-отау жоқ: қатарда { $width } отау бар
reason-pit-empty = { $pit }-отау бос
reason-pit-is-tuzdyk = { $pit }-отау — { $side ->
        [white] ақтың
       *[black] қараның
    } тұздығы, онда құмалақ болмайды
reason-landing = { $pit }-отауда { $stones } құмалақ бар, сондықтан { $stones ->
        [one] ол
       *[other] соңғысы
    } { $written }-отауға емес, { $side ->
        [white] ақтың
       *[black] қараның
    } { $landing }-отауына түседі
reason-landing-row = { $pit }-отаудың соңғы құмалағы { $side ->
        [white] қараның емес, ақтың
       *[black] ақтың емес, қараның
    } қатарына түседі
reason-bracket-kazan = осы жүрістен кейін { $side ->
        [white] ақтың
       *[black] қараның
    } қазанында { $written } емес, { $stones } құмалақ болады
reason-bracket-captured = бұл жүріспен { $written } емес, { $stones } құмалақ алынады
reason-tuzdyk-variant = тұздық белгіленген, бірақ бестемшеде тұздық болмайды
reason-tuzdyk-own-row = тұздық белгіленген, бірақ соңғы құмалақ жүрген ойыншының өз қатарына түседі
reason-tuzdyk-second = тұздық белгіленген, бірақ { $side ->
        [white] ақтың
       *[black] қараның
    } тұздығы бұрыннан бар
reason-tuzdyk-count = тұздық белгіленген, бірақ соңғы құмалақ түскенде { $pit }-отауда 3 емес, { $stones } құмалақ болады
reason-tuzdyk-ninth = тұздық белгіленген, бірақ 9-отаудан тұздық алынбайды
reason-tuzdyk-same-number = тұздық белгіленген, бірақ { $side ->
        [white] ақтың
       *[black] қараның
    } тұздығы да { $pit }-отауда

claim-result = нәтиже { $declared } деп жазылған, бірақ тақтада ойын { $actual } болып аяқталады, есеп { $white }–{ $black }
claim-result-unreadable = «{ $text }» нәтиже ретінде оқылмайды
claim-two-results = Result тегінде { $tagged } тұр, ал жүрістердің соңында { $last } жазылған
claim-loser-has-half = { $side ->
        [white] ақ
       *[black] қара
    } жеңілді деп жазылған, бірақ ол { $stones } құмалақ жинап қойған және тақтада жеңілуі мүмкін емес еді
claim-zero = { "{zero}" } атсырауды білдіреді, бірақ жүріс кезегі { $side ->
        [white] ақта
       *[black] қарада
    }, ал онда әлі { $stones } құмалақ бар
claim-count = Count тегінде { $count } тұр, ал қазандардағы есеп { $white }–{ $black }
claim-count-later = Count тегінде { $count } тұр, ал жүрістер { $white }–{ $black } есебінде үзіледі, сондықтан оны тексеру мүмкін емес
claim-count-unreadable = «{ $text }» екі қазанның есебі ретінде оқылмайды
claim-game-had-ended = қазанда { $stones } құмалақ жиналып, ойын осы жерде аяқталады, сондықтан кейінгі { $more } жүріс есептелмейді
claim-tuzdyk-unmarked = бұл жүріспен тұздық алынады, бірақ ол белгіленбеген, ал екінші тұздық белгіленген
claim-row-number = жол нөмірі алдындағы жүрістерге сәйкес келмейді: бір жүріс түсіп қалған не екі рет жазылған болуы мүмкін
claim-comment-open = бұл түсініктеме жабылмаған, сондықтан жолдың қалған бөлігі оқылмады
claim-only-words = бұл жол жай мәтін ретінде өткізіліп жіберілді, ал ойында жүріс жоқ

slip-miswritten = { $written } орнына { $played } жүрілген сияқты
slip-stray-mark = { $written } жүрісіндегі тұздық белгісі артық сияқты
slip-bracket = { $written } жүрісіндегі жақша ішіндегі сан қате сияқты
slip-move-left-out = { $played } жүрісі жазылмай қалған сияқты
slip-move-doubled = { $written } жүрісі екі рет жазылған сияқты
slip-stray-move = { $written } мүлде жүрілмеген сияқты
slip-moves-swapped = { $first } және { $second } жүрістерінің реті ауысып кеткен сияқты
slip-row-left-out = екі жүріс, { $first } { $second }, жазылмай қалған сияқты
slip-row-doubled = екі жүріс, { $first } { $second }, екі рет жазылған сияқты

repair-and = { $first }; { $second }
repair-numbered = { $number }-түзету: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
       *[other] ; сонда қалған { $count } жүріс дұрыс ойналады
    }
repair-ending-only = жүрістер дұрыс, ал ойынның соңы қате жазылған сияқты
repair-by-other-sheet = қарсыластың бланкісі бойынша түзетілді
repair-undecided = қолдағы дерекпен бірінші түзету мен басқасының бірін таңдау мүмкін емес; ойыншылардан сұраңыз немесе екінші бланкімен салыстырыңыз
repair-gave-up = түзету табылмады: бірер қатені жөндеумен жазба түгел ойналып шықпайды
repair-lead = ең ықтимал басы: { $slips }; одан кейін жазба мына жерде тағы бұзылады: { $place }
claim-read-as-rows = әр үшінші сан жол нөмірі деп оқылды (жүріс саны: { $count }), бірақ бәрі жүріс болуы да мүмкін; жол нөмірін нүктемен жазыңыз
claim-read-as-moves = әр сан жүріс деп оқылды (жүріс саны: { $count }), бірақ әр үшіншісі жол нөмірі болуы да мүмкін; жол нөмірін нүктемен жазыңыз
