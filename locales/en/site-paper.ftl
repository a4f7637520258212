## Printouts

site-protocol-provisional = Provisional protocol
# In large type, above a QR code.
site-poster = Pairings and results
site-poster-how = Point your phone's camera at the code, and find your board
site-print-no-address = a poster needs the site's address, with no space in it
site-print-no-address-hint = give the address as a browser shows it
site-print-no-bracket = { $tournament } has no bracket
site-print-no-bracket-hint = only a knockout with players has one; print the crosstable instead
site-print-no-players = { $tournament } has no players
site-print-no-awards = { $tournament } gives no medals and no prizes
site-print-no-teams = { $tournament } has no team matches
site-print-no-teams-hint = print result slips instead
site-pdf-no-browser = { $path } needs Edge, Chrome or Chromium, and none is installed
site-pdf-failed = { $browser } did not make the PDF: { $cause }

## Team matches

site-boards = Boards
site-squads = Teams and their players
site-captain = Captain
site-coach = Coach
# On a diploma, under the coach's name.
site-coach-of = coach of the team { $team }
site-match = Match
site-match-and-board = Match { $number }, board { $board }
site-match-protocol = Match protocol
site-empty-seat = no player
site-lineup = Line-up
# The number of boards follows, as in “1–4”.
site-lineup-how = Beside each player who plays, write their board:
site-matches = Matches
