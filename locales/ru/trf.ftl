### Model-translated from locales/en.

trf-at = строка { $line }, столбец { $column }: { $problem }
trf-in-file = { $path }: { $problem }
trf-not-text = это не текстовый файл
trf-no-players = нет ни одной строки игрока (запись 001)
trf-too-many-bytes = файл превышает предел в { $megabytes } МБ
trf-too-many-players = число игроков превышает предел ({ $limit })
trf-too-many-rounds = число туров превышает предел ({ $limit })
trf-too-many-rulings = баев, групп, штрафов или виртуальных очков больше, чем нужно любому турниру
trf-indented = запись { $record } должна начинаться в столбце 1
trf-out-of-columns = значение «{ $found }» выходит за столбцы { $first }–{ $last }
trf-columns-hint = в TRF столбцы фиксированы: поищите левее в строке табуляцию, лишний или недостающий пробел
trf-not-a-number = «{ $found }» — не целое число
trf-not-points = «{ $found }» — невозможное число очков
trf-number-missing = не указан стартовый номер
trf-round-missing = не указан тур
trf-number-repeated = стартовый номер { $number } уже есть в строке { $other }
trf-number-skipped = стартовый номер { $number } есть, а номера { $missing } нет
trf-player-unknown = игрока со стартовым номером { $number } нет
trf-range-backwards = диапазон от { $first } до { $last } задан в обратном порядке
trf-said-otherwise = это противоречит строке { $other }
trf-cell-misshapen = в туре { $round } стоит «{ $found }», а нужны соперник, цвет и результат, например «12 w 1»
trf-colour-unknown = «{ $found }» — не цвет; допустимы w, b или -
trf-colour-missing = у партии тура { $round } не указан цвет
trf-first-colour-unknown = «{ $found }» — не начальный цвет; допустимы W, B, white1 или black1
trf-result-unknown = «{ $found }» — не результат партии; допустимы 1, =, 0, W, D, L, + или -
trf-bye-unknown = «{ $found }» — не вид бая, такой как F, H или Z
trf-plays-self = игрок { $number } в туре { $round } играет сам с собой
trf-not-mutual = игрок { $number } в туре { $round } встречается с игроком { $opponent }, но в строке { $other } этого нет
trf-same-colour = у игрока { $opponent } в строке { $other } тот же цвет в туре { $round }
trf-results-clash = результат «{ $own }» в туре { $round } не сходится с результатом соперника «{ $theirs }» в строке { $other }
trf-two-byes = у номера { $number } в туре { $round } уже есть бай другого вида
trf-past-last-round = это тур { $round }, а последний тур — { $last }
trf-points-differ = очки игрока { $number } указаны как { $given }, но сумма по турам — { $counted }
trf-points-differ-hint = исправьте очки или результаты; если за партии даётся не 1, 0.5 и 0, добавьте запись 162
trf-points-code-unknown = «{ $found }» — не результат, за который можно назначить очки
trf-points-by-colour = разные очки для белых и чёрных не поддерживаются
trf-points-out-of-order = за победу должно даваться больше, чем за поражение, а ничья должна быть между ними
trf-unknown-result-value = неизвестный результат может считаться только ничьей
trf-unusual-points = запись 299 поддерживается только как штраф или бонус: без типа результата, для одного тура и с перечнем игроков
trf-baku-points = для бакинского ускорения победа должна стоить двух ничьих, а поражение — нуля

trf-born-unread = «{ $found }» — не дата рождения, значение пропущено
trf-points-not-first = места будут определяться сначала по очкам, хотя в файле это не так
trf-renumbered = в файле игроки упорядочены по строкам (XXC rank), поэтому стартовые номера идут в том же порядке
trf-tiebreak-dropped = дополнительный показатель «{ $code }» не поддерживается и пропущен

trf-foreign-system = система жеребьёвки «{ $system }», указанная в файле, не поддерживается
trf-foreign-system-hint = для жеребьёвки по голландской системе 2026 года укажите FIDE_DUTCH в записи 192
trf-one-player = в файле только один игрок
trf-too-few-present = в туре { $round } присутствует меньше двух игроков
trf-rounds-unstated = в файле не указано число туров, а для последнего тура действуют особые правила
trf-rounds-unstated-hint = добавьте строку вида «142 9»
trf-no-round-left = туров для жеребьёвки не осталось: тур { $last } — последний
trf-first-colour-unstated = в файле не указан начальный цвет
trf-first-colour-unstated-hint = определите его жребием и добавьте строку «152 W» или «152 B»
trf-result-missing = у партии игроков { $white } и { $black } в туре { $round } нет результата
trf-result-missing-hint = впишите его в обе ячейки или поставьте там ?, если партия отложена

trf-points-unwritable = значение { $points } не помещается в четыре столбца, отведённые в TRF для очков
trf-loses-knockout = в TRF нет олимпийской системы: партии в файле будут, но продолжить жеребьёвку по нему нельзя
trf-loses-variant = в TRF не указывается, в какую игру играют
trf-loses-colour-rule = в TRF нельзя задать правило выбора цвета этого турнира, поэтому программа жеребьёвки может дать другие цвета
trf-loses-wishes = в TRF нет пожеланий: игрокам, которые разводятся по возможности, записан запрет на встречу
trf-loses-withdrawals = в TRF нельзя указать, как выбывание влияет на круговой турнир, поэтому другие программы могут распределить места иначе
trf-loses-postponed = у { $count ->
        [one] { $count } отложенной партии
        [few] { $count } отложенных партий
       *[other] { $count } отложенных партий
    } стоит результат «?», который некоторые программы не принимают
