### Model-translated from locales/en.

title-standings = Турнирная таблица после тура { $round }
title-standings-at-start = Турнирная таблица перед туром 1
title-standings-provisional = Предварительная таблица после тура { $round }
title-standings-final = Итоговая таблица
title-in-category = { $title } · { $category }
title-crosstable = Кросс-таблица
title-crosstable-after = Кросс-таблица после тура { $round }
column-overall = Общее место
column-decided-by = Решено по
column-round-number = Т{ $round }

standings-provisional = Таблица предварительная: в турнире «{ $tournament }» не хватает { $count ->
        [one] { $count } результата
        [few] { $count } результатов
       *[other] { $count } результатов
    }.
standings-skipped = { $reason }.
legend-tiebreaks = Дополнительные показатели: { $tiebreaks }.
legend-encounter = DE показывает порядок по личным встречам игроков, делящих место.
legend-cuts = Если после одного усечения осталось равенство, BH/CS показывает каждое следующее.
standings-penalty = { $name } имеет штраф { $points } за тур { $round }: { $reason }.
standings-bonus = { $name } имеет бонус { $points } за тур { $round }: { $reason }.
standings-disqualified = { $name }: дисквалификация ({ $reason }), место не присуждается. Для соперников партии остаются в силе.
standings-annulled = { $name } выбывает, сыграв меньше половины партий, и места не получает. Эти партии никому не засчитываются.
standings-knockout = Места определяются по сетке, а не по очкам. Выбывшие на одной стадии делят место, как и те, кто ещё играет.
standings-never-came = Без места, так как нет регистрации: { $names }.
standings-decision = Делёж мест разрешён ({ $method }), порядок такой: { $names }.
standings-decision-idle = Решение записано ({ $method }), но на места здесь не влияет, так как состав делящих место другой: { $names }.
reason-play-off = дополнительный матч
reason-lots = жребий
reason-panel = решение судейской коллегии
decision-with-note = { $method }: { $note }
ranking-player = { $name } (№ { $number })
ranking-more-players = ещё { $count }

crosstable-white = { $opponent }□{ $score }
crosstable-black = { $opponent }■{ $score }
crosstable-bye = бай { $score }
legend-rounds = В каждом туре указаны стартовый номер соперника, цвет (□ — белые, ■ — чёрные) и очки. + и − означают победу и поражение по неявке.
legend-grid = Каждый столбец — соперник с этим стартовым номером. + и − означают победу и поражение по неявке.

title-working = { $name }: { $place }-е место после тура { $round }
title-working-terms = Расчёт дополнительных показателей
column-own-colour = Цвет
working-total = Итого
working-absent = без пары
working-dummy-own = * Тур { $round } не сыгран. Он считается партией с условным соперником, у которого столько же очков, сколько у игрока: { $score }.
working-dummy-opponent = * В туре { $round } была неявка. Он считается партией с условным соперником, у которого столько же очков, сколько у игрока, но не больше, чем у настоящего соперника: { $score }.
working-dummy-draws = * Тур { $round } не сыгран. Он считается партией с условным соперником, у которого столько же очков, сколько у игрока, но не больше, чем при ничьих во всех турах: { $score }.
working-adjusted = { $name }: в расчёт идёт { $score }, а не { $points }, так как пропущенные в конце туры считаются ничьими.
working-unpenalised = { $name }: в расчёт идёт { $score }, так как штрафы и бонусы на дополнительные показатели не влияют.
working-cut-least = { $code } не учитывает тур { $round } как наименее значимый.
working-cut-unplayed = { $code } не учитывает тур { $round }: первым отбрасывается тур, пропущенный по воле игрока.
working-cut-highest = { $code } не учитывает тур { $round } с наибольшим значением.
working-koya = { $code } учитывает только соперников с результатом { $limit } и выше.
working-average = { $code } — округлённое среднее этих значений.
working-performance = { $code } — средний рейтинг соперников { $average } плюс { $difference } за результат { $percent }%.
working-perfect = { $code } — наименьший рейтинг, при котором против этих соперников ожидается результат { $score }.
working-fore = { $code } считает все партии последнего тура ничьими.
working-encounter = { $code } учитывает партии с игроками, с которыми на этом шаге остаётся равенство. Таких игроков: { $others }. Встреч: { $met }.

verdict-points = { $first } стоит выше, чем { $second }, по очкам: { $more } против { $less }.
verdict-tiebreak = { $earlier ->
        [0] { $first } и { $second } равны по очкам,
       *[other] { $first } и { $second } равны по очкам и предыдущим дополнительным показателям,
    } а по показателю { $tiebreak } выше стоит { $first }: { $figures }.
verdict-values = { $first } против { $second }
verdict-no-value = у другого игрока значения нет, так как нет сыгранных партий
verdict-cuts = { $first } против { $second } после { $cuts ->
        [one] { $cuts } усечения
        [few] { $cuts } усечений
       *[other] { $cuts } усечений
    }
verdict-encounter = { $first } против { $second } в партиях между игроками, делящими место (их { $players })
verdict-decision = { $first } и { $second } равны по очкам и всем дополнительным показателям; выше стоит { $first } ({ $method }).
verdict-bracket = { $first } стоит выше, чем { $second }, по результатам матчей на выбывание.
verdict-tied = { $first } и { $second } равны по всем показателям и делят { $place }-е место.

ranking-player-twice = игрок указан дважды: { $name }
log-tie-settled = Разрешён делёж мест после тура { $round } ({ $method }), порядок такой: { $names }
log-tie-reopened = Отменено решение о дележе мест после тура { $round }: { $names }
settle-replaced = Оно заменяет прежнее решение об этом дележе.
settle-partial = место в общем зачёте остаётся поделённым, так как названы не все (ещё { $names }); порядок действует в категориях и призах, где этих игроков тоже нет
settle-provisional = не хватает ещё { $count ->
        [one] { $count } результата
        [few] { $count } результатов
       *[other] { $count } результатов
    }, поэтому делёж мест может измениться
settle-not-tied = { $first } и { $second } не делят место
settle-alone = { $name } ни с кем не делит место
settle-one-player = нужно указать и остальных, кто делит место: { $names }
settle-one-player-hint = перечислите всех, начиная с лучшего
settle-drawn-already = этот делёж мест уже разрешён, а жребий дважды не тянут
settle-drawn-already-hint = сначала отмените решение
settle-no-decision = после тура { $round } нет решения об этих игроках: { $names }
settle-knockout = в олимпийской системе места определяются матчами
settle-knockout-hint = укажите победителя ничейного матча
ranking-remark = Примечание
standings-remark-withdrawn = выбытие
standings-remark-guest = вне конкурса
standings-guest = { $name } играет вне конкурса и места не получает. Для соперников партии остаются в силе.
standings-annulled-disqualified = { $name } выбывает, сыграв меньше половины партий, и получает дисквалификацию ({ $reason }). Эти партии никому не засчитываются.
standings-in-advance = Учтены и результаты, уже внесённые за следующие туры.
settle-gone = одного из названных больше нет в турнире
log-guest = { $name } играет вне конкурса
log-guest-no-more = { $name } играет в общем зачёте
