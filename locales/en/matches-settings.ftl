## Settings of team matches

topic-matches = Team matches
setting-boards = Boards in a match
setting-boards-help = Team plays team on so many boards. With none, players play for themselves
setting-match-points = Match points
setting-match-points-help = The match points for a match won, drawn and lost
setting-primary = Primary score
setting-primary-help = The score by which teams are paired and ranked
choice-game-points = Game points
setting-board-colours = Colours on the boards
setting-board-colours-help = The colours of the team that has White on board 1, one letter a board
usually-alternating = alternating
value-board-colours = give W for White or B for Black on each board, beginning with W, such as WBBW
setting-women-boards = Women's boards
setting-women-boards-help = The boards that only women play, such as 2,4
setting-reserves = Reserves
setting-reserves-help = What becomes of the board of a player who is away
choice-move-up = The others move up
choice-take-board = A reserve takes the board
setting-colour-preferences = Colour preferences
setting-colour-preferences-help = When a team wants a colour in a Swiss, by FIDE's types
choice-preference-type = Type { $kind }
setting-secondary-colours = Secondary score for colours
setting-secondary-colours-help = The secondary score says which of two level teams comes first for colours
setting-bye-match-points = Match points for the bye
setting-bye-match-points-help = The match points of the team that is left over in an odd field
setting-bye-game-points = Game points for the bye
setting-bye-game-points-help = The game points of the team that is left over in an odd field
usually-as-a-drawn-match = as for a drawn match

## A knockout of teams

knockout-status-board-count = on board count
knockout-status-top-boards = on the top boards
