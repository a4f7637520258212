## Who made a change

author-command-line = command line
author-chief = chief arbiter

## What has changed since the user looked

player-gone = that player is no longer in { $tournament }
tournament-gone = that tournament is no longer in this event
file-replaced = another file has taken the place of { $path }
file-replaced-hint = nothing was changed; check that it is the right event, and start again
