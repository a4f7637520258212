### Model-translated from locales/en.

tiebreak-de = личная встреча
tiebreak-win = количество побед
tiebreak-won = победы за доской
tiebreak-bpg = партии чёрными
tiebreak-bwg = победы чёрными
tiebreak-rep = туры без добровольного пропуска
tiebreak-std = стандартные очки
tiebreak-ps = коэффициент прогресса
tiebreak-tpn = стартовый номер
tiebreak-bh = коэффициент Бухгольца
tiebreak-fb = предварительный коэффициент Бухгольца
tiebreak-aob = средний коэффициент Бухгольца соперников
tiebreak-sb = коэффициент Бергера
tiebreak-ks = система Койя
tiebreak-aro = средний рейтинг соперников
tiebreak-tpr = турнирный перформанс
tiebreak-ptp = точный турнирный перформанс
tiebreak-apro = средний перформанс соперников
tiebreak-appo = средний точный перформанс соперников
tiebreak-rtng = рейтинг

tiebreak-legend = { $code } ({ $name })
tiebreak-with-modifiers = { $code } ({ $name }): { $modifiers }

tiebreak-unknown = дополнительного показателя «{ $code }» нет; вот все показатели и их модификаторы:
tiebreak-modifier-unknown = у { $code } нет модификатора «/{ $modifier }»
tiebreak-modifier-twice = в «{ $code }» два модификатора одного вида; оставьте один
tiebreak-chain-too-long = дополнительных показателей может быть не больше { $limit }
tiebreak-not-in-knockout = { $code } не применяется в олимпийской системе, где место зависит от достигнутой стадии
tiebreak-not-in-swiss = { $code } не применяется в швейцарской системе: нужно, чтобы каждый сыграл с каждым
tiebreak-not-in-round-robin = { $code } не применяется в круговой системе, где у всех одни и те же соперники
tiebreak-misfit-hint = уберите его из дополнительных показателей
tiebreak-needs-ratings = { $code } пропускается, так как { $others ->
        [0] { $name } не имеет рейтинга
        [one] { $name } и ещё { $others } игрок не имеют рейтинга
        [few] { $name } и ещё { $others } игрока не имеют рейтинга
       *[other] { $name } и ещё { $others } игроков не имеют рейтинга
    }
tiebreak-pts = основные очки
tiebreak-mpts = матчевые очки
tiebreak-gpts = игровые очки
tiebreak-mpvgp = дополнительные очки
tiebreak-esb = Бергер: { $strength } соперника × набранные { $result }
tiebreak-sssc = очки и сила соперников
tiebreak-bc = счёт досок
tiebreak-tbr = результаты верхних досок
tiebreak-bbe = исключение нижних досок
tiebreak-ede = расширенная личная встреча
tiebreak-ede-then = расширенная личная встреча, затем { $boards }
tiebreak-score-unknown = { $code } нельзя считать по «:{ $score }»
tiebreak-only-for-teams = { $code } применяется только в командных матчах
tiebreak-not-for-teams = { $code } не применяется к командам: у них нет рейтинга
