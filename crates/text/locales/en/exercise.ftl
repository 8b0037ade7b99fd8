## $player and $opponent are colours.

exercise-solved = Solved
exercise-solved-before = Solved before
exercise-restart = Start again
exercise-slow = The live board is taking long to load. Check your connection.
exercise-failed = The live board could not be loaded. Check your connection. The solution is shown instead.
exercise-old = This browser is too old for the live board, or has WebAssembly turned off. The solution is shown instead.

exercise-hint-open-three = Lay one colour along row 1, and keep the other out of the way by stacking it on top.
exercise-hint-raised-three = Fill three neighbouring cells of row 1 with both colours, then lay one colour across them.
exercise-hint-diagonal = Start in any column. The board will mark the diagonal that is nearest to done.

exercise-at-edge = { $player }’s three meets the edge at { $cell }, so it cannot grow that way.
exercise-end-taken = { $opponent } on { $cell } blocks one end of { $player }’s three.
exercise-ends-taken = { $opponent } on { $first } and { $second } blocks both ends of { $player }’s three.
exercise-one-end = That leaves only { $cell }, which one stone can block.
exercise-again-inside = Press “Start again”, and keep the three away from the edges.
exercise-again-clear = Press “Start again”, and leave the cell at each end empty.

exercise-both-ends = Both { $first } and { $second } win for { $player }. Try blocking one with { $opponent }.
exercise-outrun = That is the shape, but { $opponent } can win first on { $cell }. A double threat works only when the other side has no win ready.
exercise-other-end = One end is blocked, but { $cell } is still open. Play it with { $player }.
exercise-can-win = { $player } can win on { $cell } now.
exercise-must-block = { $cell } can be played right away, so { $opponent } has to block it.
exercise-both-wait = With nothing below them, { $first } and { $second } can be neither played nor blocked yet: they are waiting threats.
exercise-try-under = See what a stone underneath does.
exercise-counter = Meanwhile { $opponent } can win first on { $cell }.
exercise-one-waits = With nothing below it, { $cell } is still a waiting threat.
exercise-supported = Nearly. Both ends already have a stone below them, so neither has to wait. Build it again with the cell below an end empty.
exercise-both-blocked = Both ends are blocked, so this three can no longer win.
exercise-won-open-three = { $player } wins. One move cannot stop an open three, so block it while it is still a two.
exercise-won-raised-three = { $player } wins. A waiting threat comes alive the moment the cell below it is filled.

exercise-plan = To finish { $player }’s diagonal, { $needs }. The numbered cells must be { $player }; if the turn is wrong, spend a move elsewhere.
exercise-need = column { $column } needs { $count } more
exercise-no-plan = None of these stones can be part of a diagonal now. Build somewhere new, or start again.
exercise-won-diagonal = { $player } has a diagonal. From the left, the four stand at heights { $heights }, and it took { $count ->
        [one] one stone
       *[other] { $count } stones
    } just to hold them up.

exercise-ended-won = { $player } made four before the shape was built, which ends the game. Press “Start again” for another try.
exercise-ended-straight = { $player } made four, but not diagonally. Try again, mixing both colours in the stones underneath.
exercise-ended-elsewhere = You built the shape, and then { $player } won on another line.
exercise-ended-draw = The board is full, so it is a draw. Press “Start again” for another try.
