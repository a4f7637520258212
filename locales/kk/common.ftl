### Model-translated from locales/en.

verbatim = { $text }
list-and = { $first } және { $last }

player-unknown = { $tournament } турнирінде «{ $query }» деген ойыншы жоқ
player-ambiguous = «{ $query }» сұрауына { $count } ойыншы сәйкес келеді
player-ambiguous-hint = бастапқы нөмірін беріңіз немесе аты-жөнін толығырақ жазыңыз
round-none-paired = { $tournament } турнирінде әлі бірде-бір тур жұпталмаған
round-not-paired = { $round }-тур жұпталмаған
round-not-paired-hint = соңғы жұпталғаны — { $latest }-тур
board-unknown = { $round }-турда { $board }-тақта жоқ
tournament-none = бұл жарыста турнир жоқ
tournament-none-hint = алдымен турнир құрыңыз
tournament-not-chosen = бұл жарыста бірнеше турнир бар ({ $count }), бірақ ешқайсысы таңдалмаған
tournament-unknown = бұл жарыста «{ $query }» деген турнир жоқ; бар турнирлер:
tournament-ambiguous = «{ $query }» сұрауына бірнеше турнир сәйкес келеді ({ $count })
tournament-choose-hint = біреуін таңдаңыз
text-too-long = «{ $beginning }…» мәтіні { $limit } таңбадан ұзын
text-too-long-hint = оны қысқартыңыз

label-error = қате
label-warning = ескерту
label-hint = кеңес

system-swiss = швейцар жүйесі
system-round-robin = айналма жүйесі
system-double-round-robin = екі айналымды айналма жүйесі
system-knockout = олимпиадалық жүйе
speed-classic = классика
speed-rapid = рапид
speed-blitz = блиц
bye-kind-pairing = ойынсыз ұпай
bye-kind-full = толық ұпаймен босату
bye-kind-half = жарты ұпаймен босату
bye-kind-zero = ұпайсыз босату
bye-kind-free = бос тур

listing-heading = { $tournament } · { $title }
flag-yes = иә
flag-no = жоқ
column-tournament = Турнир
column-place = Орын
column-number = №
column-name = Аты-жөні
column-rating = Рейтинг
column-title = Атақ
column-club = Клуб
column-region = Облыс
column-born = Туған жылы
column-sex = Жынысы
column-points = Ұпай
column-round = Тур
column-board = Тақта
column-white = Ақ
column-black = Қара
column-result = Нәтиже
column-opponent = Қарсылас
column-players = Ойыншылар
output-written = { $path } файлы жазылды
output-binary = жұмыс кітабын терминалда көрсету мүмкін емес
output-format-unknown = { $path } деген аттан қай пішімде жазу керегі белгісіз

disk-not-found = { $path } файлы жоқ
disk-cannot-read = { $path } оқылмады: { $cause }
disk-cannot-read-hint = файл аты мен буманы тексеріңіз
disk-cannot-write = { $path } жазылмады: { $cause }
disk-cannot-write-hint = бума бар екенін, орын жететінін және файл басқа бағдарламада ашық тұрмағанын тексеріңіз
disk-too-large = { $path } файлының көлемі { $limit } МБ шегінен асады
disk-too-large-hint = керекті файл екенін тексеріңіз немесе оны бөліңіз
disk-is-event = { $path } — жарыс файлы, оның үстіне жазылмайды
disk-other-name-hint = басқа ат таңдаңыз
