# The review of a game.

review-title = samok · Game review
review-description = Go over a game move by move, and see which move decided it and why.
review-meaning = A review goes over your game, one move at a time.

review-working = Going through the moves. This can take a moment.
review-checking = Checking this move.
review-failed = The engine could not be started. Check your connection and try again.
review-retry = Try again
review-empty = There is no game to review
review-empty-text = Finish a game and press Review, or pick one from My games.
review-only-board = A board has no move order, so there are no moves to judge. The analysis board tells who wins from here, and why.
review-unreadable = The game in this address can’t be read
review-games = My games
review-to-room = Back to the room
review-title-rematch = ● Rematch? · samok
review-room-idle = The room is still open.
review-room-offered = Your friend wants a rematch.
review-room-asked = You asked for a rematch.
review-room-begun = The next game has begun.
review-to-tournament = Back to the tournament
review-tournament-on = The tournament is going on.
review-tournament-over = The tournament is over.
review-tournament-game = Your game has begun.
review-title-game = ● Your game has begun · samok
review-ruling = The result that counts: { $result }

review-move = Move { $ply }: { $who } { $cell }
review-player = { $colour } ({ $name })
review-judgement-turning-point = Turning point
review-judgement-theory = Opening theory
review-judgement-praised = Good move
review-judgement-slip = Slip
review-level = With best play it is a draw.
review-ahead = With best play { $who } wins.
review-next-reason = More about this move ({ $shown }/{ $count })
review-instead = The board shows the position before this move. The ✕ on { $cell } is where the stone really went.

review-graph = Graph of the chances and the exact result
review-back = Previous move
review-forward = Next move
review-sheet = Every move
review-key = The graph’s bars estimate the chances between people: up for Red, down for Yellow. The band under them shows who wins with best play. ?? marks the turning point, ? another slip and ! a good move. A green ring on the board is a better move.
review-drill = Practise this

## The tour. A stop's name stands above the board.

review-ply = Move { $ply }
review-show = Show me
review-next = Next
review-previous = Previous
review-to-moves = See every move
review-to-tour = Back to the summary
review-stop-happened = What happened
review-stop-allowed = What could follow
review-stop-better = With the better move
review-stop-played-on = How it could go on
review-stop-spoiled = Move { $ply }: a missed win
review-stop-escape = Move { $ply }: a narrow escape
review-stop-lost = Move { $ply }: where it was lost
review-stop-turning-point = Move { $ply }: an earlier slip
review-stop-their-slip = Move { $ply }: their slip
review-stop-opening = Move { $ply }: the opening
review-stop-plan = The winning plan
review-stop-block = Move { $ply }: a good block
review-stop-end = How the game ended
review-closing-try = Here is the position again. Can you find the better move?
review-closing-spoiled = There was a win to be had. Can you finish it?
review-closing-other-side = Now take the winner’s side, and carry the plan out yourself.
review-closing-play = That was the game. Ready for another?
review-other-player = { $who }’s review

## Trying again

review-try = Try again
review-try-heading = Move { $ply }: your try
review-ask-win = { $who } to move, and there is a way to win. Press a column to try it.
review-ask-draw = { $who } to move, and there is a way not to lose. Press a column to try it.
review-ask-longer = { $who } to move. The position is hard, but there is a way to hold out longer. Press a column to try it.
review-tried-kept =
    { $goal ->
        [win] Yes! Column { $column } keeps the win.
        [longer] Yes! Column { $column } holds out longer, and gives your opponent time to slip.
       *[draw] Yes! Column { $column } holds the draw.
    }
review-tried-given =
    { $goal ->
        [win] Column { $column } would have kept the win.
        [longer] Column { $column } would have held out longer.
       *[draw] Column { $column } would have held the draw.
    }
review-tried-missed-draw = Not quite. Column { $column } only draws.
review-tried-missed-loss = Not quite. Column { $column } loses.
review-tried-missed-sooner = Not quite. Another column holds out longer than column { $column }.
review-answer = Show answer
review-again = Try another
review-leave = Back

## Where Red left the strategy. $ply is the move's number.

review-strategy = To go further: Red’s winning strategy
review-strategy-kept = Red kept to the strategy for the whole game.
review-strategy-other = Red left it at move { $ply }. That move wins too, but the one to remember is column { $column }.
review-strategy-wrong = Red left it at move { $ply }, where column { $column } wins.
review-strategy-plan = Red reached a plan, and left it at move { $ply }. The plan plays column { $column } there.
review-strategy-learnt = You have learnt this line before.
review-strategy-new = You have not learnt this line yet.
review-strategy-added = This line is among those that come back.
review-strategy-unsaved = The line can’t be saved, because storage is blocked or full.
review-strategy-show = Show that move
review-strategy-add = Add this line
review-strategy-learn = Learn it now
