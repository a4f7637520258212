## Adding and correcting players

players-item = {"  "}{ $line }
log-player-added = Added { $name } as number { $number }
# $changes is a list of log-value-changed.
log-player-edited = Changed { $name }: { $changes }
log-player-unchanged = { $name } already has those values
# $field is a field- message.
log-value-changed = { $field } { $old } → { $new }
log-player-removed = Removed { $name }
person-reused = The event already has { $person }, so this is the same person.
person-changed = { $name }: { $changes }
person-stays = The person stays in the event's other tournaments.
person-gone = The person was in no other tournament, and has left the event's list too.
numbers-stay = Round 1 is paired, so the start numbers stay as they are.
# $bye is a bye-kind- message. $missed is the number of rounds missed.
late-entry = { $count ->
        [one] This is a late entry, paired from round { $round }.
       *[other] These are { $count } late entries, paired from round { $round }.
    } { $missed ->
        [one] The missed round counts as a { $bye }.
       *[other] Each of the { $missed } missed rounds counts as a { $bye }.
    }
late-after-last = the last round of { $tournament } is paired, so it takes no more players
late-after-last-hint = to play on, add a round
players-fixed = { $tournament } is paired, and its schedule rests on who is in it
players-fixed-hint = withdraw a player who leaves; to change the field, take the pairing back
players-too-many = { $tournament } would have more than { $limit } players, the limit for one tournament
players-too-many-hint = import the list as the event’s people, and divide them into tournaments
player-board-taken = board { $board } is already fixed for { $name }
player-has-games = { $name } has been paired, and can only be withdrawn

## Leaving and coming back

log-player-withdrawn = Withdrew { $name } from round { $round } on
log-player-withdrawn-at-end = Withdrew { $name }, with every round already paired
log-player-rejoined = { $name } has rejoined
log-player-disqualified = Disqualified { $name }: { $reason }
log-player-reinstated = Reinstated { $name }
disqualify-rule = The player leaves the standings and is paired no more. Their games stand, so their opponents keep their points.
disqualify-no-reason = a disqualification needs a reason
player-already-withdrawn = { $name } is withdrawn from round { $round } on
player-not-withdrawn = { $name } is not withdrawn
player-is-disqualified = { $name } is disqualified
player-not-disqualified = { $name } is not disqualified
withdraw-round-paired = round { $round } is already paired
withdraw-round-paired-hint = withdraw the player from round { $next }, and record a forfeit for a game that is not played
# $games is a list of the next message.
player-open-games = { $count ->
        [one] { $name } still has { $games }; if the game is not played, record a forfeit
       *[other] { $name } still has { $games }; record a forfeit for each game that is not played
    }
player-open-game = board { $board } in round { $round }
byes-cancelled = { $count ->
        [one] The bye booked for round { $rounds } is cancelled.
       *[other] The byes booked for rounds { $rounds } are cancelled.
    }

## Requested byes. $bye is a bye-kind- message.

log-bye-booked = { $name } has a { $bye } in round { $round }
log-bye-cancelled = Took back the bye of { $name } in round { $round }
bye-replaced = It takes the place of a { $bye }.
bye-round-stays = Round { $round } is already paired, and its boards stay as they are.
bye-not-swiss = only a Swiss has requested byes
bye-has-board = { $name } is on board { $board } in round { $round }
bye-forfeit-hint = record a forfeit, 1-0f or 0-1f, for a game that is not played
bye-is-from-pairing = the pairing already gave { $name } the bye of round { $round }
bye-not-booked = { $name } has no requested bye in round { $round }
bye-round-unknown = the tournament has no round { $round }
bye-round-unknown-hint = the last round is { $last }

## Check-in

log-checked-in = Checked in { $names }
log-checked-in-many = { $count ->
        [one] Checked in { $count } player
       *[other] Checked in { $count } players
    }
log-checked-out = Took back the check-in of { $names }
log-absent-removed = { $count ->
        [one] Removed { $count } player who had not checked in
       *[other] Removed { $count } players who had not checked in
    }
check-in-begins = From now on, only players who have checked in are paired.
check-in-count = Checked in: { $present } of { $count }.
check-in-needed = To be paired, the player must check in.
check-in-unused = { $tournament } does not use check-in
check-in-unused-hint = check in those who are present first
check-in-too-late = { $tournament } began without check-in, so everyone counts as present
check-in-too-late-hint = withdraw those who are absent, or give them a bye
check-in-club-unknown = “{ $query }” does not fit exactly one of the clubs:

## Importing a list

