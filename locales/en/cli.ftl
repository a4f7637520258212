### What the command line says in place of a message: `cli-ID` stands for ID there.
### Only files whose names begin with "cli" may name a command or a flag.
### $toguz begins a command for the whole event, and $toguz-t one for a tournament.

## common.ftl

cli-tournament-none-hint = { $toguz } new "Spring Open" --system swiss --rounds 7
cli-tournament-choose-hint = choose one with -t and its name, or a part of it
output-binary-hint = name a file for it: -o report.xlsx
output-format-unknown-hint = end it in .csv, .json, .html, .xlsx or .txt, or give --format

## demo.ftl

demo-done =
    Open { $page } in a browser.
    To try commands on the event: toguz -f { $path } status

## dutch.ftl

cli-dutch-dead-end-hint = `{ $toguz-t } pair --allow-breach` pairs the round with that breach, and logs it

## event.ftl

cli-file-missing-hint = start one with { $toguz } new, or name another with -f FILE
cli-file-foreign-hint = name the event file with -f FILE; toguz import reads TRF files and game records
cli-file-damaged-hint = { $toguz } restore lists the backups that can take its place
cli-file-impossible-state-hint = nothing was changed; { $toguz } doctor checks the event
cli-setting-fixed = --{ $flag } cannot change once a round is paired
cli-setting-fixed-hint = take the rounds back with { $toguz-t } unpair, or make a new tournament
cli-tournament-name-taken-hint = choose another name, or another event file with -f FILE
cli-tournament-has-results-hint = add --force to delete it all the same; { $toguz } undo brings it back
cli-rounds-not-swiss-hint = leave out --rounds: the size of the field decides
cli-rounds-out-of-range-hint = give --rounds from { $least } to { $most }
cli-undo-blocked-hint = { $toguz } { $direction } --latest steps through all the event's changes in order; { $toguz } log shows them
cli-backup-exists-hint = choose another name, or add --force to replace it
restore-no-backups-hint = name a copy of your own: { $toguz } restore FILE
restore-newest-hint = { $toguz } restore "{ $path }" brings back the newest
cli-undo-latest-hint = or add --latest, for the nearest change in any of them

## games.ftl

cli-records-more-unverified = { $count ->
        [one] { $count } more sheet is
       *[other] { $count } more sheets are
    } unverified; “{ $toguz-t } sheet list” shows them all
cli-check-other-variant = these moves replay with --game { $variant }
fix-undecided = { $path }, line { $line }: several repairs fit, and the first was taken; choose another with --repair
fix-no-name-hint = name it: --fix=mended.txt
fix-one-target-hint = give --fix alone, and each mended file is written beside its own
export-no-games-hint = add --all-results to write the results alone
cli-sheet-repair-hint = accept a repair by its number: --repair 1
cli-sheet-no-repair-hint = leave out --repair
cli-sheet-force-hint = --force keeps the text as it is, marked unverified
cli-sheet-which-hint = choose one: --by white or --by black
cli-sheet-exists-hint = add --replace, or keep both players' sheets with --by white or --by black
cli-sheet-fits-several = its tags fit more than one board, so it needs a Round tag or --round
cli-sheets-none-attached-hint = “toguz check” shows what is wrong with a game, and “{ $toguz-t } sheet attach” needs no tags
cli-sheets-undecided-hint = ask the players, then attach the right text with --replace

## players-lists.ftl

cli-list-other-sheets = { $count ->
        [one] The other sheet was not read: { $sheets }. Choose it with --sheet.
       *[other] The other sheets were not read: { $sheets }. Choose one with --sheet.
    }
cli-list-has-no-sheets = the file is text, so it has no sheets for --sheet to choose from
cli-list-sheets-hint = choose with --sheet from { $sheets }
cli-list-no-name-column-hint = head the column “Name”, or say what each column holds: --map name=B --map rating=C
cli-list-bad-rows-hint = mend the list and import it again, or leave a whole column out, as in --map born=none
cli-value-undecodable = “{ $text }” has letters that could not be decoded; try --encoding

## players.ftl

cli-person-reused = The event already has { $person }, so this is the same person. For a namesake, undo and add with --new.
cli-late-after-last-hint = to play one more round: { $toguz-t } tournament set --rounds { $rounds }
cli-players-fixed-hint = withdraw a player who leaves; to change the field, take the pairing back with “{ $toguz-t } unpair”
cli-players-too-many-hint = import the list with “{ $toguz } people import”, and divide it with “{ $toguz } people split”
cli-check-in-needed = To be paired, the player must check in: { $toguz-t } player check-in { $number }
cli-check-in-unused-hint = check in those who are present first: { $toguz-t } player check-in 1 2 3
cli-duplicate-likely = { $first } and { $second } may be one person; if so: { $command }
cli-duplicates-more = { $count ->
        [one] { $count } more pair may be one person; “{ $toguz } people duplicates” lists them all
       *[other] { $count } more pairs may each be one person; “{ $toguz } people duplicates” lists them all
    }
cli-duplicates-note = Two people can share a name. If a pair is one person, give both to “{ $toguz } people merge”.
cli-duplicates-note-players = Two people can share a name. If a pair is one person, give both to “{ $toguz-t } player merge”.
cli-merge-unlike-hint = check the numbers, since one merge can move them; if these two are one person, add --force
cli-person-ambiguous-add-hint = say which with --born or --club, or add someone else with --new
cli-person-is-entered-hint = remove the player from each tournament with “{ $toguz-t } player remove PLAYER”
cli-people-too-many-hint = keep a part of them in another event file, with -f
cli-split-no-born = { $name } has no birth date and is in no group: { $toguz } people edit { $id } --born YEAR
cli-split-no-sex = { $name } has no sex given and is in no group: { $toguz } people edit { $id } --sex m/f
cli-split-no-born-or-sex = { $name } has no birth date or sex given and is in no group: { $toguz } people edit { $id } --born YEAR --sex m/f
cli-split-no-group = { $name } (id { $id }) is aged { $age }, which no group takes; “open” in --ages takes everyone else
cli-split-nobody-hint = import the people with “{ $toguz } people import”, and check --ages and --year

