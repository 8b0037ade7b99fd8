# The coach. A message claims what its finding's type does, and no more.

coach-colour-1 = Red
coach-colour-2 = Yellow
coach-horizontal = row
coach-vertical = column
coach-diagonal = diagonal
coach-moves =
    { $count ->
        [1] 1 move
       *[other] { $count } moves
    }
coach-and = { $most } and { $last }
coach-and-many = { $most } and { $last }
coach-or = { $most } or { $last }
coach-or-many = { $most } or { $last }

## Findings, by kind. $player is whom the cells win for; $cells joins them with "and", $either with "or".

coach-win-now = { $player } can win now on { $either }.
coach-must-block = { $opponent } must block { $cells } now, or { $player } wins there.
coach-double-threat = { $player } has a double threat on { $cells }. { $opponent } can block only one cell, and loses.
coach-waiting-threat = { $player } would win on { $cells }, but cannot play there until the space below is filled.
coach-open-three = { $player } threatens { $cell }, making three with both ends open. { $opponent } must play { $stops } now to avoid a quick loss.
coach-diagonal-needs =
    { $player }’s diagonal { $from }–{ $to } lacks only { $cells }, which needs { $count ->
        [1] one more stone
       *[other] { $count } more stones
    } under it first.
coach-safe-columns =
    If { $opponent } plays { $dangerous }, { $player } wins just above. That leaves { $count ->
        [1] one column
       *[other] { $count } columns
    } without that danger.
coach-parity-odd-serves = { $player } is waiting on an odd row ({ $list }). As a rule of thumb, odd rows serve the first player.
coach-parity-even-serves = { $player } is waiting on an even row ({ $list }). As a rule of thumb, even rows serve the second player.
coach-parity-even-idle = { $player } is waiting on an even row ({ $list }). As a rule of thumb, the first player needs an odd one.
coach-parity-odd-idle = { $player } is waiting on an odd row ({ $list }). As a rule of thumb, the second player needs an even one.
coach-makes-four = { $player } makes four on { $cells }.
coach-under-threat = Playing this column lets { $player } win just above, on { $cells }.
coach-leaves-threat = This leaves { $player } free to win on { $either }.
coach-blocks = This blocks { $player }’s winning cell, { $cells }.
coach-makes-waiting-threat = This gives { $player } a waiting threat on { $cells }: a win that cannot be played yet.
coach-spoils-threat = This is just under { $player }’s own winning cell, { $cells }, so { $opponent } can block it.
coach-centre = The centre column ({ $cells }) is on the most lines, so it is usually a good place.
coach-missed-win = { $player } could have won at once on { $either }.
coach-missed-win-slower = { $player } could have won at once on { $either }. This still wins, only later, so it is no mistake.
coach-missed-block = { $opponent } had to block { $cells }. Now { $player } can win there.
coach-missed-block-lost = Not blocking { $cells } lets { $player } win at once, but { $opponent } would have lost after blocking too.
coach-played-under-threat = { $opponent } played just under { $cells }. Now { $player } can win there.
coach-played-under-threat-lost = { $opponent } played just under { $player }’s winning cell, { $cells }. The game was already lost, but could have lasted longer.
coach-overlooked-line = The line that was missed is { $player }’s { $direction } from { $from } to { $to }.
coach-missed-centre = The centre column ({ $cells }) was better. When nothing is urgent, it usually is.
coach-best-play = No short reason was found. With best play { $player } wins in { $moves }.
coach-best-play-example = No short reason was found. With best play { $player } wins in { $moves }, for example by finishing a { $direction } on { $cells }.
coach-best-play-draw = No short reason was found. With best play nobody makes four.
coach-game-over = { $player } connected { $cells }.
coach-game-over-draw = The board is full, and nobody made four.

## How a proof begins. $line starts with $player's stone on $start, and $ending is one of the next group.

coach-lead-move-stone = After { $player } plays { $line }, { $ending }
coach-lead-move-chain = From { $start } on, { $player } leaves { $opponent } no choice ({ $line }). Then { $ending }
coach-lead-reply-stone = After { $opponent } plays { $first }, { $player } can answer { $line }. Then { $ending }
coach-lead-reply-chain = After { $opponent } plays { $first }, { $player } forces every reply from { $start } on ({ $line }). Then { $ending }
coach-lead-forced-stone = { $opponent } has to play { $first }, and { $player } answers { $line }. Then { $ending }
coach-lead-forced-chain = { $opponent } has to play { $first }, and { $player } forces every reply from { $start } on ({ $line }). Then { $ending }
coach-lead-missed-stone = { $player } could have played { $line }. Then { $ending }
coach-lead-missed-chain = { $player } could have played { $start } and left { $opponent } no choice ({ $line }). Then { $ending }

