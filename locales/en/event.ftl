## The event file. $cause is SQLite's own wording.

file-missing = there is no event file { $path }
file-missing-hint = start a new event, or open another file
file-foreign = { $path } is not a toguz event file
file-foreign-hint = open an event file; TRF files and game records are imported into one
file-newer = { $path } was written by a newer toguz: it has format { $found }, and this one knows format { $known }
file-newer-hint = install the newer toguz; the file is untouched
file-damaged = { $path } is damaged ({ $cause })
file-damaged-hint = a backup can take its place
file-locked = { $path } is locked by another program
file-locked-hint = nothing was changed; close that program, and try again
file-read-only = { $path } cannot be written: it or its folder is read-only
file-read-only-hint = nothing was changed; allow writing, or copy the file to another folder
file-disk-full = the disk that holds { $path } is full
file-disk-failed = the disk that holds { $path } is full or failing ({ $cause })
file-disk-hint = nothing was changed; free some space or copy the file to another disk, and try again
file-impossible-state = the event file refused an impossible state ({ $cause })
file-impossible-state-hint = nothing was changed; have the event file checked
log-upgraded = Upgraded the file from format { $from } to format { $to }

## Tournaments

log-tournament-created = Created { $name } ({ $system })
log-tournament-renamed = Renamed { $old } to { $new }
log-tournament-deleted = Deleted { $name }
# $settings is a row of flags, such as --rounds 9.
log-settings-changed = Changed the settings of { $name }: { $settings }
settings-unchanged = No setting changed
setting-fixed = this setting cannot change once a round is paired
setting-fixed-hint = take the rounds back, or make a new tournament
tournament-no-name = a tournament needs a name
tournament-name-taken = this event already has a tournament called { $name }
tournament-name-taken-hint = choose another name
tournament-has-results = { $name } has { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
tournament-has-results-hint = delete it all the same
rounds-not-swiss = only a Swiss has a chosen number of rounds
rounds-not-swiss-hint = leave the number of rounds out: the size of the field decides
rounds-out-of-range = this tournament cannot have { $rounds } rounds
rounds-out-of-range-hint = give from { $least } to { $most } rounds
title-tournaments = Tournaments
title-settings = Settings
column-system = System
column-speed = Speed
column-rounds = Rounds
column-rounds-paired = Paired
column-setting = Setting
column-value = Value

## Undo and redo. $change is a line of the log.

log-undone = Undone: { $change }
log-redone = Redone: { $change }
undo-blocked = a later change rests on “{ $change }”, so it cannot be undone
redo-blocked = the event has moved on from “{ $change }”, so it cannot be redone
undo-blocked-hint = step through all the event’s changes in order; the log shows them

## Backups

backup-skipped = no automatic backup was made: { $cause }
log-restored = Restored the event from { $from }
backup-written = Wrote a verified copy to { $path }
backup-exists = { $path } already exists
backup-exists-hint = replace it
backup-is-event = { $path } is the event file itself
restore-kept = What it replaced is kept as { $path }
restore-no-backups = { $path } has no automatic backup yet
title-backups = Automatic backups
column-file = File
column-last-change = Last change in it

## The log

undo-nothing = there is nothing to undo
redo-nothing = there is nothing to redo
undo-stops-here = undo cannot go back past “{ $change }”
undo-latest-hint = or take the nearest change in any of them
title-log = Log
column-time = Time
column-change = What happened

## Checking the event

title-findings = Findings
column-severity = Kind
column-finding = Finding
doctor-sound = { $path } is sound
doctor-unsound = the event holds something that no command of toguz writes
doctor-too-many-rounds = round { $paired } is paired, but the last round is { $total }
doctor-early-bye = { $name } has the bye of round { $round }, which is not paired
doctor-number-gap = nobody has start number { $number }
doctor-old-game-open = round { $round } still has no result on board { $board }
doctor-rematch = { $name } and { $other } meet again in round { $round }
doctor-third-colour = { $name } has one colour for the third time running in round { $round }
doctor-second-bye = { $name } has a second bye in round { $round }

## Status

title-status = Status
column-state = State
column-next = Next command
status-entry = waiting for players
status-check-in = check-in: { $present } present
status-ready = ready for round { $round }
status-boards-out = round { $round } waits for { $count ->
        [one] board { $boards }
       *[other] boards { $boards }
    }
status-many-out = round { $round } waits for { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
status-finished = finished
status-level = a match is level
