### Model-translated from locales/en.

dutch-others = тағы { $count } қатысушы

dutch-fault-rematch = { $first } және { $second } бұрын { $round }-турда кездескен (C1)
dutch-fault-apart = { $first } және { $second } «{ $group }» мүшелері ретінде кездеспеуі тиіс (C1)
dutch-fault-wish = { $first } және { $second } «{ $group }» мүшелері ретінде мүмкіндігінше кездеспегені жөн
dutch-fault-third-running = { $player } қатарынан үшінші рет { $colour ->
        [white] ақпен
       *[black] қарамен
    } ойнайды (C3)
dutch-fault-imbalance = { $player } { $colour ->
        [white] қараға қарағанда ақпен
       *[black] аққа қарағанда қарамен
    } { $count } ойын артық ойнайды (C3)
dutch-fault-second-bye = { $player } бұрын { $round }-турда ойынсыз ұпай алған немесе ойнамай жеңген (C2)

dutch-dead-end = { $round }-турды ережеге сай жұптау мүмкін емес
dutch-dead-end-no-opponent = { $players } үшін ықтимал қарсылас жоқ
dutch-dead-end-each-needs = { $count ->
        [one] { $players } үшін қарсылас керек
       *[other] { $players } өзара ойнай алмайды, сондықтан әрқайсысына басқа қарсылас керек
    }
dutch-dead-end-bye-needs = ойыншылар саны тақ, сондықтан біреуі ойынсыз ұпай алуы тиіс
dutch-dead-end-group = { $players } — саны тақ, сондықтан біреуіне басқа қарсылас керек
dutch-dead-end-group-with-bye = { $players } ішінен біреуі ойынсыз ұпай алса, тағы біреуіне басқа қарсылас керек
dutch-dead-end-nobody = ереже бойынша бұған ешкім қалмайды
dutch-dead-end-only-bye = ереже бойынша бұған бір ғана ойынсыз ұпай қалады, ол жеткіліксіз
dutch-dead-end-only = { $bye ->
        [yes] ереже бойынша бұған тек ойынсыз ұпай және { $players } қалады, бұл жеткіліксіз
       *[no] ереже бойынша бұған тек { $players } қалады, бұл жеткіліксіз
    }
dutch-dead-end-has-met = { $player } бұрын мыналармен ойнаған: { $others } (C1)
dutch-dead-end-kept-apart = { $player } мыналармен кездеспеуі тиіс: { $others } (C1)
dutch-dead-end-same-colour = { $player } мыналармен бірдей түс алуы тиіс: { $others } (C3)
dutch-dead-end-had-bye = { $players } бұрын ойынсыз ұпай алған немесе ойнамай жеңген (C2)
dutch-dead-end-offers = турды ережені ең аз бұзып жұптау үшін мынаған жол беру керек:
dutch-dead-end-offer = – { $breach }
dutch-dead-end-more = және тағы { $count } ереже бұзу
dutch-dead-end-hint = осы ереже бұзумен жұптап, журналға жазу

dutch-why-title = { $player }: { $round }-турдағы жұбы
dutch-why-same-player = { $player } әрі ойыншы, әрі қарсылас ретінде көрсетілген
dutch-why-column-topic = Тақырып
dutch-why-column-rule = Ереже
dutch-why-column-reason = Себеп

dutch-why-board = { $board }-тақтада { $white } ақпен, { $black } қарамен ойнайды.
dutch-why-has-bye = { $player } ойынсыз ұпай алады.
dutch-why-requested-bye = { $player } алдын ала турдан босатылғандықтан жұпталмады.
dutch-why-not-entered = { $player } ол кезде турнирге әлі қосылмаған еді.
dutch-why-withdrawn = { $player } турнирден шығып кеткен еді.
dutch-why-absent = { $player } бұл турға қатыспады.
dutch-why-round-robin = Айналма жүйесінде әр жұп пен түсті бастапқы нөмірлер бойынша Бергер кестелері анықтайды.
dutch-why-knockout = Олимпиадалық жүйеде әр жұпты бастапқы орналасу мен алдыңғы нәтижелер анықтайды.
dutch-why-by-hand = Бұл жұпты төреші қолмен құрған.
dutch-why-differs = Қазір ереже бойынша бұлай шықпайды. Тур қолмен өзгертілген не импортталған, немесе содан бері алдыңғы бір нәтиже не баптау өзгерген.
dutch-why-breach = Мұнда ереже бұзылған: { $breach }.
dutch-why-would-pair = Ереже бойынша { $white } ақпен, { $black } қарамен ойнар еді. Себептері төменде.
dutch-why-would-give-bye = Ереже бойынша { $player } ойынсыз ұпай алар еді. Себептері төменде.

