## Changing settings

log-settings-set = { $names }: баптаулар өзгертілді. { $settings }
log-setting = { $label }: { $value }
settings-move-places = бұл кестедегі орындарды өзгертеді ({ $count })
settings-rescore = нәтижелердің ({ $count }) ұпайлары қайта есептеледі, бірақ орындар өзгермейді
settings-move-places-hint = бәрібір өзгерту
timetable-out-of-order = тур кестесінде { $round }-тур { $before }-турдан кейін басталмайды
rounds-bye-lost = { $round }-тур өтпейді, сондықтан { $name } сол турға сұраған босату жойылды
tournament-no-name-hint = атау беріңіз, мысалы «Көктем кубогы»

## What its user saw is no longer so

value-now = бұл арада оны біреу «{ $value }» деп өзгертті
changed-since-shown = сізге көрсетілгеннен бері бұл өзгерді, сондықтан ештеңе жасалмады

## Holding a round back

log-held = { $tournament }: { $round }-тур залдан жасырылды
log-released = { $tournament }: { $round }-тур залға көрсетілді
pair-held = { $round }-тур залдан жасырылған.
hold-too-late = { $round }-тур басталып кетті, оны жасыруға болмайды

## Status

status-deserted = { $round }-турға ойыншы жетпейді
status-postponed = { $round }-тур, { $board }-тақта кейінге қалдырылған: { $white } – { $black }.

## What an action lacks

hand-no-other = екінші ойыншыны таңдаңыз
apart-bad-group-hint = топқа атау беріп, ойыншыларын таңдаңыз
knockout-correct-hint = ол шешімді ауыстыру
qualify-no-source = ойыншы жіберетін турнирлерді таңдаңыз
qualify-one-hint = кемінде екі ойыншы алыңыз
pair-no-games-left = барлығы бір-бірімен кездесіп қойды

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = Осы тур жұпталғаннан бері өзгергені: { $boards }.
basis-board = { $round }-турдың { $board }-тақтасы
basis-more-boards = тағы { $count } тақта
basis-other-changed = Осы тур жұпталғаннан бері бастапқы тізім, босату, айып, баптау немесе кездеспейтіндер өзгерді.
basis-as-then = Төмендегісі сол кездегі деректерге негізделген.