## How a proof ends, with $opponent to move. Each starts with a colour, so it fits in mid-sentence too.

coach-end-double-threat = { $opponent } cannot stop the double threat on { $cells }, and loses.
coach-end-open-three = { $opponent } cannot block both ends of the open three, { $cells }, and loses.
coach-end-stacked-threats = { $opponent } can block { $lower }, but { $player } then wins just above, on { $upper }.
coach-end-no-safe-move = { $opponent } can only play under { $either }, where { $player } wins.
coach-end-safe-moves = { $opponent } runs out first as the { $count } safe cells fill, and must play under { $either }, where { $player } wins.
coach-end-follow-up-win = { $player } just follows up, playing on top of each { $opponent } stone, and wins on { $either } at the latest{ $exception }.
coach-end-follow-up-draw = { $player } just follows up, playing on top of each { $opponent } stone, and cannot lose{ $exception }.
coach-follow-up-pairs = {" "}(but if { $opponent } takes one cell of { $pairs }, the answer is its partner)
coach-end-short-win = { $player } wins within { $moves } from there, whatever { $opponent } does (for example { $line }).
coach-end-short-win-threat = { $player }, aiming at { $cell }, wins within { $moves } from there, whatever { $opponent } does (for example { $line }).
coach-end-short-draw = { $player } can prevent four however { $opponent } plays the last cells.
coach-end-no-line-left = { $opponent } could not make four even with every empty cell, so { $player } cannot lose.
coach-end-full-board = the board is full: a draw.

## A position and its columns. $player is to move, and $moves counts the winner's stones.

coach-summary-win-now = { $player } is to move, and can win at once.
coach-summary-win = { $player } is to move. With best play { $player } wins in { $moves }.
coach-summary-draw = { $player } is to move. With best play it is a draw.
coach-summary-loss = { $player } is to move. With best play { $opponent } wins in { $moves }.
coach-summary-loss-now = { $player } is to move, but every move lets { $opponent } win at once.
coach-summary-won = { $player } has won.
coach-summary-drawn = The game is a draw.
coach-verdict-win-now = Wins now
coach-verdict-win = Wins in { $moves }
coach-verdict-draw = Draws
coach-verdict-loss = Loses in { $moves }
coach-verdict-loss-now = Loses next move

## A reviewed game. $player made the deciding move.

coach-game-over-after-loss = { $opponent } won. The losing move was { $player }’s { $cell }, move { $ply }.
coach-game-over-after-draw = The game was a draw. { $player } let the win go with { $cell }, move { $ply }.
coach-game-over-flawless = { $player } won, and kept the win in hand from the first move on.
coach-game-open = The game is not over. { $standing }
coach-game-resigned = { $opponent } resigned, so { $player } won. { $standing }
coach-game-standing-after-loss = Since { $player }’s { $cell }, move { $ply }, { $opponent } wins with best play.
coach-game-standing-after-draw = { $player } let the win go with { $cell }, move { $ply }, and best play now draws.
coach-game-standing-flawless = No move has changed the result so far.
coach-move-wins = wins the game
coach-move-draws = ends in a draw
coach-move-win-win = still winning
coach-move-draw-draw = still a draw
coach-move-loss-loss = already losing
coach-move-win-draw = mistake, from a win to a draw
coach-move-win-loss = mistake, from a win to a loss
coach-move-draw-loss = mistake, from a draw to a loss

## What to practise, by lesson.

coach-practise = { $advice } Try move { $ply } again.
coach-practise-nothing = No move made the result worse.
coach-practise-missed-win = Begin each turn by looking for a win of your own.
coach-practise-centre = When nothing is urgent, look at the centre first.
coach-practise-double-threat = Look for moves that threaten twice, both yours and theirs.
coach-practise-waiting-threat = Notice whether each waiting threat is on an odd or an even row.
coach-practise-check-above = Before you play, check whether the cell above wins for them.
coach-practise-safe-moves = As the board fills, count who runs out of safe moves first.
coach-practise-late-block = Before you build your own line, check whether they can win.
coach-practise-playing-under = Remember where their winning cells are, and never play just under one.
coach-practise-missed-diagonal = After each move, trace both diagonals through the new stone.
coach-practise-open-three = Spot a row with both ends open while it has only two stones.
coach-practise-diagonal = Count the stones that a diagonal still needs under it.
coach-practise-other = Before you play, think once more about their best answer.
