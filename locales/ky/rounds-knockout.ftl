### Model-translated from locales/en.

knockout-final = Финал
knockout-semi-finals = Жарым финал
knockout-quarter-finals = Чейрек финал
knockout-round-of = { $players ->
        [16] 1/8 финал
        [32] 1/16 финал
        [64] 1/32 финал
        [128] 1/64 финал
        [256] 1/128 финал
       *[other] { $players } оюнчу калган баскыч
    }
knockout-third-place = Үчүнчү орун үчүн
knockout-game-of = { $stage }, { $games } партиянын { $game }-партиясы
knockout-third-place-board = { $board }-тактада үчүнчү орун үчүн матч ойнолот.

log-knockout-closed = { $tournament } жабылды: бардык матчтардын жеңүүчүсү аныкталды, калган партиялар ойнолбойт
knockout-level = { $count } матчта эсеп тең, кошумча оюн керек
knockout-level-hint = жеңүүчүнү көрсөтүңүз
knockout-not-level = { $name } үчүн кошумча оюнду күтүп турган матч жок
knockout-already-settled = { $name } бул матчтын жеңүүчүсү деп мурун эле көрсөтүлгөн
knockout-only = { $tournament } олимпиадалык системада ойнолбойт
log-advanced = { $loser } менен болгон матчта { $winner } { $method ->
        [lots] чүчүкулак боюнча
        [panel] калыстардын чечими менен
       *[play-off] кошумча оюнда
    } жеңди

title-bracket = Турнир тору
knockout-column-stage = Баскыч
knockout-column-score = Эсеп
knockout-column-winner = Жеңүүчү
knockout-column-remark = Түшүндүрмө
knockout-column-note = Эскертме
knockout-status-level = кошумча оюн керек
knockout-status-void = эч ким өтпөйт
knockout-status-play-off = кошумча оюн
knockout-status-lots = чүчүкулак боюнча
knockout-status-panel = калыстардын чечими
knockout-status-already-paired = оңдоого чейин өтүп кеткен
knockout-overturned = { $stage }: оңдоодон кийин { $name } бул матчта жеңген жок, бирок кийинки этапта жупталган; чүчүкулак жокко чыгарылбаса, ошол бойдон калат
knockout-champion = { $name } турнирдин жеңүүчүсү болду.

title-start-numbers = Баштапкы номерлер
log-lots-drawn = { $tournament } турниринин баштапкы номерлери чүчүкулак менен аныкталды
log-lots-recorded = { $tournament } турнири үчүн чүчүкулакта тартылган баштапкы номерлер жазылды
lots-too-late = 1-тур жупталгандан кийин баштапкы номерлерге чүчүкулак тартылбайт
lots-incomplete = иретте { $names } жок
lots-incomplete-hint = 1-номерди тарткандан баштап бардык оюнчуларды атаңыз

log-qualified = { $name } түзүлдү ({ $system }), ага бул турнирлердин эң мыкты { $best } оюнчусу кирди: { $sources }
qualify-unfinished = { $tournament } аяктай элек, ошондуктан орундар дагы өзгөрүшү мүмкүн
qualify-overtaken = «{ $tournament }» курамы өзгөрбөйт, бирок эми анын бир катышуучусунан жогору тургандар: { $names }
qualify-withdrawn = { $name } турнирден чыккан, анын ордуна кийинки оюнчу өтөт
qualify-too-few = { $tournament } турниринен { $count } гана оюнчу өтө алат
qualify-too-few-hint = азыраак оюнчу алыңыз
qualify-tie = { $names } { $tournament } турниринде { $place }-орунду бөлүшөт, бирок баары бирдей өтө албайт
qualify-tie-hint = кошумча оюнду же чечимди жазыңыз, же оюнчулардын санын өзгөртүңүз
qualify-twice = { $name } эки жолу өтүп калат
qualify-twice-hint = ар бир турнирди бир жолу көрсөтүп, оюнчуну бирөөнөн башка бардык турнирлерден чыгарыңыз
