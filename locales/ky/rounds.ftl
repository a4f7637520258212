### Model-translated from locales/en.

log-paired = { $tournament } турниринин { $round }-туру жупталды: { $boards } такта
log-paired-rounds = { $tournament } турниринин { $first }–{ $last }-турлары жупталды
log-paired-many = { $count ->
        [one] { $pairings }
       *[other] Бир учурда { $count } турнирде: { $pairings }
    }
log-with-breaches = { $change }, { $count } эреже бузуу менен: { $breaches }
pair-dry-run = Сыноо гана, эч нерсе сакталган жок: { $change }
pair-about = { $tournament }: { $message }
pair-passed-over = { $tournament } жупталган жок: { $cause }
pair-rounds-chosen = Турлардын саны коюлган эмес, ошондуктан toguz { $players } оюнчу үчүн { $rounds } тур алды.
pair-postponed-as-draws = кийинкиге калтырылган { $count } партия бул жуптоодо тең чыгуу болуп эсептелет
pair-forfeits-entered = оюнчу турнирден чыккандыктан же жок болгондуктан { $count } партияга келбей калуу жазылды

pair-not-checked-in = { $count } оюнчу каттоодон өтпөгөндүктөн жупталган жок: { $names }
pair-struck-off = { $count } оюнчу турнирден чыккандыктан же каттоодон өтпөгөндүктөн баштапкы тизмеден өчүрүлдү: { $names }
pair-forfeited-last = { $round }-турга келбей калган { $count } оюнчу кайра жупталды: { $names }
pair-boards-overlap = { $tournaments } турнирлеринде такталардын номерлери бирдей
pair-stored-not-shown = өзгөртүү сакталды, бирок анын тизмеси жазылган жок: { $cause }
pair-off-fixed-board = { $name } үчүн { $fixed }-такта бекитилген, бирок ал { $board }-тактада отурат

pair-none-ready = жуптоого даяр турнир жок
pair-already-paired = { $round }-тур жупталып калган
pair-too-early = { $round }-турду жуптоого али эрте: кезекте { $next }-тур
pair-past-last = бардык турлар жупталган: { $round }-тур — акыркысы
pair-past-last-hint = орундар таблицада көрсөтүлгөн; улантуу үчүн тур кошуңуз
pair-all-rounds-depend = бардык турларды бир учурда айлампа системасында гана ачууга болот: бул жерде ар бир тур мурунку жыйынтыктарга көз каранды
pair-results-missing = { $round }-турда { $count ->
        [one] { $boards }-тактанын жыйынтыгы дагы эле жок
       *[other] бул такталардын жыйынтыгы дагы эле жок: { $boards }
    }
pair-no-players = { $tournament } турниринде оюнчу жок
pair-one-player = { $tournament } турниринде бир гана оюнчу бар, ал эми турга эки оюнчу керек
pair-all-absent = { $round }-турга бир да оюнчу катышпайт
pair-one-present = { $round }-турга бир гана оюнчу катышат, ал эми турга эки оюнчу керек
pair-absent-hint = ким турнирден чыкканы, оюнсуз упай алганы же каттоодон өтпөгөнү оюнчулардын тизмесинде көрсөтүлгөн
pair-check-in-hint = келгендерди каттаңыз же каттоону өчүрүңүз
pair-bye-even-field = оюнчулардын саны жуп ({ $count }), оюнсуз упайга эч ким ашып калбайт
pair-bye-even-field-hint = бирөөнү турдан бошотуу үчүн ага оюнсуз толук упай бериңиз
pair-schedule-too-long = { $players } оюнчуга { $rounds } тур керек, бул { $most } тур чегинен ашат
pair-schedule-too-long-hint = оюнчуларды топторго бөлүңүз же швейцар системасында ойнотуңуз

rounds-too-many = { $players } оюнчу үчүн { $rounds } тур өтө көп: { $most }-турдан кийин баары бири-бири менен беттешип бүтөт
rounds-tight = { $players } оюнчу үчүн { $rounds } тур көп: акыркы турлардын бири эреже боюнча жупталбай калышы мүмкүн; эң көп дегенде { $most } тур же айлампа системасында ойнотуңуз
rounds-need-players = { $rounds } тур үчүн кеминде { $players } оюнчу керек, болбосо акыркы турлардын бири эреже боюнча жупталбай калышы мүмкүн
rounds-even = Казакстандын эрежелери боюнча турлардын саны так болушу керек, ал эми { $rounds } — жуп сан
baku-not-swiss = тездетүү швейцар системасында гана колдонулат
baku-points = Баку тездетүүсү үчүн жеңиш эки тең чыгууга барабар, ал эми жеңилүү упайсыз болушу керек; азыркы упайлар: { $points }
baku-hint = тездетүүнү өчүрүңүз, болбосо швейцар системасын 1, ½, 0 же 2, 1, 0 упайлары менен ойнотуңуз
match-games-not-knockout = бир нече партиялуу матчтар олимпиадалык системада гана болот
match-games-not-knockout-hint = партиялардын санын жазбаңыз; кош айлампа системасында ар бир жуп эки партия ойнойт

title-pairings = { $round }-тур
title-pairings-by-name = { $round }-тур, аты-жөнү боюнча
title-with-stage = { $title } · { $stage }
title-with-start = { $title } · { $date }, саат { $time }
pairings-column-points = Упай
pairings-column-colour = Тарап
pairings-postponed = кийинкиге калды
pairings-bye-worth = { $kind } ({ $points })
pairings-left-out = { $tournament } кирген жок: { $cause }
