### Model-translated from locales/en.

site-skip = Мазмунга өтүү
site-sections = Бөлүмдөр
site-find = Тактамды табуу
site-find-prompt = Аты-жөнүн же баштапкы номерин жазыңыз
site-find-nobody = Мындай аттуу эч ким жок.
site-made-with = toguz менен жасалды
site-download = Жүктөп алуу
site-nothing-yet = Бул жерде азырынча эч нерсе жок.
site-winners = Жеңүүчүлөр
site-leaders = Лидерлер
site-about = Турнир тууралуу
site-also-in = Башка турнирлери
site-place-by-round = Турлар боюнча орду
site-moves = Жүрүштөр
site-kazan = Казан
site-kazans = Партиянын жүрүшүндөгү казандар
site-to-win = Жеңиш үчүн:
site-tuzdyk = туз
site-starting-position = Баштапкы позиция
site-previous-move = Мурунку жүрүш
site-next-move = Кийинки жүрүш
site-last-move = Акыркы жүрүш
site-play = Жүрүштөрдү ойнотуу
site-flip = Тактаны айлантуу
site-as-typed = Бланктын терилген түрү
site-hall = Залдагы экран
site-all-tournaments = Бардык турнирлер
site-previous-page = Мурунку бет
site-next-page = Кийинки бет
site-pause = Тыным
site-smaller = Тамганы кичирейтүү
site-larger = Тамганы чоңойтуу
site-chief-arbiter = Башкы калыс
site-chief-secretary = Башкы катчы
site-arbiter = Калыс
site-signature = Колу
site-protocol = Жыйынтык протокол
site-diploma = Диплом
site-awarded-to = менен сыйланат

site-event = Мелдеш
site-overview = Жалпы
site-pairings = Жуптар
site-standings = Таблица
site-bracket = Тор
site-teams = Командалар
site-ratings = Рейтинг
site-medals = Медалдар
site-by-board = Такта боюнча
site-by-name = Аты боюнча
site-games = Партиялар
site-tiebreaks = Көрсөткүчтөр
site-games-file = Партиялар, { $format }

site-organiser = Уюштуруучу
site-game = Оюн
site-game-toguz = тогуз коргоол
site-game-bestemshe = бестемше
site-time-control = Убакыт көзөмөлү
site-summary = { $system } · { $speed } · { $players } оюнчу
site-not-started = Баштала элек
site-finished = Аяктады
site-round-of = { $rounds } турдун { $round }-туру
site-results-in = Жыйынтыктар: { $count }/{ $boards }

site-start-number = Баштапкы номер
site-record = Жеңиш, тең чыгуу, жеңилүү
site-provisional = Жыйынтыктар толук киргизилгенге чейин бул сандар убактылуу.
site-round-and-board = { $round }-тур, { $board }-такта
site-seat = { $round }-тур · { $colour } · Атаандаш: { $opponent }
site-seat-bye = { $round }-тур · { $kind }
site-awaited = аныктала элек
site-game-mended = Партия бланкында жазуу катасы бар эле, аны калыс оңдоду.
site-game-unverified = Партия бланкы ырасталган эмес. Тактада туура чыккан жүрүштөр көрсөтүлгөн, кол коюлган жыйынтык күчүндө калат.
site-game-atsyrau = Партия ат суроо менен бүттү, тактада калган коргоолдор ээсинин казанына өттү.

site-diploma-place = { $place ->
        [1] Биринчи орун
        [2] Экинчи орун
        [3] Үчүнчү орун
       *[other] { $place }-орун
    }
site-updated = Жаңыртылды: { $date }, { $time }
site-offline = Байланыш жок: барак эскирген болушу мүмкүн
site-tiebreaks-after = { $round }-турдун таблицасындагы көрсөткүчтөр
site-by-round = Турлар боюнча
site-not-verified = Ырасталган эмес
site-several-tournaments = Бир нече турнир…
site-starts-in = Башталышына
site-close = Жабуу