log-players-imported = Imported the entry list: { $added ->
        [one] { $added } player added
       *[other] { $added } players added
    }, { $changed } changed
log-people-imported = Imported the list of people: { $added } added, { $changed } changed
log-list-unchanged = The list holds nothing new
import-preview = To be added: { $added }. To be changed: { $changed }.
import-added = new: { $person }
import-reused = { $count ->
        [one] { $count } of them is a person whom the event already has.
       *[other] { $count } of them are people whom the event already has.
    }
import-missing = { $count ->
        [one] { $names } is not on this list, and stays until you remove or withdraw them
       *[other] { $names } are not on this list, and stay until you remove or withdraw them
    }

## Duplicates

duplicate-likely = { $first } and { $second } may be one person
duplicate-likely-preview = { $first } and { $second } may be one person
duplicates-more = { $count ->
        [one] { $count } more pair may be one person
       *[other] { $count } more pairs may each be one person
    }
duplicates-none = No two names look alike.
duplicates-note = Two people can share a name.
duplicates-note-players = Two people can share a name.
log-people-merged = Merged { $other } into { $kept }
merge-same = both of them are { $name }
merge-same-hint = name the one who stays, then the duplicate; two of one name go by their numbers
merge-unlike = { $first } and { $second } look like different people
merge-unlike-hint = they are one person: merge them
merge-both-paired = both were paired in round { $round } of { $tournament }, and one person cannot be
merge-both-paired-hint = withdraw number { $number }, { $name }, instead

## The event's people

log-person-added = Added { $name } to the event's people, with id { $id }
log-person-removed = Removed { $name } from the event's people
entries-keep-rating = Tournaments that have begun keep the ratings that they began with: { $tournaments }.
person-unknown = the event has no person “{ $query }”
person-ambiguous = “{ $query }” fits { $count ->
        [one] { $count } person
       *[other] { $count } people
    } of the event
person-ambiguous-hint = give the id, or more of the name
person-ambiguous-add-hint = Add as a new person
person-is-entered = { $name } plays in { $tournaments }
person-is-entered-hint = remove the player from each tournament first
people-too-many = the event would have more than { $limit } people, the limit for one file
people-too-many-hint = keep a part of them in another event file

## Splitting the people into tournaments

log-people-split = Split the people: { $made ->
        [one] { $made } new tournament
       *[other] { $made } new tournaments
    }, { $entered ->
        [one] { $entered } new entry
       *[other] { $entered } new entries
    }
split-preview = Nothing was changed. Splitting would make { $made ->
        [one] { $made } tournament
       *[other] { $made } tournaments
    } and { $entered ->
        [one] { $entered } entry.
       *[other] { $entered } entries.
    }
split-made = { $tournament }: { $count ->
        [one] { $count } player
       *[other] { $count } players
    }, from board { $first }
split-joined = { $tournament }: joined by { $names }
split-of = { $tournament }: { $line }
# The names of tournaments. $sex is m, f or mixed. $speed is a speed- message.
split-name-juniors = { $sex ->
        [m] Boys U{ $age } { $speed }
        [f] Girls U{ $age } { $speed }
       *[mixed] U{ $age } { $speed }
    }
split-name-open = { $sex ->
        [m] Men { $speed }
        [f] Women { $speed }
       *[mixed] Open { $speed }
    }
split-name-veterans = { $sex ->
        [m] Men { $age }+ { $speed }
        [f] Women { $age }+ { $speed }
       *[mixed] Veterans { $age }+ { $speed }
    }
split-no-born = { $name } has no birth date and is in no group
split-no-sex = { $name } has no sex given and is in no group
split-no-born-or-sex = { $name } has no birth date or sex given and is in no group
split-no-group = { $name } (id { $id }) is aged { $age }, which no group takes
split-alone = { $tournament } has only one player
split-closed = { $tournament } takes no more players, which leaves out { $names }
split-nobody = the event has nobody who fits a group
split-nobody-hint = import the people, and check the age groups and the year
split-too-many-boards = the tournaments would need boards past number { $limit }

## Listings

title-start-list = Start list
title-people = People
title-entry-list = The list as it was read
title-duplicates = Likely duplicates
column-person-id = Id
column-rapid-rating = Rapid
column-blitz-rating = Blitz
column-player-federation = Federation
column-player-notes = Notes
column-duplicate-pair = Pair
player-sex-male = m
player-sex-female = f
player-note-disqualified = disqualified
player-note-withdrawn = withdrawn from round { $round }
player-note-withdrawn-at-end = withdrawn
player-note-absent = not checked in
player-note-late = entered in round { $round }
player-note-bye = { $bye } in round { $round }
