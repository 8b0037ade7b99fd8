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
review-unreadable = The game in this address can’t be read
review-games = My games
review-to-room = Back to the room
review-title-rematch = ● Rematch? · samok
review-room-idle = The room is still open.
review-room-offered = Your friend wants a rematch.
review-room-asked = You asked for a rematch.
review-room-begun = The next game has begun.

review-move = Move { $ply }: { $who } { $cell }
review-player = { $colour } ({ $name })
review-judgement-losing = The losing move
review-judgement-deciding = Deciding mistake
review-judgement-mistake = Mistake
review-level = With best play it is a draw.
review-ahead = With best play { $who } wins.
review-next-reason = More about this move ({ $shown }/{ $count })
review-to-decisive = Go to the deciding move

review-graph = Graph of who was winning
review-back = Previous move
review-forward = Next move
review-sheet = The whole game
review-key = In the graph a bar points up while Red can force a win, and down while Yellow can. A dot there, or a ? here, marks a mistake that changed the result, and ?? the last of them. Every other move kept the result.
review-drill = Practise with puzzles
review-practise = To practise for next time

## Trying again

review-try = Try again from here
review-try-heading = Move { $ply }: your try
review-ask-win = { $who } to move, and there is a way to win. Press a column to try it.
review-ask-draw = { $who } to move, and there is a way not to lose. Press a column to try it.
review-tried-kept =
    { $goal ->
        [win] Yes! Column { $column } keeps the win.
       *[draw] Yes! Column { $column } holds the draw.
    }
review-tried-given =
    { $goal ->
        [win] Column { $column } would have kept the win.
       *[draw] Column { $column } would have held the draw.
    }
review-tried-missed-draw = Not quite. Column { $column } only draws.
review-tried-missed-loss = Not quite. Column { $column } loses.
review-answer = Show answer
review-again = Try another
review-leave = Back
