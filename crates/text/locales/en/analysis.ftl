# The analysis board.

nav-analysis = Analysis
analysis-title = Four in a Row analysis board
analysis-description = See which columns win, draw or lose, with the reason drawn on the board.
analysis-engine-failed = The engine did not load. Check your connection and try again.
analysis-retry = Try again
analysis-working = Working it out…
analysis-working-reasons = Looking for the reasons…
analysis-bad-link = The position in this link cannot be opened: { $cause }

## What each column leads to

analysis-scores = The result of playing each column
analysis-win = Win
analysis-draw = Draw
analysis-loss = Loss
analysis-in = in { $moves }
analysis-full = Full
analysis-best = Best move
analysis-column-verdict = After { $cell }: { $verdict }
analysis-pick-hint = Press a column’s result for its reason. ★ marks the best move.
analysis-overview = Whole board
analysis-reason = The reason
analysis-more = More to notice
analysis-hidden = The answers are hidden. Where would you play?
analysis-hide = Hide answers
analysis-show = Show answers

## Moving about

analysis-first = To the start
analysis-back = One move back
analysis-forward = One move forward
analysis-last = To the end
analysis-moves = Moves
analysis-no-moves = Press a column to play. You move for both sides.
analysis-set-up = { $count ->
        [1] The first stone was
       *[other] The first { $count } stones were
    } set up as a board, with no move order.
analysis-keys = Step through with ← → or [ ].
analysis-variations = Other lines
analysis-variation = Move { $ply }: { $cells }
analysis-best-line = Play best line
analysis-stop = Stop

## Tools

analysis-tools = Tools
analysis-new = Empty board
analysis-copy = Copy link
analysis-copied = The link is copied.
analysis-copy-by-hand = Copy this link by hand
analysis-picture = Save picture
analysis-picture-failed = This browser cannot make the picture.
analysis-paste = Paste
analysis-paste-label = Paste moves (4453), a link or a board as text
analysis-paste-moves = Read as a game of { $count ->
        [1] one move
       *[other] { $count } moves
    }.
analysis-paste-board = Read as a board, with no move order. Whoever began is Red here.
analysis-paste-other-began = The other colour began
analysis-paste-from-zero = Columns count from 0
analysis-paste-which = This can be read in more than one way. Which is it?
analysis-open = Analyse this board
analysis-cancel = Cancel

analysis-setup = Set up board
analysis-setup-hint = Pick a colour, then press cells
analysis-setup-rule = Red moves first, so Red has as many stones as Yellow, or one more. Press a stone again to take it off.
analysis-brush = Stone to place
analysis-brush-count = { $colour } { $count }
analysis-erase = Eraser
analysis-clear = Clear all
