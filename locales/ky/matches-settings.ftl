## Settings of team matches

topic-matches = Командалык матчтар
setting-boards = Матчтагы такталар
setting-boards-help = Командалар ушунча тактада беттешет. Берилбесе, ар ким өзү үчүн ойнойт
setting-match-points = Матч упайлары
setting-match-points-help = Матчтагы жеңиш, тең чыгуу жана утулуш үчүн матч упайлары
setting-primary = Негизги көрсөткүч
setting-primary-help = Командалар жупталып, орун ала турган упай түрү
choice-game-points = Партия упайлары
setting-board-colours = Такталардагы түстөр
setting-board-colours-help = 1-тактада баштоочу болгон команданын түстөрү, ар бир тактага бир тамга
usually-alternating = кезектешип
value-board-colours = ар бир тактага W (баштоочу) же B (коштоочу) бериңиз, W менен баштаңыз, мисалы WBBW
setting-women-boards = Аялдар такталары
setting-women-boards-help = Аялдар гана ойной турган такталар, мисалы 2,4
setting-reserves = Запастагылар
setting-reserves-help = Келбеген оюнчунун тактасына ким отурат
choice-move-up = Калгандары жогору жылат
choice-take-board = Тактага запастагы оюнчу отурат
setting-colour-preferences = Түс артыкчылыгы
setting-colour-preferences-help = Швейцар системасында командага түс качан тиешелүү болот (ФИДЕ түрлөрү)
choice-preference-type = { $kind } түрү
setting-secondary-colours = Түс үчүн кошумча көрсөткүч
setting-secondary-colours-help = Упайы тең эки команданын кайсынысы түстү биринчи аларын кошумча көрсөткүч чечет
setting-bye-match-points = Оюнсуз турдун матч упайы
setting-bye-match-points-help = Саны так болгондо жупсуз калган команданын матч упайы
setting-bye-game-points = Оюнсуз турдун партия упайы
setting-bye-game-points-help = Саны так болгондо жупсуз калган команданын партия упайы
usually-as-a-drawn-match = тең бүткөн матчтагыдай

## A knockout of teams

knockout-status-board-count = такталар эсеби боюнча
knockout-status-top-boards = жогорку такталар боюнча
