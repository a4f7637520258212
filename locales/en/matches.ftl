## Teams and their squads

title-team-list = Teams
teams-captain = Captain
teams-coach = Coach
teams-expelled = expelled: { $reason }
teams-withdrawn = withdrawn from round { $round }
teams-sits-out = sits out round { $rounds }
teams-unattached = In no team, and so not playing: { $names }
teams-only = { $tournament } is played by single players, not by teams
teams-only-hint = before round 1, set the number of boards in a match
teams-too-many = a tournament can have at most { $limit } teams
teams-fixed = the schedule of { $tournament } is drawn, so no team can be added or removed
teams-too-small = too few players for a team: { $names }
teams-none-formed = no new team can be made of these people
team-gone = { $tournament } has no such team now
team-no-name = a team needs a name
team-name-taken = there is already a team called { $name }
team-unchanged = nothing of { $name } would change
team-squad-too-large = a squad can have at most { $limit } players
team-player-taken = { $name } is in the team { $team }
team-player-taken-hint = take them out of that squad first; or enter a namesake as a new player, and give their number
team-player-played = { $name } has been in a line-up of { $team }, and cannot leave the squad
team-paired-stay = The line-ups of the round in play and of earlier rounds stay as they are.
team-short = { $name } has nobody for { $count ->
        [one] { $count } board
       *[other] { $count } boards
    }
team-gathered = The team { $name } has a squad of { $count }.
team-disqualify-rule = The team leaves the standings and is paired no more. Its matches stand, so its opponents keep their points.
team-open-matches = { $name } still has a match in round { $rounds }; record a forfeit for each that is not played
log-team-added = Added the team { $name } as number { $number }
log-team-edited = Changed the team { $name }
log-team-removed = Removed the team { $name }
log-teams-formed = Made { $count ->
        [one] { $count } team
       *[other] { $count } teams
    }

## Line-ups

title-lineup = Line-up of { $name } in round { $round }
log-lineup = { $name } plays round { $round } with { $players }
lineup-out-of-order = { $high } sits above { $low }, against the board order of { $team }
lineup-overrule-hint = take this line-up all the same
lineup-has-results = this changes a board that is already decided in round { $round }: { $boards }
lineup-correct-hint = correct who played, and keep the results
lineup-ask-chief = only the chief arbiter can allow this
lineup-too-long = the line-up has { $count } places, and a match only { $boards }
lineup-stranger = { $name } is not in the squad of { $team }
lineup-twice = { $name } cannot play on two boards
lineup-women-only = only women play on board { $board }, so { $name } cannot

## Matches

title-matches = Matches of round { $round }
matches-column-match = Match
matches-column-boards = Boards
matches-column-team = Team
matches-column-white = White on board 1
matches-column-black = Black on board 1
matches-bye = { $name }: { $kind }.
matches-so-far = The match so far: { $score }
matches-over = The match is over: { $score }
matches-won = The match is over: { $score }, won by { $winner }
team-no-match = { $name } has no match in round { $round }
team-nothing-to-forfeit = { $name } has no match left to forfeit in round { $round }
team-forfeit-replaces = this replaces { $count ->
        [one] a result that is
       *[other] { $count } results that are
    } already recorded
team-forfeit-replaces-hint = forfeit the whole match all the same
log-match-forfeited = { $name } forfeits its match in round { $rounds }
log-ineligible = { $name } was not eligible ({ $reason }), and forfeits { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Pairing teams

pair-too-few-teams = round { $round } needs two teams, and has { $count }
pair-empty-seats = these teams have an empty board, which is lost by forfeit: { $names }
pair-teams-forfeited-last = these teams forfeited round { $round }, and are paired again: { $names }
pair-teams-struck-off = these teams have withdrawn, and are taken off the start list: { $names }
rounds-tight-for-teams = so many rounds ({ $rounds }) for so few teams ({ $teams }) may leave a late round with no legal pairing; play at most { $most }, or a round robin

## Settings that do not fit together

matches-need-boards = this setting is for team matches, and the number of boards is not set
matches-has-teams = the tournament has teams, so it needs a number of boards; remove the teams first
matches-colours-length = give one colour for each board, { $boards } in all
matches-no-such-board = a match has no board { $board }: its last is { $boards }
baku-game-points = Baku acceleration needs match points as the primary score
qualify-mixed = a final takes either teams or single players, not both
team-is-no-player = “{ $query }” names a team, and this needs one player
team-is-no-player-hint = name one of its players
team-board-empty = board { $board } of round { $round } has an empty seat, and already counts as a forfeit
team-board-empty-hint = if someone plays there, put them in their team's line-up first
team-player-seated = { $name } is still in a line-up ({ $games }); name another line-up, or record a forfeit
field-team = team
field-board = board
field-coach = coach
list-no-team-column = the list names no teams
list-no-team-column-hint = head a column “Team”, or say which column holds the teams
log-teams-imported = Imported teams: { $count }; new players: { $added }
