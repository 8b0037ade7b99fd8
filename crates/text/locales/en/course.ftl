# The course. A cell's name is followed by a noun or a comma, so no particle depends on it.
# $who and $other are the learner's and the opponent's colours, which take the same particles.

learn-title = samok · The course
learn-description = Short lessons that you play on the board, from the rules to the ways to win.

course-heading = The course
course-progress = { $done } of { $count } done
course-start = Start
course-go-on = Go on
course-all-done = You have finished the course. Now learn the openings, and take on the stronger levels.
course-any-order = Open any lesson at any time.
course-is-done = done
course-unknown = There is no lesson at this address. Choose one below.
course-credit = The theory of following up and of odd and even rows is that of Victor Allis and James Allen, who each solved the game in 1988.
course-unsaved = Your progress can’t be saved, because storage is blocked or full.
course-stage = Part { $number } · { $name }
course-stage-1 = First stones
course-stage-2 = Moves that can’t be met
course-stage-3 = The power of waiting
course-stage-4 = Following up
course-stage-5 = The whole board
course-stage-6 = Finishing the win

## In a lesson

course-step = Step { $step } of { $count }
course-to-move = { $who } to move.
course-drill = Practice
course-next = Next
course-back = Back
course-retry = Try again
course-help = Show me
course-helped = Play the cell that is marked in green.
course-why = Why?
course-checking = Working out why…
course-no-reason = The explanation couldn’t be loaded. Check your connection. You can still go on.
course-good = Good!
course-followed = { $step }.
course-missed = Missed · { $step }.
course-replied = { $other } played column { $column }.
course-list = All lessons
course-finished = Lesson complete
course-to-next = Next: { $title }
course-to-puzzles = More puzzles
course-to-finish = Practise finishing wins
course-to-openings = Learn the openings

course-ask-drop = Now stack one on top of it.
course-ask-four = Make four.
course-ask-block = Block your opponent’s line.
course-ask-centre = Play the cell that the most lines cross.
course-ask-fork = Make two winning cells with one move.
course-ask-stop-fork = Stop the open three before it is made.
course-ask-safe = Mind the cell above, and play a safe column.
course-ask-wait = Make a winning cell that cannot be played yet.
course-ask-follow-up = Follow up, on top of the last stone.
course-ask-pair = Answer with the other cell of the pair.
course-ask-win = Use what you have learnt to keep the win.
course-ask-draw = Use what you have learnt to hold the draw.
course-ask-take-to-win = Take the cell that gives you a winning cell on your own rows.
course-ask-take-to-hold = Take the cell that would give your opponent a winning cell.
course-ask-avoid = One cell must be left alone. Look at the cells above, and press the column that needs a cross.
course-ask-routine = Play the routine’s move.
course-ask-play-out = Keep to the routine until you win.

## What a move did. $cells may be a list.

course-said-leaves-threat = Oops: { $other } makes four on { $cell }.
course-said-plays-under = Oops: that stone is a step. { $other } wins on top of it, at { $cell }.
course-said-allows-fork = Then { $other } plays { $cell }, and threatens { $cells } at once.
course-said-spoils-threat = You filled the cell under your own threat. Now { $other } blocks { $cell }.
course-said-one-threat = That threatens only { $cell }, and { $other } blocks it at once.
course-said-elsewhere = Oops: that was another column. Try the middle one.
course-said-no-four = Oops: that doesn’t make four.
course-said-fewer-lines = Of all the lines, only { $count } can use { $cell }. Another cell has more.
course-said-no-threat = A stone on { $cell } doesn’t make the winning cell that you need.
course-said-off-plan = { $cell } is not the move that you are practising. Look at the stone that was just played.
course-said-loses = After { $cell }, { $other } has a way to win.
course-said-only-draws = After { $cell }, { $other } can hold a draw.
course-said-harmless = A stone on { $cell } does no harm. Look at another column.
course-said-dropped = Stones pile up from the bottom. Every cell has a name, too. You just played { $cell }.
course-said-four = That is four, and { $who } wins.
course-said-blocked = You blocked their line.
course-said-most-lines = No cell that you could play lies on more lines than { $cell }, which has { $count }.
course-said-stopped = You were in time. Now that open three cannot be made.
course-said-safe = That is safe. Their winning cell is still out of reach.
course-said-waits = Now { $cells } is your winning cell, and your opponent dare not play just under it.
course-said-answered = Well answered.
course-said-wins = With good play from here, { $who } wins.
course-said-draws = With good play from here, { $who } does not lose.
course-said-cuts = On { $cell }, { $other } would have had three stones of this line. A plan would number that cell.
course-said-opens-own = Play there, and { $other } takes { $cells } and cuts your line. So it gets a cross.
course-said-opens-theirs = Play there, and { $other } takes { $cells } and has three stones of this line. So it gets a cross.

