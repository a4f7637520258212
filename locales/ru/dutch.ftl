### Model-translated from locales/en.

dutch-others = ещё { $count }

dutch-fault-rematch = { $first } и { $second } уже играли друг с другом в туре { $round } (C1)
dutch-fault-apart = { $first } и { $second } не должны встречаться, так как входят в группу «{ $group }» (C1)
dutch-fault-wish = { $first } и { $second } по возможности не должны встречаться, так как входят в группу «{ $group }»
dutch-fault-third-running = { $player } играет { $colour ->
        [white] белыми
       *[black] чёрными
    } третью партию подряд (C3)
dutch-fault-imbalance = { $player }: партий { $colour ->
        [white] белыми на { $count } больше, чем чёрными
       *[black] чёрными на { $count } больше, чем белыми
    } (C3)
dutch-fault-second-bye = { $player } уже имеет бай или победу без игры в туре { $round } (C2)

dutch-dead-end = жеребьёвку тура { $round } невозможно провести по правилам
dutch-dead-end-no-opponent = { $count ->
        [1] { $players } не имеет ни одного возможного соперника
       *[other] { $players } не имеют ни одного возможного соперника
    }
dutch-dead-end-each-needs = { $count ->
        [1] { $players }: нужен соперник
       *[other] { $players } не могут играть друг с другом, поэтому каждому нужен другой соперник
    }
dutch-dead-end-bye-needs = число игроков нечётное, поэтому кто-то должен получить бай
dutch-dead-end-group = { $players }: их нечётное число, поэтому одному из них нужен другой соперник
dutch-dead-end-group-with-bye = { $players }: если один из них получит бай, ещё одному понадобится другой соперник
dutch-dead-end-nobody = по правилам для этого никто не подходит
dutch-dead-end-only-bye = по правилам для этого остаётся только один бай, а этого мало
dutch-dead-end-only = { $bye ->
        [yes] по правилам для этого остаются только бай и { $players }, а этого мало
       *[no] по правилам выбор для этого слишком мал: только { $players }
    }
dutch-dead-end-has-met = { $player } — среди прошлых соперников уже есть { $others } (C1)
dutch-dead-end-kept-apart = { $player } — среди запрещённых соперников есть { $others } (C1)
dutch-dead-end-same-colour = { $player }, как и { $others }, может играть только одним и тем же цветом (C3)
dutch-dead-end-had-bye = { $count ->
        [1] { $players } уже имеет бай или победу без игры (C2)
       *[other] { $players } уже имеют бай или победу без игры (C2)
    }
dutch-dead-end-offers = тур возможен, если допустить как минимум следующее:
dutch-dead-end-offer = – { $breach }
dutch-dead-end-more = { $count ->
        [one] и ещё { $count } нарушение
        [few] и ещё { $count } нарушения
       *[other] и ещё { $count } нарушений
    }
dutch-dead-end-hint = провести жеребьёвку с этим нарушением и записать его в журнал

dutch-why-title = { $player }: жеребьёвка тура { $round }
dutch-why-same-player = { $player } — в запросе это и игрок, и его соперник
dutch-why-column-topic = Тема
dutch-why-column-rule = Правило
dutch-why-column-reason = Причина

dutch-why-board = На доске { $board } белыми играет { $white }, чёрными — { $black }.
dutch-why-has-bye = { $player } получает бай.
dutch-why-requested-bye = { $player } не участвует в жеребьёвке: заявлен бай.
dutch-why-not-entered = { $player } в этом туре ещё не числится в турнире.
dutch-why-withdrawn = { $player } в этом туре уже числится среди выбывших.
dutch-why-absent = { $player } не участвует в этом туре.
dutch-why-round-robin = В круговой системе все пары и цвета задают таблицы Бергера по стартовым номерам.
dutch-why-knockout = В олимпийской системе все пары задают посев и предыдущие результаты.
dutch-why-by-hand = Эта пара составлена судьёй вручную.
dutch-why-differs = Сейчас правила дают другое. Тур изменён вручную или импортирован, либо с тех пор изменились прежний результат или настройка.
dutch-why-breach = Здесь есть нарушение: { $breach }.
dutch-why-would-pair = По правилам белыми играет { $white }, чёрными — { $black }; причины ниже.
dutch-why-would-give-bye = По правилам бай получает { $player }; причины ниже.

dutch-why-heading-bracket = Очковая группа { $score }
dutch-why-residents = { $count ->
        [one] Столько очков имеет { $count } игрок.
        [few] Столько очков имеют { $count } игрока.
       *[other] Столько очков имеют { $count } игроков.
    }
dutch-why-virtual = По ускоренной системе { $player } получает к очкам прибавку { $points }, только для жеребьёвки этого тура.
dutch-why-moved-down = { $count ->
        [1] Из группы выше сюда спускается { $players }.
       *[other] Из групп выше сюда спускаются { $players }.
    }
dutch-why-left-over = { $count ->
        [one] { $count } игрок остаётся здесь без пары и должен спуститься.
        [few] { $count } игрока остаются здесь без пары и должны спуститься.
       *[other] { $count } игроков остаются здесь без пары и должны спуститься.
    }
