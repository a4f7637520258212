## Settings of team matches

topic-matches = Командалық матчтар
setting-boards = Матчтағы тақта саны
setting-boards-help = Командалар осынша тақтада кездеседі. Берілмесе, әркім өзі үшін ойнайды
setting-match-points = Матч ұпайлары
setting-match-points-help = Матчтағы жеңіс, тең ойын және жеңіліс үшін матч ұпайлары
setting-primary = Негізгі көрсеткіш
setting-primary-help = Командалар жұпталатын және орын алатын ұпай түрі
choice-game-points = Ойын ұпайлары
setting-board-colours = Тақталардағы түстер
setting-board-colours-help = 1-тақтада ақпен ойнайтын команданың түстері, әр тақтаға бір әріп
usually-alternating = кезектесіп
value-board-colours = әр тақтаға W (ақ) не B (қара) беріңіз, W әрпінен бастаңыз, мысалы WBBW
setting-women-boards = Әйелдер тақталары
setting-women-boards-help = Тек әйелдер ойнайтын тақталар, мысалы 2,4
setting-reserves = Қосалқы ойыншылар
setting-reserves-help = Келмеген ойыншының тақтасына кім отырады
choice-move-up = Қалғандары жоғары жылжиды
choice-take-board = Тақтаға қосалқы ойыншы отырады
setting-colour-preferences = Түс басымдығы
setting-colour-preferences-help = Швейцар жүйесінде командаға түс қашан тиесілі болады (ФИДЕ түрлері)
choice-preference-type = { $kind } түрі
setting-secondary-colours = Түс үшін қосымша көрсеткіш
setting-secondary-colours-help = Ұпайы тең екі команданың қайсысы түсті бірінші алатынын қосымша көрсеткіш шешеді
setting-bye-match-points = Ойынсыз турдың матч ұпайы
setting-bye-match-points-help = Саны тақ болғанда жұпсыз қалған команданың матч ұпайы
setting-bye-game-points = Ойынсыз турдың ойын ұпайы
setting-bye-game-points-help = Саны тақ болғанда жұпсыз қалған команданың ойын ұпайы
usually-as-a-drawn-match = тең аяқталған матчтағыдай

## A knockout of teams

knockout-status-board-count = тақталар есебі бойынша
knockout-status-top-boards = жоғарғы тақталар бойынша
