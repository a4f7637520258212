## Starting and stopping

desk-language-name = English
desk-running = The desk is open at that address. Keep this window open while you work.
desk-port-taken = another program is using port { $port }
desk-cannot-listen = cannot listen on port { $port }: { $cause }
desk-port-hint = choose another port, or 0 for any that is free
desk-start = Which event?
desk-new-event = A new event
desk-new-event-help = One tournament, or a championship that is split into groups by age and sex.
desk-new-tournament = New tournament
desk-new-championship = Championship
desk-bring = An event from a stick
desk-bring-file = Choose the file, or drop it here
desk-bring-help = You work on a copy, so the stick can be taken out.
desk-not-an-event = { $kind ->
        [newer] { $name } was written by a later toguz; install that one
        [damaged] { $name } is damaged; bring one of its backups
       *[other] { $name } is not a toguz event file; its name should end in .toguz
    }
desk-sample = Practise first
desk-sample-help = An event with invented players, in which nothing can be spoilt.
desk-sample-open = Open the sample
desk-sample-name = Sample
desk-folder = New events are kept in { $path }
desk-event-made = The event is kept in { $path }
desk-recent = Recent events
desk-event-not-there = that event file is no longer there
desk-no-event = no event is open
desk-other-events = Other events
desk-copies = Backups
desk-no-save = Every change is saved at once.
desk-stop = Stop the desk
desk-stopped = The desk has stopped
desk-stopped-hint = Everything is saved. You can close this window.

## Tabs

desk-tab-home = Overview
desk-tab-people = People
desk-tab-awards = Awards
desk-tab-hall = Hall
desk-tab-event = Event
desk-tab-log = Log
desk-tab-players = Players
desk-tab-check-in = Check-in
desk-tab-pairings = Pairings
desk-tab-results = Results
desk-tab-standings = Standings
desk-tab-closing = Closing
desk-tab-settings = Settings

## Every page

desk-search = Search
desk-print = Print
desk-send = Send
desk-undo = Undo
desk-close = Close
desk-notices = Messages

## Refusals

desk-problem = That did not work
desk-no-page = there is no such page
desk-no-key = This page needs a key
desk-no-key-hint = An assistant scans a code that the chief arbiter shows. The chief starts toguz again, and it opens the right page.
desk-not-allowed = Your key does not open this
desk-not-allowed-hint = Ask the chief arbiter.
desk-form-unreadable = the form did not arrive whole; send it again
desk-field-blank = fill this in
desk-field-unreadable = this is not a value that fits here; check it
desk-upload-missing = choose a file
desk-upload-too-large = this is larger than the limit of { $limit } MB
desk-other-event = that page was of another event, so nothing was changed; this is the one that is open now
desk-restarted = the desk was started again before it answered; this page shows what is saved, so enter it again only if it is missing
desk-offline = The desk cannot be reached, so this page may be out of date. Trying again…
desk-no-answer = No answer yet, so it is not known whether that was saved. Keep this page open: it will find out.
desk-failed = The desk could not answer. Reload the page to see what is saved.
desk-signed-out = Your key does not open this any more, and nothing from this page is being saved. Ask the chief arbiter.

## Remedies

desk-remedy-correct = Correct the result
desk-remedy-withdraw = Withdraw the player
desk-remedy-rejoin = Bring the player back
desk-remedy-reinstate = Lift the disqualification

## The hall

desk-site = Live site
desk-network = The hall's network
desk-network-off = Only this computer can reach the desk. Open it to the hall, and phones on the same Wi-Fi can read pairings and standings. No internet is needed.
desk-network-on = Anyone in the hall can scan this to read pairings and standings.
desk-network-none = This computer is on no network. Connect it to the hall's Wi-Fi, then reload this page.
desk-network-open = Open to the hall
desk-network-close = Close to the hall
desk-network-help = If a phone cannot connect
desk-network-same = The phone must be on the same Wi-Fi as this computer, with mobile data and any VPN turned off.
desk-network-firewall = Allow toguz through the firewall, on private and public networks. Windows asks the first time.
desk-network-guest = A guest network often keeps devices apart. Ask for the main one.
desk-network-hotspot = With no Wi-Fi, turn on a phone's hotspot and connect this computer and the assistants to it.
desk-qr = QR code
desk-qr-show = The code to scan
desk-qr-needs-network = Open the desk to the hall, and the code appears here.
desk-own-address = On this computer:
desk-assistants = Assistants
desk-invite = A new assistant
desk-invite-help = An assistant checks players in and enters results from a phone. The log shows their name.
desk-invite-limit = Only some boards or tournaments
desk-first-board = From board
desk-last-board = To board
desk-boards-range = boards { $first }–{ $last }
desk-boards-backwards = the last board comes before the first
desk-invite-make = Make the code
desk-assistant-exists = { $name } has a key already; add a surname to tell two apart
desk-assistants-too-many = there are { $limit } assistants already; withdraw a key first
desk-dismiss = Withdraw the key
desk-print-anyway = Print all the same
desk-remedy-player = The player's page
desk-remedy-enter-players = Enter the players
desk-remedy-enter-results = Enter the results
desk-remedy-bracket = The bracket
desk-remedy-board = The board's page

## The event at a glance

desk-home-empty = This event has no tournament yet.
desk-home-players = players: { $count }
desk-home-pair = Pair round { $round }
desk-home-ready = Tournaments that are ready for their next round: { $count }
desk-home-pair-all = Pair them all
desk-home-name-winner = Name the winner
desk-home-close = Protocol and diplomas
desk-home-import = A tournament from another program
desk-home-hall-closed = The assistants' phones cannot reach the desk until you open it to the hall.
desk-home-all-results = Results of the whole hall
