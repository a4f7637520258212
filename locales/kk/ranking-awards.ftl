### Model-translated from locales/en.

ranking-sources = Есепке алынған турнирлер: { $tournaments }.
ranking-unfinished = Бұл — аралық кесте. Аяқталмаған турнирлер: { $tournaments }.
ranking-no-name = атауы бос; онда кемінде бір әріп не цифр болсын
ranking-name-taken = тізімде «{ $name }» бұрыннан бар
ranking-name-taken-hint = басқа атау таңдаңыз немесе алдымен бұрынғысын өшіріңіз
ranking-list-full = тізім толды: оған ең көбі { $limit } жазба сыяды

title-categories = Санаттар
column-category = Санат
column-conditions = Шарттар
category-male = жынысы ер
category-female = жынысы әйел
category-born-from = { $year } жылы не одан кейін туған
category-born-to = { $year } жылы не одан бұрын туған
category-min-rating = рейтингі кемінде { $rating }
category-max-rating = рейтингі ең көбі { $rating }
category-club = клубы { $club }
category-region = облысы { $region }
category-no-birth-date = Туған күні көрсетілмегендіктен кірмегендер: { $names }.
category-no-sex = Жынысы көрсетілмегендіктен кірмегендер: { $names }.
category-unknown = «{ $query }» нақты бір санаттың атауы емес
category-no-condition = санатқа шарт керек
category-no-condition-hint = жынысын, жасын, рейтингін, клубын не облысын көрсетіңіз
category-impossible = бұл шектерге ешкім сай келмейді: төменгі шек жоғарғысынан үлкен
category-impossible-hint = олардың орнын ауыстырыңыз
category-in-use = «{ $prize }» жүлдесіне «{ $name }» санаты керек
log-category-added = { $name } санаты қосылды
log-category-removed = { $name } санаты өшірілді

title-prizes = Жүлделер
column-prize = Жүлде
prize-tied = { $prize }: { $names } тең түсіп тұр.
prize-unclaimed = { $prize }: { $count } орынға үміткер қалмады.
prize-unknown = «{ $query }» нақты бір жүлденің атауы емес
log-prize-added = { $name } жүлдесі қосылды, басымдық реті: { $position }
log-prize-removed = { $name } жүлдесі өшірілді

title-teams = Командалық есеп
column-sum-of-places = Орындар қосындысы
column-players-counted = Есепке кіргендер
teams-lineup-all = Команданың барлық ойыншысы есепке кіреді.
teams-lineup-best = { $count ->
        [1] Команданың ең үздік ойыншысы есепке кіреді.
       *[other] Команданың үздік { $count } ойыншысы есепке кіреді.
    }
teams-lineup-by-sex = Команданың әр жыныстағы үздік ойыншылары есепке кіреді: { $men } ер және { $women } әйел.
teams-in-each = Олар әр турнирде бөлек таңдалады.
teams-pooled = Олар барлық турнир бойынша бір рет таңдалады.
teams-by-points = Командалардың орны ұпай, одан кейін жеке кездесу, Бухгольц коэффициенті (BH) және жеңістер саны (WIN) бойынша анықталады.
teams-by-places = Командалардың орны орындар қосындысының аздығы, одан кейін ұпай, жеке кездесу, Бухгольц коэффициенті (BH) және жеңістер саны (WIN) бойынша анықталады.
teams-direct-encounter = Ойыншыларының өзара ойындары бойынша реттелді: { $teams }.
teams-empty-seats = Құрамы толық емес, жетпейтін әр ойыншыға соңғыдан кейінгі орын есептелді: { $teams }.
teams-no-club = Клубы көрсетілмегендіктен ешбір клубқа есептелмегендер: { $names }.
teams-no-region = Облысы көрсетілмегендіктен ешбір облысқа есептелмегендер: { $names }.
teams-apart-without-teams = командаластарды кездестірмеу үшін турнирде командалар болуы керек

title-combined = Жиынтық кесте
combined-by-points = Ойыншылардың орны ұпайлар қосындысы, одан кейін орындар қосындысының аздығы бойынша анықталады. Нәтиже болмаса, ең үлкен турнирдің соңғы орнынан кейінгі орын есептеледі.
combined-by-places = Ойыншылардың орны орындар қосындысының аздығы, одан кейін ұпайлар қосындысы бойынша анықталады. Нәтиже болмаса, ең үлкен турнирдің соңғы орнынан кейінгі орын есептеледі.
combined-best = { $count ->
        [1] Әр ойыншының ең үздік нәтижесі есепке кіреді.
       *[other] Әр ойыншының үздік { $count } нәтижесі есепке кіреді.
    } Қалғандары жақшада берілген.