## The test at the end of a stage

course-test-beat = Beat level { $level }
course-test-convert = Finish a won game
course-test-beat-text = Win one game to pass. If you lose, just try again.
course-test-2-text = You start with a win in hand: keep threatening. This opponent never slips, so start over if you lose the thread.
course-test-4-text = You start with a win in hand: follow up to the end. This opponent never slips, so start over if you lose the thread.
course-test-6-text = You start with a win in hand, and no marks. Find the cell that wins, and keep to the routine. Start over if you lose the thread.
course-test-won-text = Well done. That is the end of part { $number }.
course-test-won-last = Well done: you have beaten the strongest level with no help. Now learn the openings, and reach such wins yourself.

## rules

course-rules-1 = Press column 4, in the middle.
course-rules-2 = Four in a line wins. Make four, straight up.
course-rules-3 = Four across wins too. Where does your stone go?
course-rules-4 = Four like stairs wins too. Find the red stairs.
course-rules-5 = A full column takes no more stones. Make four somewhere else.
course-rules-tip = Across, up or like stairs: the first to make four wins.

## missed-win

course-missed-win-1 = A marked cell makes four. It is called a winning cell. It is Red’s turn, so Red wins first.
course-missed-win-2 = The gap can be in the middle. Where does Red win?
course-missed-win-3 = Now you are Yellow. Before you block, see if you can win.
course-missed-win-tip = On your turn, first see if you can win.

## late-block

course-late-block-1 = Red needs just one more stone. That is a threat. Yellow must block the marked cell.
course-late-block-2 = Look out! Yellow has three. Block them.
course-late-block-3 = If they make four first, you lose. Where must you block?
course-late-block-tip = When they have three, block first.

## diagonal

course-diagonal-1 = A line like stairs is a diagonal. Red can’t reach the dashed cell yet. It needs three stones under it.
course-diagonal-2 = Two cells are marked. Which one can you reach now?
course-diagonal-3 = No marks this time. Find the gap in the red stairs.
course-diagonal-tip = Find your stairs, and see if the gap has a stone under it.

## missed-diagonal

course-missed-diagonal-1 = Your opponent builds stairs too. A red stone in the marked cell makes four.
course-missed-diagonal-2 = Yellow stairs are hiding here. Find them and block them.
course-missed-diagonal-3 = Now red stairs are hiding. Where must you block?
course-missed-diagonal-tip = After each of their moves, look for their stairs.

## centre

course-centre-1 = Each number says how many lines of four cross that cell: 13 in the middle, and only 3 in a corner. A central stone does far more.
course-centre-2 = It is the first move. Play the cell that the most lines cross.
course-centre-3 = Stacking on their stone is fine. Which cell is best now?
course-centre-tip = When nothing is urgent, look at the centre column first.

## open-three

course-open-three-1 = Both ends of Red’s three, b1 and f1, are open. Yellow blocks one, and Red wins on the other.
course-open-three-2 = Make a three with both ends open.
course-open-three-3 = Now defend. Once it is three, it is too late. Block beside Red’s two stones now.
course-open-three-tip = Two in a row with room on both sides is the moment: extend yours, and block theirs.

## double-threat

course-double-threat-1 = Red’s last stone made two winning cells, b2 and f4. Yellow can block only one. That is a double threat.
course-double-threat-2 = Make two winning cells with one move. Stones with a gap between them count too.
course-double-threat-3 = Red has two lines, but they share one cell, c4. That is a single threat. Block both with one stone.
course-double-threat-4 = Can you see a double threat? Wait: it is no use if your opponent wins first.
course-double-threat-tip = Make two different winning cells at once, but first check that you are not threatened.

## stacked-threats

course-stacked-threats-1 = Yellow’s winning cells, e1 and e2, are one above the other. If Red blocks the lower, Yellow steps on that stone and wins.
course-stacked-threats-2 = Make two winning cells, one above the other. Look at rows and diagonals together.
course-stacked-threats-3 = Once more. The stone that blocks you becomes your step.
course-stacked-threats-tip = Ask whether you could win directly above the stone that blocks you.

## forcing-chain

