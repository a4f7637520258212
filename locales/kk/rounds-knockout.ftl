### Model-translated from locales/en.

knockout-final = Финал
knockout-semi-finals = Жартылай финал
knockout-quarter-finals = Ширек финал
knockout-round-of = { $players ->
        [16] 1/8 финал
        [32] 1/16 финал
        [64] 1/32 финал
        [128] 1/64 финал
        [256] 1/128 финал
       *[other] Үздік { $players } ойыншы кезеңі
    }
knockout-third-place = Үшінші орын үшін
knockout-game-of = { $stage }, { $games } ойынның { $game }-ойыны
knockout-third-place-board = { $board }-тақтада үшінші орын үшін матч өтеді.

log-knockout-closed = { $tournament } турнирі жабылды: барлық матчтың жеңімпазы анықталды, қалған ойындар ойналмайды
knockout-level = { $count } матчта есеп тең, қосымша ойын керек
knockout-level-hint = жеңімпазды көрсетіңіз
knockout-not-level = { $name } үшін қосымша ойынды күтіп тұрған матч жоқ
knockout-already-settled = { $name } бұл матчтың жеңімпазы болып жазылып қойған
knockout-only = { $tournament } турнирі олимпиадалық жүйемен өтпейді
log-advanced = { $winner } – { $loser } матчында { $method ->
        [lots] жеребе бойынша
        [panel] төрешілер шешімімен
       *[play-off] қосымша ойын нәтижесімен
    } { $winner } жеңді

title-bracket = Турнир торы
knockout-column-stage = Кезең
knockout-column-score = Есеп
knockout-column-winner = Жеңімпаз
knockout-column-remark = Түсініктеме
knockout-column-note = Ескертпе
knockout-status-level = қосымша ойын керек
knockout-status-void = ешкім өтпейді
knockout-status-play-off = қосымша ойын
knockout-status-lots = жеребе бойынша
knockout-status-panel = төрешілер шешімі
knockout-status-already-paired = түзетуге дейін өтіп кеткен
knockout-overturned = { $stage }: түзетуден кейін { $name } бұл матчта жеңген жоқ, бірақ келесі кезеңде жұпталған; жеребе жойылмаса, солай қалады
knockout-champion = { $name } турнир жеңімпазы атанды.

title-start-numbers = Бастапқы нөмірлер
log-lots-drawn = { $tournament } турнирінің бастапқы нөмірлері жеребемен анықталды
log-lots-recorded = { $tournament } турнирінің жеребеде шыққан бастапқы нөмірлері жазылды
lots-too-late = 1-тур жұпталғаннан кейін бастапқы нөмірлерге жеребе тартылмайды
lots-incomplete = бұл ретке { $names } кірмей қалған
lots-incomplete-hint = 1-нөмірді алған ойыншыдан бастап бәрін көрсетіңіз

log-qualified = { $name } турнирі ({ $system }) мына турнирлердің үздік { $best } ойыншысынан құрылды: { $sources }
qualify-unfinished = { $tournament } турнирі аяқталмаған, сондықтан орындар әлі өзгеруі мүмкін
qualify-overtaken = «{ $tournament }» құрамы өзгермейді, алайда енді оның бір қатысушысынан жоғары тұрғандар: { $names }
qualify-withdrawn = { $name } турнирден шыққан, оның орнына келесі ойыншы өтеді
qualify-too-few = { $tournament } турнирінен тек { $count } ойыншы өте алады
qualify-too-few-hint = азырақ ойыншы алыңыз
qualify-tie = { $names } { $tournament } турнирінде { $place }-орынды бөліседі, ал бәрі бірдей өте алмайды
qualify-tie-hint = қосымша ойынды не шешімді жазыңыз немесе ойыншы санын өзгертіңіз
qualify-twice = { $name } екі рет өтер еді
qualify-twice-hint = әр турнирді бір рет көрсетіңіз және ойыншыны біреуінен басқа барлық турнирден шығарыңыз