dutch-why-heading-bracket = { $score } ұпайлылар тобы
dutch-why-residents = Осынша ұпайы бар ойыншылар саны: { $count }.
dutch-why-virtual = Жеделдету бойынша { $player } тек осы турды жұптау үшін қосымша { $points } ұпай алады.
dutch-why-moved-down = { $players } ұпайы жоғары топтан түскен.
dutch-why-left-over = { $count } ойыншыға бұл топта жұп табылмайды, сондықтан төмен түсуі тиіс.
dutch-why-one-takes-bye = Бұл — соңғы топ, бір ойыншы ойынсыз ұпай алуы тиіс.
dutch-why-not = { $players } қарсылас бола алмайды, себебі { $reason }.
dutch-why-not-down = Төмен түспейді, себебі { $reason }.
dutch-why-not-bye = Ойынсыз ұпай алмайды, себебі { $reason }.
dutch-why-stayed-above = Олар бір топта болған жоқ. { $player } { $score } ұпайлылар тобында жұпталып, одан төмен түспеді, себебі { $reason }.
dutch-why-leaves = Сонда { $opponent } қалады.
dutch-why-floats-up = Сонда { $opponent } қалады, демек { $player } жоғары көтеріледі.
dutch-why-moves-down = Сондықтан { $player } төмен түседі.
dutch-why-takes-bye = Сондықтан { $player } ойынсыз ұпай алады. Оны ала алатындардың ең төмен ұпайы — { $score }.

dutch-why-heading-against = Неге { $player } емес
dutch-why-did-meet = Ереже бойынша олар шынымен бір жұпқа түседі.
dutch-why-other-by-hand = { $player } басқалар жұпталғанға дейін төрешінің қолымен орналастырылған.

dutch-why-heading-colours = Түстер
dutch-why-wants-nothing = { $player } әлі ойнаған жоқ, оған түс бәрібір.
dutch-why-wants-mildly = { $had ->
        [white] { $player } соңғы рет ақпен ойнады, қараға әлсіз басымдығы бар.
       *[black] { $player } соңғы рет қарамен ойнады, аққа әлсіз басымдығы бар.
    }
dutch-why-wants-strongly = { $had ->
        [white] { $player } ақпен бір рет артық ойнады, қараға күшті басымдығы бар.
       *[black] { $player } қарамен бір рет артық ойнады, аққа күшті басымдығы бар.
    }
dutch-why-must-alternate = { $had ->
        [white] { $player } қатарынан екі рет ақпен ойнады, енді қарамен ойнауы тиіс.
       *[black] { $player } қатарынан екі рет қарамен ойнады, енді ақпен ойнауы тиіс.
    }
dutch-why-must-balance = { $had ->
        [white] { $player } ақпен { $count } ойын артық ойнады, енді қарамен ойнауы тиіс.
       *[black] { $player } қарамен { $count } ойын артық ойнады, енді ақпен ойнауы тиіс.
    }
dutch-why-colour-granted = Ешкімнің түс басымдығы бұзылмайды.
dutch-why-colour-stronger = { $player } басымдығы күштірек болғандықтан { $colour ->
        [white] ақпен
       *[black] қарамен
    } ойнайды.
dutch-why-colour-alternated = Басымдықтары тең. Түстері соңғы рет әртүрлі болғанда { $player } қарамен ойнаған, сондықтан енді ақпен ойнайды.
dutch-why-colour-higher = Басымдықтары да, бұрынғы түстері де бірдей. { $player } жоғары тұрғандықтан { $colour ->
        [white] ақпен
       *[black] қарамен
    } ойнайды.
