### Model-translated from locales/en.

ranking-sources = Эсепке алынган турнирлер: { $tournaments }.
ranking-unfinished = Бул убактылуу таблица. Аяктай элек: { $tournaments }.
ranking-no-name = аталыш бош; тамгасы же цифрасы бар аталыш бериңиз
ranking-name-taken = тизмеде «{ $name }» мурунтан бар
ranking-name-taken-hint = башка аталыш тандаңыз же адегенде мурункусун өчүрүңүз
ranking-list-full = тизме толду: ага эң көп дегенде { $limit } жазуу батат

title-categories = Категориялар
column-category = Категория
column-conditions = Шарттар
category-male = эркек
category-female = аял
category-born-from = { $year }-жылы же андан кийин туулган
category-born-to = { $year }-жылы же андан мурун туулган
category-min-rating = рейтинги { $rating } же андан жогору
category-max-rating = рейтинги { $rating } же андан төмөн
category-club = клубу { $club }
category-region = облусу { $region }
category-no-birth-date = Туулган күнү жазылбагандыктан кирген жок: { $names }.
category-no-sex = Жынысы жазылбагандыктан кирген жок: { $names }.
category-unknown = «{ $query }» боюнча бир категорияны так аныктоого болбойт
category-no-condition = категорияга шарт керек
category-no-condition-hint = жынысын, курагын, рейтингин, клубун же облусун көрсөтүңүз
category-impossible = бул чектерге эч ким туура келбейт: төмөнкүсү жогоркусунан чоң
category-impossible-hint = алардын ордун алмаштырыңыз
category-in-use = «{ $prize }» сыйлыгына «{ $name }» категориясы керек
log-category-added = { $name } категориясы кошулду
log-category-removed = { $name } категориясы өчүрүлдү

title-prizes = Сыйлыктар
column-prize = Сыйлык
prize-tied = { $prize }: { $names } тең турат.
prize-unclaimed = { $prize }: { $count } орунду ээлей турган эч ким калган жок.
prize-unknown = «{ $query }» боюнча бир сыйлыкты так аныктоого болбойт
log-prize-added = { $name } сыйлыгы кошулду, артыкчылыгы боюнча { $position }-орунда
log-prize-removed = { $name } сыйлыгы өчүрүлдү

title-teams = Командалык таблица
column-sum-of-places = Орундар суммасы
column-players-counted = Эсепке киргендер
teams-lineup-all = Команданын бардык оюнчулары эсепке алынат.
teams-lineup-best = { $count ->
        [1] Команданын эң мыкты оюнчусу эсепке алынат.
       *[other] Команданын эң мыкты { $count } оюнчусу эсепке алынат.
    }
teams-lineup-by-sex = Команданын эң мыкты { $men } эркек жана { $women } аял оюнчусу эсепке алынат.
teams-in-each = Алар ар бир турнирде өзүнчө тандалат.
teams-pooled = Алар бардык турнирлерден бир жолу тандалат.
teams-by-points = Командалардын орду упай, андан кийин жеке беттеш, Бухгольц (BH) жана жеңиштердин саны (WIN) боюнча аныкталат.
teams-by-places = Командалардын орду орундар суммасынын аздыгы, андан кийин упай, жеке беттеш, Бухгольц (BH) жана жеңиштердин саны (WIN) боюнча аныкталат.
teams-direct-encounter = Оюнчуларынын өз ара партиялары боюнча иреттелди: { $teams }.
teams-empty-seats = Оюнчусу жетишпейт, ар бир жетпеген оюнчуга акыркыдан кийинки орун эсептелди: { $teams }.
teams-no-club = Клубу жок болгондуктан бир да клубга эсептелген жок: { $names }.
teams-no-region = Облусу жок болгондуктан бир да облуска эсептелген жок: { $names }.
teams-apart-without-teams = командалаштар турнирде командалар болгондо гана өз ара беттештирилбейт

title-combined = Бириккен таблица
combined-by-points = Оюнчулардын орду упайларынын суммасы, андан кийин орундар суммасынын аздыгы боюнча аныкталат. Жок жыйынтык эң чоң турнирдин акыркы ордунан кийинки орун болуп эсептелет.
combined-by-places = Оюнчулардын орду орундар суммасынын аздыгы, андан кийин упайларынын суммасы боюнча аныкталат. Жок жыйынтык эң чоң турнирдин акыркы ордунан кийинки орун болуп эсептелет.
combined-best = { $count ->
        [1] Ар бир оюнчунун эң мыкты жыйынтыгы эсепке алынат.
       *[other] Ар бир оюнчунун эң мыкты { $count } жыйынтыгы эсепке алынат.
    } Калгандары кашаада.
