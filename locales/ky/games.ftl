### Model-translated from locales/en.

records-not-text = бул тексттик файл эмес
records-not-text-hint = партияны жөнөкөй текст же CSV түрүндө сактаңыз
records-empty = бул файл бош
records-no-game-hint = партия «1. 76 98  2. 66 87» түрүндө, болбосо TGK же PGN форматында жазылат
records-none-in-folder = { $path } папкасында партия жазылган файл жок
records-none-in-folder-hint = папкадан { $endings } файлдары изделет; башка файлдын өзүн көрсөтүңүз
records-file-exists = { $path } файлы мурунтан бар, анын үстүнө жазылбайт
records-file-exists-hint = аны өчүрүңүз же башка аталыш тандаңыз

records-several-events = бул партиялар { $count } башка мелдешке таандык
records-several-events-hint = бир файлда бир мелдештин партияларын калтырып, ар бир файлды өзүнчө импорттоңуз
records-unplaced = { $count } партияда турнир түзүүгө керектүү маалымат жетишпейт
records-unplaced-hint = ар бир партияга White, Black, Round жана Result тегдери керек
records-game-at = { $line }-саптагы партия: { $fault }
records-tag-missing = { $tag } теги жок
records-tag-unreadable = { $tag } теги окулбайт: «{ $value }»
records-round-too-late = { $round }-тур { $most } тур чегинен ашат
records-too-many-players = бул партиялардагы оюнчулардын саны { $most } чегинен ашат
records-player-twice = { $name } { $round }-турда эки жолу ойнойт: { $first }-сапта жана { $second }-сапта
records-player-twice-hint = Round тегин оңдоңуз, кайталанган партияны өчүрүңүз же аты окшошторду айырмалап жазыңыз
records-more-unverified = дагы { $count } бланк ырасталган эмес

check-valid = { $file }: туура, { $plies } жарым жүрүш, { $white }–{ $black } эсебинде { $ending ->
        [majority] коргоолдун көптүгү менен бүтөт
        [atsyrau] ат суроо менен бүтөт
       *[open] токтойт
    }
check-in-game = { $number }-партия
check-pits-only = жүрүлгөн үйлөр гана жазылган, ошондуктан текшерүү толук эмес: ката кетсе да партия эрежеге туура чыгып калышы мүмкүн
check-some-pits-only = { $count } туура партияда жүрүлгөн үйлөр гана жазылган, ошондуктан текшерүү толук эмес: ката кетсе да партия эрежеге туура чыгып калышы мүмкүн
check-other-variant = бул жүрүштөр { $variant } оюну катары туура чыгат
check-tally = Текшерилген партиялар: { $games }. Туура: { $valid }. Эскертүүсү бар: { $warned }. Ката: { $invalid }.
check-found-invalid = { $count } партияда ката бар
check-title = Текшерилген партиялар
check-column-file = Файл
check-column-game = Партия
check-column-verdict = Корутунду
check-column-plies = Жарым жүрүш
check-column-problems = Каталар
check-column-repairs = Оңдоолор
verdict-valid = туура
verdict-invalid = ката

fix-written = { $path } жазылды, { $count } партия оңдолду
fix-no-name = стандарттык киргизүүнүн аталышы жок, ошондуктан оңдолгон файлга аталыш түзүлбөйт
fix-one-target = оңдолгон бир гана файл көрсөтүлгөн, бирок текшериле турган файлдар бир нече

diagram-kazan = казан { $stones }
diagram-kazan-to-move = казан { $stones }, жүрөт
diagram-players = { $white } – { $black }  { $result }
diagram-start = Биринчи жүрүшкө чейин
diagram-after = { $place }: { $played } жүрүлгөндөн кийин (жарым жүрүш: { $ply }/{ $plies })
diagram-ending = Партия { $ending ->
        [atsyrau] ат суроо менен
       *[majority] коргоолдун көптүгү менен
    } бүтөт, эсеп { $white }–{ $black }.
show-no-such-game = { $number }-партия жок: { $count } партия табылды
show-no-such-move = партияда мындай жүрүш жок
show-no-such-move-hint = акыркысы — { $place }, башкача айтканда { $ply }-жарым жүрүш

export-no-games = бул партиялардын биринин да бланкы жок
export-unverified = { $round }-тур, { $board }-такта ырасталган эмес, туура чыккан жерине чейин жазылды: { $fault }

