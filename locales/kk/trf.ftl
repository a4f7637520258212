### Model-translated from locales/en.

trf-at = { $line }-жол, { $column }-баған: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = бұл мәтіндік файл емес
trf-no-players = ойыншы жолы (001 жазбасы) жоқ
trf-too-many-bytes = файл көлемі { $megabytes } МБ шегінен асады
trf-too-many-players = ойыншылар саны шектен ({ $limit }) асады
trf-too-many-rounds = тур саны шектен ({ $limit }) асады
trf-too-many-rulings = босатулар, топтар, айыптар не виртуалды ұпайлар кез келген турнирге қажет мөлшерден көп
trf-indented = { $record } жазбасы 1-бағаннан басталуы керек
trf-out-of-columns = «{ $found }» { $first }–{ $last }-бағандардан шығып кеткен
trf-columns-hint = TRF бағандарының орны тұрақты: жолдың алдыңғы бөлігінен табуляцияны, артық не кем бос орынды іздеңіз
trf-not-a-number = «{ $found }» — бүтін сан емес
trf-not-points = «{ $found }» ұпай саны бола алмайды
trf-number-missing = бастапқы нөмір жазылмаған
trf-round-missing = тур жазылмаған
trf-number-repeated = { $number }-бастапқы нөмір { $other }-жолда да бар
trf-number-skipped = { $number }-бастапқы нөмір бар, бірақ { $missing }-нөмір жоқ
trf-player-unknown = бастапқы нөмірі { $number } болатын ойыншы жоқ
trf-range-backwards = { $first }–{ $last } аралығы кері ретпен жазылған
trf-said-otherwise = бұл { $other }-жолға қайшы
trf-cell-misshapen = { $round }-турдағы «{ $found }» жазбасы «12 w 1» сияқты қарсылас, түс және нәтиже түрінде емес
trf-colour-unknown = «{ $found }» — түс емес: w, b немесе - болуы керек
trf-colour-missing = { $round }-турдағы ойынның түсі жазылмаған
trf-first-colour-unknown = «{ $found }» — алғашқы түс емес: W, B, white1 немесе black1 болуы керек
trf-result-unknown = «{ $found }» — ойын нәтижесі емес: 1, =, 0, W, D, L, + немесе - болуы керек
trf-bye-unknown = «{ $found }» — F, H не Z сияқты босату түрі емес
trf-plays-self = { $number }-ойыншы { $round }-турда өз-өзіне қарсылас болып тұр
trf-not-mutual = { $number }-ойыншы { $round }-турда { $opponent }-ойыншымен кездеседі, бірақ { $other }-жолда олай жазылмаған
trf-same-colour = { $other }-жолдағы { $opponent }-ойыншының { $round }-турдағы түсі де осындай
trf-results-clash = { $round }-турдағы «{ $own }» нәтижесі қарсыластың { $other }-жолдағы «{ $theirs }» нәтижесіне сәйкес келмейді
trf-two-byes = { $number }-нөмірге { $round }-турда босатудың басқа түрі жазылған
trf-past-last-round = бұл — { $round }-тур, ал соңғысы — { $last }-тур
trf-points-differ = { $number }-ойыншының ұпайы { $given } деп жазылған, ал турлар бойынша { $counted } шығады
trf-points-differ-hint = ұпайды не нәтижелерді түзетіңіз; ойындар 1, 0.5 және 0 ұпаймен бағаланбаса, 162 жазбасын қосыңыз
trf-points-code-unknown = «{ $found }» ұпай беруге болатын нәтижені білдірмейді
trf-points-by-colour = ақ пен қараға әртүрлі ұпай беруге қолдау жоқ
trf-points-out-of-order = жеңістің ұпайы жеңілістікінен көп, ал тең ойындікі екеуінің арасында болуы керек
trf-unknown-result-value = белгісіз нәтиже тек тең ойын ретінде есептеле алады
trf-unusual-points = 299 жазбасы тек айып не бонус ретінде қабылданады: нәтиже түрінсіз, бір турға және аталған ойыншыларға
trf-baku-points = Баку жеделдетуі үшін жеңіс екі тең ойынға, ал жеңіліс нөлге тең болуы керек

