# The puzzles page.

puzzles-title = samok · Puzzles
puzzles-description = Four in a Row puzzles that suit your strength. The ones you miss come back.
puzzles-drill = Practise with puzzles:
puzzles-lesson = Learn it on the board

puzzles-theme-win-now = Win now
puzzles-theme-block = Block
puzzles-theme-diagonal = The diagonal
puzzles-theme-dont-play-under = Don’t play under
puzzles-theme-double-threat = Double threat
puzzles-theme-stacked-threats = Stacked threats
puzzles-theme-forcing-chain = Forcing chain
puzzles-theme-waiting-threat = Waiting threat
puzzles-theme-safe-moves = Count the safe moves
puzzles-theme-hold-draw = Hold the draw

## Choosing

puzzles-choose = What to solve
puzzles-mode-mixed = Mixed
puzzles-mode-daily = Puzzle of the day
puzzles-mode-due = Second look
puzzles-themes = By theme
puzzles-own = From your own game
puzzles-returned = One you missed before

## The task

puzzles-turn = { $who } to move: { $task }
puzzles-heading-solved = Puzzle complete
puzzles-heading-shown = The solution is on the board
puzzles-task-win = find the winning move.
puzzles-task-draw = find the move that draws.
puzzles-task-win-now = make four at once.
puzzles-task-block = stop the threat.
puzzles-task-diagonal = watch the diagonals.
puzzles-task-dont-play-under = mind the cell above.
puzzles-task-double-threat = make a double threat.
puzzles-task-stacked-threats = stack two threats.
puzzles-task-forcing-chain = win threat by threat.
puzzles-task-waiting-threat = set up a four for later.
puzzles-task-safe-moves = count the safe moves.
puzzles-task-hold-draw = hold the draw.

## How it is going

puzzles-start = Press a column to play there.
puzzles-start-own = This is a position from one of your games. Find a better move this time.
puzzles-start-again = Have another go.
puzzles-right = Good move!
puzzles-go-on = Your opponent played column { $column }. Find the next move.
puzzles-solved = Solved!
puzzles-solved-late = You got there!
puzzles-wrong = Not quite. That isn’t the answer.
puzzles-wrong-loss = Not quite. That move lets your opponent win.
puzzles-wrong-draw = Not quite. That move only draws.
puzzles-checking = Working out why.
puzzles-no-reason = The explanation couldn’t be loaded. You can still go on.
puzzles-shown = The answer is column { $column }.
puzzles-shown-line = The numbers on the stones give the order of play.
puzzles-also = Other right columns: { $columns }.
puzzles-theme-was = Theme:
puzzles-comes-back = This one will come back later.

puzzles-retry = Try again
puzzles-solution = Show the solution
puzzles-next = Next puzzle
puzzles-link = Link to this puzzle

## Progress

puzzles-rating = Your rating (estimate)
puzzles-difficulty = This puzzle (estimate)
puzzles-unrated = Only your first try at a puzzle is rated.
puzzles-estimates = Ratings are estimates. A puzzle’s rating comes from how the computer’s levels fare on it.
puzzles-waiting = Kept for a second look: { $count }.
puzzles-backup = Export or import your progress

## Problems

puzzles-unknown-id = There is no puzzle “{ $name }”. Check that the link is complete.
puzzles-unknown-theme = There is no theme “{ $name }”. Choose one from the list.
puzzles-unknown-mode = There is no mode “{ $name }”. Choose one from the list.
puzzles-none = There is no such puzzle. Choose another kind from the list.
puzzles-only-finishes = Going on to a win to finish…
puzzles-none-due = Nothing is due for a second look. Puzzles that you miss, and mistakes from the games that you review, turn up here when their time comes.
puzzles-storage-unavailable = Your progress can’t be saved, because this browser’s storage is blocked or full. You can still solve puzzles.
puzzles-storage-damaged = Some of your saved progress was damaged, so only what can be read is used. My games offers the original.
puzzles-storage-newer = A newer version of samok saved progress here, and it has been left alone. Reload the page to use it.

## The goal, hints, a streak and the daily result

puzzles-goal-win = Goal: win
puzzles-goal-draw = Goal: draw
puzzles-goal-survive = Goal: don’t lose
puzzles-goal-hold-out = Goal: hold out
puzzles-task-survive = find a move that doesn’t lose.
puzzles-task-hold-out = hold out as long as you can.
puzzles-hint = Hint
puzzles-hint-more = Another hint
puzzles-hinted = Look at the marked cells.
puzzles-hinted-unrated = With a hint, the puzzle is not rated.
puzzles-hinted-theme = The theme is “{ $theme }”.
puzzles-hinted-move = Play the cell that is marked in green.
puzzles-provisional = provisional
puzzles-mode-streak = Streak
puzzles-streak-label = Streak · puzzle { $number }
puzzles-streak-start = They get harder until your first miss. Your rating does not change.
puzzles-streak-count = { $count } in a row so far
puzzles-streak-over = The streak is over, at { $count }.
puzzles-streak-best = Your best is { $count }.
puzzles-restart = New streak
puzzles-share = Share result
puzzles-share-heading = samok daily puzzle { $date }
puzzles-share-result = Today’s result
puzzles-share-result-of = Result for { $date }
puzzles-daily-of = Puzzle of { $date }
puzzles-to-daily = Today’s puzzle
puzzles-copied = Copied. Paste it wherever you like.
puzzles-copy-by-hand = Please copy the text above.
puzzles-retire = Stop asking this
puzzles-retired = This one won’t come back.
puzzles-unretire = Undo
