# A tournament's page. $who is followed only by 의 or a comma, and $name by no particle.

tournament-title = samok · Join the tournament
tournament-description = Give a nickname, and play in a Four in a Row tournament. No account is needed.

## At the door

tournament-entering = Entering the tournament
tournament-missing = There is no such tournament
tournament-removed = You are out of the tournament
tournament-type-again = Type the code again
tournament-afresh = Join under another nickname
tournament-join-heading = Tournament { $code }
tournament-nickname = Nickname
tournament-nickname-hint = It is shown on the big screen, and to the other players.
tournament-lost-seat = This device’s place has moved to another, or its private link no longer works.

## A player

tournament-wait-lobby = You are in. Your game opens by itself when the host starts.
tournament-wait-bye = You sit this round out, and get { $points ->
        [one] { $points } point
       *[other] { $points } points
    }.
tournament-wait-others = Others are still playing ({ $count ->
        [one] { $count } game
       *[other] { $count } games
    }).
tournament-wait-late = You play from the next round on.
tournament-wait-paused = Your game opens by itself when the host starts the next round.
tournament-then-game = Your next game opens by itself.
tournament-then-results = The results come when all have finished.
tournament-unsaved = Keep this tab open.
tournament-to-puzzle = Solve a puzzle meanwhile
tournament-puzzle = Puzzle: { $task }
tournament-puzzle-wrong = There is a better move
tournament-opponent = Your game with { $who } begins
tournament-game-place = Round { $round }{ $count ->
        [1] {""}
       *[other] {" · "}game { $number } of { $count }
    }
tournament-alone = Your opponent is not here. Don’t resign: tell the host.
tournament-return-game = In a moment you play again, with sides swapped.
tournament-next-game = Next game
tournament-go-on = Go on
tournament-own-result = Place { $rank } of { $count }, with { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
tournament-own-games = Your games
tournament-won = Won
tournament-lost = Lost
tournament-drawn = Draw

## The standings

tournament-players = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-standings = Standings
tournament-podium = Podium
tournament-rank = No. { $rank }
tournament-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-and-more = and { $count } more
tournament-tie-breaks = A win is 1 point and a draw a half. On equal points, whoever met stronger opponents is ahead (Buchholz), and then whoever beat stronger ones (Sonneborn-Berger).

## The host

tournament-phase-lobby = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-phase-playing = Round { $round } of { $rounds } · { $count } playing
tournament-phase-paused = Round { $round } of { $rounds } is over
tournament-phase-finished = Final results
tournament-round-robin = All against all, { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournament-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    } a pairing
tournament-invitation = Scan this, or type the code at this address.
tournament-lobby-empty = Players appear here as they join. Two are enough to start.
tournament-lobby-hint = Press a name to change it, or to remove that player.
tournament-start = Start round { $round }
tournament-code = Code { $code }
tournament-code-closed = Code { $code } (closed)
tournament-wall = The boards
tournament-pairing-over = Over
tournament-bye = Bye: { $name }
tournament-unsaved-host = This browser can’t save your role as host. Keep the private link, under Manage.

tournament-menu = Manage
tournament-menu-hint = Press a board to settle its game. To help a player, press their name in the standings.
tournament-latecomer = A latecomer plays from the next round
tournament-door-close = Close the door to new players
tournament-door-open = Open the door to new players
tournament-door-is-closed = The door is closed to new players.
tournament-add-round = Add a round
tournament-last-round = End after round { $round }
tournament-readmit = Put back on the list: { $name }
tournament-cancel = Cancel

tournament-namesake = Another player has that nickname. Rename them first.
tournament-rename = Rename
tournament-offer = Give the seat back
tournament-offer-withdraw = Keep the seat where it is
tournament-offer-hint = Lets them go on from another device, if theirs has died.
tournament-offer-made = On the new device they type the code { $code }, then the same nickname: { $name }.
tournament-seat-offered = awaits a device
tournament-remove = Remove
tournament-remove-forfeits = They are playing now. Their opponent wins what is left of this round’s games.

tournament-settle-title = Settle or correct a game
tournament-settle-hint = A game that gets a result ends at once. You can also change the result of one that is over.
tournament-game-number = Game { $number }
tournament-won-by = { $name } wins
tournament-settle = Save the result

tournament-carry-title = Host from another device
tournament-carry-warning = Whoever has this private link can run the tournament, and delete it. Keep it off the big screen.
tournament-carry-reveal = Show the private link
tournament-revoked = This is your new link. Only this device is the host now.
tournament-delete = Delete the tournament
tournament-delete-title = Delete this tournament?
tournament-delete-text = Every nickname, game and result is erased from the server, and that cannot be undone. Download the results first if you need them.

tournament-last-boards = See the last round’s boards, or correct a result
tournament-print = Print
tournament-csv = Download for Excel (CSV)
tournament-mistakes = The class’s commonest mistakes
tournament-mistakes-hint = Each leads to the lesson that would have prevented it.
tournament-mistakes-none = No mistake stands out.
