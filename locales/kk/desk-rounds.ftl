## A tournament and its settings

desk-tournament-name = Турнирдің атауы
desk-tournament-name-example = Көктем кубогы
desk-create = Турнир құру
desk-create-help = Мұның бәрін 1-тур жұпталғанша өзгертуге болады.
desk-more-settings = Басқа баптаулар
desk-by-the-rules = ереже бойынша
desk-setting-fixed = Тур жұпталғандықтан өзгермейді
desk-apply = Қолдану
desk-also-settings = Осы өзгерістерді басқа турнирлерге де қолдану
desk-also-timetable = Осы кестені басқа турнирлерге де беру
desk-tick-all = Барлығы не ешқайсысы
desk-timetable-help = Тур алдыңғы турмен бір күні өтсе, күнін бос қалдырыңыз.
desk-day = Күні
desk-rename = Атауын өзгерту
desk-delete-tournament = Турнирді жою
desk-delete-tournament-help = Қатысушылары жарыста қалады, ал турнирді кері қайтаруға болады.

## A final

desk-final = Финал құру
desk-final-help = Үздік ойыншылар орындарына қарай нөмірленіп өтеді. Олимпиадалық жүйеде бір топтағылар тордың екі жартысына бөлінеді.
desk-final-best = Әрқайсысынан нешеуі өтеді
desk-final-from = Мына турнирлерден

## The event

desk-details-help = Бұлар сайттың, басылымдар мен дипломдардың басында тұрады.
desk-event-name = Жарыстың атауы
desk-event-place = Қала немесе зал
desk-event-dates = Өтетін күндері
desk-logo = Логотип
desk-logo-remove = Логотипті алып тастау
desk-hall-message = Залға хабарлама
desk-hall-message-help = Өшіргенше зал экранында тұрады.

## Pairing a round

desk-pair-round = { $round }-турды жұптау
desk-pair-options = Қосымша
desk-pair-hold = Залға көрсетпес бұрын өзім тексеремін
desk-pair-all-rounds = Кез келген ретпен ойнау үшін барлық турды бірден ашу
desk-pair-fixed = Алдымен мыналарды отырғызып, қалғанын жұптау
desk-bye-holder = Жұпсыз қалатын
desk-held-help = Сіз көрсеткенше не бір ойын ойналғанша ол сайтта да, зал экранында да болмайды.
desk-hold = Залдан жасыру
desk-release = Залға көрсету
desk-unpair = { $round }-турды кері қайтару
desk-unpair-rounds = { $first }–{ $last } турларды кері қайтару
desk-print-pairings = Жұптарды басып шығару
desk-papers = Басып шығару:
desk-paper-boards = тақта бойынша
desk-paper-names = әліпби бойынша
desk-paper-slips = нәтиже парақшалары
desk-paper-sheets = ойын бланкілері
desk-unseated = Бұл турда орны жоқтар:
desk-choose-a-name = Неге сол тақтада екенін көру не орнын ауыстыру үшін есімді таңдаңыз.
desk-nobody-yet = Әзірге ешкім жазылмаған.

## One player's seat

desk-all-boards = Барлық тақта
desk-why-not = Неге мына қарсыласпен емес
desk-explain = Түсіндіру
desk-by-hand = Қолмен өзгерту
desk-by-hand-help = Басқа тақталар өзгермейді. Ереже бұзылатын болса, қайсысы екені айтылып, алдымен сізден сұралады.
desk-other-player = Кіммен
desk-swap = Қарсыластарын алмастыру
desk-seat-together = Онымен ақпен ойнату
desk-seat-late = Жұпсыз қалған ойыншымен отырғызу
desk-give-bye = Осы ойыншыны жұпсыз қалдыру
desk-seat-out = Осы турдан шығару
desk-forfeit-games = Ойналмаған ойындарына жеңіліс қою
desk-forfeit-games-help = Оның нәтижесі жоқ әр ойыны келмегені үшін жеңіліс болып жазылады.

## Keeping apart

desk-keep-apart = Ойыншыларды кездестірмеу
desk-let-meet = Кездесуге рұқсат ету
desk-apart-who = Кімдер кездеспеуі керек
desk-apart-club = Бір клубтың ойыншылары
desk-apart-region = Бір облыстың ойыншылары
desk-apart-federation = Бір елдің ойыншылары
desk-apart-group = Өзім таңдаған ойыншылар
desk-apart-name = Топтың атауы, мысалы «Апалы-сіңлілер»
desk-apart-wish = Турды басқаша жұптау мүмкін болмаса, кездесе берсін
desk-from-round = Қай турдан
desk-to-round = Қай турға дейін
desk-to-the-end = соңына дейін

## Lots

desk-lots = Нөмірлерді жеребемен анықтау
desk-lots-help = Одан кейін нөмірлер рейтингке қарамай сақталады.
desk-lots-draw = Жеребе тастау
desk-lots-in-hall = Немесе залда суырған нөмірлерін енгізіңіз
desk-lot-twice = { $number }-нөмір басқа біреуде

## Play-offs

desk-who-goes-on = Кім өтеді: { $first } немесе { $second }?
desk-decided-by = Қалай шешілді
desk-goes-on = { $name } өтеді
desk-round-more = Тағы
desk-why-not-others = Неге басқалармен емес
desk-all-pairings = Бірнеше турнирді жұптау не басып шығару
desk-pair-ticked = Белгіленгендерді жұптау
desk-nothing-to-pair = Алда туры бар турнир жоқ.
