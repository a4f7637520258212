### Model-translated from locales/en.

tiebreak-de = жеке беттеш
tiebreak-win = жеңиштердин саны
tiebreak-won = тактада ойноп жеңген партиялар
tiebreak-bpg = коштоочу болуп ойногон партиялар
tiebreak-bwg = коштоочу болуп жеңген партиялар
tiebreak-rep = ойноону тандаган турлар
tiebreak-std = стандарттык упайлар
tiebreak-ps = өсүүчү упай
tiebreak-tpn = баштапкы номер
tiebreak-bh = Бухгольц коэффициенти
tiebreak-fb = алдын ала Бухгольц
tiebreak-aob = атаандаштардын орточо Бухгольц коэффициенти
tiebreak-sb = Бергер коэффициенти
tiebreak-ks = Койя системасы
tiebreak-aro = атаандаштардын орточо рейтинги
tiebreak-tpr = турнирдик перформанс
tiebreak-ptp = так турнирдик перформанс
tiebreak-apro = атаандаштардын орточо перформансы
tiebreak-appo = атаандаштардын орточо так перформансы
tiebreak-rtng = рейтинг

tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }

tiebreak-unknown = «{ $code }» деген кошумча көрсөткүч жок; бар көрсөткүчтөр жана алардын модификаторлору:
tiebreak-modifier-unknown = { $code } көрсөткүчүндө «/{ $modifier }» модификатору жок
tiebreak-modifier-twice = «{ $code }» ичинде бир түрдөгү эки модификатор бар; бирин калтырыңыз
tiebreak-chain-too-long = тизмекте эң көп дегенде { $limit } кошумча көрсөткүч болот
tiebreak-not-in-knockout = { $code } олимпиадалык системада колдонулбайт: анда орундар жеткен баскычка жараша аныкталат
tiebreak-not-in-swiss = { $code } швейцар системасында колдонулбайт: ал үчүн баары бири-бири менен беттешиши керек
tiebreak-not-in-round-robin = { $code } айлампа системасында колдонулбайт: анда баарынын атаандаштары бирдей
tiebreak-misfit-hint = аны кошумча көрсөткүчтөрдөн алып салыңыз
tiebreak-needs-ratings = { $code } эсептелбейт, анткени { $others ->
        [0] { $name } рейтингсиз
       *[other] { $name } жана дагы { $others } оюнчу рейтингсиз
    }
tiebreak-pts = негизги көрсөткүч
tiebreak-mpts = матч упайы
tiebreak-gpts = партия упайы
tiebreak-mpvgp = кошумча көрсөткүч
tiebreak-esb = Бергер: атаандаштын { $strength } × алынган { $result }
tiebreak-sssc = упай жана атаандаштардын күчү
tiebreak-bc = такталардын эсеби
tiebreak-tbr = жогорку такталардын жыйынтыгы
tiebreak-bbe = төмөнкү такталарды алып салуу
tiebreak-ede = кеңейтилген жеке беттеш
tiebreak-ede-then = кеңейтилген жеке беттеш, андан кийин { $boards }
tiebreak-score-unknown = { $code } көрсөткүчүн «:{ $score }» боюнча эсептөөгө болбойт
tiebreak-only-for-teams = { $code } командалык матчтарда гана колдонулат
tiebreak-not-for-teams = { $code } командаларга колдонулбайт: аларда рейтинг жок