trf-born-unread = «{ $found }» — туған күн емес, сондықтан алынбады
trf-points-not-first = турнир кестесінде орын алдымен ұпай бойынша анықталады, ал файлда олай емес
trf-renumbered = файлда ойыншылар жолдардың ретімен орналасқан (XXC rank), сондықтан бастапқы нөмірлер сол ретпен берілді
trf-tiebreak-dropped = «{ $code }» қосымша көрсеткішіне қолдау жоқ, ол алынбады

trf-foreign-system = файлдағы «{ $system }» жұптау жүйесіне қолдау жоқ
trf-foreign-system-hint = 2026 жылғы голланд жүйесімен жұптау үшін 192 жазбасына FIDE_DUTCH деп жазыңыз
trf-one-player = файлда бір ғана ойыншы бар
trf-too-few-present = { $round }-турға қатысатын ойыншы екеуден аз
trf-rounds-unstated = файлда тур саны көрсетілмеген, ал соңғы турдың өз ережелері бар
trf-rounds-unstated-hint = «142 9» сияқты жол қосыңыз
trf-no-round-left = жұптайтын тур қалмады: соңғысы — { $last }-тур
trf-first-colour-unstated = файлда алғашқы түс көрсетілмеген
trf-first-colour-unstated-hint = оны жеребемен анықтап, «152 W» немесе «152 B» жолын қосыңыз
trf-result-missing = { $round }-турда { $white }-ойыншы мен { $black }-ойыншы арасындағы ойынның нәтижесі жоқ
trf-result-missing-hint = оны екі ұяшыққа да енгізіңіз, ал ойын кейінге қалдырылса, сол жерге ? жазыңыз

trf-points-unwritable = { $points } мәні TRF пішімінде ұпайға бөлінген төрт бағанға сыймайды
trf-loses-knockout = TRF пішімінде олимпиадалық жүйе жоқ: файлда ойындар жазылады, бірақ оны әрі қарай жұптау мүмкін емес
trf-loses-variant = TRF қай ойын ойналатынын көрсетпейді
trf-loses-colour-rule = TRF бұл турнирдің түс ережесін көрсете алмайды, сондықтан жұптау бағдарламасы басқа түстер беруі мүмкін
trf-loses-wishes = TRF пішімінде тілек жоқ: кездеспегені жөн ойыншылар кездесуіне тыйым салынған болып жазылады
trf-loses-withdrawals = TRF турнирден шығудың айналма жүйесіне әсерін көрсете алмайды, сондықтан басқа бағдарламалар орындарды басқаша бөлуі мүмкін
trf-loses-postponed = кейінге қалдырылған { $count } ойынның нәтижесі «?» деп жазылды, оны кейбір бағдарламалар қабылдамайды
trf-loses-disqualified = шеттетілген { $count } ойыншы турнирден шыққан болып жазылды
trf-loses-decisions = қосымша ойындар, жеребе және төрешілер шешімдері тек ойыншылардың орындарынан көрінеді
trf-loses-long-names = { $count } ойыншының аты-жөні { $limit } таңбаға дейін қысқартылды
trf-loses-long-titles = { $count } ойыншының үш әріптен ұзын атағы не федерациясы жазылмады

trf-check-agrees = { $path }: { $count ->
        [0] әлі бірде-бір тур жұпталмаған
        [one] { $count } тур ережеге сай жұпталған
       *[other] { $count } турдың бәрі ережеге сай жұпталған
    }
trf-check-differs = { $path }: { $round }-турда айырмашылық бар
trf-check-in-file = файлда: { $pairs }
trf-check-by-rules = ереже бойынша: { $pairs }
trf-check-failed = { $count ->
        [1] файл тексеруден өтпеді
       *[other] { $count } файлдың ішінде { $failed } файл тексеруден өтпеді
    }
trf-check-no-legal-round = { $round }-турды ережеге сай жұптау мүмкін емес

trf-engine-usage = жұптау бағдарламасына файл және -p не -c керек
trf-engine-failed = жұптау бағдарламасы күтпеген қатеден тоқтады

