## The event file. $cause is SQLite's own wording.

file-unconfirmed = the change is stored, but the disk that holds { $path } did not confirm it ({ $cause }); make a backup on another disk
file-outcome-unknown = the disk that holds { $path } failed ({ $cause }), and it is not known whether the change is stored
file-unfinished = { $path } was left in the middle of a change
file-unfinished-hint = copy it with { $path }-journal to a folder that can be written, and open it there once
disk-event-not-read = { $path } is an event file, which is not what is read here

## Undo and restore. $change is a line of the log.

column-author = Who
change-signed = { $change } ({ $author })
undo-stale = line { $id } of the log is no change that can be undone now
redo-stale = line { $id } of the log is no change that can be redone now
undo-overtaken = the event has moved on from “{ $change }”
undo-not-yours = “{ $change }” is not your entry, so it is for the chief arbiter to change
restore-stale = the event has changed since you looked, so nothing was restored
restore-backup-gone = that backup is no longer there
