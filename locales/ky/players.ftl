### Model-translated from locales/en.

players-item = {"  "}{ $line }
log-player-added = { $name } { $number }-номер менен кошулду
log-player-edited = { $name } тууралуу маалымат өзгөртүлдү: { $changes }
log-player-unchanged = { $name }: бул маанилер мурунтан эле коюлган
log-value-changed = { $field } { $old } → { $new }
log-player-removed = { $name } тизмеден өчүрүлдү
person-reused = Мелдеште { $person } мурунтан бар, демек бул ошол эле адам.
person-changed = { $name }: { $changes }
person-stays = Бул адам мелдештин башка турнирлеринде калат.
person-gone = Бул адам башка турнирде жок болчу, ошондуктан мелдештин тизмесинен да өчүрүлдү.
numbers-stay = 1-тур жупталган, ошондуктан баштапкы номерлер өзгөрбөйт.
late-entry = { $count ->
        [one] Бул оюнчу кеч кошулду, { $round }-турдан баштап жупталат.
       *[other] Бул { $count } оюнчу кеч кошулду, { $round }-турдан баштап жупталат.
    } { $missed ->
        [one] Катышпаган туру { $bye } болуп эсептелет.
       *[other] Катышпаган { $missed } турдун ар бири { $bye } болуп эсептелет.
    }
late-after-last = { $tournament } турниринин акыркы туру жупталган, ошондуктан ага оюнчу кошулбайт
late-after-last-hint = улантуу үчүн тур кошуңуз
players-fixed = { $tournament } жупталган, анын жадыбалы оюнчулардын курамына жараша түзүлгөн
players-fixed-hint = кеткен оюнчуну турнирден чыгарыңыз; курамды өзгөртүү үчүн жуптарды жокко чыгарыңыз
players-too-many = { $tournament } турниринде оюнчулардын саны бир турнир үчүн коюлган { $limit } чегинен ашып кетет
players-too-many-hint = тизмени мелдештин катышуучулары катары импорттоп, турнирлерге бөлүңүз
player-board-taken = { $board }-такта { $name } үчүн бекитилген
player-has-games = { $name } буга чейин жупталган, аны өчүрүүгө болбойт, турнирден гана чыгарууга болот

log-player-withdrawn = { $name } { $round }-турдан баштап турнирден чыгарылды
log-player-withdrawn-at-end = { $name } бардык турлар жупталгандан кийин турнирден чыгарылды
log-player-rejoined = { $name } турнирге кайра кошулду
log-player-disqualified = { $name } четтетилди: { $reason }
log-player-reinstated = { $name } турнирге кайра киргизилди
disqualify-rule = Оюнчу таблицадан чыгарылат жана мындан ары жупталбайт. Партиялары күчүндө калат, атаандаштарынын упайлары сакталат.
disqualify-no-reason = четтетүүнүн себеби керек
player-already-withdrawn = { $name } { $round }-турдан баштап турнирден чыккан
player-not-withdrawn = { $name } турнирден чыккан эмес
player-is-disqualified = { $name } четтетилген
player-not-disqualified = { $name } четтетилген эмес
withdraw-round-paired = { $round }-тур жупталып калган
withdraw-round-paired-hint = оюнчуну { $next }-турдан баштап чыгарыңыз, ойнолбогон партияга келбей калууну жазыңыз
player-open-games = { $count ->
        [one] { $name } үчүн жыйынтыксыз партия калды: { $games }; ал ойнолбосо, келбей калууну жазыңыз
       *[other] { $name } үчүн жыйынтыксыз партиялар калды: { $games }; ойнолбогон ар бирине келбей калууну жазыңыз
    }
player-open-game = { $round }-турдагы { $board }-такта
byes-cancelled = { $count ->
        [one] { $rounds }-турга суралган оюнсуз упай жокко чыгарылды.
       *[other] Бул турларга суралган оюнсуз упайлар жокко чыгарылды: { $rounds }.
    }

log-bye-booked = { $name }: { $round }-турда { $bye }
log-bye-cancelled = { $name }: { $round }-турдагы оюнсуз упайы жокко чыгарылды
bye-replaced = Ал мурункусунун ({ $bye }) ордуна жазылды.
bye-round-stays = { $round }-тур жупталып калган, анын такталары өзгөрбөйт.
bye-not-swiss = оюнсуз упай швейцар системасында гана суралат
bye-has-board = { $name } { $round }-турда { $board }-тактада ойнойт
bye-forfeit-hint = ойнолбогон партияга келбей калууну жазыңыз: 1-0f же 0-1f
bye-is-from-pairing = { $name } { $round }-турда жуптоо боюнча оюнсуз упай алып койгон
bye-not-booked = { $name } { $round }-турга оюнсуз упай сураган эмес
bye-round-unknown = турнирде { $round }-тур жок
bye-round-unknown-hint = акыркысы — { $last }-тур

log-checked-in = Каттоодон өттү: { $names }
log-checked-in-many = { $count } оюнчу каттоодон өттү
log-checked-out = Каттоосу жокко чыгарылды: { $names }
log-absent-removed = Каттоодон өтпөгөн { $count } оюнчу тизмеден өчүрүлдү
check-in-begins = Мындан ары каттоодон өткөн оюнчулар гана жупталат.
check-in-count = Каттоодон өткөндөр: { $present }/{ $count }.
check-in-needed = Жупталышы үчүн оюнчу каттоодон өтүшү керек.
check-in-unused = { $tournament } турниринде каттоо колдонулбайт
check-in-unused-hint = адегенде келгендерди каттаңыз
check-in-too-late = { $tournament } каттоосуз башталган, ошондуктан баары келди деп эсептелет
check-in-too-late-hint = келбегендерди турнирден чыгарыңыз же аларга оюнсуз упай бериңиз
check-in-club-unknown = «{ $query }» боюнча бул клубдардын бирин так аныктоого болбойт:

