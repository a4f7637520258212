## Pieces of other messages

verbatim = { $text }
list-and = { $first } and { $last }

## Finding what the arbiter named

player-unknown = { $tournament } has no player “{ $query }”
player-ambiguous = “{ $query }” fits { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
player-ambiguous-hint = give the start number, or more of the name
round-none-paired = { $tournament } has no paired round yet
round-not-paired = round { $round } is not paired
round-not-paired-hint = the latest round is { $latest }
board-unknown = round { $round } has no board { $board }
tournament-none = this event has no tournament
tournament-none-hint = make a tournament first
tournament-not-chosen = this event has several tournaments ({ $count }), and none is chosen
tournament-unknown = this event has no tournament “{ $query }”; it has:
tournament-ambiguous = “{ $query }” fits several tournaments ({ $count })
tournament-choose-hint = choose one of them
text-too-long = “{ $beginning }…” is longer than { $limit } characters
text-too-long-hint = shorten it

## The word before a message

label-error = error
label-warning = warning
label-hint = hint

## Words of the game

system-swiss = Swiss system
system-round-robin = round robin
system-double-round-robin = double round robin
system-knockout = knockout
speed-classic = classic
speed-rapid = rapid
speed-blitz = blitz
bye-kind-pairing = bye
bye-kind-full = full-point bye
bye-kind-half = half-point bye
bye-kind-zero = zero-point bye
bye-kind-free = free round

## Listings

listing-heading = { $tournament } · { $title }
flag-yes = yes
flag-no = no
column-tournament = Tournament
column-place = Place
column-number = No.
column-name = Name
column-rating = Rating
column-title = Title
column-club = Club
column-region = Region
column-born = Born
column-sex = Sex
column-points = Points
column-round = Round
column-board = Board
column-white = White
column-black = Black
column-result = Result
column-opponent = Opponent
column-players = Players
output-written = Wrote { $path }
output-binary = a workbook cannot be shown in a terminal
output-format-unknown = the name { $path } does not tell which format to write

## Files. $cause is the system's own wording.

disk-not-found = there is no file { $path }
disk-cannot-read = cannot read { $path }: { $cause }
disk-cannot-read-hint = check the name and the folder
disk-cannot-write = cannot write { $path }: { $cause }
disk-cannot-write-hint = check that the folder exists and has room, and that no other program has the file open
disk-too-large = { $path } is larger than the limit of { $limit } MB
disk-too-large-hint = check that it is the right file, or split it
disk-is-event = { $path } is an event file, and is not overwritten
disk-other-name-hint = choose another name
