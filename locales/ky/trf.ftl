### Model-translated from locales/en.

trf-at = { $line }-сап, { $column }-мамыча: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = бул тексттик файл эмес
trf-no-players = оюнчунун сабы (001 жазуусу) жок
trf-too-many-bytes = файл { $megabytes } МБ чегинен чоң
trf-too-many-players = оюнчулардын саны { $limit } чегинен ашат
trf-too-many-rounds = турлардын саны { $limit } чегинен ашат
trf-too-many-rulings = оюнсуз упайлар, топтор, айыптар же виртуалдык упайлар кандай турнир үчүн болсо да өтө көп
trf-indented = { $record } жазуусу 1-мамычадан башталышы керек
trf-out-of-columns = «{ $found }» { $first }–{ $last }-мамычалардан чыгып кеткен
trf-columns-hint = TRF форматында мамычалардын орду туруктуу: саптын мурунку бөлүгүнөн табуляцияны, ашыкча же жетпеген боштукту издеңиз
trf-not-a-number = «{ $found }» бүтүн сан эмес
trf-not-points = «{ $found }» упайдын саны боло албайт
trf-number-missing = баштапкы номер жазылган эмес
trf-round-missing = тур жазылган эмес
trf-number-repeated = { $number }-баштапкы номер { $other }-сапта да бар
trf-number-skipped = { $number }-баштапкы номер бар, бирок { $missing }-номер жок
trf-player-unknown = баштапкы номери { $number } болгон оюнчу жок
trf-range-backwards = { $first }–{ $last } аралыгы тескери жазылган
trf-said-otherwise = бул { $other }-сапка каршы келет
trf-cell-misshapen = { $round }-турдагы «{ $found }» атаандаш, тарап жана жыйынтык катары окулбайт; үлгүсү: «12 w 1»
trf-colour-unknown = «{ $found }» тарап эмес: w, b же - болушу керек
trf-colour-missing = { $round }-турдагы партияда тарап көрсөтүлгөн эмес
trf-first-colour-unknown = «{ $found }» алгачкы тарап эмес: W, B, white1 же black1 болушу керек
trf-result-unknown = «{ $found }» партиянын жыйынтыгы эмес: 1, =, 0, W, D, L, + же - болушу керек
trf-bye-unknown = «{ $found }» оюнсуз упайдын түрү эмес; мисалы F, H же Z болот
trf-plays-self = { $number }-оюнчу { $round }-турда өзүнө өзү атаандаш
trf-not-mutual = { $number }-оюнчу { $round }-турда { $opponent }-оюнчу менен беттешет, бирок { $other }-сапта андай жазылган эмес
trf-same-colour = { $other }-саптагы { $opponent }-оюнчу да { $round }-турда ошол эле тарапта
trf-results-clash = { $round }-турдагы «{ $own }» жыйынтыгы атаандаштын { $other }-саптагы «{ $theirs }» жыйынтыгына дал келбейт
trf-two-byes = { $number }-номерге { $round }-турда оюнсуз упайдын башка түрү жазылган
trf-past-last-round = бул { $round }-тур, бирок акыркысы — { $last }-тур
trf-points-differ = { $number }-оюнчунун упайы { $given } деп жазылган, бирок турлар боюнча суммасы — { $counted }
trf-points-differ-hint = упайларды же жыйынтыктарды оңдоңуз; партиялар 1, 0.5 жана 0 деп бааланбаса, 162 жазуусун кошуңуз
trf-points-code-unknown = «{ $found }» упай бериле турган жыйынтыкты билдирбейт
trf-points-by-colour = баштоочу менен коштоочуга ар башка упай берүү колдоого алынбайт
trf-points-out-of-order = жеңиштин упайы жеңилүүнүкүнөн көп, ал эми тең чыгуунуку экөөнүн ортосунда болушу керек
trf-unknown-result-value = белгисиз жыйынтык тең чыгуу катары гана эсептеле алат
trf-unusual-points = 299 жазуусу айып же бонус катары гана колдоого алынат: жыйынтыктын түрү жок, бир тур жана аталган оюнчулар
trf-baku-points = Баку тездетүүсү үчүн жеңиш эки тең чыгууга барабар, ал эми жеңилүү упайсыз болушу керек

