### Model-translated from locales/en.

title-standings = { $round }-турдан кийинки таблица
title-standings-at-start = 1-турга чейинки таблица
title-standings-provisional = { $round }-турдан кийинки убактылуу таблица
title-standings-final = Жыйынтык таблица
title-in-category = { $title } · { $category }
title-crosstable = Беттештер таблицасы
title-crosstable-after = { $round }-турдан кийинки беттештер таблицасы
column-overall = Жалпы орун
column-decided-by = Эмне чечти
column-round-number = Т{ $round }

standings-provisional = Бул убактылуу таблица: { $tournament } турниринде дагы { $count } жыйынтык жок.
standings-skipped = { $reason }.
legend-tiebreaks = Кошумча көрсөткүчтөр: { $tiebreaks }.
legend-encounter = DE тең турган оюнчулардын өз ара партиялары боюнча иретин көрсөтөт.
legend-cuts = Бир жыйынтык алынып салынгандан кийин да оюнчулар тең калса, BH/CS андан кийинки ар бир алып салууну көрсөтөт.
standings-penalty = { $name } { $round }-турда { $points } упай айып алган: { $reason }.
standings-bonus = { $name } { $round }-турда { $points } упай бонус алган: { $reason }.
standings-disqualified = { $name } четтетилген ({ $reason }) жана орун албайт. Партиялары атаандаштары үчүн күчүндө калат.
standings-annulled = { $name } партиялардын жарымынан азын ойноп, турнирден чыккан жана орун албайт. Ал партиялар эч кимге эсептелбейт.
standings-knockout = Орундар упай боюнча эмес, тор боюнча аныкталат. Бир баскычта чыгып калгандар бир орунду бөлүшөт, оюнду улантып жаткандар да ошондой.
standings-never-came = Каттоодон өтпөгөндүктөн орун алган жок: { $names }.
standings-decision = Теңдик чечилди ({ $method }), ирети: { $names }.
standings-decision-idle = Чечим жазылган ({ $method }), бирок бул жердеги орундарга таасир этпейт, анткени тең тургандар дал ушул оюнчулар эмес: { $names }.
reason-play-off = кошумча оюн
reason-lots = чүчүкулак
reason-panel = калыстардын чечими
decision-with-note = { $method }: { $note }
ranking-player = { $name } (№ { $number })
ranking-more-players = дагы { $count } оюнчу

crosstable-white = { $opponent }□{ $score }
crosstable-black = { $opponent }■{ $score }
crosstable-bye = бош { $score }
legend-rounds = Ар бир турда атаандаштын баштапкы номери, тарап (□ — баштоочу, ■ — коштоочу) жана упай көрсөтүлгөн. + жана − келбей калууну билдирет.
legend-grid = Ар бир мамыча — ошол баштапкы номердеги атаандаш. + жана − келбей калууну билдирет.

title-working = { $name }: { $round }-турдан кийин { $place }-орун
title-working-terms = Кошумча көрсөткүчтөрдүн эсеби
column-own-colour = Тарап
working-total = Бардыгы
working-absent = жупталган эмес
working-dummy-own = * { $round }-тур ойнолгон эмес. Ал оюнчунун өзүндөй упайы ({ $score }) бар шарттуу атаандашка каршы эсептелет.
working-dummy-opponent = * { $round }-турда келбей калуу болгон. Ал оюнчунун өзүндөй упайы бар шарттуу атаандашка каршы эсептелет, бирок чыныгы атаандаштын упайынан ({ $score }) ашпайт.
working-dummy-draws = * { $round }-тур ойнолгон эмес. Ал оюнчунун өзүндөй упайы бар шарттуу атаандашка каршы эсептелет, бирок бардык турда тең чыккандагы упайдан ({ $score }) ашпайт.
working-adjusted = { $name } үчүн { $points } эмес, { $score } упай алынат: аягында катышпаган турлары тең чыгуу болуп эсептелет.
working-unpenalised = { $name } үчүн { $score } упай алынат: айыптар менен бонустар кошумча көрсөткүчтөргө кирбейт.
working-cut-least = { $code } мааниси эң аз болгон { $round }-турду эсепке албайт.
working-cut-unplayed = { $code } { $round }-турду эсепке албайт: оюнчу өз эрки менен катышпаган тур биринчи алынып салынат.
working-cut-highest = { $code } мааниси эң жогору болгон { $round }-турду эсепке албайт.
working-koya = { $code } { $limit } же андан көп упай топтогон атаандаштарды гана эсептейт.
working-average = { $code } — кошулуучуларынын тегеректелген орточо мааниси.
working-performance = { $code } — атаандаштардын орточо рейтинги ({ $average }) менен { $percent }% жыйынтык үчүн кошумчанын ({ $difference }) суммасы.
working-perfect = { $code } — ушул атаандаштарга каршы { $score } упай күтүлө турган эң төмөнкү рейтинг.
working-fore = { $code } турнирдин акыркы турундагы бардык партияларды тең чыгуу деп эсептейт.
working-encounter = { $code } ошол учурда дагы эле тең турган башка { $others } оюнчу менен болгон партияларды карайт. Беттешкени: { $met }.

