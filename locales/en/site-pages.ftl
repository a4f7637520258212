## Fixed words of the site and the printouts

# A link for people who use a keyboard.
site-skip = Skip to the content
site-sections = Sections
site-find = Find my board
site-find-prompt = Type a name or a start number
site-find-nobody = Nobody has such a name.
site-made-with = Made with toguz
# Before links to files.
site-download = Download
site-nothing-yet = There is nothing here yet.
site-winners = Winners
site-leaders = Leaders
site-about = About the tournament
# Before links to a player's other tournaments.
site-also-in = Also plays in
site-place-by-round = Place by round
site-moves = Moves
site-kazan = Kazan
site-kazans = Kazans over the game
# Before the number of stones that wins, in the key of a chart.
site-to-win = To win:
site-tuzdyk = tuzdyk
site-starting-position = Starting position
site-previous-move = Previous move
site-next-move = Next move
site-last-move = Last move
site-play = Play the moves
site-flip = Turn the board round
site-as-typed = The sheet as it was typed
site-hall = Hall screen
site-all-tournaments = All tournaments
site-previous-page = Previous page
site-next-page = Next page
site-pause = Pause
site-smaller = Smaller type
site-larger = Larger type
site-chief-arbiter = Chief arbiter
site-chief-secretary = Chief secretary
site-arbiter = Arbiter
site-signature = Signature
site-protocol = Final protocol
site-diploma = Diploma
# A line of its own, between “Diploma” and the name, which is in the nominative.
site-awarded-to = is awarded to

## Tabs and short headings. Keep them short: they stand in a row on a phone.

site-event = Event
site-overview = Overview
site-pairings = Pairings
site-standings = Standings
site-bracket = Bracket
site-teams = Teams
site-ratings = Ratings
site-medals = Medals
site-by-board = By board
site-by-name = By name
site-games = Games
site-tiebreaks = Tie-breaks
# A link to every game of a tournament. $format is PGN or TGK.
site-games-file = Games, { $format }

## About an event or a tournament

site-organiser = Organiser
site-game = Game
site-game-toguz = toguz kumalak
site-game-bestemshe = bestemshe
site-time-control = Time control
# Such as “Swiss system · rapid · 40 players”.
site-summary = { $system } · { $speed } · { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
site-not-started = Not started
site-finished = Finished
site-round-of = Round { $round } of { $rounds }
site-results-in = Results: { $count } of { $boards }

## A player and a game

site-start-number = Start number
# Wins, draws and losses, above figures such as “+5 =2 −1”.
site-record = Won, drawn, lost
site-provisional = These figures are provisional while results are missing.
site-round-and-board = Round { $round }, board { $board }
# What the search says of a player. $colour is “White” or “Black”.
site-seat = Round { $round } · { $colour } · Opponent: { $opponent }
# $kind is a kind of bye.
site-seat-bye = Round { $round } · { $kind }
# In a bracket, where the winner of an earlier match will stand.
site-awaited = to be decided
site-game-mended = The score sheet had a slip of the pen, which the arbiter mended.
site-game-unverified = The score sheet is not verified. The board shows the moves that could be replayed, and the signed result stands.
site-game-atsyrau = The game ended in atsyrau, and the stones left on the board went to their owner's kazan.

## Printouts

# In large type on a diploma.
site-diploma-place = { $place ->
        [1] First place
        [2] Second place
        [3] Third place
       *[other] Place { $place }
    }

## How fresh a page is

site-updated = Updated { $date }, { $time }
site-offline = No connection: this page may be out of date

## Headings and buttons

site-tiebreaks-after = Tie-breaks in the standings of round { $round }
# A download of a round robin's crosstable with a column for each round.
site-by-round = By round
site-not-verified = Not verified
site-several-tournaments = Several tournaments…
# Before a countdown such as 12:30.
site-starts-in = Starts in
site-close = Close
