# The opening explorer and trainer. $who and $other are colours, and $goal is win or draw.

openings-title = samok · Openings
openings-description = The first player can always win. Learn how, line by line, and explore the first moves and their traps.

## Exploring

openings-prompt = Press a column for { $who }. With perfect play + wins, = draws and − loses.
openings-trap =
    { $count ->
        [1] Column { $columns } is a common trap.
       *[other] Columns { $columns } are common traps.
    }
openings-back = Back
openings-restart = Start over
openings-working = Working it out…
openings-failed = The engine couldn’t be loaded. Check your connection.
openings-retry = Try again
openings-bad-link = The moves in the address couldn’t be read, so this is the empty board. { $cause }
openings-bad-train = In the address, train must be red or yellow.
openings-bad-chapter = The address names a chapter that this side does not have.
openings-bad-summit = In the address, summit must be guided or unaided, with train=red.
openings-slip = Column { $column } was a slip.
openings-traps = Common traps

## The map

openings-train = Learn by heart
openings-train-1 = Win as Red
openings-train-2 = Punish as Yellow
openings-about-1 = Beat every defence
openings-about-2 = When Red starts off centre
openings-known = { $known } of { $count ->
        [one] { $count } position
       *[other] { $count } positions
    } learnt
openings-due = { $count } due
openings-covered =
    { $covered ->
        [0] The lines that you learn here will take more and more games all the way to a plan.
       *[other] What you know leads all the way to a plan in about { $covered }% of games.
    }
openings-all-chapters = All chapters, likeliest first
openings-map-1 = The chapters go by Yellow’s first replies, and the digits are the columns played. Some positions are in several chapters. After any reply that is in no line, the routine alone wins.
openings-map-2 = These are only Red’s likeliest replies. Some positions are in several chapters.
openings-chapter-standing = { $share }% of games · { $known }/{ $count }
openings-chapter-tower = The tower
openings-chapter-low-tower = The low tower
openings-chapter-beside-centre = Beside, then centre
openings-chapter-beside-on-top = Beside, then on top
openings-chapter-beside-other = Beside, then elsewhere
openings-chapter-gap-on-top = A gap, then on top
openings-chapter-gap-other = A gap, then elsewhere
openings-chapter-edge = The edge
openings-chapter-start-1 = Red on the edge
openings-chapter-start-2 = Red next to the edge
openings-chapter-start-3 = Red next to the centre

## A line

openings-review = Review
openings-start-teach = Learn a few moves, and then finish with a routine.
openings-start-summit = This is a game against the strongest computer.
openings-start-ask = Play from the start, as far as you know.
openings-teach = Play column { $column }, marked in green.
openings-ask = Where do you play? Try from memory.
openings-replied = { $other } played column { $column }.
openings-other = That is good too. But column { $column } leaves less to remember.
openings-other-untold = That is good too, so it is no miss. But this line goes on with another move.
openings-wrong = Not quite. The move here is column { $column }.
openings-comes-back = It comes back tomorrow.
openings-right = Right!
openings-line-ends = That was the last move to remember.
openings-plan-marks =
    From here, the routine and these marks { $goal ->
        [win] win
       *[draw] hold the draw
    }. Remember where they are.
openings-plan-bare =
    From here the routine alone { $goal ->
        [win] wins
       *[draw] holds the draw
    }.
openings-plan-hidden =
    Now picture the marks, and { $goal ->
        [win] finish the win
       *[draw] hold the draw
    } from memory.
openings-finish =
    { $goal ->
        [win] Finish the win
       *[draw] Hold the draw
    }
openings-show = Show me
openings-again = Try again
openings-next = Next
openings-repeat = Again, from memory
openings-end-told = This plan counts as learnt once you finish it with no help.
openings-end-recalled = You needed no help, so this counts as learnt.
openings-explore = Explore
openings-reviewed = That is all of today’s review.
openings-chapter-done = You have learnt this whole chapter.
openings-go-on = Go on learning
openings-all-done = You have learnt all of this side’s lines. They come back here when they are due.
openings-unsaved = Your progress can’t be saved, because storage is blocked or full.

## Why a move is played. $lines is how many lines are drawn.

openings-why-blocks = It stops { $other } from making four.
openings-why-stops-double = It stops the double threat that { $other } was about to make.
openings-why-threatens = It threatens four, so { $other } must block.
openings-why-waits = It makes a threat that waits higher up, on the line shown.
openings-why-cuts =
    It cuts { $lines ->
        [1] a line
       *[other] two lines
    } on which { $other } has two stones.
openings-why-alone =
    No other move { $goal ->
        [win] wins
       *[draw] holds the draw
    }.
openings-why-pairs =
    It is your second stone on the { $lines ->
        [1] line
       *[other] two lines
    } shown.
openings-why-spoils =
    It cuts the { $lines ->
        [1] line
       *[other] two lines
    } shown, which { $other } has begun.
openings-why-opens =
    It begins the { $lines ->
        [1] line
       *[other] two lines
    } shown.
openings-why-passes = It is a waiting move, since no one can use that cell for a four.

## The summit

openings-summit = The summit: beat level 7, which never errs
openings-summit-guided = With the strategy
openings-summit-unaided = On your own
openings-reached = ✓ Done
openings-end-summit = You beat level 7 from the empty board. Can you do it without the strategy at hand?
openings-summit-task = There is no hint and no undo. If you lose, the review shows where you left the strategy.
openings-summit-won = You beat perfect play from the empty board, all by yourself. There is no stronger opponent.