course-forcing-chain-1 = A threat leaves your opponent no choice. Red plays stone 1, Yellow must block with stone 2, and then stone 3 makes several winning cells.
course-forcing-chain-2 = Now play that order yourself.
course-forcing-chain-3 = Threaten first, so that you know their reply. Then comes a move that cannot be met.
course-forcing-chain-tip = Picture it: “I threaten, they block there, and then I play…”

## check-above

course-check-above-1 = Every stone opens the cell above it. If Red plays b1, where the cross is, Yellow wins on top, at b2.
course-check-above-2 = Two of Red’s winning cells hang in the air. Play anywhere but under them.
course-check-above-3 = No marks this time. Look one cell up before you press, and pick a safe column.
course-check-above-tip = Before you press, check whether the cell above wins for your opponent.

## playing-under

course-playing-under-1 = Yellow’s careless stone became a step. A moment ago c2 was out of reach, and now Red wins there.
course-playing-under-2 = This time Red has made that mistake. Take your chance.
course-playing-under-3 = Be most careful where your own line would grow. Play where you build them no step.
course-playing-under-tip = The cell under a winning cell is a step. Never lay theirs, and when they lay yours, play on top.

## waiting-threat

course-waiting-threat-1 = Red’s d3 has nothing under it, so Yellow cannot even block it. If Yellow plays under it, Red wins on top. That is a waiting threat.
course-waiting-threat-2 = Make a winning cell high up, where nobody can play yet. Look along the diagonals.
course-waiting-threat-3 = Yellow’s d2 is a good threat. Fill the cell under it yourself and it gets blocked. Keep it, and play elsewhere.
course-waiting-threat-tip = Make a winning cell in the air, and leave the cell under it to your opponent.

## zugzwang

course-zugzwang-1 = Nobody may pass. Red has only the two crossed cells, and Yellow wins on top of either.
course-zugzwang-2 = Just one safe cell is left. Take it, and your opponent must play under your winning cell.
course-zugzwang-3 = You can win without attacking. Leave your opponent nowhere to go.
course-zugzwang-tip = Find a cell that opens no winning cell. The last safe one should be yours.

## safe-moves

course-safe-moves-1 = Three safe cells are left, and Yellow is to move. Count them: “Yellow, Red, Yellow.” Red runs out first.
course-safe-moves-2 = Play it as you counted. Don’t hurry: just fill the safe cells.
course-safe-moves-3 = c4 wins for either side, so whoever plays under it loses. Count the safe cells, and play.
course-safe-moves-tip = Count the safe cells: “me, them, me, them.” If an odd number is left on your turn, the last is yours.

## follow-up

course-follow-up-1 = Yellow has answered every stone directly on top. That is following up. It gives Yellow all of the even rows: 2, 4 and 6.
course-follow-up-2 = If Yellow follows up to the end, the board fills like this. Red never makes four, and Yellow’s winning cell, f6, falls to Yellow.
course-follow-up-3 = Try it. Just play on top of the stone that Red has played.
course-follow-up-4 = Your winning cell, e4, is on an even row too. Follow up until Red plays under it.
course-follow-up-tip = Following up gives Yellow the even rows. It works if Red cannot win sooner on the odd ones.

## odd-even

course-odd-even-1 = Red’s winning cell, g4, is on an even row. If Yellow follows up, Yellow gets that cell, and Red cannot win.
course-odd-even-2 = Red needs a winning cell on an odd row, like g3. Now it is Red who follows up. Wait until Yellow plays under it.
course-odd-even-3 = As Red, make a winning cell on row 3 or row 5.
course-odd-even-4 = For Yellow an even row is enough. Make a winning cell on row 2 or row 4.
course-odd-even-tip = As a rule, Red wants a winning cell on an odd row, and Yellow on an even one.

## pairs

course-pairs-1 = Red’s row needs both c1 and d1, marked A. Both can be played now, so if Red takes one, Yellow takes the other. Such cells are a pair.
course-pairs-2 = Red has taken one of the pair. Answer with the other.
course-pairs-3 = A pair plugs a hole in following up. Yellow answers e2 and f2 with each other, follows up elsewhere, and wins on a4.
course-pairs-4 = Red has taken one of the pair. Take the other, and then follow up to win.
course-pairs-tip = You can always get one of two playable cells. If they take one, take the other.

## hold-draw

course-hold-draw-1 = When you cannot win, a draw is worth having. Here Yellow would not make four even with every empty cell, so Red cannot lose.
course-hold-draw-2 = Find the lines that Yellow could still make. One stone cuts them all.
course-hold-draw-3 = Following up defends too. Follow up, and take Red’s winning cell, g4.
course-hold-draw-tip = List the lines that your opponent has left. Cut them, or make sure that a cell of each falls to you.

