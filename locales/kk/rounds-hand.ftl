### Model-translated from locales/en.

hand-breaks-rules = бұл жұптаудың { $count } ережесін бұзады
hand-breaks-rules-hint = бәрібір орындап, журналға жазу
hand-not-swiss = { $tournament } турнирінің жұптары бастапқы нөмірлер бойынша анықталады және қолмен өзгертілмейді
hand-not-swiss-hint = 1-турға дейін нөмірлерді жеребе белгілейді; одан кейін ойынды кейінге қалдыруға болады
hand-disqualified = { $name } шеттетілген
hand-withdrawn = { $name } турнирден шыққан
hand-not-available = { $name } { $round }-турға қатыспайды
hand-named-twice = { $name } екі рет көрсетілген
hand-named-twice-hint = әр ойыншыны бір рет көрсетіңіз
hand-same-board = екі ойыншы да { $board }-тақтада
hand-already-playing = { $name } онсыз да { $board }-тақтада
hand-has-the-bye = { $name } ойынсыз ұпай алып қойған
hand-no-bye = { $round }-турда ойынсыз ұпай алған ешкім жоқ
hand-no-bye-hint = кешіккен екі ойыншыны жұптаңыз немесе осы ойыншыға ойынсыз ұпай беріңіз
hand-fault-past-round = кейінгі турлар { $round }-турдың бұрынғы күйі бойынша жұпталған
hand-fault-result = { $board }-тақтаның нәтижесі ({ $result }) өшіріледі
log-rearranged = { $round }-тур қолмен өзгертілді: { $seats }
log-seat-board = { $board }-тақтада { $white } – { $black }
log-seat-bye = { $name } ({ $kind })

log-postponed = { $round }-турдың ойыны кейінге қалдырылды: { $game }
log-postponement-cancelled = { $round }-турдың ойыны енді кейінге қалдырылмайды: { $game }
postpone-result-later = Ойналып болған соң нәтижесін енгізіңіз.
postpone-knockout = Олимпиадалық жүйеде оның нәтижесін бәрібір күту керек
postpone-has-result = { $board }-тақтаның нәтижесі енгізіліп қойған ({ $result })

log-forfeited = { $name }: { $count } ойынға келмеу жазылды
forfeit-no-games = { $name } үшін нәтижесі жоқ ойын қалмаған
forfeit-still-in = { $name } әлі турнирде.

log-unpaired = { $tournament } турнирінің { $round }-туры кері қайтарылды
log-unpaired-rounds = { $tournament } турнирінің { $first }–{ $last }-турлары кері қайтарылды
unpair-has-results = { $round }-тур кері қайтарылса, { $count } нәтиже өшеді
unpair-has-results-hint = бәрібір орындау
unpair-results-gone = { $count } нәтиже өшірілді
unpair-now-in = Енді { $round }-турға үлгеретіндер: { $names }
unpair-now-out = Енді { $round }-турдан бастап шыққандар: { $names }

log-apart-added = { $strictness ->
        [wish] Мүмкіндігінше кездестірілмейді
       *[rule] Кездестірілмейді
    }: { $group }, { $rounds }
log-apart-removed = { $round }-турдан бастап кездесе алады: { $group }
log-apart-clubs = бір клубтың ойыншылары
log-apart-regions = бір облыстың ойыншылары
log-apart-federations = бір елдің ойыншылары
log-apart-group = «{ $name }» тобы
log-apart-from = { $first }-турдан бастап
log-apart-in = { $round }-турда
log-apart-from-to = { $first }–{ $last }-турларда
apart-not-swiss = ойыншыларды кездестірмеу тек швейцар жүйесінде мүмкін
apart-already = бұл ойыншылар осы турларда онсыз да кездестірілмейді
apart-unknown = тізімде { $number }-жол жоқ
apart-over = тізімдегі { $number }-жолдың мерзімі { $round }-турда аяқталған
apart-bad-rounds = { $first }-турдан { $last }-турға дейін ойыншыларды кездестірмеу мүмкін емес
apart-bad-rounds-hint = алғашқы және соңғы турды өсу ретімен, { $least }–{ $most } аралығында беріңіз
apart-bad-group = топқа атау және кемінде екі түрлі ойыншы керек
apart-nobody = әзірге бұл ешкімге жаңа шектеу қоспайды
apart-too-large = «{ $group }» ойыншылардың жартысынан көбін қамтиды ({ $members }/{ $players }), сондықтан әр турда олардың кейбірі өзара кездеседі
apart-teammates = Турнир баптаулары бойынша командаластар да кездестірілмейді.
title-apart = Кездестірілмейтіндер
apart-column-who = Кім
apart-column-strictness = Түрі
apart-rule = ереже
apart-wish = тілек
