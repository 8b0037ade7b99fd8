# The routine. $columns is one column or several, and never begins a sentence.

routine-title = The routine
routine-show = Show the routine
routine-hide = Hide the routine
routine-rule = On each turn, go down the list until a step gives a move. Skip a part of 4 or 6 that would leave no cell. A winning cell is an empty cell that would make four.
routine-step = Step { $step }: { $name }
routine-column = column { $column }
routine-and = { $most } and { $last }
routine-or = { $most } or { $last }

routine-1 = Make four
routine-1-how = if you can.
routine-2 = Block
routine-2-how = where they would make four.
routine-3 = Make a double threat
routine-3-how = with two winning cells, or one above another.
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
routine-told-double-threat = Play { $columns }. Your opponent can block one winning cell, and you win on the other.
routine-told-only-safe = The only safe move is { $columns }.
routine-told-take = Take the numbered cell in { $columns }.
routine-told-on-top = Play on top of the last stone, in { $columns }.
routine-told-centre = You can’t answer on top, so play the most central cell that is left, in { $columns }.
routine-told-first = Play the green ring, in { $columns }.
routine-told-unplanned = No simple plan works yet, so here is the move: the green ring, in { $columns }.

## Why not another, and what the move does

routine-aside-under-theirs = Keep out from under their winning cell in { $columns }.
routine-aside-allowing = A stone in { $columns } would allow a double threat.
routine-aside-under-own = Leave { $columns } alone, under your own winning cell.
routine-aside-crossed = Leave the cross in { $columns } alone.
routine-aside-threatened = Your opponent wants { $columns }, for a double threat.
routine-aside-builds = That is your third stone on the line.
routine-aside-cuts = Your opponent would get a third stone on the line there.
routine-aside-overrules = That comes before the marks.
routine-aside-only-crossed = Only a cross is left, so play it.
routine-aside-only-under-own = It is under your own winning cell, but nothing else is safe.
routine-aside-punishes = As it is, your opponent gets the faint stone in { $columns }.
routine-aside-four = You could have made four in { $columns }, but you are still winning.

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
routine-missed-first = The plan starts in { $columns }.
routine-missed-unplanned = The move here is { $columns }. It is hard to find, so don’t worry.
