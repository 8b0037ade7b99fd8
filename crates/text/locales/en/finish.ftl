# "Finish the win". $goal is win or draw, and $who is the learner's colour.

finish-title = samok · Finish the win
finish-description = Take a won position and win it yourself, with one routine and a few marked cells.

finish-goal-win = Finish the win
finish-goal-draw = Hold the draw
finish-returned = You slipped here before
finish-status-open = Your turn
finish-status-replying = Your opponent’s turn
finish-status-slipped = Wait a moment
finish-working = Making a plan…
finish-failed = The position could not be checked. Check your connection.
finish-reconnect = Try again
finish-bad-link = The position in this link can’t be read. { $cause }
finish-link-over = That game is already over.
finish-other = Try another position

## Help

finish-help = How much help
finish-help-told = Each move
finish-help-marks = Marks only
finish-help-none = No help
finish-show = Show the marks
finish-start =
    You can { $goal ->
        [win] win
       *[draw] draw
    } this, with a routine of seven steps.
finish-new-plan = Here is a new plan.
finish-left-plan = That move is good too, but it leaves the plan that you are learning.
finish-marks =
    Keep to the routine, and you { $goal ->
        [win] win
       *[draw] cannot lose
    }. Look for fours, double threats and unsafe cells first, and only then at the marks.
finish-no-marks =
    No mark is needed now. Just keep to the routine, and you { $goal ->
        [win] win
       *[draw] cannot lose
    }.
finish-unaided =
    { $goal ->
        [win] Win this
       *[draw] Hold this
    } by yourself. You will be stopped if you go wrong.
finish-legend-take =
    { $count ->
        [1] take it when it is safe
       *[other] take the lowest that you safely can
    }
finish-legend-avoid = keep off if you can

## A slip

finish-slipped-draw = That move only draws.
finish-slipped-loss = That move loses.
finish-missed = Missed · { $step }
finish-retry = Try again

## The end

finish-won = You won!
finish-held = You held the draw!
finish-end-told = Now try it with only the marks, and go through the routine yourself.
finish-end-marks = You did it from the marks alone. Can you do it with no help?
finish-end-none = You did it with no help at all.
finish-end-slipped = You got there after a slip. Now try it without one.
finish-again-marks = Again, marks only
finish-again-none = Again, with no help
finish-again-same = Once more
finish-next = Next position

## The positions that come with the site

finish-grades = More positions · the more marks, the harder
finish-grade =
    { $marks ->
        [0] No marks
        [1] 1 mark
       *[other] { $marks } marks
    }
finish-to-course = Learn the routine in the course
