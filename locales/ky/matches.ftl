## Teams and their squads

title-team-list = Командалар
teams-captain = Капитан
teams-coach = Машыктыруучу
teams-expelled = четтетилди: { $reason }
teams-withdrawn = { $round }-турдан баштап чыкты
teams-sits-out = өткөрүп жиберген туру: { $rounds }
teams-unattached = Эч бир командада жок, ошондуктан ойнобойт: { $names }
teams-only = { $tournament } — командалык эмес, жеке турнир
teams-only-hint = 1-турга чейин матчтагы такталардын санын белгилеңиз
teams-too-many = турнирде эң көп { $limit } команда боло алат
teams-fixed = { $tournament } жадыбалы түзүлүп койгон, ошондуктан команда кошууга же алып салууга болбойт
teams-too-small = команда түзүүгө оюнчулары жетпейт: { $names }
teams-none-formed = бул адамдардан жаңы команда түзүүгө болбойт
team-gone = { $tournament } турниринде азыр мындай команда жок
team-no-name = командага аталыш керек
team-name-taken = { $name } аттуу команда мурунтан бар
team-unchanged = { $name } командасында эч нерсе өзгөрбөйт
team-squad-too-large = команданын курамында эң көп { $limit } оюнчу боло алат
team-player-taken = { $name } — { $team } командасынын оюнчусу
team-player-taken-hint = адегенде аны ошол курамдан чыгарыңыз; атташ болсо, жаңы оюнчу кылып каттап, номерин бериңиз
team-player-played = { $name } { $team } курамында оюнга чыккан, ошондуктан тизмеден чыгарылбайт
team-paired-stay = Учурдагы жана өткөн турлардагы курам өзгөрбөйт.
team-short = { $name } командасында { $count } тактага оюнчу жок
team-gathered = { $name } командасынын курамында { $count } оюнчу бар.
team-disqualify-rule = Команда таблицадан чыгат жана мындан ары жупталбайт. Матчтары күчүндө калат, атаандаштары упайын сактайт.
team-open-matches = { $name } командасынын дагы матчы бар (тур: { $rounds }); ойнолбогонуна техникалык утулуш жазыңыз
log-team-added = { $name } командасы { $number }-номер менен кошулду
log-team-edited = { $name } командасы өзгөртүлдү
log-team-removed = { $name } командасы алып салынды
log-teams-formed = { $count } команда түзүлдү

## Line-ups

title-lineup = { $name }: { $round }-турдагы курам
log-lineup = { $name } командасынын { $round }-турдагы курамы: { $players }
lineup-out-of-order = { $team } командасынын такта тартиби бузулган: { $high } жогору, { $low } төмөн отурат
lineup-overrule-hint = бул курамды баары бир кабыл алуу
lineup-has-results = бул { $round }-турда жыйынтыгы бар тактаны өзгөртөт: { $boards }
lineup-correct-hint = ким ойногонун оңдоп, жыйынтыктарды калтыруу
lineup-ask-chief = буга башкы калыс гана уруксат бере алат
lineup-too-long = курамда { $count } орун бар, ал эми матчта { $boards } гана
lineup-stranger = { $name } { $team } командасынын тизмесинде жок
lineup-twice = { $name } эки тактада ойной албайт
lineup-women-only = { $board }-тактада аялдар гана ойнойт, ошондуктан { $name } ойной албайт

## Matches

title-matches = { $round }-турдун матчтары
matches-column-match = Матч
matches-column-boards = Такталар
matches-column-team = Команда
matches-column-white = 1-тактада баштоочу
matches-column-black = 1-тактада коштоочу
matches-bye = { $name }: { $kind }.
matches-so-far = Матчтагы азыркы эсеп: { $score }
matches-over = Матч бүттү: { $score }
matches-won = Матч бүттү: { $score }, жеңүүчү — { $winner }
team-no-match = { $name } командасынын { $round }-турда матчы жок
team-nothing-to-forfeit = { $name } командасынын { $round }-турда техникалык утулуш жазыла турган матчы жок
team-forfeit-replaces = бул мурун жазылган { $count } жыйынтыкты алмаштырат
team-forfeit-replaces-hint = баары бир бүт матчка техникалык утулуш жазуу
log-match-forfeited = { $name } командасына техникалык утулуш жазылды (тур: { $rounds })
log-ineligible = { $name } ойноого укуктуу болгон эмес ({ $reason }), { $count } оюнуна техникалык утулуш жазылды

## Pairing teams

pair-too-few-teams = { $round }-турга эки команда керек, ал эми бары — { $count }
pair-empty-seats = бул командаларда бош такта бар, ага техникалык утулуш жазылат: { $names }
pair-teams-forfeited-last = бул командалар { $round }-турга келген жок, бирок кайра жупталды: { $names }
pair-teams-struck-off = бул командалар чыгып кеткен, ошондуктан баштапкы тизмеден алынды: { $names }
rounds-tight-for-teams = мынча аз командага ({ $teams }) мынча көп тур ({ $rounds }) болсо, акыркы турларды жуптоого болбой калышы мүмкүн; эң көп { $most } тур же айланма система ойноңуз

## Settings that do not fit together

matches-need-boards = бул жөндөө командалык матчтар үчүн, ал эми такталардын саны белгиленген эмес
matches-has-teams = турнирде командалар бар, ошондуктан такталардын саны керек; адегенде командаларды алып салыңыз
matches-colours-length = ар бир тактага бир түс бериңиз, бардыгы { $boards }
matches-no-such-board = матчта { $board }-такта жок: акыркысы — { $boards }
baku-game-points = Баку ылдамдатуусу үчүн негизги көрсөткүч матч упайлары болушу керек
qualify-mixed = финалга же командалар, же жеке оюнчулар өтөт, экөө бирге эмес
team-is-no-player = «{ $query }» — команда, ал эми бул жерде бир оюнчу керек
team-is-no-player-hint = анын бир оюнчусун атаңыз
team-board-empty = { $round }-турдун { $board }-тактасында орун бош, ал техникалык жыйынтык болуп эсептелген
team-board-empty-hint = ал жерде бирөө ойносо, адегенде аны команданын курамына кошуңуз
team-player-seated = { $name } дагы эле курамда турат ({ $games }); башка курам бериңиз же техникалык жеңилүү жазыңыз
field-team = команда
field-board = такта
field-coach = машыктыруучу
list-no-team-column = тизмеде командалар көрсөтүлгөн эмес
list-no-team-column-hint = мамычаны «Команда» деп атаңыз же командалар кайсы мамычада экенин көрсөтүңүз
log-teams-imported = Импорттолгон командалар: { $count }; жаңы оюнчулар: { $added }