## ranking-awards.ftl

cli-category-no-condition-hint = give --sex, --under, --over, --min-rating, --max-rating, --club or --region
cli-teams-apart-without-teams = team-mates are kept apart only once the tournament has teams: give --teams club or --teams region

## ranking-standings.ftl

cli-settle-drawn-already-hint = take the decision back first, with --cancel
cli-settle-knockout-hint = name the winner of a level match with { $toguz-t } advance PLAYER

## ranking-tiebreaks.ftl

cli-tiebreak-misfit-hint = leave it out of --tiebreaks

## results.ftl

cli-result-same-hint = it is the same result, so there is nothing to enter; { $toguz-t } sheet attach adds its moves
cli-result-which-round-hint = say which round is meant, for example --round { $round }
cli-adjustment-no-reason-hint = say it with --reason
enter-nothing-to-take-back-hint = { $toguz-t } undo takes back an earlier change

## rounds-hand.ftl

cli-hand-breaks-rules-hint = add --force to do it all the same; the log will say so
cli-hand-not-swiss-hint = before round 1, { $toguz-t } lots sets the numbers; later, { $toguz-t } postpone puts a game off
cli-hand-no-bye-hint = { $toguz-t } seat pair { $number } OTHER seats two latecomers together, and { $toguz-t } seat bye { $number } gives this one the bye
cli-postpone-result-later = When it has been played: { $toguz-t } result { $board } RESULT --round { $round }
cli-forfeit-still-in = { $name } is still in the tournament. If they have left: { $toguz-t } player withdraw { $number }
cli-unpair-has-results-hint = add --force to do it all the same; in a Swiss, { $toguz-t } seat changes single boards
cli-unpair-results-gone = { $count ->
        [one] { $count } result was thrown away; { $toguz-t } undo brings it back
       *[other] { $count } results were thrown away; { $toguz-t } undo brings them back
    }
cli-apart-bad-rounds-hint = give --from and --to in order, from { $least } to { $most }
cli-apart-nobody = so far this keeps no more players apart; { $toguz-t } player list shows their clubs and regions

## rounds-knockout.ftl

cli-knockout-level-hint = name the winner: { $toguz-t } advance { $number }
cli-qualify-too-few-hint = give a smaller --best
cli-qualify-tie-hint = record a play-off or a decision with { $toguz-t } settle, or give another --best

## rounds.ftl

cli-pair-rounds-chosen = No number of rounds was set, so toguz takes { $rounds } for a field of { $players }. To change it: { $toguz-t } tournament set --rounds N
cli-pair-forfeited-last = { $count ->
        [one] { $count } player who forfeited round { $round } is paired again
       *[other] { $count } players who forfeited round { $round } are paired again
    }: { $names }; if anyone has gone home, use { $toguz-t } unpair and { $toguz-t } player withdraw, and pair again
cli-pair-boards-overlap = { $tournaments } have games on the same board numbers; if they share a hall, give each its own with { $toguz-t } tournament set --first-board N
cli-pair-past-last-hint = { $toguz-t } standings shows the places, and { $toguz-t } tournament set --rounds { $rounds } adds a round
cli-pair-absent-hint = { $toguz-t } player list shows who has withdrawn, has a bye or has not checked in
cli-pair-check-in-hint = check in those who are here, or pair everyone after { $toguz-t } tournament set --check-in no
cli-pair-bye-even-field-hint = to let someone sit out: { $toguz-t } bye PLAYER --round { $round } --points full
cli-pair-schedule-too-long-hint = split the field into groups, or play a Swiss: { $toguz-t } tournament set --system swiss
cli-rounds-too-many = too many rounds ({ $rounds }) for the players ({ $players }): after round { $most } everyone has met everyone; change it with { $toguz-t } tournament set --rounds N
cli-baku-hint = give --acceleration none, or play a Swiss with --points 1,0.5,0 or 2,1,0
cli-match-games-not-knockout-hint = leave out --match-games; a double round robin gives each pair two games

## site.ftl

cli-site-template-unused = { $path } is not used; `toguz templates DIR` shows the names and folders that are
cli-site-templates-hint = check the name; `toguz templates DIR` makes a folder to start from

## trf.ftl

trf-engine-usage-hint = toguz --dutch FILE -p [OUT], or toguz --dutch FILE -c
cli-trf-dead-end-hint = { $toguz } import FILE
cli-trf-no-round-left-hint = toguz trf check FILE
cli-import-unknown-kind-hint = a list of players goes into a tournament with “{ $toguz-t } player import”
cli-import-name-taken-hint = give the imported one another name with --name
cli-import-taken-as-finished = the file does not give the number of rounds, so round { $last } is taken as the last; to go on, use “{ $toguz-t } tournament set --rounds N”
cli-import-rounds-unstated = the file does not give the number of rounds; before pairing, use “{ $toguz-t } tournament set --rounds N”
cli-import-people-doubtful = { $count ->
        [one] { $count } player has a namesake in the event file, but was added as a new person
       *[other] { $count } players have namesakes in the event file, but were added as new people
    } (“{ $toguz } people merge” joins two people): { $names }

## A whole command

command-for-event = { $toguz } { $words }
command-for-tournament = { $toguz-t } { $words }
