### Model-translated from locales/en.

log-paired = { $tournament } турнирінің { $round }-туры жұпталды: { $boards } тақта
log-paired-rounds = { $tournament } турнирінің { $first }–{ $last }-турлары жұпталды
log-paired-many = { $count ->
        [one] { $pairings }
       *[other] Бірден { $count } турнирде: { $pairings }
    }
log-with-breaches = { $change }, { $count } ереже бұзумен: { $breaches }
pair-dry-run = Сынақ, ештеңе сақталмады: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = { $tournament } турнирі жұпталмады: { $cause }
pair-rounds-chosen = Тур саны берілмеген, сондықтан toguz { $players } ойыншыға { $rounds } тур белгіледі.
pair-postponed-as-draws = кейінге қалдырылған { $count } ойын осы жұптауда тең ойын деп есептеледі
pair-forfeits-entered = ойыншының кетуіне не болмауына байланысты { $count } ойынға келмеу жазылды

pair-not-checked-in = { $count } ойыншы тіркелмегендіктен жұпталмады: { $names }
pair-struck-off = турнирден шыққан не тіркелмеген { $count } ойыншы бастапқы тізімнен өшірілді: { $names }
pair-forfeited-last = { $round }-турға келмеген { $count } ойыншы қайта жұпталды: { $names }
pair-boards-overlap = { $tournaments } турнирлерінде тақта нөмірлері қайталанады
pair-stored-not-shown = өзгеріс сақталды, бірақ оның тізімі жазылмады: { $cause }
pair-off-fixed-board = { $name } үшін { $fixed }-тақта бекітілген, бірақ ол { $board }-тақтада отырады

pair-none-ready = жұптауға дайын турнир жоқ
pair-already-paired = { $round }-тур жұпталып қойған
pair-too-early = { $round }-турды жұптауға әлі ерте: келесісі — { $next }-тур
pair-past-last = барлық тур жұпталған: соңғысы — { $round }-тур
pair-past-last-hint = орындар кестеде көрсетілген; жалғастыру үшін тур қосыңыз
pair-all-rounds-depend = барлық турды бірден жұптау тек айналма жүйесінде мүмкін: мұнда әр тур алдыңғы нәтижелерге байланысты
pair-results-missing = { $round }-турда нәтижесі әлі жоқ { $count ->
        [one] тақта
       *[other] тақталар
    }: { $boards }
pair-no-players = { $tournament } турнирінде ойыншы жоқ
pair-one-player = { $tournament } турнирінде бір ғана ойыншы бар, ал турға екеу керек
pair-all-absent = { $round }-турға бірде-бір ойыншы қатыспайды
pair-one-present = { $round }-турға бір ғана ойыншы қатысады, ал турға екеу керек
pair-absent-hint = кім турнирден шыққаны, турдан босатылғаны не тіркелмегені ойыншылар тізімінде көрсетілген
pair-check-in-hint = келгендерді тіркеңіз немесе тіркеуді өшіріңіз
pair-bye-even-field = ойыншылар саны жұп ({ $count }), сондықтан ойынсыз ұпай алатын ешкім қалмайды
pair-bye-even-field-hint = біреуді турдан босату үшін оған ойынсыз толық ұпай беріңіз
pair-schedule-too-long = { $players } ойыншыға { $rounds } тур керек, ал шегі — { $most } тур
pair-schedule-too-long-hint = ойыншыларды топтарға бөліңіз немесе швейцар жүйесімен ойнаңыз

rounds-too-many = { $players } ойыншыға { $rounds } тур тым көп: { $most }-турдан кейін бәрі бір-бірімен кездесіп бітеді
rounds-tight = { $players } ойыншымен { $rounds } тур ойналса, соңғы турлардың бірін ережеге сай жұптау мүмкін болмай қалуы ықтимал; ең көбі { $most } тур немесе айналма жүйесімен ойнаңыз
rounds-need-players = { $rounds } турға кемінде { $players } ойыншы керек, әйтпесе соңғы турлардың бірін ережеге сай жұптау мүмкін болмай қалуы ықтимал
rounds-even = қазақстандық ереже бойынша тур саны тақ болуы керек, ал { $rounds } — жұп сан
baku-not-swiss = жеделдету тек швейцар жүйесінде қолданылады
baku-points = Баку жеделдетуі үшін жеңіс екі тең ойынға, ал жеңіліс нөлге тең болуы керек; қазіргі ұпайлар: { $points }
baku-hint = жеделдетуді өшіріңіз немесе швейцар жүйесін 1, ½, 0 не 2, 1, 0 ұпайларымен ойнаңыз
match-games-not-knockout = бірнеше ойыннан тұратын матч тек олимпиадалық жүйеде болады
match-games-not-knockout-hint = ойын санын көрсетпеңіз; екі айналымды айналма жүйесінде әр жұп екі ойын ойнайды

title-pairings = { $round }-тур
title-pairings-by-name = { $round }-тур, әліпби бойынша
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date }, сағат { $time }
pairings-column-points = Ұпай
pairings-column-colour = Түс
pairings-postponed = кейінге қалдырылды
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = { $tournament } турнирі кірмеді: { $cause }