dutch-why-one-takes-bye = Это последняя группа, и один игрок должен получить бай.
dutch-why-not = Исключено: { $players }, так как { $reason }.
dutch-why-not-down = Спуск исключён, так как { $reason }.
dutch-why-not-bye = Бай исключён, так как { $reason }.
dutch-why-stayed-above = Они не попали в одну группу. { $player } получает пару в очковой группе { $score } и ниже не спускается, так как { $reason }.
dutch-why-leaves = Остаётся { $opponent }.
dutch-why-floats-up = Остаётся { $opponent }, поэтому { $player } поднимается.
dutch-why-moves-down = Поэтому { $player } спускается.
dutch-why-takes-bye = Поэтому { $player } получает бай. Наименьшее число очков, при котором он возможен, — { $score }.

dutch-why-heading-against = Почему не { $player }
dutch-why-did-meet = По правилам они как раз играют друг с другом.
dutch-why-other-by-hand = { $player }: место в туре назначено судьёй вручную, до жеребьёвки остальных.

dutch-why-heading-colours = Цвета
dutch-why-wants-nothing = { $player }: сыгранных партий нет, нет и предпочтения цвета.
dutch-why-wants-mildly = { $had ->
        [white] { $player }: последняя партия белыми, слабое предпочтение — чёрные.
       *[black] { $player }: последняя партия чёрными, слабое предпочтение — белые.
    }
dutch-why-wants-strongly = { $had ->
        [white] { $player }: партий белыми на одну больше, сильное предпочтение — чёрные.
       *[black] { $player }: партий чёрными на одну больше, сильное предпочтение — белые.
    }
dutch-why-must-alternate = { $had ->
        [white] { $player }: две партии подряд белыми, теперь обязательно чёрные.
       *[black] { $player }: две партии подряд чёрными, теперь обязательно белые.
    }
dutch-why-must-balance = { $had ->
        [white] { $player }: партий белыми на { $count } больше, теперь обязательно чёрные.
       *[black] { $player }: партий чёрными на { $count } больше, теперь обязательно белые.
    }
dutch-why-colour-granted = Ничьё предпочтение не нарушено.
dutch-why-colour-stronger = { $player } имеет более сильное предпочтение и играет { $colour ->
        [white] белыми
       *[black] чёрными
    }.
dutch-why-colour-alternated = Предпочтения равны. { $player } играет белыми, так как в последнем туре, где их цвета различались, у этого игрока были чёрные.
dutch-why-colour-higher = Предпочтения и прошлые цвета одинаковы. { $player } стоит выше и играет { $colour ->
        [white] белыми
       *[black] чёрными
    }.
dutch-why-colour-initial = Цвета чередуются по стартовому списку, начиная с цвета первого номера. Поэтому { $player } играет { $colour ->
        [white] белыми
       *[black] чёрными
    }.
dutch-why-colour-sum = { $sum ->
        [even] Предпочтения равны, а сумма стартовых номеров чётная. Поэтому белыми играет больший номер — { $player }.
       *[odd] Предпочтения равны, а сумма стартовых номеров нечётная. Поэтому белыми играет меньший номер — { $player }.
    }

dutch-reason-rematch = это была бы повторная встреча
dutch-reason-kept-apart = они не должны встречаться
dutch-reason-wish = они по возможности не должны встречаться
dutch-reason-second-bye = у игрока уже есть бай или победа без игры
dutch-reason-same-colour = обоим игрокам нужен один и тот же цвет
dutch-reason-both-moved-down = два спустившихся игрока не играют друг с другом
dutch-reason-c4 = тогда не всем остальным нашлась бы пара по правилам
dutch-reason-c5 = бай достался бы игроку с большим числом очков
dutch-reason-c6 = в группе получилось бы меньше пар
dutch-reason-c7 = спуститься пришлось бы игроку с большим числом очков
dutch-reason-c8 = в следующей группе получилось бы меньше пар или из неё спустились бы игроки с большим числом очков
dutch-reason-c9 = бай достался бы игроку, пропустившему больше партий
dutch-reason-c10 = в партиях лидеров больше игроков получили бы перевес одного цвета в три партии
dutch-reason-c11 = в партиях лидеров больше игроков получили бы один цвет три раза подряд
dutch-reason-c12 = больше игроков группы не получили бы предпочтительный цвет
dutch-reason-c13 = больше игроков группы не получили бы цвет при сильном предпочтении
dutch-reason-down-again = { $ago ->
        [1] спустилось бы больше игроков, уже спускавшихся в прошлом туре
       *[2] спустилось бы больше игроков, уже спускавшихся в позапрошлом туре
    }
dutch-reason-up-again = { $ago ->
        [1] поднялось бы больше игроков, уже поднимавшихся в прошлом туре
       *[2] поднялось бы больше игроков, уже поднимавшихся в позапрошлом туре
    }
dutch-reason-further-down-again = { $ago ->
        [1] игрок, спускавшийся в прошлом туре, спустился бы ещё ниже
       *[2] игрок, спускавшийся в позапрошлом туре, спустился бы ещё ниже
    }
dutch-reason-further-up-again = { $ago ->
        [1] игрок, поднимавшийся в прошлом туре, поднялся бы ещё выше
       *[2] игрок, поднимавшийся в позапрошлом туре, поднялся бы ещё выше
    }
dutch-reason-mdps-paired = это было бы не лучше, а из спустившихся игроков первыми получают пару те, кто стоит выше
dutch-reason-mdp-opponents = это было бы не лучше, а каждый спустившийся игрок по очереди получает самого высокого по списку из возможных соперников
dutch-reason-exchange = это было бы не лучше, а верхняя половина группы играет с нижней при наименьшем обмене между ними
dutch-reason-transposition = это было бы не лучше, а каждый игрок верхней половины по очереди получает самого высокого по списку из возможных соперников в нижней
