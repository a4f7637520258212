### Model-translated from locales/en.

title-standings = { $round }-турдан кейінгі турнир кестесі
title-standings-at-start = 1-турға дейінгі турнир кестесі
title-standings-provisional = { $round }-турдан кейінгі аралық кесте
title-standings-final = Қорытынды турнир кестесі
title-in-category = { $title } · { $category }
title-crosstable = Кездесулер кестесі
title-crosstable-after = { $round }-турдан кейінгі кездесулер кестесі
column-overall = Жалпы орын
column-decided-by = Шешуші көрсеткіш
column-round-number = Т{ $round }

standings-provisional = Бұл — аралық кесте: { $tournament } турнирінде әлі { $count } нәтиже жоқ.
standings-skipped = { $reason }.
legend-tiebreaks = Қосымша көрсеткіштер: { $tiebreaks }.
legend-encounter = DE тең түскен ойыншылардың өзара ойындары бойынша ретін көрсетеді.
legend-cuts = Бір қысқартудан кейін ойыншылар тең қалса, BH/CS келесі әр қысқартуды көрсетеді.
standings-penalty = { $name } { $round }-турда { $points } айып ұпай алды: { $reason }.
standings-bonus = { $name } { $round }-турда { $points } бонус ұпай алды: { $reason }.
standings-disqualified = { $name } шеттетілді ({ $reason }), оған орын берілмейді. Ойындары қарсыластары үшін күшінде қалады.
standings-annulled = { $name } ойындардың жартысына жетпей турнирден шықты, оған орын берілмейді. Ол ойындар ешкімге есептелмейді.
standings-knockout = Орындар ұпай бойынша емес, турнир торы бойынша анықталады. Бір кезеңде шығып қалғандар бір орынды бөліседі, ойынды жалғастырып жатқандар да солай.
standings-never-came = Тіркелмегендіктен орын берілмегендер: { $names }.
standings-decision = Теңдік шешілді ({ $method }), реті: { $names }.
standings-decision-idle = Шешім жазылған ({ $method }), бірақ мұндағы орындарға әсер етпейді, себебі тең түскендер дәл осы ойыншылар емес: { $names }.
reason-play-off = қосымша ойын
reason-lots = жеребе
reason-panel = төрешілер шешімі
decision-with-note = { $method }: { $note }
ranking-player = { $name } (№ { $number })
ranking-more-players = тағы { $count } ойыншы

crosstable-white = { $opponent }а{ $score }
crosstable-black = { $opponent }қ{ $score }
crosstable-bye = бос { $score }
legend-rounds = Әр турда қарсыластың бастапқы нөмірі, түс (а — ақ, қ — қара) және ұпай көрсетілген. + және − келмеуді білдіреді.
legend-grid = Әр баған — бастапқы нөмірі сондай қарсылас. + және − келмеуді білдіреді.

title-working = { $name }: { $round }-турдан кейін { $place }-орын
title-working-terms = Қосымша көрсеткіштердің есебі
column-own-colour = Түс
working-total = Барлығы
working-absent = жұпталмаған
working-dummy-own = * { $round }-тур ойналмады. Ол ұпайы ойыншының өз ұпайындай ({ $score }) шартты қарсыласпен ойын ретінде есептеледі.
working-dummy-opponent = * { $round }-турда келмеу жазылды. Ол ұпайы ойыншының өз ұпайындай, бірақ қарсыласының ұпайынан ({ $score }) аспайтын шартты қарсыласпен ойын ретінде есептеледі.
working-dummy-draws = * { $round }-тур ойналмады. Ол ұпайы ойыншының өз ұпайындай, бірақ барлық турда тең ойнағандағы ұпайдан ({ $score }) аспайтын шартты қарсыласпен ойын ретінде есептеледі.
working-adjusted = { $name } үшін { $points } емес, { $score } ұпай алынады: соңында өткізіп алған турлары тең ойын деп есептеледі.
working-unpenalised = { $name } үшін { $score } ұпай алынады: айып пен бонус қосымша көрсеткіштерге әсер етпейді.
working-cut-least = { $code } маңызы ең аз { $round }-турды есепке алмайды.
working-cut-unplayed = { $code } { $round }-турды есепке алмайды: алдымен ойыншы өз еркімен өткізіп алған тур алынып тасталады.
working-cut-highest = { $code } мәні ең жоғары { $round }-турды есепке алмайды.
working-koya = { $code } кемінде { $limit } ұпай жинаған қарсыластарды ғана есепке алады.
working-average = { $code } — қосылғыштардың дөңгелектелген орташа мәні.
working-performance = { $code } — қарсыластардың орташа рейтингі ({ $average }) мен { $percent }% нәтижеге берілетін үстеменің ({ $difference }) қосындысы.
working-perfect = { $code } — осы қарсыластардан { $score } ұпай алуы күтілетін ең төмен рейтинг.
working-fore = { $code } турнирдің соңғы турындағы барлық кездесуді тең ойын деп есептейді.
working-encounter = { $code } сол сәтте әлі тең тұрған басқа { $others } ойыншымен ойындарды қарайды. Кездескені: { $met }.