sheet-name = { $round }-тур, { $board }-такта
sheet-no-game = бул тексттен партия табылган жок
sheet-no-moves = бул жазууда жүрүш жок
sheet-several-games = бул текстте бир нече партия бар; экинчиси { $line }-саптан башталат
sheet-other-variant = бул { $found } партиясы, ал эми турнирде { $wanted } ойнолот
sheet-of-forfeit = жыйынтыгы — келбей калуу, анда жүрүш болбойт
sheet-other-result = бланкта жыйынтык { $official } эмес, { $written } деп жазылган
sheet-kept-unverified = { $round }-турдагы { $board }-тактанын бланкы ырасталбаган бойдон сакталды: { $fault }
sheet-repair-accepted = партия оңдолгон түрүндө сакталды: { $repair }
sheet-is-mended = Бул — терилген бойдон текст. Анын ордуна оңдолгон партия кабыл алынган.
sheet-no-such-repair = { $number }-оңдоо жок: { $count ->
        [0] бир да оңдоо сунушталган эмес
       *[other] { $count } оңдоо сунушталган
    }
sheet-repair-hint = оңдоолордун бирин кабыл алыңыз
sheet-no-repair-hint = аны оңдоосуз тиркеңиз
sheet-force-hint = ырасталбаган деп белгилеп, өзгөртпөй сактоо
sheet-none = { $round }-турдагы { $board }-тактанын бланкы жок
sheet-none-by = { $round }-турдагы { $board }-тактада { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } бланкы жок
sheet-which = { $round }-турдагы { $board }-тактада эки оюнчунун тең бланкы бар
sheet-which-hint = баштоочунун же коштоочунун бланкын тандаңыз
sheet-exists = { $round }-турдагы { $board }-тактанын бланкы мурунтан бар
sheet-exists-hint = аны алмаштыруу
log-sheet-attached = { $round }-турдагы { $board }-тактага бланк тиркелди
log-sheet-mended = { $round }-турдагы { $board }-тактанын бланкы оңдолду
log-sheet-removed = { $round }-турдагы { $board }-тактанын бланкы өчүрүлдү

sheet-skipped = { $path }, { $line }-сап тиркелген жок: { $fault }
sheet-untagged = анда White, Black же Board теги жок
sheet-fits-none = анын бардык тегдерине дал келген такта жок
sheet-fits-several = анын тегдери бир нече тактага дал келет, ошондуктан турун көрсөтүү керек
sheet-colours-reversed = бул оюнчулар { $round }-турда { $board }-тактада беттешкен, бирок тараптары тескерисинче болгон
sheets-none-attached = бир да бланк тиркелген жок
sheets-none-attached-hint = өз тактасына түз тиркелген бланкка тегдердин кереги жок
sheets-already-there = { $count } бланк мурунтан бар болчу
log-sheets-attached = { $count } бланк тиркелди

sheet-title = Партия бланктары
sheet-column-status = Бланк
sheet-status-verified = ырасталган
sheet-status-mended = оңдолгон
sheet-status-unverified = ырасталбаган
sheet-status-missing = жок
sheet-tally = Бланкы ырасталган же оңдолгон партиялар: { $settled }/{ $games }.

sheet-differences-title = Бланктардагы айырмалар
sheet-column-move = Жүрүш
sheet-column-white = Баштоочунун бланкы
sheet-column-black = Коштоочунун бланкы
sheet-column-played = Жүрүлгөнү
sheet-compare-what = салыштыруу үчүн тактанын номери же эки файл керек
sheet-not-two = { $round }-турдагы { $board }-тактада эки оюнчунун бланктары толук эмес
sheets-agree = Эки бланк дал келет.
sheets-decided = Эки бланктан { $plies } жарым жүрүштүү бир партия чыгат.
sheets-undecided = эки бланк боюнча партия так аныкталбайт: аларга башка вариант да туура келет
sheets-undecided-hint = оюнчулардан сурап, туура текстти тиркеңиз
sheets-unrelated = бул эки бланктын окшоштугу өтө аз, алар бир партияныкы боло албайт
sheets-unrelated-hint = экөө тең бир тактаныкы экенин текшериңиз
log-sheets-mended = { $round }-турдагы { $board }-тактанын { $count ->
        [one] бир бланкы
       *[other] эки бланкы тең
    } атаандаштын бланкы боюнча оңдолду
sheet-also-elsewhere = { $round }-турдагы { $board }-тактанын партиясы башка тактада да бар: { $other }
sheet-same-as = жүрүштөрү муну менен бирдей: { $other }
sheet-status-unconfirmed = жыйынтыкка жетпей үзүлөт
sheet-tally-short = Туура чыккан, бирок жыйынтык чечиле электе үзүлгөн бланктар: { $count }.
sheet-too-long = текст бир партия үчүн өтө узун
sheet-attach-hint = адегенде бланкын тиркеңиз
sheet-attach-by-hint = адегенде ошол оюнчунун бланкын тиркеңиз
sheet-attach-second-hint = катасы болсо да, экинчи оюнчунун бланкын да тиркеңиз
