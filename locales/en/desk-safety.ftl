## The log

desk-redo = Redo
desk-nothing-to-undo = There is nothing to undo here.
desk-log-older = Earlier changes

## Copies

desk-copy = Download a checked copy
desk-copy-help = Put a copy on a stick after each round. That one file is the whole event.
desk-unreadable = { $name } cannot be read. Restore one of its copies.
desk-backups-help = A backup is made before each pairing, on the same disk as the event. Each is shown by its last change.
desk-backup-unreadable = This file cannot be read.
desk-backup-replaced = before a restore
desk-restore = Restore
desk-restore-own = Restore a copy of your own
desk-restore-own-help = You see what would change before anything does.
desk-restore-question = Put this copy in the event's place?
desk-restore-other = This is not an earlier state of the open event. It may be another event, or a copy that was changed elsewhere.
desk-restore-results = Results that would be lost: { $count }
desk-restore-changes = Changes since this copy: { $count }
desk-restore-kept = The present file is kept among the backups, so you can return to it.
desk-restore-not = Leave it as it is

## Checking the file

desk-check = Check the event
desk-check-sound = The file is sound: all of it was read and checked.
desk-check-unsound = The event holds something that toguz never writes. Restore a backup from before it.