title-medal-table = Медальдар кестесі
title-medallists = Жүлдегерлер
column-medal = Медаль
medal-gold = Алтын
medal-silver = Күміс
medal-bronze = Қола
medals-unfinished = Аяқталмағандықтан есепке кірмеді: { $tournaments }.
medals-shared = { $tournament }: { $names } { $place }-орынды бөліседі, әрқайсысы сол медальды алады.

title-ratings = Рейтинг есебі
title-rated-games = Рейтингке есептелген ойындар
column-rated-games = Ойын
column-rated-score = Ұпай
column-expected = Күтілгені
column-opponents-mean = Қарсыластар
column-performance = Перформанс
column-rating-change = Өзгеріс
column-new-rating = Жаңа рейтинг
ratings-elo = Рейтинг тізімі: { $speed }. Эло жүйесі, әр ойын бойынша, K = { $k }. Келмеу мен ойынсыз ұпай рейтингке есептелмейді.
ratings-kazakhstan = Рейтинг тізімі: { $speed }. Қазақстандық формула, қарсыластардың орташа рейтингі бойынша, K = { $k }. Келмеу мен ойынсыз ұпай рейтингке есептелмейді.
ratings-unrated = Рейтингі жоқ ойыншымен ойын ешкімнің рейтингін өзгертпейді. Ондай ойыншының перформансы есептеледі, бірақ оған рейтинг берілмейді.
ratings-unfinished = { $tournament } турнирі аяқталмаған, сондықтан рейтинг өзгерістері түпкілікті емес
ratings-nothing-to-carry = Бұл турнирдің барлық рейтинг өзгерісі адамдар тізіміне енгізіліп қойған.
log-ratings-carried = { $tournament } турнирінен адамдар тізіміне { $count } рейтинг өзгерісі көшірілді ({ $speed })
ratings-reseeded = { $tournament } турнирі әлі басталмаған, оған жаңа рейтингтер қойылды ({ $count }).
ranking-name-gone = «{ $name }» енді тізімде жоқ
category-unknown-hint = алдымен санатты қосыңыз
teams-no-federation = Федерациясы болмағандықтан, ешбір федерацияға есептелмеді: { $names }.
combined-place-points = Бірінші орыннан бастап әр орынның ұпайы: { $points }. Орынды бөліскендердің әрқайсысы сол орынның ұпайын алады.
combined-not-counted = Жеке ойыншылардың нәтижесі болмағандықтан есептелмеді: { $tournaments }.
combined-apart-warning = бұл турнирлердің кейбірінде ортақ ойыншы жоқ, сондықтан әркімге өзі қатыспаған турнир есептеледі; бөлек кестелер дәлірек
medals-none = Финал алдындағы топтар сияқты медаль берілмейтін турнирлер: { $tournaments }.
table-medal-tie = { $table }: барлық қосымша көрсеткіштен кейін де { $place }-орын тең, медаль әрқайсысына беріледі: { $names }
table-lessened = «{ $table }» кестесі енді онсыз есептеледі, сондықтан орындар өзгеруі мүмкін
medal-tie = { $tournament }: барлық қосымша көрсеткіштен кейін де { $place }-орын тең: { $names }
setting-no-medals = Медальсіз
setting-no-medals-help = Турнирде медаль берілмейді, мысалы финалға іріктейтін топта
title-kept-tables = Сақталған кестелер
ranking-table-name = Атауы
ranking-table-kind = Түрі
ranking-tournaments = Турнирлер
ranking-table-final = Түпкілікті
table-unknown = «{ $query }» бір ғана сақталған кестенің атауы емес
table-unknown-hint = алдымен командалық немесе жиынтық есепті атаумен сақтаңыз
table-no-tournaments = кестеге кемінде бір жеке турнир керек
log-table-kept = { $name } кестесі сақталды (турнир саны: { $count })
log-table-removed = { $name } кестесі өшірілді
category-federation = федерациясы { $federation }