dutch-why-colour-initial = Түстер бірінші нөмірдің алғашқы түсінен бастап бастапқы тізім бойымен кезектеседі. Сондықтан { $player } { $colour ->
        [white] ақпен
       *[black] қарамен
    } ойнайды.
dutch-why-colour-sum = { $sum ->
        [even] Басымдықтары тең, бастапқы нөмірлерінің қосындысы жұп. Сондықтан нөмірі үлкен { $player } ақпен ойнайды.
       *[odd] Басымдықтары тең, бастапқы нөмірлерінің қосындысы тақ. Сондықтан нөмірі кіші { $player } ақпен ойнайды.
    }

dutch-reason-rematch = бұл қайта кездесу болар еді
dutch-reason-kept-apart = олар кездеспеуі тиіс
dutch-reason-wish = олардың мүмкіндігінше кездеспегені жөн
dutch-reason-second-bye = ойыншы бұрын ойынсыз ұпай алған немесе ойнамай жеңген
dutch-reason-same-colour = екі ойыншыға да бір түс керек болар еді
dutch-reason-both-moved-down = жоғарыдан түскен екі ойыншы ешқашан өзара жұпталмайды
dutch-reason-c4 = онда қалған ойыншылардың бәрін ережеге сай жұптау мүмкін болмас еді
dutch-reason-c5 = ойынсыз ұпай ұпайы жоғарырақ ойыншыға тиер еді
dutch-reason-c6 = топта жұп азырақ шығар еді
dutch-reason-c7 = ұпайы жоғарырақ ойыншы төмен түсер еді
dutch-reason-c8 = келесі топта жұп азырақ шығар еді немесе одан ұпайы жоғарырақ ойыншылар төмен түсер еді
dutch-reason-c9 = ойынсыз ұпай көбірек ойын өткізіп алған ойыншыға тиер еді
dutch-reason-c10 = көшбасшылардың ойындарында бір түспен үш ойын артық ойнайтындар көбейер еді
dutch-reason-c11 = көшбасшылардың ойындарында бір түспен қатарынан үш рет ойнайтындар көбейер еді
dutch-reason-c12 = топта басымдығы бар түсті ала алмайтындар көбейер еді
dutch-reason-c13 = топта күшті басымдығы бар түсті ала алмайтындар көбейер еді
dutch-reason-down-again = { $ago ->
        [1] өткен турда төмен түсіп, қазір тағы түсетіндер көбейер еді
       *[2] екі тур бұрын төмен түсіп, қазір тағы түсетіндер көбейер еді
    }
dutch-reason-up-again = { $ago ->
        [1] өткен турда жоғары көтеріліп, қазір тағы көтерілетіндер көбейер еді
       *[2] екі тур бұрын жоғары көтеріліп, қазір тағы көтерілетіндер көбейер еді
    }
dutch-reason-further-down-again = { $ago ->
        [1] өткен турда төмен түскен ойыншы бұдан да төмен түсер еді
       *[2] екі тур бұрын төмен түскен ойыншы бұдан да төмен түсер еді
    }
dutch-reason-further-up-again = { $ago ->
        [1] өткен турда жоғары көтерілген ойыншы бұдан да жоғары көтерілер еді
       *[2] екі тур бұрын жоғары көтерілген ойыншы бұдан да жоғары көтерілер еді
    }
dutch-reason-mdps-paired = бұдан жұптау жақсармайды, ал жоғарыдан түскендердің ішінде алдымен реті жоғарылары жұпталады
dutch-reason-mdp-opponents = бұдан жұптау жақсармайды, ал жоғарыдан түскен әр ойыншы кезегімен мүмкін болатын ең жоғары қарсыласты алады
dutch-reason-exchange = бұдан жұптау жақсармайды, ал топтың жоғарғы жартысы төменгі жартысымен барынша аз алмасу арқылы жұпталады
dutch-reason-transposition = бұдан жұптау жақсармайды, ал жоғарғы жартының әр ойыншысы кезегімен төменгі жартыдан мүмкін болатын ең жоғары қарсыласты алады