trf-loses-disqualified = { $count ->
        [one] { $count } дисквалифицированный игрок записан как выбывший
        [few] { $count } дисквалифицированных игрока записаны как выбывшие
       *[other] { $count } дисквалифицированных игроков записаны как выбывшие
    }
trf-loses-decisions = дополнительные матчи, жребий и решения судейской коллегии отражены только в местах игроков
trf-loses-long-names = { $count ->
        [one] { $count } имя сокращено
        [few] { $count } имени сокращены
       *[other] { $count } имён сокращены
    } до { $limit ->
        [one] { $limit } символа
        [few] { $limit } символов
       *[other] { $limit } символов
    }
trf-loses-long-titles = звание или федерация длиннее трёх букв не записаны у { $count ->
        [one] { $count } игрока
        [few] { $count } игроков
       *[other] { $count } игроков
    }

trf-check-agrees = { $path }: { $count ->
        [0] жеребьёвок ещё не было
        [1] жеребьёвка { $count } тура соответствует правилам
       *[other] жеребьёвка всех туров ({ $count }) соответствует правилам
    }
trf-check-differs = { $path }: тур { $round } отличается
trf-check-in-file = в файле: { $pairs }
trf-check-by-rules = по правилам: { $pairs }
trf-check-failed = { $count ->
        [1] файл не прошёл проверку
       *[other] файлов, не прошедших проверку: { $failed } из { $count }
    }
trf-check-no-legal-round = жеребьёвку тура { $round } невозможно провести по правилам

trf-engine-usage = программе жеребьёвки нужен файл и либо -p, либо -c
trf-engine-failed = программа жеребьёвки остановилась из-за непредвиденной ошибки

log-imported = Импортирован турнир «{ $name }»: { $players ->
        [one] { $players } игрок
        [few] { $players } игрока
       *[other] { $players } игроков
    }, { $rounds ->
        [one] { $rounds } тур
        [few] { $rounds } тура
       *[other] { $rounds } туров
    } с жеребьёвкой
import-unknown-kind = это не файл TRF и не записи партий
import-unknown-kind-hint = список игроков импортируется в разделе игроков турнира
import-other-system = турнир из файла ({ $declared }) нельзя импортировать с другой системой ({ $asked })
import-too-long-for-system = в файле больше туров ({ $rounds }), чем эта система ({ $system }) даёт при таком числе игроков ({ $players })
import-name-taken-hint = дайте импортируемому турниру другое название
import-foreign-system = система жеребьёвки «{ $system }», указанная в файле, не поддерживается: его туры сохранены, а следующие пройдут по правилам toguz
import-taken-as-finished = в файле не указано число туров, поэтому тур { $last } считается последним
import-rounds-unstated = в файле не указано число туров
import-tiebreak-misfit = дополнительный показатель «{ $code }» в этой системе не применяется и пропущен
import-colour-drawn = в файле не указан начальный цвет, поэтому он определён жребием
import-people-joined = { $count ->
        [one] { $count } игрок уже был
        [few] { $count } игрока уже были
       *[other] { $count } игроков уже были
    } в файле соревнования: { $names }
import-people-doubtful = { $count ->
        [one] { $count } игрок добавлен как новый участник, хотя в файле соревнования есть тёзка
        [few] { $count } игрока добавлены как новые участники, хотя в файле соревнования есть тёзки
       *[other] { $count } игроков добавлены как новые участники, хотя в файле соревнования есть тёзки
    }: { $names }
trf-rounds-count = { $problem }; учтены туры
trf-more-totals-differ = других сумм, не совпадающих с турами: { $count }
trf-bye-from-points = тур { $round } у игрока { $number } пуст, а очки указывают на бай, поэтому он прочитан так: { $bye }
trf-round-date-unread = «{ $found }» — не дата тура, значение пропущено
trf-dead-end-hint = импортируйте файл как турнир
trf-no-round-left-hint = его туры по-прежнему можно проверить
import-teams = Команд: { $teams }. Досок в матче: { $boards }
trf-loses-unranked = в TRF нельзя указать, что эти участники остаются без места, поэтому при чтении файла они его получат: { $names }
trf-loses-facts = в TRF не сохраняются: { $facts }
trf-fact-patronymics = отчества
trf-fact-clubs = клубы
trf-fact-regions = регионы
trf-fact-numbers = номера игроков в федерации
trf-fact-speed = дисциплина
trf-fact-hours = время начала туров
trf-fact-boards = постоянные доски
trf-fact-prizes = категории с призами
trf-fact-stand-in = условный рейтинг игроков без рейтинга
trf-fact-staff = капитаны с тренерами
trf-fact-lineups = составы команд на следующие туры
trf-engines-penalty = bbpPairings не принимает файл со штрафом или бонусом (запись 299); Gacrux его читает
trf-engines-tiebreaks = Gacrux неверно читает { $codes }, поэтому места у него могут быть другими; жеребьёвка от этого не зависит
trf-engines-points = Gacrux не читает очки этого турнира за неявки и пропуски (XXS или Z в записи 162), поэтому его очки могут отличаться
trf-engines-letters = в файле есть буквы вне ASCII, поэтому Gacrux прочитает его только с параметром «-b utf-8»
title-with-day = { $title } · { $date }
trf-engines-teams = Gacrux по-своему считает матч из одних неявок и пропуск тура командой со штрафом или бонусом, поэтому его таблица может отличаться
trf-engines-negative = Gacrux не может провести жеребьёвку, пока у кого-то меньше нуля очков