verdict-points = { $first } ұпай бойынша алда, { $second } кейін: біріншісінде { $more }, екіншісінде { $less }.
verdict-tiebreak = { $earlier ->
        [0] { $first } және { $second } ұпай бойынша тең,
       *[other] { $first } және { $second } ұпай мен алдыңғы қосымша көрсеткіштер бойынша тең,
    } ал { $tiebreak } бойынша { $first } алда: { $figures }.
verdict-values = онда { $first }, екіншісінде { $second }
verdict-no-value = екіншісінде ойналған ойын болмағандықтан бұл көрсеткіш жоқ
verdict-cuts = { $cuts } қысқартудан кейін онда { $first }, екіншісінде { $second }
verdict-encounter = тең түскен { $players } ойыншының өзара ойындарында онда { $first }, екіншісінде { $second }
verdict-decision = { $first } және { $second } ұпай мен барлық қосымша көрсеткіш бойынша тең, { $first } жоғары қойылды ({ $method }).
verdict-bracket = Олимпиадалық жүйедегі матчтардың нәтижесі бойынша { $first } алда, { $second } кейін.
verdict-tied = { $first } және { $second } барлық жағынан тең: олар { $place }-орынды бөліседі.

ranking-player-twice = { $name } екі рет көрсетілген
log-tie-settled = { $round }-турдан кейінгі теңдік шешілді ({ $method }), реті: { $names }
log-tie-reopened = { $round }-турдан кейінгі теңдік туралы шешім кері қайтарылды: { $names }
settle-replaced = Ол осы теңдік туралы бұрынғы шешімнің орнын басады.
settle-partial = жалпы есептегі орын ортақ күйінде қалады, себебі бұл ретке { $names } кірмеген; шешім олар кірмейтін санаттар мен жүлделерде ескеріледі
settle-provisional = әлі { $count } нәтиже жоқ, сондықтан теңдік өзгеруі мүмкін
settle-not-tied = { $first } және { $second } тең түскен жоқ
settle-alone = { $name } ешкіммен тең түскен жоқ
settle-one-player = ретті белгілеу үшін тең түскен басқа ойыншылар да керек: { $names }
settle-one-player-hint = бәрін үздігінен бастап көрсетіңіз
settle-drawn-already = бұл теңдік шешіліп қойған, ал жеребе екі рет тартылмайды
settle-drawn-already-hint = алдымен шешімді кері қайтарыңыз
settle-no-decision = { $round }-турдан кейінгі ешбір шешімде { $names } аталмаған
settle-knockout = олимпиадалық жүйеде орындарды матчтар анықтайды
settle-knockout-hint = тең аяқталған матчтың жеңімпазын көрсетіңіз
ranking-remark = Ескертпе
standings-remark-withdrawn = шықты
standings-remark-guest = жарыстан тыс
standings-guest = { $name } жарыстан тыс ойнайды, оған орын берілмейді. Ойындары қарсыластары үшін күшінде қалады.
standings-annulled-disqualified = { $name } ойындардың жартысына жетпей турнирден шықты және шеттетілді ({ $reason }). Ол ойындар ешкімге есептелмейді.
standings-in-advance = Кейінгі турларға алдын ала енгізілген нәтижелер де есептелген.
settle-gone = аталғандардың бірі енді турнирде жоқ
log-guest = { $name } жарыстан тыс ойнайды
log-guest-no-more = { $name } жарыс есебінде ойнайды
