## Changing settings

log-settings-set = { $names }: жөндөөлөр өзгөртүлдү. { $settings }
log-setting = { $label }: { $value }
settings-move-places = бул таблицадагы орундарды өзгөртөт ({ $count })
settings-rescore = жыйынтыктардын ({ $count }) упайлары кайра эсептелет, бирок орундар өзгөрбөйт
settings-move-places-hint = баары бир өзгөртүү
timetable-out-of-order = ырааттамада { $round }-тур { $before }-турдан кийин башталбайт
rounds-bye-lost = { $round }-тур болбойт, ошондуктан { $name } ал турга сураган бош тур жокко чыкты
tournament-no-name-hint = ат бериңиз, мисалы «Жаз кубогу»

## What its user saw is no longer so

value-now = бул арада аны бирөө «{ $value }» деп өзгөрттү
changed-since-shown = сизге көрсөтүлгөндөн бери бул өзгөрдү, ошондуктан эч нерсе жасалган жок

## Holding a round back

log-held = { $tournament }: { $round }-тур залдан жашырылды
log-released = { $tournament }: { $round }-тур залга көрсөтүлдү
pair-held = { $round }-тур залдан жашырылган.
hold-too-late = { $round }-тур башталып кетти, аны жашырууга болбойт

## Status

status-deserted = { $round }-турга оюнчу жетпейт
status-postponed = { $round }-тур, { $board }-такта кийинкиге калтырылган: { $white } – { $black }.

## What an action lacks

hand-no-other = экинчи оюнчуну тандаңыз
apart-bad-group-hint = топко ат берип, оюнчуларын тандаңыз
knockout-correct-hint = ал чечимди алмаштыруу
qualify-no-source = оюнчу жиберүүчү турнирлерди тандаңыз
qualify-one-hint = жок дегенде эки оюнчу алыңыз
pair-no-games-left = баары бири-бири менен жолугуп бүттү

## Explaining a round whose facts have changed. $boards is a list of basis-board.

basis-boards-changed = Бул тур жупталгандан бери өзгөргөнү: { $boards }.
basis-board = { $round }-турдун { $board }-тактасы
basis-more-boards = дагы { $count } такта
basis-other-changed = Бул тур жупталгандан бери баштапкы тизме, бош тур, айып, жөндөө же жолукпай тургандар өзгөрдү.
basis-as-then = Төмөндөгүсү ошол кездеги маалыматтарга негизделген.
