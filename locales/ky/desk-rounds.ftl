## A tournament and its settings

desk-tournament-name = Турнирдин аталышы
desk-tournament-name-example = Жаз кубогу
desk-create = Турнир түзүү
desk-create-help = Мунун баарын 1-тур жупталганга чейин өзгөртсө болот.
desk-more-settings = Башка жөндөөлөр
desk-by-the-rules = эреже боюнча
desk-setting-fixed = Тур жупталгандыктан өзгөрбөйт
desk-apply = Колдонуу
desk-also-settings = Ушул өзгөртүүлөрдү башка турнирлерге да колдонуу
desk-also-timetable = Ушул ырааттаманы башка турнирлерге да берүү
desk-tick-all = Баары же эч бири
desk-timetable-help = Тур мурунку тур менен бир күнү өтсө, күнүн бош калтырыңыз.
desk-day = Күнү
desk-rename = Атын өзгөртүү
desk-delete-tournament = Турнирди өчүрүү
desk-delete-tournament-help = Катышуучулары мелдеште калат, ал эми өчүрүүнү жокко чыгарса болот.

## A final

desk-final = Финал түзүү
desk-final-help = Мыкты оюнчулар орундарына жараша номерленип өтөт. Олимпиадалык системада бир топтогулар тордун эки жарымына бөлүнөт.
desk-final-best = Ар биринен канчасы өтөт
desk-final-from = Ушул турнирлерден

## The event

desk-details-help = Булар сайттын, басылмалардын жана дипломдордун башында турат.
desk-event-name = Мелдештин аталышы
desk-event-place = Шаар же зал
desk-event-dates = Өтүүчү күндөрү
desk-logo = Логотип
desk-logo-remove = Логотипти алып салуу
desk-hall-message = Залга кулактандыруу
desk-hall-message-help = Өчүргөнгө чейин залдын экранында турат.

## Pairing a round

desk-pair-round = { $round }-турду жуптоо
desk-pair-options = Кошумча
desk-pair-hold = Залга көрсөтүүдөн мурун өзүм текшерем
desk-pair-all-rounds = Каалаган иретте ойноо үчүн бардык турду дароо ачуу
desk-pair-fixed = Адегенде буларды отургузуп, калганын жуптоо
desk-bye-holder = Жупсуз калуучу
desk-held-help = Сиз көрсөткөнгө же бир партия ойнолгонго чейин ал сайтта да, залдын экранында да болбойт.
desk-hold = Залдан жашыруу
desk-release = Залга көрсөтүү
desk-unpair = { $round }-турду жокко чыгаруу
desk-unpair-rounds = { $first }–{ $last } турларды жокко чыгаруу
desk-print-pairings = Жуптарды басып чыгаруу
desk-papers = Басып чыгаруу:
desk-paper-boards = такта боюнча
desk-paper-names = аты-жөнү боюнча
desk-paper-slips = жыйынтык баракчалары
desk-paper-sheets = партия бланктары
desk-unseated = Бул турда орду жоктор:
desk-choose-a-name = Эмне үчүн ошол тактада экенин көрүү же ордун которуу үчүн атын тандаңыз.
desk-nobody-yet = Азырынча эч ким жазыла элек.

## One player's seat

desk-all-boards = Бардык такталар
desk-why-not = Эмне үчүн бул атаандаш менен эмес
desk-explain = Түшүндүрүү
desk-by-hand = Кол менен өзгөртүү
desk-by-hand-help = Башка такталар өзгөрбөйт. Эреже бузула турган болсо, кайсынысы экени айтылып, адегенде сизден суралат.
desk-other-player = Ким менен
desk-swap = Атаандаштарын алмаштыруу
desk-seat-together = Аны менен баштоочу болуп ойнотуу
desk-seat-late = Жупсуз калган оюнчу менен отургузуу
desk-give-bye = Ушул оюнчуну жупсуз калтыруу
desk-seat-out = Ушул турдан чыгаруу
desk-forfeit-games = Ойнолбогон партияларына жеңилүү коюу
desk-forfeit-games-help = Анын жыйынтыгы жок ар бир партиясы келбегени үчүн жеңилүү болуп жазылат.

## Keeping apart

desk-keep-apart = Оюнчуларды жолуктурбоо
desk-let-meet = Жолугууга уруксат берүү
desk-apart-who = Кимдер жолукпашы керек
desk-apart-club = Бир клубдун оюнчулары
desk-apart-region = Бир облустун оюнчулары
desk-apart-federation = Бир өлкөнүн оюнчулары
desk-apart-group = Өзүм тандаган оюнчулар
desk-apart-name = Топтун аталышы, мисалы «Эже-сиңдилер»
desk-apart-wish = Турду башкача жуптоого болбосо, жолуга беришсин
desk-from-round = Кайсы турдан
desk-to-round = Кайсы турга чейин
desk-to-the-end = аягына чейин

## Lots

desk-lots = Номерлерди чүчүкулак менен аныктоо
desk-lots-help = Андан кийин номерлер рейтингге карабай сакталат.
desk-lots-draw = Чүчүкулак кармоо
desk-lots-in-hall = Же залда тарткан номерлерин киргизиңиз
desk-lot-twice = { $number }-номер башка бирөөдө

## Play-offs

desk-who-goes-on = Ким өтөт: { $first } же { $second }?
desk-decided-by = Кантип чечилди
desk-goes-on = { $name } өтөт
desk-round-more = Дагы
desk-why-not-others = Эмне үчүн башкалар менен эмес
desk-all-pairings = Бир нече турнирди жупташтыруу же басып чыгаруу
desk-pair-ticked = Белгиленгендерди жупташтыруу
desk-nothing-to-pair = Алдыда туру бар турнир жок.
