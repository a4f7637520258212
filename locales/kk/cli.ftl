## common.ftl

cli-tournament-none-hint = { $toguz } new "Көктем кубогы" --system swiss --rounds 7
cli-tournament-choose-hint = біреуін таңдаңыз: -t және турнирдің атауы не оның бір бөлігі
output-binary-hint = файл атын көрсетіңіз: -o report.xlsx
output-format-unknown-hint = соңына .csv, .json, .html, .xlsx не .txt жазыңыз немесе --format беріңіз

## demo.ftl

demo-done =
    { $page } бетін браузерде ашыңыз.
    Пәрмендерді осы жарыста байқап көру үшін: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` турды осы ереже бұзумен жұптап, оны журналға жазады

## event.ftl

cli-file-missing-hint = { $toguz } new арқылы жаңасын құрыңыз немесе -f FILE арқылы басқасын көрсетіңіз
cli-file-foreign-hint = жарыс файлын -f FILE арқылы көрсетіңіз; TRF файлдары мен ойын жазбаларын toguz import оқиды
cli-file-damaged-hint = { $toguz } restore оның орнын баса алатын сақтық көшірмелерді көрсетеді
cli-file-impossible-state-hint = ештеңе өзгерген жоқ; { $toguz } doctor жарысты тексереді
cli-setting-fixed = тур жұпталғаннан кейін --{ $flag } өзгертілмейді
cli-setting-fixed-hint = турларды { $toguz-t } unpair арқылы кері қайтарыңыз немесе жаңа турнир құрыңыз
cli-tournament-name-taken-hint = басқа атау немесе -f FILE арқылы басқа жарыс файлын таңдаңыз
cli-tournament-has-results-hint = бәрібір жою үшін --force қосыңыз; { $toguz } undo оны қалпына келтіреді
cli-rounds-not-swiss-hint = --rounds жазбаңыз: тур саны ойыншылар санына байланысты
cli-rounds-out-of-range-hint = --rounds мәнін { $least }–{ $most } аралығында беріңіз
cli-undo-blocked-hint = { $toguz } { $direction } --latest жарыстың барлық өзгерісінен ретімен өтеді; оларды { $toguz } log көрсетеді
cli-backup-exists-hint = басқа ат таңдаңыз немесе оны ауыстыру үшін --force қосыңыз
restore-no-backups-hint = өз көшірмеңізді көрсетіңіз: { $toguz } restore FILE
restore-newest-hint = { $toguz } restore "{ $path }" ең соңғысын қалпына келтіреді
cli-undo-latest-hint = немесе қай турнирде болса да ең жақын өзгерісті алу үшін --latest қосыңыз

## games.ftl

cli-records-more-unverified = тағы { $count } бланк расталмаған; бәрін «{ $toguz-t } sheet list» көрсетеді
cli-check-other-variant = бұл жүрістер --game { $variant } берілсе дұрыс ойналады
fix-undecided = { $path }, { $line }-жол: бірнеше түзету келеді, біріншісі алынды; басқасын --repair арқылы таңдаңыз
fix-no-name-hint = атын көрсетіңіз: --fix=mended.txt
fix-one-target-hint = --fix жалаушасын атсыз беріңіз, сонда әр түзетілген файл түпнұсқасының қасына жазылады
export-no-games-hint = тек нәтижелерді жазу үшін --all-results қосыңыз
cli-sheet-repair-hint = түзетуді нөмірі бойынша қабылдаңыз: --repair 1
cli-sheet-no-repair-hint = --repair жазбаңыз
cli-sheet-force-hint = --force мәтінді сол күйінде, «расталмаған» белгісімен сақтайды
cli-sheet-which-hint = біреуін таңдаңыз: --by white немесе --by black
cli-sheet-exists-hint = --replace қосыңыз немесе --by white не --by black арқылы екі ойыншының да бланкісін сақтаңыз
cli-sheet-fits-several = оның тегтері бірнеше тақтаға сәйкес келеді, сондықтан Round тегі немесе --round керек
cli-sheets-none-attached-hint = «toguz check» ойындағы қатені көрсетеді, ал «{ $toguz-t } sheet attach» тегтерді қажет етпейді
cli-sheets-undecided-hint = ойыншылардан сұрап, дұрыс мәтінді --replace арқылы қосыңыз

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [one] Екінші парақ оқылмады: { $sheets }. Оны --sheet арқылы таңдаңыз.
       *[other] Басқа парақтар оқылмады: { $sheets }. Керегін --sheet арқылы таңдаңыз.
    }
cli-list-has-no-sheets = бұл мәтіндік файл, онда --sheet арқылы таңдайтын парақ жоқ
cli-list-sheets-hint = --sheet арқылы мыналардың бірін таңдаңыз: { $sheets }
cli-list-no-name-column-hint = бағанды «Аты-жөні» деп атаңыз немесе қай бағанда не барын көрсетіңіз: --map name=B --map rating=C
cli-list-bad-rows-hint = тізімді түзетіп, қайта импорттаңыз немесе бағанды түгел алып тастаңыз, мысалы: --map born=none
cli-value-undecodable = «{ $text }» мәтінінде танылмаған әріптер бар; --encoding беріп көріңіз

## players.ftl

cli-person-reused = Жарыста { $person } бұрыннан бар, сондықтан бұл сол адам деп саналды. Аттас адам болса, кері қайтарып, --new арқылы қосыңыз.
cli-late-after-last-hint = тағы бір тур ойнау үшін: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = кететін ойыншыны турнирден шығарыңыз; құрамды өзгерту үшін жұптауды «{ $toguz-t } unpair» арқылы кері қайтарыңыз
cli-players-too-many-hint = тізімді «{ $toguz } people import» арқылы импорттап, «{ $toguz } people split» арқылы бөліңіз
cli-check-in-needed = Жұпталуы үшін ойыншы тіркелуі керек: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = алдымен келгендерді тіркеңіз: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } және { $second } бір адам болуы мүмкін; солай болса: { $command }
cli-duplicates-more = тағы { $count } жұп бір адам болуы мүмкін; бәрін «{ $toguz } people duplicates» көрсетеді
cli-duplicates-note = Екі адам аттас болуы мүмкін. Егер жұптағы екеуі бір адам болса, екеуін де «{ $toguz } people merge» пәрменіне беріңіз.
cli-duplicates-note-players = Екі адам аттас болуы мүмкін. Егер жұптағы екеуі бір адам болса, екеуін де «{ $toguz-t } player merge» пәрменіне беріңіз.
cli-merge-unlike-hint = нөмірлерді тексеріңіз, біріктіруден кейін олар ығысуы мүмкін; екеуі бір адам болса, --force қосыңыз
cli-person-ambiguous-add-hint = қайсысы екенін --born не --club арқылы нақтылаңыз немесе --new арқылы басқа адам қосыңыз
cli-person-is-entered-hint = ойыншыны әр турнирден «{ $toguz-t } player remove PLAYER» арқылы өшіріңіз
cli-people-too-many-hint = олардың бір бөлігін -f арқылы басқа жарыс файлында сақтаңыз
cli-split-no-born = { $name } ешбір топқа кірмеді, туған күні көрсетілмеген: { $toguz } people edit { $id } --born YEAR
cli-split-no-sex = { $name } ешбір топқа кірмеді, жынысы көрсетілмеген: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } ешбір топқа кірмеді, туған күні мен жынысы көрсетілмеген: { $toguz } people edit { $id } --born YEAR --sex m/f
cli-split-no-group = { $name } (ID { $id }) { $age } жаста, бұл жасқа сай топ жоқ; --ages ішіндегі «open» қалғандардың бәрін қабылдайды
cli-split-nobody-hint = адамдарды «{ $toguz } people import» арқылы импорттап, --ages және --year мәндерін тексеріңіз

## ranking-awards.ftl

cli-category-no-condition-hint = --sex, --under, --over, --min-rating, --max-rating, --club немесе --region беріңіз
cli-teams-apart-without-teams = командаластарды кездестірмеу үшін турнирде командалар болуы керек: --teams club немесе --teams region беріңіз

## ranking-standings.ftl

cli-settle-drawn-already-hint = алдымен шешімді --cancel арқылы кері қайтарыңыз
cli-settle-knockout-hint = тең аяқталған матчтың жеңімпазын { $toguz-t } advance PLAYER арқылы көрсетіңіз

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = оны --tiebreaks тізімінен алып тастаңыз

## results.ftl

cli-result-same-hint = нәтиже дәл сондай, қайта енгізудің қажеті жоқ; жүрістерін { $toguz-t } sheet attach қосады
cli-result-which-round-hint = қай тур екенін көрсетіңіз, мысалы: --round { $round }
cli-adjustment-no-reason-hint = оны --reason арқылы жазыңыз
enter-nothing-to-take-back-hint = бұрынғы өзгерісті { $toguz-t } undo кері қайтарады

## rounds-hand.ftl

cli-hand-breaks-rules-hint = бәрібір орындау үшін --force қосыңыз; бұл журналға жазылады
cli-hand-not-swiss-hint = 1-турға дейін нөмірлерді { $toguz-t } lots белгілейді; одан кейін ойынды { $toguz-t } postpone кейінге қалдырады
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } OTHER кешіккен екі ойыншыны жұптайды, ал { $toguz-t } seat bye { $number } осы ойыншыға ойынсыз ұпай береді
cli-postpone-result-later = Ойналып болған соң: { $toguz-t } result { $board } RESULT --round { $round }
cli-forfeit-still-in = { $name } әлі турнирде. Кетіп қалса: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = бәрібір орындау үшін --force қосыңыз; швейцар жүйесінде жеке тақталарды { $toguz-t } seat өзгертеді
cli-unpair-results-gone = { $count } нәтиже өшірілді; { $toguz-t } undo қалпына келтіреді
cli-apart-bad-rounds-hint = --from және --to мәндерін өсу ретімен, { $least }–{ $most } аралығында беріңіз
cli-apart-nobody = әзірге бұл ешкімге жаңа шектеу қоспайды; ойыншылардың клубы мен облысын { $toguz-t } player list көрсетеді

## rounds-knockout.ftl

cli-knockout-level-hint = жеңімпазды көрсетіңіз: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = --best мәнін азайтыңыз
cli-qualify-tie-hint = қосымша ойынды не шешімді { $toguz-t } settle арқылы жазыңыз немесе басқа --best мәнін беріңіз

## rounds.ftl

cli-pair-rounds-chosen = Тур саны берілмеген, сондықтан toguz { $players } ойыншыға { $rounds } тур белгіледі. Өзгерту үшін: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = { $round }-турға келмеген { $count } ойыншы қайта жұпталды: { $names }; біреуі кетіп қалса, { $toguz-t } unpair және { $toguz-t } player withdraw пәрмендерін орындап, қайта жұптаңыз
cli-pair-boards-overlap = { $tournaments } турнирлерінде тақта нөмірлері қайталанады; олар бір залда өтсе, { $toguz-t } tournament set --first-board N арқылы әрқайсысына өз нөмірлерін беріңіз
cli-pair-past-last-hint = { $toguz-t } standings орындарды көрсетеді, ал { $toguz-t } tournament set --rounds { $rounds } тағы бір тур қосады
cli-pair-absent-hint = кім турнирден шыққанын, турдан босатылғанын не тіркелмегенін { $toguz-t } player list көрсетеді
cli-pair-check-in-hint = келгендерді тіркеңіз немесе { $toguz-t } tournament set --check-in no орындап, бәрін жұптаңыз
cli-pair-bye-even-field-hint = біреуді турдан босату үшін: { $toguz-t } bye PLAYER --round { $round } --points full
cli-pair-schedule-too-long-hint = ойыншыларды топтарға бөліңіз немесе швейцар жүйесімен ойнаңыз: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = { $players } ойыншыға { $rounds } тур тым көп: { $most }-турдан кейін бәрі бір-бірімен кездесіп бітеді; { $toguz-t } tournament set --rounds N арқылы өзгертіңіз
cli-baku-hint = --acceleration none беріңіз немесе швейцар жүйесін --points 1,0.5,0 не 2,1,0 ұпайларымен ойнаңыз
cli-match-games-not-knockout-hint = --match-games жазбаңыз; екі айналымды айналма жүйесінде әр жұп екі ойын ойнайды

## site.ftl

cli-site-template-unused = { $path } қолданылмайды; қолданылатын аттар мен бумаларды `toguz templates DIR` көрсетеді
cli-site-templates-hint = атын тексеріңіз; `toguz templates DIR` бастапқы үлгілері бар бума жасайды

## trf.ftl

trf-engine-usage-hint = toguz --dutch FILE -p [OUT] немесе toguz --dutch FILE -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = ойыншылар тізімі турнирге «{ $toguz-t } player import» арқылы енгізіледі
cli-import-name-taken-hint = импортталатын турнирге --name арқылы басқа атау беріңіз
cli-import-taken-as-finished = файлда тур саны көрсетілмеген, сондықтан { $last }-тур соңғы деп алынды; жалғастыру үшін «{ $toguz-t } tournament set --rounds N» орындаңыз
cli-import-rounds-unstated = файлда тур саны көрсетілмеген; жұптаудан бұрын «{ $toguz-t } tournament set --rounds N» орындаңыз
cli-import-people-doubtful = { $count } ойыншының жарыс файлында аттасы бар, бірақ жаңа адам ретінде қосылды (екі адамды «{ $toguz } people merge» біріктіреді): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