verdict-points = { $first } упай боюнча алдыда, { $second } артта: { $more } жана { $less }.
verdict-tiebreak = { $earlier ->
        [0] { $first } жана { $second } упай боюнча тең,
       *[other] { $first } жана { $second } упай жана мурунку кошумча көрсөткүчтөр боюнча тең,
    } ал эми { $tiebreak } боюнча { $first } алдыда: { $figures }.
verdict-values = { $first } жана { $second }
verdict-no-value = экинчисинде ойнолгон партиялар жетишпегендиктен бул көрсөткүч жок
verdict-cuts = { $cuts } жыйынтык алынып салынгандан кийин { $first } жана { $second }
verdict-encounter = тең турган { $players } оюнчунун өз ара партияларында { $first } жана { $second }
verdict-decision = { $first } жана { $second } упай жана бардык кошумча көрсөткүчтөр боюнча тең, { $first } алдыга коюлду ({ $method }).
verdict-bracket = Олимпиадалык системадагы матчтардын жыйынтыгы боюнча { $first } алдыда, { $second } артта.
verdict-tied = { $first } жана { $second } бардык жагынан тең: алар { $place }-орунду бөлүшөт.

ranking-player-twice = { $name } эки жолу көрсөтүлгөн
log-tie-settled = { $round }-турдан кийинки теңдик чечилди ({ $method }), ирети: { $names }
log-tie-reopened = { $round }-турдан кийинки теңдик боюнча чечим жокко чыгарылды: { $names }
settle-replaced = Ал ушул теңдик боюнча мурунку чечимдин ордун басат.
settle-partial = бул иретте { $names } жок болгондуктан жалпы орун бөлүшүлгөн бойдон калат; ирет алар кирбеген категориялар менен сыйлыктарда эске алынат
settle-provisional = дагы { $count } жыйынтык жок, ошондуктан теңдик өзгөрүшү мүмкүн
settle-not-tied = { $first } жана { $second } тең эмес
settle-alone = { $name } эч ким менен тең эмес
settle-one-player = иретке тең турган калган оюнчулар да керек: { $names }
settle-one-player-hint = баарын мыктысынан баштап атаңыз
settle-drawn-already = бул теңдик чечилген, чүчүкулак эки жолу тартылбайт
settle-drawn-already-hint = адегенде чечимди жокко чыгарыңыз
settle-no-decision = { $round }-турдан кийинки чечимдердин биринде да { $names } аталган эмес
settle-knockout = олимпиадалык системада орундар матчтар боюнча аныкталат
settle-knockout-hint = тең бүткөн матчтын жеңүүчүсүн көрсөтүңүз
ranking-remark = Эскертүү
standings-remark-withdrawn = чыкты
standings-remark-guest = жарыштан тышкары
standings-guest = { $name } жарыштан тышкары ойнойт жана орун албайт. Партиялары атаандаштары үчүн күчүндө калат.
standings-annulled-disqualified = { $name } партиялардын жарымынан азын ойноп чыккан жана четтетилген ({ $reason }). Ал партиялар эч кимге эсептелбейт.
standings-in-advance = Кийинки турларга алдын ала киргизилген жыйынтыктар да эсептелген.
settle-gone = аталгандардын бири эми турнирде жок
log-guest = { $name } жарыштан тышкары ойнойт
log-guest-no-more = { $name } жарыштын эсебинде ойнойт
