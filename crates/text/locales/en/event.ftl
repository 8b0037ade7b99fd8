# A tournament's page. $who is followed only by 의 or a comma, and $name by no particle.

event-title = samok · Join the tournament
event-description = Give a nickname, and play in a Four in a Row tournament. No account is needed.

## At the door

event-entering = Entering the tournament
event-missing = There is no such tournament
event-removed = You are out of the tournament
event-type-again = Type the code again
event-afresh = Join under another nickname
event-join-heading = Tournament { $code }
event-nickname = Nickname
event-nickname-hint = It is shown on the big screen, and to the other players.
event-lost-seat = This device’s place has moved to another, or its private link no longer works.

## A player

event-wait-lobby = You are in. Your game opens by itself when the host starts.
event-wait-bye = You sit this round out, and get { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
event-wait-others = Others are still playing ({ $count ->
        [one] { $count } game
       *[other] { $count } games
    }).
event-wait-late = You play from the next round on.
event-wait-paused = Your game opens by itself when the host starts the next round.
event-then-game = Your next game opens by itself.
event-then-results = The results come when all have finished.
event-unsaved = Keep this tab open.
event-to-puzzle = Solve a puzzle meanwhile
event-puzzle = Puzzle: { $task }
event-puzzle-wrong = There is a better move
event-opponent = Your game with { $who } begins
event-game-place = Round { $round }{ $count ->
        [1] {""}
       *[other] {" · "}game { $number } of { $count }
    }
event-alone = Your opponent is not here. Don’t resign: tell the host.
event-return-game = In a moment you play again, with sides swapped.
event-next-game = Next game
event-go-on = Go on
event-own-result = Place { $rank } of { $count }, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
event-own-games = Your games
event-won = Won
event-lost = Lost
event-drawn = Draw

## The standings

event-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
event-standings = Standings
event-podium = Podium
event-rank = No. { $rank }
event-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
event-and-more = and { $count } more
event-tie-breaks = A win is 1 point and a draw a half. On equal points, whoever met stronger opponents is ahead (Buchholz), and then whoever beat stronger ones (Sonneborn-Berger).

## The host

event-phase-lobby = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
event-phase-playing = Round { $round } of { $rounds } · { $count } playing
event-phase-paused = Round { $round } of { $rounds } is over
event-phase-finished = Final results
event-round-robin = All against all, { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
event-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    } a pairing
event-invitation = Scan this, or type the code at this address.
event-lobby-empty = Players appear here as they join. Two are enough to start.
event-lobby-hint = Press a name to change it, or to remove that player.
event-start = Start round { $round }
event-code = Code { $code }
event-code-closed = Code { $code } (closed)
event-wall = The boards
event-pairing-over = Over
event-bye = Bye: { $name }
event-unsaved-host = This browser can’t save your role as host. Keep the private link, under Manage.

event-menu = Manage
event-menu-hint = Press a board to settle its game. To help a player, press their name in the standings.
event-latecomer = A latecomer plays from the next round
event-door-close = Close the door to new players
event-door-open = Open the door to new players
event-door-is-closed = The door is closed to new players.
event-add-round = Add a round
event-last-round = End after round { $round }
event-readmit = Put back on the list: { $name }
event-cancel = Cancel

event-namesake = Another player has that nickname. Rename them first.
event-rename = Rename
event-offer = Give the seat back
event-offer-withdraw = Keep the seat where it is
event-offer-hint = Lets them go on from another device, if theirs has died.
event-offer-made = On the new device they type the code { $code }, then the same nickname: { $name }.
event-seat-offered = awaits a device
event-remove = Remove
event-remove-forfeits = They are playing now. Their opponent wins what is left of this round’s games.

event-settle-title = Settle or correct a game
event-settle-hint = A game that gets a result ends at once. You can also change the result of one that is over.
event-game-number = Game { $number }
event-won-by = { $name } wins
event-settle = Save the result

event-carry-title = Host from another device
event-carry-warning = Whoever has this private link can run the tournament, and delete it. Keep it off the big screen.
event-carry-reveal = Show the private link
event-revoked = This is your new link. Only this device is the host now.
event-delete = Delete the tournament
event-delete-title = Delete this tournament?
event-delete-text = Every nickname, game and result is erased from the server, and that cannot be undone. Download the results first if you need them.

event-last-boards = See the last round’s boards, or correct a result
event-print = Print
event-csv = Download for Excel (CSV)
event-mistakes = The class’s commonest mistakes
event-mistakes-hint = Each leads to the lesson that would have prevented it.
event-mistakes-none = No mistake stands out.
