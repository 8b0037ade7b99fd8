# A tournament's page. $who is followed only by 의 or a comma, and $name by no particle.

tournament-title = samok · Join the tournament
tournament-description = Give a nickname, and play in a Four in a Row tournament. No account is needed.

## At the door

tournament-entering = Entering the tournament
tournament-missing = There is no such tournament
tournament-removed = You are out of the tournament
tournament-unadmitted = Waiting for the host to let you in
tournament-unadmitted-text = The tournament has begun, so tell the host that you are here. This page goes on by itself.
tournament-turned-away = The host has not let you in
tournament-turned-away-text = Ask the host. If they put you on the list, this page goes on by itself.
tournament-type-again = Type the code again
tournament-afresh = Join under another nickname
tournament-join-heading = Tournament { $code }
tournament-nickname = Nickname
tournament-nickname-hint = It is shown on the big screen, and to the other players.
tournament-lost-seat = This device’s place has moved to another, or its private link no longer works.
tournament-door-shut = Just now you can join only if the host has given your seat back.
tournament-link-spent = That host’s link has been used, or is too old. Ask its sender for a new one, or make one on a host’s device, under Manage.
tournament-link-crowded = This tournament has as many host devices as it can take. Shut some out on the first one, under Manage.

## Several people on one device

tournament-switch = Switch player
tournament-who = Who is playing on this device?
tournament-go-on-as = Go on as { $name }
tournament-go-on-as-host = Go on as the host
tournament-other-nickname = Someone else’s nickname
tournament-other-hint = If you are already in the tournament, first ask the host to give your seat back. Nobody on this device loses their place.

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
tournament-both-absent = Both absent
tournament-by-host = by the host’s decision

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
tournament-tie-breaks = A win is 1 point and a draw a half. On equal points, whoever met stronger opponents is ahead (Buchholz), and then whoever beat stronger ones (Sonneborn-Berger). A bye counts as a win against a stand-in with one’s own score, but at most half of the highest possible.

## The host

tournament-phase-lobby = { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
tournament-phase-playing = Round { $round } of { $rounds } · { $count } playing
tournament-phase-stopped = Round { $round } of { $rounds } · { $playing ->
        [0] {""}
       *[other] { $playing } playing,{" "}
    }{ $paused } paused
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
tournament-lobby-all = Wait for everyone: once an all-against-all has begun, a latecomer may not fit in.
tournament-start = Start round { $round }
tournament-pause-round = Pause all
tournament-resume-round = Resume all
tournament-code = Code { $code }
tournament-code-closed = Code { $code } (closed)
tournament-code-full = Code { $code } (full)
tournament-wall = The boards
tournament-pairing-over = Over
tournament-pairing-paused = Paused
tournament-bye = Bye: { $name }
tournament-unsaved-host = This browser can’t save your role as host. Keep this tab open, or host from another device too, under Manage.
tournament-expires = The results are deleted from the server on { $date }, unless something changes before then.

tournament-menu = Manage
tournament-menu-hint = Press a board to pause, replay or settle its game. To help a player, press their name in the standings.
tournament-latecomer = A latecomer whom you admit plays from the next round
tournament-latecomer-closed = Nobody new can join
tournament-latecomer-full = There is no place for a latecomer
tournament-latecomer-last = No round is left for a latecomer
tournament-door-close = Close the door to new players
tournament-door-open = Open the door to new players
tournament-door-is-closed = The door is closed to new players.
tournament-is-full = Every place is taken. A new player fits in only if you remove another.
tournament-knocking = At the door: { $count }
tournament-knocking-title = Waiting at the door
tournament-knocking-none = Nobody is waiting now.
tournament-admit = Admit
tournament-turn-away = Turn away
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
tournament-remove-done = They are off the list.
tournament-remove-forfeits = They are off the list, and their opponent wins what was left of this round. If you undo this, the game goes on where it stopped.
tournament-undo = Undo

tournament-pause-game = Pause this game
tournament-resume-game = Resume this game
tournament-settle-hint = A game that gets a result ends at once. You can also change the result of one that is over.
tournament-game-number = Game { $number }
tournament-won-by = { $name } wins
tournament-settle = Save the result
tournament-replay = Replay
tournament-replay-title = Replay game { $number }?
tournament-replay-text = It starts again on an empty board. Its moves and its result are erased, and that cannot be undone.
tournament-replay-confirm = Replay the game

tournament-carry-title = Host from another device
tournament-carry-warning = The first device to open the link can run the tournament too. Keep it off the big screen.
tournament-carry-reveal = Make a one-time link
tournament-carry-live = It works once, for { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }. Closing this withdraws it, unless you have copied it.
tournament-carry-taken = A device has opened the link, and is a host now. If it is not yours, shut it out below.
tournament-carry-spent = That link works no more.
tournament-carry-unused = A link that you made earlier is still unused.
tournament-carry-withdraw = Withdraw the link
tournament-later-devices = Host devices added after this one: { $count }
tournament-shut-out = Shut them out
tournament-revoked = The devices added after this one are hosts no more.
tournament-delete = Delete the tournament
tournament-delete-elsewhere = Only the first host device can delete the tournament.
tournament-delete-title = Delete this tournament?
tournament-delete-text = Every nickname, game and result is erased from the server, and that cannot be undone. Players keep their own games. Download the results first if you need them.

tournament-last-boards = See the last round’s boards, or correct a result
tournament-print = Print
tournament-csv = Download for Excel (CSV)
tournament-mistakes = The class’s commonest mistakes
tournament-mistakes-hint = Each leads to the lesson that would have prevented it.
tournament-mistakes-none = No mistake stands out.