log-players-imported = Катышуучулар тизмеси импорттолду: { $added } оюнчу кошулду, { $changed } өзгөртүлдү
log-people-imported = Адамдардын тизмеси импорттолду: { $added } кошулду, { $changed } өзгөртүлдү
log-list-unchanged = Тизмеде жаңы эч нерсе жок
import-preview = Кошулат: { $added }. Өзгөрөт: { $changed }.
import-added = жаңы: { $person }
import-reused = Алардын ичинен { $count } адам мелдеште мурунтан бар.
import-missing = { $names } бул тизмеде жок, бирок сиз өчүрмөйүнчө же турнирден чыгармайынча кала берет

duplicate-likely = { $first } жана { $second } бир эле адам болушу мүмкүн
duplicate-likely-preview = { $first } жана { $second } бир эле адам болушу мүмкүн
duplicates-more = дагы { $count } жупта бир эле адам кайталанышы мүмкүн
duplicates-none = Окшош аттар жок.
duplicates-note = Эки адамдын аты-жөнү бирдей болушу мүмкүн.
duplicates-note-players = Эки адамдын аты-жөнү бирдей болушу мүмкүн.
log-people-merged = { $other } жазуусу { $kept } жазуусуна бириктирилди
merge-same = экөө тең — { $name }
merge-same-hint = адегенде кала турганын, анан кайталанганын көрсөтүңүз; аты бирдей болсо, номерлерин жазыңыз
merge-unlike = { $first } жана { $second } башка-башка адамдар окшойт
merge-unlike-hint = бул бир эле адам: бириктирүү
merge-both-paired = экөө тең { $tournament } турниринин { $round }-турунда жупталган, бир адам эки жолу жуптала албайт
merge-both-paired-hint = анын ордуна { $number }-номердеги оюнчуну ({ $name }) турнирден чыгарыңыз

log-person-added = { $name } мелдештин адамдар тизмесине кошулду, ID { $id }
log-person-removed = { $name } мелдештин адамдар тизмесинен өчүрүлдү
entries-keep-rating = Башталып кеткен турнирлерде баштапкы рейтингдер сакталат: { $tournaments }.
person-unknown = мелдеште «{ $query }» деген адам жок
person-ambiguous = «{ $query }» боюнча мелдештен { $count } адам табылды
person-ambiguous-hint = ID номерин же аты-жөнүн толугураак жазыңыз
person-ambiguous-add-hint = Жаңы адам катары кошуу
person-is-entered = { $name } ойногон турнирлер бар: { $tournaments }
person-is-entered-hint = адегенде оюнчуну ар бир турнирден өчүрүңүз
people-too-many = мелдештеги адамдардын саны бир файл үчүн коюлган { $limit } чегинен ашып кетет
people-too-many-hint = алардын бир бөлүгүн башка мелдеш файлында сактаңыз

log-people-split = Адамдар турнирлерге бөлүндү: { $made } жаңы турнир, { $entered } жаңы катышуучу
split-preview = Эч нерсе өзгөргөн жок. Бөлгөндө { $made } турнир түзүлүп, { $entered } катышуучу кошулмак.
split-made = { $tournament }: { $count } оюнчу, { $first }-тактадан баштап
split-joined = { $tournament }: { $names } кошулду
split-of = { $tournament }: { $line }
split-name-juniors = { $sex ->
        [m] Уландар U{ $age } { $speed }
        [f] Кыздар U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Эркектер { $speed }
        [f] Аялдар { $speed }
       *[mixed] Ачык { $speed }
    }
split-name-veterans = { $sex ->
        [m] Эркектер { $age }+ { $speed }
        [f] Аялдар { $age }+ { $speed }
       *[mixed] Ардагерлер { $age }+ { $speed }
    }
split-no-born = { $name } туулган күнү жазылбагандыктан бир да топко кирген жок
split-no-sex = { $name } жынысы жазылбагандыктан бир да топко кирген жок
split-no-born-or-sex = { $name } туулган күнү менен жынысы жазылбагандыктан бир да топко кирген жок
split-no-group = { $name } (ID { $id }) { $age } жашта, бул куракка топ жок
split-alone = { $tournament } турниринде бир гана оюнчу бар
split-closed = { $tournament } турнирине оюнчу кошулбайт, ошондуктан { $names } кирбей калды
split-nobody = мелдеште топторго туура келген эч ким жок
split-nobody-hint = адамдарды импорттоп, курак топторун жана жылды текшериңиз
split-too-many-boards = турнирлерге { $limit }-номерден кийинки такталар керек болуп калат

title-start-list = Баштапкы тизме
title-people = Адамдар
title-entry-list = Тизменин окулган түрү
title-duplicates = Кайталанышы мүмкүн болгондор
column-person-id = ID
column-rapid-rating = Рапид
column-blitz-rating = Блиц
column-player-federation = Федерация
column-player-notes = Эскертме
column-duplicate-pair = Жуп
player-sex-male = эркек
player-sex-female = аял
player-note-disqualified = четтетилген
player-note-withdrawn = { $round }-турдан баштап чыккан
player-note-withdrawn-at-end = турнирден чыккан
player-note-absent = каттоодон өткөн эмес
player-note-late = { $round }-турда кошулган
player-note-bye = { $round }-турда { $bye }
