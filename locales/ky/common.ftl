### Model-translated from locales/en.

verbatim = { $text }
list-and = { $first } жана { $last }

player-unknown = { $tournament } турниринде «{ $query }» деген оюнчу жок
player-ambiguous = «{ $query }» боюнча { $count } оюнчу табылды
player-ambiguous-hint = баштапкы номерин же аты-жөнүн толугураак жазыңыз
round-none-paired = { $tournament } турниринде азырынча бир да тур жуптала элек
round-not-paired = { $round }-тур жуптала элек
round-not-paired-hint = акыркы жупталганы — { $latest }-тур
board-unknown = { $round }-турда { $board }-такта жок
tournament-none = бул мелдеште турнир жок
tournament-none-hint = адегенде турнир түзүңүз
tournament-not-chosen = бул мелдеште бир нече турнир бар ({ $count }), бирок бири да тандалган жок
tournament-unknown = бул мелдеште «{ $query }» деген турнир жок; бар турнирлер:
tournament-ambiguous = «{ $query }» боюнча бир нече турнир табылды ({ $count })
tournament-choose-hint = бирин тандаңыз
text-too-long = «{ $beginning }…» { $limit } белгиден узун
text-too-long-hint = кыскартыңыз

label-error = ката
label-warning = эскертүү
label-hint = кеңеш

system-swiss = швейцар системасы
system-round-robin = айлампа системасы
system-double-round-robin = кош айлампа системасы
system-knockout = олимпиадалык система
speed-classic = классика
speed-rapid = рапид
speed-blitz = блиц
bye-kind-pairing = оюнсуз упай
bye-kind-full = оюнсуз толук упай
bye-kind-half = оюнсуз жарым упай
bye-kind-zero = упайсыз бош тур
bye-kind-free = бош тур

listing-heading = { $tournament } · { $title }
flag-yes = ооба
flag-no = жок
column-tournament = Турнир
column-place = Орун
column-number = №
column-name = Аты-жөнү
column-rating = Рейтинг
column-title = Наам
column-club = Клуб
column-region = Облус
column-born = Туулган жылы
column-sex = Жынысы
column-points = Упай
column-round = Тур
column-board = Такта
column-white = Баштоочу
column-black = Коштоочу
column-result = Жыйынтык
column-opponent = Атаандаш
column-players = Оюнчулар
output-written = Файл жазылды: { $path }
output-binary = электрондук таблицаны терминалда көрсөтүүгө болбойт
output-format-unknown = { $path } деген аталыштан кайсы форматта жазуу керектиги билинбейт

disk-not-found = { $path } деген файл жок
disk-cannot-read = { $path } окулбай жатат: { $cause }
disk-cannot-read-hint = аталышын жана папканы текшериңиз
disk-cannot-write = { $path } жазылбай жатат: { $cause }
disk-cannot-write-hint = папка бар экенин, анда орун жетерин жана файл башка программада ачык эмес экенин текшериңиз
disk-too-large = { $path } файлы { $limit } МБ чегинен чоң
disk-too-large-hint = керектүү файл экенин текшериңиз же аны бөлүңүз
disk-is-event = { $path } — мелдеш файлы, анын үстүнө жазылбайт
disk-other-name-hint = башка аталыш тандаңыз
