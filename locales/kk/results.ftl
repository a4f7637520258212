### Model-translated from locales/en.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, { $winner } жеңді
log-game-forfeited = { $white } – { $black } { $result }, { $winner } қарсыласы келмегендіктен жеңді
log-game-drawn = { $white } – { $black } { $result }, тең ойын
log-game-unplayed = { $white } – { $black } { $result }, екеуі де келмеді

log-result = { $round }-тур, { $board }-тақта: { $game }
log-result-corrected = { $round }-тур, { $board }-тақта, { $old } нәтижесі түзетілді: { $game }
log-result-cleared = { $round }-тур, { $board }-тақта, { $old } нәтижесі кері қайтарылды: { $game }
log-colours-swapped = { $round }-тур, { $board }-тақта, түстер ауыстырылды: { $game }
result-already-recorded = { $round }-тур, { $board }-тақтаның нәтижесі енгізіліп қойған: { $game }
result-same-hint = нәтиже дәл сондай, қайта енгізудің қажеті жоқ
result-no-game = { $name } { $round }-турда ойнамайды
result-changed-since = сол жазбадан кейін { $board }-тақта өзгертілген
result-which-round = { $earlier }-турдың нәтижелері әлі түгел емес, ал { $latest }-тур да жұпталған
result-which-round-hint = бұл { $round }-турдың нәтижесі
boards-all-in = Барлық нәтиже енгізілді
boards-out = Нәтижесі жоқ { $count ->
        [one] тақта: { $boards }
       *[other] тақталар: { $boards }
    }
boards-many-out = Әлі { $count } тақтаның нәтижесі жоқ
places-changed = { $count ->
        [0] Орындар өзгермейді
       *[other] { $count } орын өзгереді:
    }
later-rounds-stay = Жұпталып қойған турлар өзгермейді

log-penalty = { $name } { $round }-турда { $points } айып ұпай алды: { $reason }
log-bonus = { $name } { $round }-турда { $points } бонус ұпай алды: { $reason }
adjustment-no-reason = айыптың не бонустың себебін көрсету керек
adjustment-no-reason-hint = себебін жазыңыз

enter-round-of = { $tournament }, { $round }-тур
enter-welcome =
    { $rounds }. Әр жол бірден сақталады.
    {"  "}4+  4-тақтада ақ жеңді      4-  қара жеңді    4/  тең ойын
    {"  "}4++ және 4--  келмеу        4//  екеуі де келмеді
    {"  "}*17+  17-ойыншы жеңді       4-*  4-тақтаны түзету
    {"  "}-  кері қайтару    +  нәтижесі жоқ тақталар    .  аяқтау
enter-not-understood = «{ $line }» тақта мен нәтиже ретінде оқылмайды
enter-not-understood-hint = 4-тақтада ақ жеңсе 4+ не 4 1-0, қара жеңсе 4-, тең ойын болса 4/ теріңіз
enter-correct-hint = оны ауыстыру үшін жол соңына жұлдызша қойыңыз: { $line }*
enter-nothing-to-take-back = мұнда әлі ештеңе енгізілген жоқ
enter-lines-refused = { $count ->
        [one] { $lines }-жол қабылданбады
       *[other] мына жолдар қабылданбады: { $lines }
    }
enter-lines-refused-hint = қалған нәтижелер сақталды; сол жолдарды түзетіп, қайта енгізіңіз
log-game-ruled = { $white } – { $black } { $result }, төрешінің шешімімен
result-nil-is-played = Ойын ойналған, екеуі де ұтылған болып саналады. Екеуі де келмесе, нәтиже — 0-0f.
board-other-players = { $round }-тур, { $board }-тақтада енді ойыншылар не түстер басқа: { $game }
board-changed-by = соңғы өзгерткен: { $author }
result-gone = { $round }-тур, { $board }-тақтада енді нәтиже жоқ: { $game }
round-closed = { $round }-тур жабылған
result-not-yours = { $board }-тақтаның нәтижесін басқа адам енгізген
ask-the-chief-hint = оны тек бас төреші өзгерте алады
adjustments-changed = бет ашылғаннан бері айыптар мен бонустар өзгерген
sheets-changed = бет ашылғаннан бері { $board }-тақтаның бланкілері өзгерген
result-unreadable = «{ $text }» нәтиже емес
result-other-waiting = { $round }-турдың { $board }-тақтасы кейінге қалдырылған, ол да нәтиже күтіп тұр: { $game }
log-result-unrated = { $round }-тур, { $board }-тақта, рейтингке есептелмейді: { $game }
log-game-points = { $points } (ойын ұпайы)
adjustment-bad-points = 0-ден көп, 100-ден аз ұпай беріңіз, мысалы 0,5
hall-no-such-board = ешбір турнирдің турында мұндай ойын жоқ
hall-several-boards = бұл ойын мына турнирлердің кез келгенінде болуы мүмкін ({ $count })
log-result-rated = { $round }-тур, { $board }-тақта, рейтингке есептеледі: { $game }
diploma-of = { $name }, { $place }-орын
diploma-void = Бұл диплом енді жарамсыз: { $diploma }
diploma-due = Жаңа диплом керек: { $diploma }
