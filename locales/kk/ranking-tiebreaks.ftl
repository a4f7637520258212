### Model-translated from locales/en.

tiebreak-de = жеке кездесу
tiebreak-win = жеңістер саны
tiebreak-won = тақта басындағы жеңістер
tiebreak-bpg = қарамен ойналған ойындар
tiebreak-bwg = қарамен алынған жеңістер
tiebreak-rep = ойнауға келіскен турлар
tiebreak-std = стандартты ұпай
tiebreak-ps = өспелі ұпай
tiebreak-tpn = бастапқы нөмір
tiebreak-bh = Бухгольц коэффициенті
tiebreak-fb = алдын ала Бухгольц коэффициенті
tiebreak-aob = қарсыластардың орташа Бухгольц коэффициенті
tiebreak-sb = Бергер коэффициенті
tiebreak-ks = Койя жүйесі
tiebreak-aro = қарсыластардың орташа рейтингі
tiebreak-tpr = турнирдегі перформанс
tiebreak-ptp = турнирдегі мінсіз перформанс
tiebreak-apro = қарсыластардың орташа перформансы
tiebreak-appo = қарсыластардың орташа мінсіз перформансы
tiebreak-rtng = рейтинг

tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }

tiebreak-unknown = «{ $code }» деген қосымша көрсеткіш жоқ; бар көрсеткіштер мен олардың модификаторлары:
tiebreak-modifier-unknown = { $code } көрсеткішінде «/{ $modifier }» модификаторы жоқ
tiebreak-modifier-twice = «{ $code }» кодында бір түрдегі екі модификатор бар; біреуін қалдырыңыз
tiebreak-chain-too-long = тізбекте ең көбі { $limit } қосымша көрсеткіш бола алады
tiebreak-not-in-knockout = { $code } олимпиадалық жүйеде қолданылмайды: онда орын жеткен кезеңге қарай беріледі
tiebreak-not-in-swiss = { $code } швейцар жүйесінде қолданылмайды: ол үшін бәрі бір-бірімен кездесуі керек
tiebreak-not-in-round-robin = { $code } айналма жүйесінде қолданылмайды: онда бәрінің қарсыластары бірдей
tiebreak-misfit-hint = оны қосымша көрсеткіштерден алып тастаңыз
tiebreak-needs-ratings = { $code } есептелмейді, себебі { $others ->
        [0] { $name } рейтингсіз
       *[other] { $name } және тағы { $others } ойыншы рейтингсіз
    }
tiebreak-pts = негізгі көрсеткіш
tiebreak-mpts = матч ұпайы
tiebreak-gpts = ойын ұпайы
tiebreak-mpvgp = қосымша көрсеткіш
tiebreak-esb = Бергер: қарсыластың { $strength } × алынған { $result }
tiebreak-sssc = ұпай және қарсыластар күші
tiebreak-bc = тақталар есебі
tiebreak-tbr = жоғарғы тақталар нәтижесі
tiebreak-bbe = төменгі тақталарды алып тастау
tiebreak-ede = кеңейтілген жеке кездесу
tiebreak-ede-then = кеңейтілген жеке кездесу, одан кейін { $boards }
tiebreak-score-unknown = { $code } көрсеткішін «:{ $score }» бойынша есептеуге болмайды
tiebreak-only-for-teams = { $code } тек командалық матчтарда қолданылады
tiebreak-not-for-teams = { $code } командаларға қолданылмайды: оларда рейтинг жоқ
