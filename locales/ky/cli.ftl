## common.ftl

cli-tournament-none-hint = { $toguz } new "Жазгы турнир" --system swiss --rounds 7
cli-tournament-choose-hint = бирин тандаңыз: -t жана турнирдин аталышы же анын бир бөлүгү
output-binary-hint = ал үчүн файлды көрсөтүңүз: -o report.xlsx
output-format-unknown-hint = аягына .csv, .json, .html, .xlsx же .txt кошуңуз, же --format бериңиз

## demo.ftl

demo-done =
    Браузерде { $page } барагын ачыңыз.
    Буйруктарды ушул мелдеште сынап көрүү үчүн: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` турду ушул эреже бузуу менен жуптап, аны журналга жазат

## event.ftl

cli-file-missing-hint = { $toguz } new менен жаңысын түзүңүз же -f ФАЙЛ менен башкасын көрсөтүңүз
cli-file-foreign-hint = мелдеш файлын -f ФАЙЛ менен көрсөтүңүз; TRF файлдарын жана партия жазууларын toguz import окуйт
cli-file-damaged-hint = { $toguz } restore анын ордуна коюуга боло турган камдык көчүрмөлөрдү көрсөтөт
cli-file-impossible-state-hint = эч нерсе өзгөргөн жок; { $toguz } doctor мелдешти текшерет
cli-setting-fixed = тур жупталгандан кийин --{ $flag } өзгөртүлбөйт
cli-setting-fixed-hint = турларды { $toguz-t } unpair менен жокко чыгарыңыз же жаңы турнир түзүңүз
cli-tournament-name-taken-hint = башка аталыш тандаңыз же -f ФАЙЛ менен башка мелдеш файлын көрсөтүңүз
cli-tournament-has-results-hint = баары бир өчүрүү үчүн --force кошуңуз; { $toguz } undo аны кайтарып берет
cli-rounds-not-swiss-hint = --rounds жазбаңыз: аны оюнчулардын саны аныктайт
cli-rounds-out-of-range-hint = --rounds үчүн { $least }–{ $most } аралыгындагы санды бериңиз
cli-undo-blocked-hint = { $toguz } { $direction } --latest мелдештин бардык өзгөртүүлөрүнөн ирети менен өтөт; аларды { $toguz } log көрсөтөт
cli-backup-exists-hint = башка аталыш тандаңыз же аны алмаштыруу үчүн --force кошуңуз
restore-no-backups-hint = өзүңүздүн көчүрмөңүздү көрсөтүңүз: { $toguz } restore ФАЙЛ
restore-newest-hint = { $toguz } restore "{ $path }" эң жаңысын калыбына келтирет
cli-undo-latest-hint = же алардын ичиндеги эң жакынкы өзгөртүү үчүн --latest кошуңуз

## games.ftl

cli-records-more-unverified = дагы { $count } бланк ырасталган эмес; баарын «{ $toguz-t } sheet list» көрсөтөт
cli-check-other-variant = бул жүрүштөр --game { $variant } менен туура чыгат
fix-undecided = { $path }, { $line }-сап: бир нече оңдоо туура келет, биринчиси алынды; башкасын --repair менен тандаңыз
fix-no-name-hint = аталышын көрсөтүңүз: --fix=mended.txt
fix-one-target-hint = --fix өзүн гана бериңиз, ошондо ар бир оңдолгон файл түпнускасынын жанына жазылат
export-no-games-hint = жыйынтыктарды гана жазуу үчүн --all-results кошуңуз
cli-sheet-repair-hint = оңдоону номери боюнча кабыл алыңыз: --repair 1
cli-sheet-no-repair-hint = --repair жазбаңыз
cli-sheet-force-hint = --force текстти ырасталбаган деп белгилеп, өзгөртпөй сактайт
cli-sheet-which-hint = бирин тандаңыз: --by white же --by black
cli-sheet-exists-hint = --replace кошуңуз, болбосо --by white же --by black менен эки оюнчунун тең бланкын сактаңыз
cli-sheet-fits-several = анын тегдери бир нече тактага дал келет, ошондуктан Round теги же --round керек
cli-sheets-none-attached-hint = партиядагы катаны «toguz check» көрсөтөт, ал эми «{ $toguz-t } sheet attach» үчүн тегдердин кереги жок
cli-sheets-undecided-hint = оюнчулардан сурап, туура текстти --replace менен тиркеңиз

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [one] Экинчи барак окулган жок: { $sheets }. Аны --sheet менен тандаңыз.
       *[other] Калган барактар окулган жок: { $sheets }. Бирин --sheet менен тандаңыз.
    }
cli-list-has-no-sheets = бул тексттик файл, анда --sheet менен тандала турган барактар жок
cli-list-sheets-hint = --sheet менен булардын бирин тандаңыз: { $sheets }
cli-list-no-name-column-hint = мамычаны «Аты-жөнү» деп атаңыз же ар бир мамычада эмне бар экенин көрсөтүңүз: --map name=B --map rating=C
cli-list-bad-rows-hint = тизмени оңдоп кайра импорттоңуз же бүтүндөй мамычаны албай коюңуз, мисалы: --map born=none
cli-value-undecodable = «{ $text }» ичинде таанылбаган тамгалар бар; --encoding колдонуп көрүңүз

## players.ftl

cli-person-reused = Мелдеште { $person } мурунтан бар, демек бул ошол эле адам. Аты окшош башка адам болсо, жокко чыгарып, --new менен кошуңуз.
cli-late-after-last-hint = дагы бир тур ойноо үчүн: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = кеткен оюнчуну турнирден чыгарыңыз; курамды өзгөртүү үчүн жуптарды «{ $toguz-t } unpair» менен жокко чыгарыңыз
cli-players-too-many-hint = тизмени «{ $toguz } people import» менен импорттоп, «{ $toguz } people split» менен бөлүңүз
cli-check-in-needed = Жупталышы үчүн оюнчу каттоодон өтүшү керек: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = адегенде келгендерди каттаңыз: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } жана { $second } бир эле адам болушу мүмкүн; андай болсо: { $command }
cli-duplicates-more = дагы { $count } жупта бир эле адам кайталанышы мүмкүн; баарын «{ $toguz } people duplicates» көрсөтөт
cli-duplicates-note = Эки адамдын аты-жөнү бирдей болушу мүмкүн. Эгер экөө бир эле адам болсо, экөөнү тең «{ $toguz } people merge» буйругуна бериңиз.
cli-duplicates-note-players = Эки адамдын аты-жөнү бирдей болушу мүмкүн. Эгер экөө бир эле адам болсо, экөөнү тең «{ $toguz-t } player merge» буйругуна бериңиз.
cli-merge-unlike-hint = номерлерди текшериңиз, бириктирүүдөн кийин алар жылып кетиши мүмкүн; бул экөө бир эле адам болсо, --force кошуңуз
cli-person-ambiguous-add-hint = кайсынысы экенин --born же --club менен тактаңыз, же --new менен башка адамды кошуңуз
cli-person-is-entered-hint = оюнчуну ар бир турнирден «{ $toguz-t } player remove PLAYER» менен өчүрүңүз
cli-people-too-many-hint = алардын бир бөлүгүн -f менен башка мелдеш файлында сактаңыз
cli-split-no-born = { $name } туулган күнү жазылбагандыктан бир да топко кирген жок: { $toguz } people edit { $id } --born ЖЫЛ
cli-split-no-sex = { $name } жынысы жазылбагандыктан бир да топко кирген жок: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } туулган күнү менен жынысы жазылбагандыктан бир да топко кирген жок: { $toguz } people edit { $id } --born ЖЫЛ --sex m/f
cli-split-no-group = { $name } (ID { $id }) { $age } жашта, бул куракка топ жок; --ages ичиндеги «open» калгандардын баарын алат
cli-split-nobody-hint = адамдарды «{ $toguz } people import» менен импорттоп, --ages жана --year маанилерин текшериңиз

## ranking-awards.ftl

cli-category-no-condition-hint = --sex, --under, --over, --min-rating, --max-rating, --club же --region бериңиз
cli-teams-apart-without-teams = командалаштар турнирде командалар болгондо гана өз ара беттештирилбейт: --teams club же --teams region бериңиз

## ranking-standings.ftl

cli-settle-drawn-already-hint = адегенде чечимди --cancel менен жокко чыгарыңыз
cli-settle-knockout-hint = тең бүткөн матчтын жеңүүчүсүн { $toguz-t } advance PLAYER менен көрсөтүңүз

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = аны --tiebreaks тизмесинен алып салыңыз

## results.ftl

cli-result-same-hint = бул ошол эле жыйынтык, киргизе турган эч нерсе жок; жүрүштөрүн { $toguz-t } sheet attach кошот
cli-result-which-round-hint = кайсы тур экенин көрсөтүңүз, мисалы --round { $round }
cli-adjustment-no-reason-hint = аны --reason менен жазыңыз
enter-nothing-to-take-back-hint = мурунку өзгөртүүнү { $toguz-t } undo жокко чыгарат

## rounds-hand.ftl

cli-hand-breaks-rules-hint = баары бир аткаруу үчүн --force кошуңуз; бул журналга жазылат
cli-hand-not-swiss-hint = 1-турга чейин номерлерди { $toguz-t } lots аныктайт; андан кийин партияны { $toguz-t } postpone кийинкиге калтырат
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } АТААНДАШ кечиккен эки оюнчуну бирге отургузат, ал эми { $toguz-t } seat bye { $number } бул оюнчуга оюнсуз упай берет
cli-postpone-result-later = Ойнолгондон кийин: { $toguz-t } result { $board } ЖЫЙЫНТЫК --round { $round }
cli-forfeit-still-in = { $name } дагы эле турнирде. Эгер кетип калса: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = баары бир аткаруу үчүн --force кошуңуз; швейцар системасында айрым такталарды { $toguz-t } seat өзгөртөт
cli-unpair-results-gone = { $count } жыйынтык өчүрүлдү; { $toguz-t } undo кайтарып берет
cli-apart-bad-rounds-hint = --from жана --to маанилерин { $least }–{ $most } аралыгында, өсүү тартибинде бериңиз
cli-apart-nobody = азырынча бул эч кимге жаңы чектөө койбойт; оюнчулардын клубдары менен облустарын { $toguz-t } player list көрсөтөт

## rounds-knockout.ftl

cli-knockout-level-hint = жеңүүчүнү көрсөтүңүз: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = --best үчүн азыраак сан бериңиз
cli-qualify-tie-hint = кошумча оюнду же чечимди { $toguz-t } settle менен жазыңыз, же --best үчүн башка сан бериңиз

## rounds.ftl

cli-pair-rounds-chosen = Турлардын саны коюлган эмес, ошондуктан toguz { $players } оюнчу үчүн { $rounds } тур алды. Өзгөртүү үчүн: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = { $round }-турга келбей калган { $count } оюнчу кайра жупталды: { $names }; кимдир бирөө кетип калса, { $toguz-t } unpair жана { $toguz-t } player withdraw колдонуп, кайра жуптаңыз
cli-pair-boards-overlap = { $tournaments } турнирлеринде такталардын номерлери бирдей; алар бир залда өтсө, { $toguz-t } tournament set --first-board N менен ар бирине өз номерлерин бериңиз
cli-pair-past-last-hint = { $toguz-t } standings орундарды көрсөтөт, ал эми { $toguz-t } tournament set --rounds { $rounds } бир тур кошот
cli-pair-absent-hint = ким турнирден чыкканын, оюнсуз упай алганын же каттоодон өтпөгөнүн { $toguz-t } player list көрсөтөт
cli-pair-check-in-hint = келгендерди каттаңыз же { $toguz-t } tournament set --check-in no буйругунан кийин баарын жуптаңыз
cli-pair-bye-even-field-hint = бирөөнү турдан бошотуу үчүн: { $toguz-t } bye ОЮНЧУ --round { $round } --points full
cli-pair-schedule-too-long-hint = оюнчуларды топторго бөлүңүз же швейцар системасында ойнотуңуз: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = { $players } оюнчу үчүн { $rounds } тур өтө көп: { $most }-турдан кийин баары бири-бири менен беттешип бүтөт; аны { $toguz-t } tournament set --rounds N менен өзгөртүңүз
cli-baku-hint = --acceleration none бериңиз, болбосо швейцар системасын --points 1,0.5,0 же 2,1,0 менен ойнотуңуз
cli-match-games-not-knockout-hint = --match-games жазбаңыз; кош айлампа системасында ар бир жуп эки партия ойнойт

## site.ftl

cli-site-template-unused = { $path } колдонулбайт; колдонулуучу аталыштар менен папкаларды `toguz templates ПАПКА` көрсөтөт
cli-site-templates-hint = аталышын текшериңиз; `toguz templates ПАПКА` баштапкы шаблондор папкасын түзөт

## trf.ftl

trf-engine-usage-hint = toguz --dutch ФАЙЛ -p [НАТЫЙЖА], же toguz --dutch ФАЙЛ -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = оюнчулардын тизмеси турнирге «{ $toguz-t } player import» менен кошулат
cli-import-name-taken-hint = импорттолуучу турнирге --name менен башка аталыш бериңиз
cli-import-taken-as-finished = файлда турлардын саны көрсөтүлгөн эмес, ошондуктан { $last }-тур акыркы деп алынды; улантуу үчүн «{ $toguz-t } tournament set --rounds N» колдонуңуз
cli-import-rounds-unstated = файлда турлардын саны көрсөтүлгөн эмес; жуптоодон мурун «{ $toguz-t } tournament set --rounds N» колдонуңуз
cli-import-people-doubtful = { $count } оюнчуга аты окшош адам мелдеш файлында бар, бирок оюнчу жаңы адам катары кошулду (эки адамды «{ $toguz } people merge» бириктирет): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