trf-born-unread = «{ $found }» туулган күн эмес, ошондуктан алынган жок
trf-points-not-first = файлда башкача болсо да, таблицада орундар биринчи кезекте упай боюнча аныкталат
trf-renumbered = файлда оюнчулар саптардын ирети боюнча жайгашкан (XXC rank), ошондуктан баштапкы номерлер да ошол иретте
trf-tiebreak-dropped = «{ $code }» кошумча көрсөткүчү колдоого алынбайт, ошондуктан алынган жок

trf-foreign-system = файлдагы «{ $system }» жуптоо системасы колдоого алынбайт
trf-foreign-system-hint = 2026-жылкы голланд системасы боюнча жуптоо үчүн 192 жазуусуна FIDE_DUTCH деп жазыңыз
trf-one-player = файлда бир гана оюнчу бар
trf-too-few-present = { $round }-турга экиден аз оюнчу катышат
trf-rounds-unstated = файлда турлардын саны көрсөтүлгөн эмес, ал эми акыркы турдун өз эрежелери бар
trf-rounds-unstated-hint = «142 9» сыяктуу сап кошуңуз
trf-no-round-left = жуптала турган тур калган жок: { $last }-тур — акыркысы
trf-first-colour-unstated = файлда алгачкы тарап көрсөтүлгөн эмес
trf-first-colour-unstated-hint = аны чүчүкулак менен аныктап, «152 W» же «152 B» сабын кошуңуз
trf-result-missing = { $round }-турда { $white }-оюнчу менен { $black }-оюнчунун партиясынын жыйынтыгы жок
trf-result-missing-hint = аны эки уячага тең жазыңыз, партия кийинкиге калтырылса, ал жерге ? коюңуз

trf-points-unwritable = { $points } мааниси TRF форматында упай үчүн берилген төрт мамычага батпайт
trf-loses-knockout = TRF форматында олимпиадалык система жок: файлда партиялар жазылат, бирок аны андан ары жуптоого болбойт
trf-loses-variant = TRF кайсы оюн ойнолорун көрсөтпөйт
trf-loses-colour-rule = TRF бул турнирдеги тарап аныктоо эрежесин көрсөтө албайт, ошондуктан жуптоо программасы башка тараптарды бериши мүмкүн
trf-loses-wishes = TRF форматында каалоолор жок: беттешпесе экен деген оюнчуларыңыз беттешүүгө тыюу салынган деп жазылат
trf-loses-withdrawals = TRF айлампа системасында турнирден чыгуунун кесепетин көрсөтө албайт, ошондуктан башка программаларда орундар башкача болушу мүмкүн
trf-loses-postponed = кийинкиге калтырылган { $count } партиянын жыйынтыгы «?» деп жазылды, айрым программалар муну кабыл албайт
trf-loses-disqualified = четтетилген { $count } оюнчу турнирден чыккан деп жазылды
trf-loses-decisions = кошумча оюндар, чүчүкулак жана калыстардын чечимдери оюнчулардын орундарынан гана көрүнөт
trf-loses-long-names = { $count } оюнчунун аты-жөнү { $limit } белгиге чейин кыскартылды
trf-loses-long-titles = { $count } оюнчунун үч тамгадан узун наамы же федерациясы жазылган жок

trf-check-agrees = { $path }: { $count ->
        [0] азырынча бир да тур жуптала элек
        [one] { $count } тур эреже боюнча жупталган
       *[other] { $count } турдун баары эреже боюнча жупталган
    }
trf-check-differs = { $path }: { $round }-тур айырмаланат
trf-check-in-file = файлда: { $pairs }
trf-check-by-rules = эреже боюнча: { $pairs }
trf-check-failed = { $count ->
        [1] файл текшерүүдөн өткөн жок
       *[other] { $count } файлдын ичинен { $failed } файл текшерүүдөн өткөн жок
    }
trf-check-no-legal-round = { $round }-турду эреже боюнча жуптоого болбойт

trf-engine-usage = жуптоо программасына файл жана -p же -c керек
trf-engine-failed = жуптоо программасы күтүлбөгөн катадан улам токтоду

