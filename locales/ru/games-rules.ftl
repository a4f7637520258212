### Model-translated from locales/en.

position-unreadable = не удаётся прочитать эту позицию
position-example = начальная позиция записывается так: «{ $example }»
position-row-width = в одном из рядов этой позиции { $found ->
        [one] { $found } лунка
        [few] { $found } лунки
       *[other] { $found } лунок
    }, а не { $width }
position-stone-total = в этой позиции { $found ->
        [one] { $found } кумалак
        [few] { $found } кумалака
       *[other] { $found } кумалаков
    }, а не { $total }
position-tuzdyks = туздыки в этой позиции противоречат правилам

record-place-white = ход { $number }, белые
record-place-black = ход { $number }, чёрные
record-at = { $place }: { $what }

record-too-many-plies = число полуходов в этой партии превышает предел ({ $most })
record-too-much-text = текст этой партии превышает предел в { $megabytes } МБ
record-chess = это ходы из шахмат, а не из тогызкумалака

reason-unreadable = не удаётся прочитать «{ $text }» как ход
reason-no-stones = у { $side ->
        [white] белых
       *[black] чёрных
    } не осталось кумалаков, партия окончена: атсырау
reason-wrong-row = { $side ->
        [white] ход белых, но это поле в ряду чёрных
       *[black] ход чёрных, но это поле в ряду белых
    }
reason-no-such-pit = лунки { $pit } нет: в ряду их { $width }
reason-pit-empty = лунка { $pit } пуста
reason-pit-is-tuzdyk = лунка { $pit } — туздык { $side ->
        [white] белых
       *[black] чёрных
    }, кумалаков в ней нет
reason-landing = в лунке { $pit } { $stones ->
        [1] { $stones } кумалак, и он
        [one] { $stones } кумалак, и последний
        [few] { $stones } кумалака, и последний
       *[other] { $stones } кумалаков, и последний
    } попадает в лунку { $landing } { $side ->
        [white] белых
       *[black] чёрных
    }, а не { $written }
reason-landing-row = последний кумалак из лунки { $pit } попадает в ряд { $side ->
        [white] белых, а не чёрных
       *[black] чёрных, а не белых
    }
reason-bracket-kazan = после этого хода в казане { $side ->
        [white] белых
       *[black] чёрных
    } { $stones }, а не { $written }
reason-bracket-captured = этот ход забирает { $stones ->
        [one] { $stones } кумалак
        [few] { $stones } кумалака
       *[other] { $stones } кумалаков
    }, а не { $written }
reason-tuzdyk-variant = отмечен туздык, но в бестемше туздыков нет
reason-tuzdyk-own-row = отмечен туздык, но последний кумалак попадает в свой же ряд
reason-tuzdyk-second = отмечен туздык, но у { $side ->
        [white] белых
       *[black] чёрных
    } он уже есть
reason-tuzdyk-count = отмечен туздык, но с последним кумалаком в лунке { $pit } становится { $stones }, а не 3
reason-tuzdyk-ninth = отмечен туздык, но лунка 9 не может быть туздыком
reason-tuzdyk-same-number = отмечен туздык, но туздык { $side ->
        [white] белых
       *[black] чёрных
    } — тоже лунка { $pit }

claim-result = указан результат { $declared }, но на доске партия заканчивается { $actual } при счёте { $white }–{ $black }
claim-result-unreadable = не удаётся прочитать «{ $text }» как результат
claim-two-results = в теге Result указано { $tagged }, а после ходов — { $last }
claim-loser-has-half = указано поражение { $side ->
        [white] белых
       *[black] чёрных
    }, но у них в казане уже { $stones }, и проиграть на доске они не могли
claim-zero = { "{zero}" } означает атсырау, но сейчас ход { $side ->
        [white] белых
       *[black] чёрных
    }, и у них ещё есть { $stones ->
        [one] { $stones } кумалак
        [few] { $stones } кумалака
       *[other] { $stones } кумалаков
    }
claim-count = в теге Count указано { $count }, но в казанах { $white }–{ $black }
claim-count-later = в теге Count указано { $count }, но запись обрывается при счёте { $white }–{ $black }, и проверить это нельзя
claim-count-unreadable = не удаётся прочитать «{ $text }» как счёт в двух казанах
claim-game-had-ended = в казане набирается { $stones }, и партия здесь заканчивается, поэтому { $more ->
        [1] следующий ход не учитывается
        [one] следующий { $more } ход не учитывается
        [few] следующие { $more } хода не учитываются
       *[other] следующие { $more } ходов не учитываются
    }
claim-tuzdyk-unmarked = этим ходом взят туздык, но он не отмечен, хотя другой туздык отмечен
claim-row-number = номер строки не сходится с предыдущими ходами: возможно, ход пропущен или записан дважды
claim-comment-open = комментарий не закрыт, поэтому остаток строки пропущен
claim-only-words = строка пропущена как обычный текст, и ходов в партии нет

slip-miswritten = вместо { $written }, вероятно, сыграно { $played }
slip-stray-mark = знак туздыка в ходе { $written }, вероятно, лишний
slip-bracket = число в скобках в ходе { $written }, вероятно, неверно
slip-move-left-out = вероятно, пропущен ход { $played }
slip-move-doubled = ход { $written }, вероятно, записан дважды
slip-stray-move = ход { $written }, вероятно, не был сделан
slip-moves-swapped = ходы { $first } и { $second }, вероятно, записаны в обратном порядке
slip-row-left-out = вероятно, пропущены два хода, { $first } { $second }
slip-row-doubled = два хода, { $first } { $second }, вероятно, записаны дважды

repair-and = { $first }; { $second }
repair-numbered = исправление { $number }: { $repair }
repair-replays = { $slips }{ $count ->
        [0] { "" }
        [1] ; тогда оставшийся ход воспроизводится
        [one] ; тогда оставшийся { $count } ход воспроизводится
        [few] ; тогда остальные { $count } хода воспроизводятся
       *[other] ; тогда остальные { $count } ходов воспроизводятся
    }
repair-ending-only = ходы, вероятно, верны, а запись об окончании партии — нет
repair-by-other-sheet = исправлено по бланку соперника
repair-undecided = по записи нельзя выбрать между первым исправлением и ещё одним; спросите игроков или сверьте со вторым бланком
repair-gave-up = исправление не найдено: несколькими описками всю запись не объяснить
repair-lead = вероятнее всего, сначала так: { $slips }; затем запись снова не сходится ({ $place })
claim-read-as-rows = каждая третья цифра прочитана как номер хода (полуходов: { $count }), но все они могут быть ходами; пишите номера с точкой
claim-read-as-moves = каждая цифра прочитана как ход (полуходов: { $count }), но каждая третья может быть номером хода; пишите номера с точкой
