### Model-translated from locales/en.

hand-breaks-rules = бул жуптоонун { $count } эрежесин бузат
hand-breaks-rules-hint = баары бир аткарып, журналга жазуу
hand-not-swiss = { $tournament } турниринин жуптары баштапкы номерлер боюнча аныкталат жана кол менен өзгөртүлбөйт
hand-not-swiss-hint = 1-турга чейин номерлерди чүчүкулак аныктайт; андан кийин партияны кийинкиге калтырууга болот
hand-disqualified = { $name } четтетилген
hand-withdrawn = { $name } турнирден чыккан
hand-not-available = { $name } { $round }-турга катышпайт
hand-named-twice = { $name } эки жолу көрсөтүлгөн
hand-named-twice-hint = ар бир оюнчуну бир жолу көрсөтүңүз
hand-same-board = эки оюнчу тең { $board }-тактада
hand-already-playing = { $name } ансыз да { $board }-тактада
hand-has-the-bye = { $name } ансыз да оюнсуз упай алган
hand-no-bye = { $round }-турда эч ким оюнсуз упай алган жок
hand-no-bye-hint = кечиккен эки оюнчуну бирге отургузуңуз же бул оюнчуга оюнсуз упай бериңиз
hand-fault-past-round = кийинки турлар { $round }-турдун мурунку абалы боюнча жупталган
hand-fault-result = { $board }-тактанын жыйынтыгы ({ $result }) өчүрүлөт
log-rearranged = { $round }-тур кол менен өзгөртүлдү: { $seats }
log-seat-board = { $board }-тактада { $white } – { $black }
log-seat-bye = { $name } ({ $kind })

log-postponed = { $round }-турдун партиясы кийинкиге калтырылды: { $game }
log-postponement-cancelled = { $round }-турдун партиясын кийинкиге калтыруу жокко чыгарылды: { $game }
postpone-result-later = Ойнолгондон кийин жыйынтыгын киргизиңиз.
postpone-knockout = Олимпиадалык системада анын жыйынтыгы баары бир күтүлөт
postpone-has-result = { $board }-тактанын жыйынтыгы мурунтан бар ({ $result })

log-forfeited = { $name }: { $count } партияда келбей калуу жазылды
forfeit-no-games = { $name } үчүн жыйынтыксыз партия калган жок
forfeit-still-in = { $name } дагы эле турнирде.

log-unpaired = { $tournament } турниринин { $round }-туру жокко чыгарылды
log-unpaired-rounds = { $tournament } турниринин { $first }–{ $last }-турлары жокко чыгарылды
unpair-has-results = { $round }-тур жокко чыгарылса, { $count } жыйынтык өчүп кетет
unpair-has-results-hint = баары бир аткаруу
unpair-results-gone = { $count } жыйынтык өчүрүлдү
unpair-now-in = Эми { $round }-турга үлгүрөт: { $names }
unpair-now-out = Эми { $round }-турдан баштап турнирден чыккан болуп эсептелет: { $names }

log-apart-added = { $strictness ->
        [wish] Мүмкүн болсо өз ара беттештирилбейт
       *[rule] Өз ара беттештирилбейт
    }: { $group }, { $rounds }
log-apart-removed = { $round }-турдан баштап өз ара беттеше алат: { $group }
log-apart-clubs = бир клубдун оюнчулары
log-apart-regions = бир облустун оюнчулары
log-apart-federations = бир өлкөнүн оюнчулары
log-apart-group = «{ $name }» тобу
log-apart-from = { $first }-турдан баштап
log-apart-in = { $round }-турда
log-apart-from-to = { $first }–{ $last }-турларда
apart-not-swiss = оюнчуларды беттештирбөө швейцар системасында гана мүмкүн
apart-already = бул оюнчулар бул турларда ансыз да беттештирилбейт
apart-unknown = тизмеде { $number }-сап жок
apart-over = тизменин { $number }-сабынын мөөнөтү { $round }-тур менен бүткөн
apart-bad-rounds = { $first }-турдан { $last }-турга чейин беттештирбөөнү коюуга болбойт
apart-bad-rounds-hint = биринчи жана акыркы турду { $least }–{ $most } аралыгында, өсүү тартибинде бериңиз
apart-bad-group = топко аталыш жана кеминде эки башка оюнчу керек
apart-nobody = азырынча бул эч кимге жаңы чектөө койбойт
apart-too-large = «{ $group }» оюнчулардын жарымынан көбүн камтыйт ({ $members }/{ $players }), ошондуктан ар бир турда алардын айрымдары өз ара беттешет
apart-teammates = Турнирдин жөндөөлөрү боюнча командалаштар да өз ара беттештирилбейт.
title-apart = Өз ара беттешпегендер
apart-column-who = Кимдер
apart-column-strictness = Түрү
apart-rule = эреже
apart-wish = каалоо