log-imported = { $name } импорттолду: { $players } оюнчу, { $rounds } тур жупталган
import-unknown-kind = бул TRF файлы да, партия жазуулары да эмес
import-unknown-kind-hint = оюнчулардын тизмеси турнирдин оюнчулар бөлүмүндө импорттолот
import-other-system = файлдагы турнирди ({ $declared }) башка система ({ $asked }) менен импорттоого болбойт
import-too-long-for-system = файлдагы турлар ({ $rounds }) бул системада ({ $system }) { $players } оюнчу ойной турган турлардан көп
import-name-taken-hint = импорттолуучу турнирге башка аталыш бериңиз
import-foreign-system = файлдагы «{ $system }» жуптоо системасы колдоого алынбайт: анын турлары сакталат, кийинкилери toguz программасынын өз эрежелери боюнча жупталат
import-taken-as-finished = файлда турлардын саны көрсөтүлгөн эмес, ошондуктан { $last }-тур акыркы деп алынды
import-rounds-unstated = файлда турлардын саны көрсөтүлгөн эмес
import-tiebreak-misfit = «{ $code }» кошумча көрсөткүчү бул системада колдонулбайт, ошондуктан алынган жок
import-colour-drawn = файлда алгачкы тарап көрсөтүлгөн эмес, ошондуктан ал чүчүкулак менен аныкталды
import-people-joined = { $count } оюнчу мелдеш файлында мурунтан бар болчу: { $names }
import-people-doubtful = { $count } оюнчуга аты окшош адам мелдеш файлында бар, бирок оюнчу жаңы адам катары кошулду: { $names }
trf-rounds-count = { $problem }; турлар эсепке алынды
trf-more-totals-differ = турларга дал келбеген башка суммалар: { $count }
trf-bye-from-points = { $number }-оюнчунун { $round }-туру бош, ал эми упайы оюнсуз упай алганын көрсөтөт, ошондуктан мындай окулду: { $bye }
trf-round-date-unread = «{ $found }» турдун күнү эмес, ошондуктан алынган жок
trf-dead-end-hint = файлды турнир катары импорттоңуз
trf-no-round-left-hint = анын турларын дагы эле текшерсе болот
import-teams = Командалар: { $teams }. Матчтагы такталар: { $boards }
trf-loses-unranked = TRF булар орун албай турганын көрсөтө албайт, ошондуктан файлды окуган программа аларга орун берет: { $names }
trf-loses-facts = TRF ичинде буларга орун жок: { $facts }
trf-fact-patronymics = атасынын аттары
trf-fact-clubs = клубдар
trf-fact-regions = облустар
trf-fact-numbers = оюнчулардын федерациядагы номерлери
trf-fact-speed = оюн түрү
trf-fact-hours = турлардын башталуу убактысы
trf-fact-boards = туруктуу такталар
trf-fact-prizes = категориялар менен байгелер
trf-fact-stand-in = рейтингсиз оюнчуларга берилген шарттуу рейтинг
trf-fact-staff = капитандар менен машыктыруучулар
trf-fact-lineups = кийинки турларда командада ким ойной турганы
trf-engines-penalty = bbpPairings айыбы же кошумчасы бар файлды (299-жазуу) кабыл албайт; Gacrux аны окуйт
trf-engines-tiebreaks = Gacrux { $codes } көрсөткүчүн туура эмес окуйт, ошондуктан орундар башкача болушу мүмкүн; чүчүкулак өзгөрбөйт
trf-engines-points = Gacrux бул турнирдеги келбей калуу жана бош тур упайларын (XXS же 162-жазуудагы Z) окубайт, ошондуктан упайлары башкача болушу мүмкүн
trf-engines-letters = файлда ASCII-ден тышкары тамгалар бар, ошондуктан Gacrux аны «-b utf-8» параметри менен гана окуйт
title-with-day = { $title } · { $date }
trf-engines-teams = Gacrux келбей калуулардан гана турган матчты жана айыбы же кошумчасы бар команданын бош турун өзүнчө эсептейт, ошондуктан таблицасы башкача болушу мүмкүн
trf-engines-negative = бирөөнүн упайы нөлдөн төмөн болсо, Gacrux чүчүкулак тарта албайт