## undercut

course-undercut-1 = One column holds two winning cells, Red’s d3 and Yellow’s d4. It fills from below, so the lower opens first. Red wins this game.
course-undercut-2 = Yellow is waiting for d4. Make a winning cell of your own lower in that column.
course-undercut-3 = Now you are Yellow. Aim below Red’s d3.
course-undercut-tip = In one column, the lower winning cell usually counts. Make yours under theirs.

## several-threats

course-several-threats-1 = Red waits for b3, on an odd row, and Yellow for e4, on an even one. In different columns Red’s odd row usually prevails, as it does here.
course-several-threats-2 = Yellow is waiting for e4, on an even row. Make a winning cell on an odd row, in another column.
course-several-threats-3 = Red is waiting for c3, on an odd row. An odd-row threat of Yellow’s in another column usually draws. Make one.
course-several-threats-4 = One odd-row threat is seldom enough for Yellow, but two in different columns usually win. Make the second.
course-several-threats-tip = Across columns, the odd rows usually decide. There are exceptions, so count it out in the end.

## first-moves

course-first-moves-1 = This game is solved. With perfect play, Red wins by starting in column 4 (+), draws in 3 or 5 (=), and loses in the rest (−).
course-first-moves-2 = Yellow has followed you into the centre. Only one move keeps Red’s win.
course-first-moves-3 = The centre is not always the answer. When Yellow plays right beside you, the win is far out on the other side.
course-first-moves-4 = Red began in column 2, so Yellow has a chance. Play next to that stone, on the side of the centre.
course-first-moves-tip = Start in column 4. After that the centre is not always right, so learn the common positions.

## routine

course-routine-1 = To keep hold of a win, go through the same routine on every turn. Step 1 is to make four if you can, even when your opponent has a threat.
course-routine-2 = Step 2 is to block. If you can’t make four, see whether your opponent can.
course-routine-3 = Step 3 is a double threat. With no four to make or to block, look for one move that makes two threats.
course-routine-4 = Step 4 is to stay safe. First rule out the cells just under your opponent’s winning cells. Play what is left.
course-routine-5 = Step 4 also rules out any move that allows a double threat. Find the one that your opponent wants, and stop it.
course-routine-tip = Make four, block, make a double threat, stay safe. It is always in that order.

## quiet-turns

course-quiet-turns-1 = On most turns nothing is urgent. Then the routine ends with step 7: play on top of your opponent’s last stone.
course-quiet-turns-2 = If that column is full, play as near the centre as you can.
course-quiet-turns-3 = Step 6 comes first: leave the cell under your own winning cell for your opponent to fill. The cell on top is such a one, so play near the centre.
course-quiet-turns-4 = The routine alone wins this game. Start from step 1 on every turn, and play it to the end.
course-quiet-turns-tip = Leave your own winning cells hanging, answer on top, and else play near the centre.

## reading-marks

course-reading-marks-1 = Where the routine is not enough, a plan adds a few marks. Step 5 is to take a numbered cell when you can, rather than answer on top.
course-reading-marks-2 = If you can take several numbered cells, take the lowest number.
course-reading-marks-3 = Safety comes before numbers. This number lies under your opponent’s winning cell, so leave it and go on with the routine.
course-reading-marks-4 = Keep off a crossed cell while there is another, as part of step 6. If the cell on top is crossed, play near the centre.
course-reading-marks-5 = Don’t worry about a number that is out of reach. Keep to the routine, and take it when it comes. Play this one to the end.
course-reading-marks-tip = Take the numbers, the lowest first, and keep off the crosses. Steps 1 to 4 always come before them.

## attack-cells

course-attack-cells-1 = A real game has no marks, so you must find them. The cell to take often makes a winning cell on your own rows: odd for Red, even for Yellow. Play it.
course-attack-cells-2 = The cell to avoid often lies just under a gap in a line where you have two stones. Press the column that needs a cross.
course-attack-cells-tip = Find your lines that have two stones. Take their empty cells, and keep out from under them.

## defence-cells

course-defence-cells-1 = To hold on, look with your opponent’s eyes. Find the cell that would give them a winning cell on their own rows, and take it first.
course-defence-cells-2 = Keep out from under a gap in a line where your opponent has two stones. Press the column that needs a cross.
course-defence-cells-tip = Find your opponent’s lines that have two stones. Take their empty cells first, and keep out from under them.
