### Model-translated from locales/en.

site-skip = Мазмұнға өту
site-sections = Бөлімдер
site-find = Тақтамды табу
site-find-prompt = Аты-жөнін не бастапқы нөмірін теріңіз
site-find-nobody = Мұндай ойыншы жоқ.
site-made-with = toguz көмегімен жасалған
site-download = Жүктеп алу
site-nothing-yet = Мұнда әзірге ештеңе жоқ.
site-winners = Жеңімпаздар
site-leaders = Көшбасшылар
site-about = Турнир туралы
site-also-in = Басқа турнирлері
site-place-by-round = Турлар бойынша орны
site-moves = Жүрістер
site-kazan = Қазан
site-kazans = Ойын барысындағы қазандар
site-to-win = Жеңіс үшін:
site-tuzdyk = тұздық
site-starting-position = Бастапқы позиция
site-previous-move = Алдыңғы жүріс
site-next-move = Келесі жүріс
site-last-move = Соңғы жүріс
site-play = Жүрістерді ойнату
site-flip = Тақтаны бұру
site-as-typed = Терілген күйіндегі бланк
site-hall = Зал экраны
site-all-tournaments = Барлық турнир
site-previous-page = Алдыңғы бет
site-next-page = Келесі бет
site-pause = Кідірту
site-smaller = Қаріпті кішірейту
site-larger = Қаріпті үлкейту
site-chief-arbiter = Бас төреші
site-chief-secretary = Бас хатшы
site-arbiter = Төреші
site-signature = Қолы
site-protocol = Қорытынды хаттама
site-diploma = Диплом
site-awarded-to = марапатталады

site-event = Жарыс
site-overview = Шолу
site-pairings = Жұптар
site-standings = Кесте
site-bracket = Тор
site-teams = Командалар
site-ratings = Рейтинг
site-medals = Медальдар
site-by-board = Тақта бойынша
site-by-name = Әліпби бойынша
site-games = Ойындар
site-tiebreaks = Көрсеткіштер
site-games-file = Ойындар, { $format }

site-organiser = Ұйымдастырушы
site-game = Ойын
site-game-toguz = тоғызқұмалақ
site-game-bestemshe = бестемше
site-time-control = Уақыт бақылауы
site-summary = { $system } · { $speed } · { $players } ойыншы
site-not-started = Басталған жоқ
site-finished = Аяқталды
site-round-of = { $round }-тур, барлығы { $rounds }
site-results-in = Нәтижелер: { $count }/{ $boards }

site-start-number = Бастапқы нөмір
site-record = Жеңіс, тең, жеңіліс
site-provisional = Нәтижелер түгел енгізілгенше бұл көрсеткіштер аралық болып саналады.
site-round-and-board = { $round }-тур, { $board }-тақта
site-seat = { $round }-тур · { $colour } · Қарсыласы: { $opponent }
site-seat-bye = { $round }-тур · { $kind }
site-awaited = әлі белгісіз
site-game-mended = Ойын бланкісінде жазу қатесі болған, оны төреші түзетті.
site-game-unverified = Ойын бланкісі расталмаған. Тақтада дұрыс ойналатын жүрістер көрсетілген, ал қол қойылған нәтиже күшінде қалады.
site-game-atsyrau = Ойын атсыраумен аяқталды, тақтада қалған құмалақтар иесінің қазанына салынды.

site-diploma-place = { $place ->
        [1] I орын
        [2] II орын
        [3] III орын
       *[other] { $place }-орын
    }
site-updated = Жаңартылды: { $date }, { $time }
site-offline = Байланыс жоқ: бет ескірген болуы мүмкін
site-tiebreaks-after = { $round }-тур кестесіндегі көрсеткіштер
site-by-round = Турлар бойынша
site-not-verified = Расталмаған
site-several-tournaments = Бірнеше турнир…
site-starts-in = Басталуына
site-close = Жабу
