### Model-translated from locales/en.

position-unreadable = бул позиция окулбай жатат
position-example = баштапкы позиция мындай жазылат: «{ $example }»
position-row-width = бул позициянын бир катарында { $width } эмес, { $found } үй бар
position-stone-total = бул позицияда { $total } эмес, { $found } коргоол бар
position-tuzdyks = бул позициядагы туздар эрежеге туура келбейт

record-place-white = { $number }-жүрүш, баштоочу
record-place-black = { $number }-жүрүш, коштоочу
record-at = { $place }: { $what }

record-too-many-plies = бул партия { $most } жарым жүрүш чегинен ашат
record-too-much-text = бул партиянын тексти { $megabytes } МБ чегинен ашат
record-chess = булар тогуз коргоолдун эмес, шахматтын жүрүштөрү

reason-unreadable = «{ $text }» жүрүш катары окулбайт
reason-no-stones = { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } коргоолу калган жок, демек партия ат суроо менен бүткөн
reason-wrong-row = { $side ->
        [white] жүрүш баштоочуда, бирок бул үй коштоочунун катарында
       *[black] жүрүш коштоочуда, бирок бул үй баштоочунун катарында
    }
reason-no-such-pit = { $pit }-үй жок: бир катарда { $width } үй бар
reason-pit-empty = { $pit }-үй бош
reason-pit-is-tuzdyk = { $pit }-үй — { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } тузу, анда коргоол болбойт
reason-landing = { $pit }-үйдө { $stones ->
        [one] { $stones } коргоол бар, демек ал
       *[other] { $stones } коргоол бар, демек акыркысы
    } { $written }-үйгө эмес, { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } { $landing }-үйүнө түшөт
reason-landing-row = { $pit }-үйдүн акыркы коргоолу { $side ->
        [white] коштоочунун эмес, баштоочунун
       *[black] баштоочунун эмес, коштоочунун
    } катарына түшөт
reason-bracket-kazan = бул жүрүштөн кийин { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } казанында { $written } эмес, { $stones } коргоол болот
reason-bracket-captured = бул жүрүштө { $written } эмес, { $stones } коргоол алынат
reason-tuzdyk-variant = туз белгиленген, бирок бестемшеде туз болбойт
reason-tuzdyk-own-row = туз белгиленген, бирок акыркы коргоол жүргөн оюнчунун өз катарына түшөт
reason-tuzdyk-second = туз белгиленген, бирок { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } тузу мурунтан бар
reason-tuzdyk-count = туз белгиленген, бирок акыркы коргоол түшкөндө { $pit }-үйдө 3 эмес, { $stones } коргоол болот
reason-tuzdyk-ninth = туз белгиленген, бирок 9-үй эч качан туз болбойт
reason-tuzdyk-same-number = туз белгиленген, бирок { $side ->
        [white] баштоочунун
       *[black] коштоочунун
    } тузу да { $pit }-үйдө

claim-result = жыйынтык { $declared } деп жазылган, бирок тактада партия { $actual } болуп бүтөт, эсеп { $white }–{ $black }
claim-result-unreadable = «{ $text }» жыйынтык катары окулбайт
claim-two-results = Result тегинде { $tagged } деп, ал эми жүрүштөрдүн аягында { $last } деп жазылган
claim-loser-has-half = { $side ->
        [white] баштоочу
       *[black] коштоочу
    } утулду деп жазылган, бирок ал { $stones } коргоол жыйнап койгон жана тактада утула алмак эмес
claim-zero = { "{zero}" } ат суроону билдирет, бирок жүрүш { $side ->
        [white] баштоочуда
       *[black] коштоочуда
    } жана анын дагы { $stones } коргоолу бар
claim-count = Count тегинде { $count } деп жазылган, бирок казандардагы эсеп { $white }–{ $black }
claim-count-later = Count тегинде { $count } деп жазылган, бирок жүрүштөр { $white }–{ $black } эсебинде токтойт, ошондуктан аны текшерүүгө болбойт
claim-count-unreadable = «{ $text }» эки казандын эсеби катары окулбайт
claim-game-had-ended = бир казан { $stones } коргоолго жетип, партия ушул жерде бүтөт, ошондуктан мындан кийинки { $more } жүрүш эсептелбейт
claim-tuzdyk-unmarked = бул жүрүштө туз алынат, бирок белгиси жок, ал эми экинчи туз белгиленген
claim-row-number = саптын номери мурунку жүрүштөргө дал келбейт: бир жүрүш түшүп калган же эки жолу жазылган болушу мүмкүн
claim-comment-open = бул комментарий жабылган эмес, ошондуктан саптын калганы окулган жок
claim-only-words = бул сап жөн гана текст катары өткөрүлүп жиберилди, партияда жүрүш жок

slip-miswritten = { $written } ордуна { $played } болсо керек
slip-stray-mark = { $written } жүрүшүндөгү туз белгиси ашыкча болсо керек
slip-bracket = { $written } жүрүшүндөгү кашаадагы сан ката болсо керек
slip-move-left-out = { $played } жазылбай калса керек
slip-move-doubled = { $written } эки жолу жазылса керек
slip-stray-move = { $written } жүрүлгөн эмес болсо керек
slip-moves-swapped = { $first } жана { $second } орун алмашып жазылса керек
slip-row-left-out = эки жүрүш, { $first } { $second }, жазылбай калса керек
slip-row-doubled = эки жүрүш, { $first } { $second }, эки жолу жазылса керек

repair-and = { $first }; { $second }
repair-numbered = { $number }-оңдоо: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
       *[other] ; ошондо калган { $count } жүрүш туура чыгат
    }
repair-ending-only = жүрүштөр туура, ал эми партиянын аягы тууралуу жазылганы ката болсо керек
repair-by-other-sheet = экинчи оюнчунун бланкы боюнча оңдолду
repair-undecided = булардын биринчиси туурабы же башкасыбы, жазуудан билинбейт; оюнчулардан сураңыз же экинчи бланк менен салыштырыңыз
repair-gave-up = оңдоо табылган жок: бир нече катаны оңдоо менен жазуу толук туура чыкпайт
repair-lead = эң ыктымалдуу башталышы: { $slips }; андан кийин жазуу кайра бузулат: { $place }
claim-read-as-rows = ар бир үчүнчү сан саптын номери деп окулду (жүрүштөр: { $count }), бирок баары жүрүш болушу да мүмкүн; саптын номерин чекит менен жазыңыз
claim-read-as-moves = ар бир сан жүрүш деп окулду (жүрүштөр: { $count }), бирок ар бир үчүнчүсү саптын номери болушу да мүмкүн; саптын номерин чекит менен жазыңыз
