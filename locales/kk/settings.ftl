## Groups of settings

topic-entries = Қатысушылар
topic-pairing = Жұптау
topic-ranking = Орындар, командалар және рейтинг

## Each setting's label, and the line that explains it

setting-system-help = Кім кіммен кездеседі
setting-rounds-help = Швейцар жүйесіндегі тур саны
setting-rules = Ережелер
setting-rules-help = Нөмірлеудің, түстердің, көрсеткіштер мен рейтингтің дайын жинағы. Басқа баптаулар оның тармақтарын өзгерте алады
setting-points-help = Жеңіс, тең ойын және жеңіліс үшін берілетін ұпай
setting-bye-points = Босату ұпайы
setting-bye-points-help = Ойыншы саны тақ болғанда жұпсыз қалғанға берілетін ұпай
setting-game-help = Ойынның түрі
setting-speed-help = Жарыс түрі; ойыншының қай рейтингі алынатыны соған байланысты
setting-alphabet = Әліпби
setting-alphabet-help = Есімдер реттелетін әліпби
setting-time-control-help = Есептерде жазылатын уақыт бақылауы
setting-timetable = Тур кестесі
setting-timetable-help = Турлардың басталуы: "1=2026-03-21 10:00,2=15:00". Күні жазылмаса, алдыңғысы алынады, ал "2=" 2-турды өшіреді
setting-seeding = Бастапқы нөмірлер
setting-seeding-help = Бастапқы нөмірлердің реті
setting-late-number = Кешіккеннің нөмірі
setting-late-number-help = 1-тур жұпталғаннан кейін қосылған ойыншының бастапқы нөмірі
setting-late-points = Кешіккеннің ұпайы
setting-late-points-help = Кешіккен ойыншы өткізіп алған әр тур үшін не алады
setting-check-in = Тіркеу
setting-check-in-help = Тек тіркелген ойыншылар жұпталады. Алғашқы тіркеуден кейін өзі қосылады
setting-first-colour = Алғашқы түс
setting-first-colour-help = Швейцар не олимпиадалық жүйеде бірінші нөмірдің 1-турдағы түсі
setting-colour-rule = Түске құқық тең болғанда
setting-colour-rule-help = Швейцар жүйесінде екі ойыншының түске құқығы тең болса, не шешеді
setting-acceleration = Жеделдету
setting-acceleration-help = Швейцар жүйесінің алғашқы турларында жоғарғы жартыға берілетін шартты ұпай
setting-first-board = Бірінші тақта
setting-first-board-help = Осы турнирдің залдағы бірінші тақтасы
setting-swap-before-second-cycle = Екі турды ауыстыру
setting-swap-before-second-cycle-help = Екі айналымда бірінші айналымның соңғы екі турын ФИДЕ кеңесі бойынша ауыстыру
setting-match-games = Матчтағы ойын саны
setting-match-games-help = Олимпиадалық жүйенің әр матчындағы ойын саны
setting-tiebreaks = Қосымша көрсеткіштер
setting-tiebreaks-help = Көрсеткіштер ретімен, мысалы BH/C1,BH,SB,DE,WIN; none — көрсеткішсіз; default — жүйе мен ереже бойынша
setting-stand-in-rating = Рейтингі жоқтың рейтингі
setting-stand-in-rating-help = Көрсеткіштерде рейтингі жоқ ойыншыға алынатын рейтинг. Берілмесе, ондай ойыншы барда рейтингтік көрсеткіштер есептелмейді
setting-early-withdrawal = Ерте шығып кету
setting-early-withdrawal-help = Айналма жүйесінен ойындарының жартысына жетпей шыққан ойыншының нәтижелері есептеле ме
setting-two-bronzes = Екі қола
setting-two-bronzes-help = 3 және 4-орынның екеуі де қола алады
setting-several-prizes = Бірнеше жүлде
setting-several-prizes-help = Бір ойыншы бірнеше жүлде ала алады
setting-teams-help = Ойыншылардың жеке нәтижелерін қосып, командалық есеп жүргізу
setting-team-lineup = Команда есебіне кім кіреді
setting-team-lineup-help = Барлығы (all), ең үздік бірнешеуі (4) немесе сонша ер мен әйел (3m+3f)
setting-team-score = Команда нәтижесі
setting-team-score-help = Команда үшін не қосылады
setting-teammates-apart = Командаластарды ажырату
setting-teammates-apart-help = Командалық есеп болса, швейцар жүйесінде командаластар жұпталмайды
setting-rating-formula = Рейтинг формуласы
setting-rating-formula-help = Рейтинг қалай өзгереді
setting-k-factor = K коэффициенті
setting-k-factor-help = Күтілгеннен артық әр ұпай үшін қосылатын рейтинг

## Defaults that are no one value

usually-by-field = ойыншы санына қарай
usually-as-a-win = жеңістегідей
usually-of-language = қолданыстағы тілдікі
usually-by-lot = жеребемен
usually-by-system = жүйе мен ережеге қарай

## Choices

choice-none = жоқ
choice-fide = ФИДЕ
choice-kazakhstan = Қазақстан
choice-english = ағылшын
choice-kazakh = қазақ
choice-russian = орыс
choice-kyrgyz = қырғыз
choice-czech = чех
choice-turkish = түрік
choice-rating-title-name = рейтинг, атақ және есім бойынша
choice-rating-name = рейтинг және есім бойынша
choice-kept = сол күйінде қалады
choice-by-rating = рейтинг бойынша
choice-next-free = келесі бос нөмір
choice-higher-ranked = жоғары тұрған ойыншының құқығы
choice-sum-of-numbers = бастапқы нөмірлердің қосындысы
choice-baku = Баку
choice-annul = нәтижелер жойылады
choice-keep = нәтижелер сақталады
choice-sum-of-points = ұпайлар қосындысы
choice-sum-of-places = орындар қосындысы
choice-elo = Эло

## A value that does not read

setting-unknown = «{ $name }» деген баптау жоқ
value-choice = мыналардың бірін беріңіз: { $choices }
value-number = { $least }–{ $most } аралығындағы бүтін санды беріңіз
value-points = 0–99 аралығындағы ұпайды беріңіз, үтірден кейін ең көбі екі таңба, мысалы 0.5
value-point-system = жеңіс, тең ойын және жеңіліс ұпайларын көптен азға қарай беріңіз, мысалы 1,0.5,0
value-timetable = әр турдың басталуын беріңіз, мысалы "1=2026-03-21 10:00,2=15:00"
value-scorers = all, сан (мысалы 4) немесе ер мен әйел санын (мысалы 3m+3f) беріңіз
