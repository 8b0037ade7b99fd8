# The opening explorer and trainer. $who and $other are colours, which take the same particles.

openings-title = samok · Openings
openings-description = Explore the first moves with their results, chances and traps, and learn the common ones.

## Exploring

openings-prompt = Press a column to explore. With perfect play + wins, = draws and − loses.
openings-back = Back
openings-restart = Start over
openings-moves = { $who }’s next move
openings-column = Column
openings-result = Result
openings-chances = Chances
openings-likely = Played
openings-win = Wins
openings-draw = Draws
openings-loss = Loses
openings-trap = Trap
openings-legend = The result is with perfect play, and the chances are an estimate between people. “Played” is how often levels 2 to 4 choose the move. A trap is a common move that does harm.
openings-working = Working it out…
openings-failed = The engine couldn’t be loaded. Check your connection.
openings-retry = Try again
openings-bad-link = The moves in the address couldn’t be read, so this is the empty board. { $cause }
openings-bad-side = In the address, train must be red or yellow.
openings-slip = Column { $column } was a slip.
openings-traps = Common traps

## Training

openings-train = Learn by heart
openings-train-1 = Win as Red
openings-train-2 = Punish as Yellow
openings-known = { $known } of { $count } learnt
openings-due = { $count } due
openings-turn = You are { $who }
openings-review = Review
openings-new = A new line
openings-teach = This position is new. Play column { $column }, marked in green.
openings-ask = Where do you play?
openings-replied = { $other } played column { $column }.
openings-other = That keeps the result too. But column { $column } leaves less to remember.
openings-wrong = Not quite. The move here is column { $column }. It comes back tomorrow.
openings-right = Right!
openings-line-ends = The line ends here.
openings-key-lines = The key lines on the board are enough to win. Aim for them, and take care with each move.
openings-reviewed = That is all of today’s review.
openings-again = Try again
openings-next = Next
openings-repeat = Again, unaided
openings-explore = Explore
openings-all-done = You have learnt all of this side’s lines. They come back here when they are due.
openings-unsaved = Your progress can’t be saved, because storage is blocked or full.
