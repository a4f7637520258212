### Model-translated from locales/en.

log-game-open = { $white } – { $black }
log-game-won = { $white } – { $black } { $result }, { $winner } жеңди
log-game-forfeited = { $white } – { $black } { $result }, атаандашы келбей калып, { $winner } жеңди
log-game-drawn = { $white } – { $black } { $result }, тең чыгышты
log-game-unplayed = { $white } – { $black } { $result }, экөө тең келбей калды

log-result = { $round }-тур, { $board }-такта: { $game }
log-result-corrected = { $round }-тур, { $board }-такта, оңдолду (мурункусу { $old }): { $game }
log-result-cleared = { $round }-тур, { $board }-такта, { $old } жыйынтыгы жокко чыгарылды: { $game }
log-colours-swapped = { $round }-тур, { $board }-такта, тараптар алмаштырылды: { $game }
result-already-recorded = { $round }-турдагы { $board }-тактанын жыйынтыгы мурунтан бар: { $game }
result-same-hint = бул ошол эле жыйынтык, киргизе турган эч нерсе жок
result-no-game = { $name } { $round }-турда ойнобойт
result-changed-since = ал жыйынтык киргизилгенден кийин { $board }-такта өзгөртүлгөн
result-which-round = { $earlier }-турдун жыйынтыктары толук эмес, ал эми { $latest }-тур да жупталган
result-which-round-hint = бул { $round }-турдун жыйынтыгы
boards-all-in = Бардык жыйынтыктар киргизилди
boards-out = { $count ->
        [one] Дагы күтүлүүдө: { $boards }-такта
       *[other] Дагы күтүлгөн такталар: { $boards }
    }
boards-many-out = Дагы күтүлүүдө: { $count } такта
places-changed = { $count ->
        [0] Орундар өзгөрбөйт
       *[other] { $count } орун өзгөрөт:
    }
later-rounds-stay = Жупталып калган турлар өзгөрбөйт

log-penalty = { $name } { $round }-турда { $points } упай айып алды: { $reason }
log-bonus = { $name } { $round }-турда { $points } упай бонус алды: { $reason }
adjustment-no-reason = айыптын же бонустун себеби керек
adjustment-no-reason-hint = себебин жазыңыз

enter-round-of = { $tournament }, { $round }-тур
enter-welcome =
    { $rounds }. Ар бир сап дароо сакталат.
    {"  "}4+  4-тактада баштоочу жеңди    4-  коштоочу жеңди    4/  тең
    {"  "}4++ жана 4--  атаандашы келбей калды    4//  экөө тең келген жок
    {"  "}*17+  17-оюнчу жеңди            4-*  4-тактаны оңдоо
    {"  "}-  жокко чыгаруу    +  күтүлгөн такталар    .  бүтүрүү
enter-not-understood = «{ $line }» такта жана жыйынтык катары окулбайт
enter-not-understood-hint = 4-тактада баштоочу жеңсе 4+ же 4 1-0, коштоочу жеңсе 4-, тең чыгышса 4/ деп териңиз
enter-correct-hint = аны алмаштыруу үчүн саптын аягына жылдызча коюңуз: { $line }*
enter-nothing-to-take-back = бул жерде азырынча эч нерсе киргизиле элек
enter-lines-refused = { $count ->
        [one] { $lines }-сап кабыл алынган жок
       *[other] бул саптар кабыл алынган жок: { $lines }
    }
enter-lines-refused-hint = калган жыйынтыктар сакталды; ал саптарды оңдоп, кайра киргизиңиз
log-game-ruled = { $white } – { $black } { $result }, калыстын чечими менен
result-nil-is-played = Партия ойнолуп, экөө тең утулган деп эсептелет. Экөө тең келбесе, жыйынтык — 0-0f.
board-other-players = { $round }-турдагы { $board }-тактада эми оюнчулар же тараптар башка: { $game }
board-changed-by = акыркы өзгөрткөн: { $author }
result-gone = { $round }-турдагы { $board }-тактада эми жыйынтык жок: { $game }
round-closed = { $round }-тур жабылган
result-not-yours = { $board }-тактанын жыйынтыгын башка адам киргизген
ask-the-chief-hint = аны башкы калыс гана өзгөртө алат
adjustments-changed = барак ачылгандан бери айыптар менен бонустар өзгөргөн
sheets-changed = барак ачылгандан бери { $board }-тактанын бланктары өзгөргөн
result-unreadable = «{ $text }» жыйынтык эмес
result-other-waiting = { $round }-турдун { $board }-тактасы кийинкиге калган, ал да жыйынтык күтүүдө: { $game }
log-result-unrated = { $round }-тур, { $board }-такта, рейтингге эсептелбейт: { $game }
log-game-points = { $points } (партия упайы)
adjustment-bad-points = 0дөн көп, 100дөн аз упай бериңиз, мисалы 0,5
hall-no-such-board = бир да турнирдин турунда мындай партия жок
hall-several-boards = бул партия бул турнирлердин каалаганында болушу мүмкүн ({ $count })
log-result-rated = { $round }-тур, { $board }-такта, рейтингге эсептелет: { $game }
diploma-of = { $name }, { $place }-орун
diploma-void = Бул диплом эми жараксыз: { $diploma }
diploma-due = Жаңы диплом керек: { $diploma }
