## Teams and their squads

title-team-list = Командалар
teams-captain = Капитан
teams-coach = Жаттықтырушы
teams-expelled = шеттетілді: { $reason }
teams-withdrawn = { $round }-турдан бастап шықты
teams-sits-out = өткізіп алатын туры: { $rounds }
teams-unattached = Ешбір командада жоқ, сондықтан ойнамайды: { $names }
teams-only = { $tournament } — командалық емес, жеке турнир
teams-only-hint = 1-турға дейін матчтағы тақта санын белгілеңіз
teams-too-many = турнирде ең көбі { $limit } команда бола алады
teams-fixed = { $tournament } кестесі жасалып қойған, сондықтан команда қосуға не алып тастауға болмайды
teams-too-small = команда құруға ойыншылары жетпейді: { $names }
teams-none-formed = бұл адамдардан жаңа команда құру мүмкін емес
team-gone = { $tournament } турнирінде қазір мұндай команда жоқ
team-no-name = командаға атау керек
team-name-taken = { $name } атты команда бұрыннан бар
team-unchanged = { $name } командасында ештеңе өзгермейді
team-squad-too-large = команда құрамында ең көбі { $limit } ойыншы бола алады
team-player-taken = { $name } — { $team } командасының ойыншысы
team-player-taken-hint = алдымен оны сол құрамнан шығарыңыз; аттас болса, жаңа ойыншы етіп тіркеп, нөмірін беріңіз
team-player-played = { $name } { $team } құрамында ойынға шыққан, сондықтан тізімнен шығарылмайды
team-paired-stay = Ағымдағы және өткен турлардағы құрам өзгермейді.
team-short = { $name } командасында { $count } тақтаға ойыншы жоқ
team-gathered = { $name } командасының құрамында { $count } ойыншы бар.
team-disqualify-rule = Команда кестеден шығады және енді жұпталмайды. Матчтары күшінде қалады, қарсыластары ұпайын сақтайды.
team-open-matches = { $name } командасының әлі матчы бар (тур: { $rounds }); ойналмайтынына техникалық жеңіліс жазыңыз
log-team-added = { $name } командасы { $number }-нөмірмен қосылды
log-team-edited = { $name } командасы өзгертілді
log-team-removed = { $name } командасы алып тасталды
log-teams-formed = { $count } команда құрылды

## Line-ups

title-lineup = { $name }: { $round }-турдағы құрам
log-lineup = { $name } командасының { $round }-турдағы құрамы: { $players }
lineup-out-of-order = { $team } командасының тақта реті бұзылған: { $high } жоғары, { $low } төмен отыр
lineup-overrule-hint = бұл құрамды бәрібір қабылдау
lineup-has-results = бұл { $round }-турда нәтижесі бар тақтаны өзгертеді: { $boards }
lineup-correct-hint = кім ойнағанын түзетіп, нәтижелерді қалдыру
lineup-ask-chief = бұған тек бас төреші рұқсат ете алады
lineup-too-long = құрамда { $count } орын бар, ал матчта тек { $boards }
lineup-stranger = { $name } { $team } командасының тізімінде жоқ
lineup-twice = { $name } екі тақтада ойнай алмайды
lineup-women-only = { $board }-тақтада тек әйелдер ойнайды, сондықтан { $name } ойнай алмайды

## Matches

title-matches = { $round }-тур матчтары
matches-column-match = Матч
matches-column-boards = Тақталар
matches-column-team = Команда
matches-column-white = 1-тақтада ақ
matches-column-black = 1-тақтада қара
matches-bye = { $name }: { $kind }.
matches-so-far = Матчтағы қазіргі есеп: { $score }
matches-over = Матч аяқталды: { $score }
matches-won = Матч аяқталды: { $score }, жеңімпаз — { $winner }
team-no-match = { $name } командасының { $round }-турда матчы жоқ
team-nothing-to-forfeit = { $name } командасының { $round }-турда техникалық жеңіліс жазылатын матчы жоқ
team-forfeit-replaces = бұл бұрын жазылған { $count } нәтижені ауыстырады
team-forfeit-replaces-hint = бәрібір бүкіл матчқа техникалық жеңіліс жазу
log-match-forfeited = { $name } командасына техникалық жеңіліс жазылды (тур: { $rounds })
log-ineligible = { $name } ойнауға құқылы болмаған ({ $reason }), { $count } ойынына техникалық жеңіліс жазылды

## Pairing teams

pair-too-few-teams = { $round }-турға екі команда керек, ал бары — { $count }
pair-empty-seats = мына командаларда бос тақта бар, оған техникалық жеңіліс жазылады: { $names }
pair-teams-forfeited-last = мына командалар { $round }-турға келмеді, бірақ қайта жұпталды: { $names }
pair-teams-struck-off = мына командалар шығып кеткен, сондықтан бастапқы тізімнен алынды: { $names }
rounds-tight-for-teams = осынша аз командаға ({ $teams }) осынша көп тур ({ $rounds }) болса, соңғы турларды жұптау мүмкін болмай қалуы ықтимал; ең көбі { $most } тур не айналмалы жүйе ойнаңыз

## Settings that do not fit together

matches-need-boards = бұл баптау командалық матчтарға арналған, ал тақта саны белгіленбеген
matches-has-teams = турнирде командалар бар, сондықтан тақта саны керек; алдымен командаларды алып тастаңыз
matches-colours-length = әр тақтаға бір түс беріңіз, барлығы { $boards }
matches-no-such-board = матчта { $board }-тақта жоқ: соңғысы — { $boards }
baku-game-points = Баку жеделдетуі үшін негізгі көрсеткіш матч ұпайлары болуы керек
qualify-mixed = финалға не командалар, не жеке ойыншылар өтеді, екеуі бірге емес
team-is-no-player = «{ $query }» — команда, ал мұнда бір ойыншы керек
team-is-no-player-hint = оның бір ойыншысын атаңыз
team-board-empty = { $round }-турдың { $board }-тақтасында орын бос, ол техникалық нәтиже болып саналып қойған
team-board-empty-hint = ол жерде біреу ойнаса, алдымен оны команда құрамына қосыңыз
team-player-seated = { $name } әлі құрамда тұр ({ $games }); басқа құрам беріңіз немесе техникалық жеңіліс жазыңыз
field-team = команда
field-board = тақта
field-coach = жаттықтырушы
list-no-team-column = тізімде командалар көрсетілмеген
list-no-team-column-hint = бағанды «Команда» деп атаңыз немесе командалар қай бағанда екенін көрсетіңіз
log-teams-imported = Импортталған командалар: { $count }; жаңа ойыншылар: { $added }
