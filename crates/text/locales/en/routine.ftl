# The routine. $columns is one column or several, and never begins a sentence.

routine-title = The routine
routine-show = Show the routine
routine-hide = Hide the routine
routine-rule = On each turn, go down the list until a step gives a move. Skip a part of 4 or 6 that would leave no cell. A winning cell is an empty cell that would make four.
routine-step = Step { $step }: { $name }
routine-column = column { $column }
routine-or = { $most } or { $last }

routine-1 = Make four
routine-1-how = if you can.
routine-2 = Block
routine-2-how = where they would make four.
routine-3 = Make a double threat
routine-3-how = with one stone.
routine-4 = Stay safe
routine-4-how = by ruling out the cells under their winning cells, and any that allow a double threat.
routine-5 = Take a number
routine-5-how = starting with the lowest.
routine-6 = Leave alone
routine-6-how = the cells under your winning cells, and then the crosses.
routine-7 = Answer on top
routine-7-how = of their last stone, or else nearest the centre.
routine-name-first = The plan’s first move
routine-name-unplanned = No plan yet

## Why a move is played

routine-told-four = Play { $columns } to make four.
routine-told-block = Your opponent is about to make four. Block { $columns }.
routine-told-double-threat = Play { $columns }. That leaves two winning cells, and only one can be blocked.
routine-told-only-safe = The only safe move is { $columns }.
routine-told-take = A numbered cell is ready. Play { $columns }.
routine-told-on-top = Play on top of the last stone, in { $columns }.
routine-told-centre = You can’t answer on top, so play near the centre, in { $columns }.
routine-told-first = Play the green ring, in { $columns }. After that, the routine does the rest.
routine-told-unplanned = No simple plan works yet, so here is the move: the green ring, in { $columns }.

## Why the cell that one would expect is not

routine-passed-under-theirs = Keep out of { $columns }: their winning cell is just above.
routine-passed-allowing = A stone in { $columns } would allow a double threat.
routine-passed-under-own = Leave { $columns } alone: your winning cell is just above.
routine-passed-crossed = Leave the cross in { $columns } alone.

## What a move missed

routine-missed-four = You could have made four in { $columns }.
routine-missed-block = Your opponent makes four in { $columns } unless you block it.
routine-missed-double-threat = A stone in { $columns } would have made two threats at once.
routine-missed-under-theirs = That stone is just under a winning cell, so your opponent makes four on top of it.
routine-missed-allowing = Now your opponent can play the faint stone, and make two threats at once.
routine-missed-take = Take the lowest number that you safely can. Here it is in { $columns }.
routine-missed-under-own = You filled the cell under your own winning cell, so your opponent can block that.
routine-missed-crossed = Keep off a cross while there is another cell to play.
routine-missed-on-top = Nothing was urgent, so play on top of the last stone, in { $columns }.
routine-missed-centre = When you can’t answer on top, play the most central cell that is left, in { $columns }.
routine-missed-first = The plan for this position starts in { $columns }.
routine-missed-unplanned = The move here is { $columns }. It is hard to find, so don’t worry.