log-imported = { $name } турнирі импортталды: { $players } ойыншы, { $rounds } тур жұпталған
import-unknown-kind = бұл TRF файлы да, ойын жазбалары да емес
import-unknown-kind-hint = ойыншылар тізімі турнирдің ойыншылары бөлімінде импортталады
import-other-system = файлдағы турнирді ({ $declared }) басқа жүйемен ({ $asked }) импорттау мүмкін емес
import-too-long-for-system = файлдағы тур саны ({ $rounds }) бұл жүйеде ({ $system }) { $players } ойыншыға келетін тур санынан көп
import-name-taken-hint = импортталатын турнирге басқа атау беріңіз
import-foreign-system = файлдағы «{ $system }» жұптау жүйесіне қолдау жоқ: оның турлары сақталады, ал келесілері toguz ережелерімен жұпталады
import-taken-as-finished = файлда тур саны көрсетілмеген, сондықтан { $last }-тур соңғы деп алынды
import-rounds-unstated = файлда тур саны көрсетілмеген
import-tiebreak-misfit = «{ $code }» қосымша көрсеткіші бұл жүйеде қолданылмайды, ол алынбады
import-colour-drawn = файлда алғашқы түс көрсетілмеген, сондықтан ол жеребемен анықталды
import-people-joined = { $count } ойыншы жарыс файлында бұрыннан бар еді: { $names }
import-people-doubtful = { $count } ойыншының жарыс файлында аттасы бар, бірақ жаңа адам ретінде қосылды: { $names }
trf-rounds-count = { $problem }; турлар есепке алынды
trf-more-totals-differ = турлармен сәйкес келмейтін басқа қосындылар: { $count }
trf-bye-from-points = { $number }-ойыншының { $round }-туры бос, ал ұпайы ойынсыз ұпай алғанын көрсетеді, сондықтан былай оқылды: { $bye }
trf-round-date-unread = «{ $found }» турдың күні емес, сондықтан алынбады
trf-dead-end-hint = файлды турнир ретінде импорттаңыз
trf-no-round-left-hint = оның турларын әлі де тексеруге болады
import-teams = Командалар: { $teams }. Матчтағы тақталар: { $boards }
trf-loses-unranked = TRF мыналардың орын алмайтынын көрсете алмайды, сондықтан файлды оқыған бағдарлама оларға орын береді: { $names }
trf-loses-facts = TRF ішінде мыналарға орын жоқ: { $facts }
trf-fact-patronymics = әкесінің аттары
trf-fact-clubs = клубтар
trf-fact-regions = облыстар
trf-fact-numbers = ойыншылардың федерациядағы нөмірлері
trf-fact-speed = ойын түрі
trf-fact-hours = турлардың басталу уақыты
trf-fact-boards = тұрақты тақталар
trf-fact-prizes = санаттар мен жүлделер
trf-fact-stand-in = рейтингсіз ойыншыларға берілетін шартты рейтинг
trf-fact-staff = капитандар мен бапкерлер
trf-fact-lineups = алдағы турларда командада кім ойнайтыны
trf-engines-penalty = bbpPairings айыппұлы не үстемесі бар файлды (299-жазба) қабылдамайды; Gacrux оны оқиды
trf-engines-tiebreaks = Gacrux { $codes } көрсеткішін қате оқиды, сондықтан орындар өзгеше болуы мүмкін; жеребе өзгермейді
trf-engines-points = Gacrux бұл турнирдегі келмеу мен бос тур ұпайларын (XXS не 162-жазбадағы Z) оқымайды, сондықтан ұпайлары өзгеше болуы мүмкін
trf-engines-letters = файлда ASCII-ден тыс әріптер бар, сондықтан Gacrux оны тек «-b utf-8» параметрімен оқиды
title-with-day = { $title } · { $date }
trf-engines-teams = Gacrux тек келмеуден тұратын матчты және айыппұлы не үстемесі бар команданың бос турын өзінше есептейді, сондықтан кестесі өзгеше болуы мүмкін
trf-engines-negative = біреудің ұпайы нөлден төмен болса, Gacrux жеребе тарта алмайды