title-medal-table = Медалдар таблицасы
title-medallists = Медаль ээлери
column-medal = Медаль
medal-gold = Алтын
medal-silver = Күмүш
medal-bronze = Коло
medals-unfinished = Аяктай элек болгондуктан эсептелген жок: { $tournaments }.
medals-shared = { $tournament }: { $names } { $place }-орунду бөлүшөт, ар бири ошол медалды алат.

title-ratings = Рейтинг отчету
title-rated-games = Рейтингге эсептелген партиялар
column-rated-games = Партия
column-rated-score = Упай
column-expected = Күтүлгөнү
column-opponents-mean = Атаандаштар
column-performance = Перформанс
column-rating-change = Өзгөрүү
column-new-rating = Жаңы рейтинг
ratings-elo = Рейтинг тизмеси: { $speed }. Эло, ар бир партия боюнча, K = { $k }. Келбей калуулар менен оюнсуз упайлар рейтингге эсептелбейт.
ratings-kazakhstan = Рейтинг тизмеси: { $speed }. Казакстандын формуласы, атаандаштардын орточо рейтинги боюнча, K = { $k }. Келбей калуулар менен оюнсуз упайлар рейтингге эсептелбейт.
ratings-unrated = Рейтинги жок оюнчу менен ойнолгон партия рейтингди өзгөртпөйт. Андай оюнчуга перформанс эсептелет, бирок рейтинг берилбейт.
ratings-unfinished = { $tournament } аяктай элек, ошондуктан рейтингдин өзгөрүүлөрү акыркы эмес
ratings-nothing-to-carry = Бул турнирдеги рейтингдин бардык өзгөрүүлөрү адамдар тизмесине мурун эле өткөрүлгөн.
log-ratings-carried = { $tournament } турниринен адамдар тизмесине рейтингдин { $count } өзгөрүүсү өткөрүлдү ({ $speed })
ratings-reseeded = { $tournament } баштала элек, анда эми жаңы рейтингдер колдонулат ({ $count }).
ranking-name-gone = «{ $name }» эми тизмеде жок
category-unknown-hint = адегенде категорияны кошуңуз
teams-no-federation = Федерациясы жок болгондуктан, эч бир федерацияга эсептелген жок: { $names }.
combined-place-points = Биринчи орундан баштап ар бир орундун упайы: { $points }. Орунду бөлүшкөндөрдүн ар бири ошол орундун упайын алат.
combined-not-counted = Жеке оюнчулардын жыйынтыгы жок болгондуктан эсептелген жок: { $tournaments }.
combined-apart-warning = бул турнирлердин айрымдарында жалпы оюнчу жок, ошондуктан ар кимге өзү катышпаган турнир эсептелет; өзүнчө таблицалар тагыраак
medals-none = Финал алдындагы топтор сыяктуу медаль берилбеген турнирлер: { $tournaments }.
table-medal-tie = { $table }: бардык кошумча көрсөткүчтөрдөн кийин да { $place }-орун тең, медаль ар бирине берилет: { $names }
table-lessened = «{ $table }» таблицасы эми ансыз эсептелет, ошондуктан орундар өзгөрүшү мүмкүн
medal-tie = { $tournament }: бардык кошумча көрсөткүчтөрдөн кийин да { $place }-орун тең: { $names }
setting-no-medals = Медалсыз
setting-no-medals-help = Турнирде медаль берилбейт, мисалы финалга тандаган топто
title-kept-tables = Сакталган таблицалар
ranking-table-name = Аталышы
ranking-table-kind = Түрү
ranking-tournaments = Турнирлер
ranking-table-final = Акыркы
table-unknown = «{ $query }» бир гана сакталган таблицанын аталышы эмес
table-unknown-hint = адегенде командалык же жалпы таблицаны аталыш менен сактаңыз
table-no-tournaments = таблицага кеминде бир жеке турнир керек
log-table-kept = { $name } таблицасы сакталды (турнирлер: { $count })
log-table-removed = { $name } таблицасы өчүрүлдү
category-federation = федерациясы { $federation }
