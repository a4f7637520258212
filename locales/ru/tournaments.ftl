## Changing settings

log-settings-set = Изменены настройки: { $names }. { $settings }
log-setting = { $label }: { $value }
settings-move-places = от этого изменятся места в таблице ({ $count })
settings-rescore = очки за результаты ({ $count }) будут пересчитаны, хотя места не изменятся
settings-move-places-hint = всё равно изменить
timetable-out-of-order = в расписании тур { $round } начинается не позже тура { $before }
rounds-bye-lost = тура { $round } не будет, поэтому заказанный на него бай отменён: { $name }
tournament-no-name-hint = дайте ему название, например «Весенний кубок»

## What its user saw is no longer so

value-now = тем временем кто-то изменил это на «{ $value }»
changed-since-shown = с тех пор как вы это видели, оно изменилось, поэтому ничего не сделано

## Holding a round back

log-held = Тур { $round } турнира «{ $tournament }» скрыт от зала
log-released = Тур { $round } турнира «{ $tournament }» показан залу
pair-held = Тур { $round } скрыт от зала.
hold-too-late = тур { $round } уже начался, скрыть его нельзя

## Status

status-deserted = для тура { $round } не хватает игроков
status-postponed = Тур { $round }, доска { $board } отложена: { $white } – { $black }.

## What an action lacks

hand-no-other = выберите второго игрока
apart-bad-group-hint = назовите группу и выберите её игроков
knockout-correct-hint = заменить это решение
qualify-no-source = выберите турниры, из которых выходят игроки
qualify-one-hint = возьмите хотя бы двух игроков
pair-no-games-left = все уже встретились со всеми

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = После жеребьёвки этого тура изменились: { $boards }.
basis-board = доска { $board } тура { $round }
basis-more-boards = другие доски ({ $count })
basis-other-changed = После жеребьёвки этого тура изменились стартовый список, бай, штраф, настройка или список тех, кого разводят.
basis-as-then = Дальше всё объясняется по данным на тот момент.
