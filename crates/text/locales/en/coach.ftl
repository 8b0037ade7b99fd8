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
coach-stones =
    { $count ->
        [1] 1 more stone
       *[other] { $count } more stones
    }
coach-span = { $from }–{ $to }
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
coach-missed-block-lost = Not blocking { $cells } lets { $player } win at once. Perfect play would win after blocking too, but a block gives { $player } room to slip.
coach-played-under-threat = { $opponent } played just under { $cells }. Now { $player } can win there.
coach-played-under-threat-lost = { $opponent } played just under { $player }’s winning cell, { $cells }. The game was already lost, but could have lasted longer.
coach-overlooked-line = The line that was missed is { $player }’s { $direction } from { $from } to { $to }.
coach-missed-centre = The centre column ({ $cells }) was better. When nothing is urgent, it usually is.
coach-best-play = With best play { $player } needs { $stones } to win.
coach-best-play-example = With best play { $player } needs { $stones } to win, for example by finishing a { $direction } on { $cells }.
coach-best-play-draw = With best play nobody makes four.
coach-game-over = { $player } connected { $cells }.
coach-game-over-draw = The board is full, and nobody made four.
coach-further-on =
    With best play { $player } wins. The reason shows on the board { $count ->
        [1] one stone
       *[other] { $count } stones
    } further on.
coach-further-on-missed =
    { $player } could have won with { $cell } instead of { $played }. The reason shows on the board { $count ->
        [1] one stone
       *[other] { $count } stones
    } further on.
coach-further-on-draw =
    With best play it is a draw. How one side holds shows on the board { $count ->
        [1] one stone
       *[other] { $count } stones
    } further on.
coach-builds-line = { $player } now has three stones of the { $direction } { $from }–{ $to }, and lacks only { $cells }.
coach-only-win = Well found: { $cells } was the only move that wins for { $player }.
coach-only-draw = Well held: { $cells } was the only move that does not lose for { $player }.
coach-trap = This is a good trap. If { $opponent } now plays { $either }, { $player } can win.

## Key lines: one claim, one reason, then perhaps a clue and a cut. $lines lists their ends.

coach-key-lines =
    { $player } can win with just { $count ->
        [1] one key line
       *[other] { $count } key lines
    }: { $lines }.
coach-key-lines-move =
    After playing { $cell }, { $player } can win with just { $count ->
        [1] one key line
       *[other] { $count } key lines
    }: { $lines }.
coach-key-lines-reply =
    After { $opponent } plays { $cell }, { $player } can win with just { $count ->
        [1] one key line
       *[other] { $count } key lines
    }: { $lines }.
coach-key-lines-missed =
    By playing { $cell } instead of { $played }, { $player } could have won with just { $count ->
        [1] one key line
       *[other] { $count } key lines
    }: { $lines }.
coach-key-lines-zugzwang = { $opponent } may not pass, and so has to open the way sooner or later.
coach-key-lines-force =
    { $count ->
        [1] { $opponent } cannot stop it.
       *[other] { $opponent } cannot stop them all.
    }
coach-clue-undercuts = { $player }’s { $cell } lies under { $opponent }’s winning cell, { $threat }, so it opens first.
coach-clue-own-row-1 = The cell { $cell } is on an odd row, and as the board fills those usually go to { $player }, who began.
coach-clue-own-row-2 = The cell { $cell } is on an even row, and as the board fills those usually go to { $player }, who moves second.
coach-clue-stacked = A block on { $lower } opens { $upper }, just above it.
coach-key-lines-cut = { $opponent } could have cut a key line on { $cell }.

## A plan: one claim, then a sentence for each sort of mark that it has.

coach-plan =
    { $player } { $goal ->
        [win] wins
       *[draw] cannot lose
    } just by keeping to the routine.
coach-plan-move =
    { $player } { $goal ->
        [win] wins
       *[draw] holds the draw
    } by playing { $cell }, and then keeping to the routine.
coach-plan-reply =
    After { $opponent }’s { $played }, { $player } { $goal ->
        [win] wins
       *[draw] holds the draw
    } by playing { $cell }, and then keeping to the routine.
coach-plan-missed =
    { $player } could have { $goal ->
        [win] won
       *[draw] held the draw
    } by playing { $cell } instead of { $played }, and then keeping to the routine.
coach-plan-take =
    { $count ->
        [1] Take the numbered cell ({ $list }) as soon as that is safe.
       *[other] Take the numbered cells ({ $list }) as soon as that is safe, the lowest number first.
    }
coach-plan-avoid =
    { $count ->
        [1] Keep off the crossed cell ({ $list }) while there is a choice.
       *[other] Keep off the crossed cells ({ $list }) while there is a choice.
    }
coach-plan-impossible = There is no plan with five marks or fewer here. Play a best move, and ask again.
coach-plan-unknown = No plan was found here. Play a best move, and ask again.

## How a proof begins. $line starts with $player's stone on $start, and $ending is one of the next group.

coach-lead-move-stone = After { $player } plays { $line }, { $ending }
coach-lead-move-chain = From { $start } on, { $player } leaves { $opponent } no choice. After { $line }, { $ending }
coach-lead-reply-stone = After { $opponent } plays { $first }, { $player } can answer { $line }. Then { $ending }
coach-lead-reply-chain = After { $opponent } plays { $first }, { $player } forces every reply from { $start } on. After { $line }, { $ending }
coach-lead-forced-stone = { $opponent } has to play { $first }, and { $player } answers { $line }. Then { $ending }
coach-lead-forced-chain = { $opponent } has to play { $first }, and { $player } forces every reply from { $start } on. After { $line }, { $ending }
coach-lead-missed-stone = { $player } could have played { $line } instead of { $played }. Then { $ending }
coach-lead-missed-chain = { $player } could have played { $start } instead of { $played }, and left { $opponent } no choice. After { $line }, { $ending }
coach-proof-goes-on = { $player } goes on in the same way, with { $cell }.

## How a proof ends, with $opponent to move. Each starts with a colour, so it fits in mid-sentence too.

coach-end-double-threat = { $opponent } cannot stop the double threat on { $cells }, and loses.
coach-end-open-three = { $opponent } cannot block both ends of the open three, { $cells }, and loses.
coach-end-stacked-threats = { $opponent } can block { $lower }, but { $player } then wins just above, on { $upper }.
coach-end-no-safe-move = { $opponent } can only play under { $either }, where { $player } wins.
coach-end-safe-moves = { $opponent } runs out first as the safe cells ({ $count } of them) fill, and must play under { $either }, where { $player } wins.
coach-end-follow-up-win = { $player } just follows up, playing on top of each { $opponent } stone, and wins on { $either } at the latest.
coach-end-follow-up-draw = { $player } just follows up, playing on top of each { $opponent } stone, and cannot lose.
coach-follow-up-pair = The exception is the pair { $one } and { $other }: if { $opponent } takes one, the answer is the other.
coach-follow-up-next-pair = The cells { $one } and { $other } are a pair too.
coach-end-short-win = { $player } needs at most { $stones } to win, whatever { $opponent } does.
coach-end-short-win-threat = { $player }, aiming at { $cell }, needs at most { $stones } to win, whatever { $opponent } does.
coach-end-short-draw = { $player } can prevent four however { $opponent } plays the last cells.
coach-end-no-line-left = { $opponent } could not make four even with every empty cell, so { $player } cannot lose.
coach-end-full-board = the board is full: a draw.

## A position and its columns. $player is to move, and $moves and $stones count the winner's stones.

coach-summary-win-now = { $player } is to move, and can win at once.
coach-summary-win = { $player } is to move. With best play { $player } needs { $stones } to win.
coach-summary-draw = { $player } is to move. With best play it is a draw.
coach-summary-loss = { $player } is to move. With best play { $opponent } needs { $stones } to win.
coach-summary-loss-now = { $player } is to move, but every move lets { $opponent } win at once.
coach-summary-won = { $player } has won.
coach-summary-drawn = The game is a draw.
coach-verdict-win-now = Wins now
coach-verdict-win = Wins in { $moves }
coach-verdict-draw = Draws
coach-verdict-loss = Loses in { $moves }
coach-verdict-loss-now = Loses next move

## A reviewed game. $player made the move that is named, or else won.

coach-game-over-after-draw = The game was a draw. { $player } let the win go with { $cell }, move { $ply }.
coach-game-open = The game is not over. { $standing }
coach-game-won = { $player } won. { $turn }
coach-game-turn = The turning point was { $player }’s { $cell }, move { $ply }.
coach-game-turn-lost = { $lost } The turning point was then { $player }’s { $cell }, move { $ply }.
coach-game-theory = { $player } made no slip after the opening.
coach-game-won-flawless = { $player } won. { $opponent } made no slip, but { $player } never let the win go.
coach-game-drawn-flawless = The game was a draw, and neither side made a mistake.
coach-game-standing-after-loss = Since { $player }’s { $cell }, move { $ply }, { $opponent } wins with best play.
coach-game-standing-after-draw = { $player } let the win go with { $cell }, move { $ply }, and best play now draws.
coach-game-standing-flawless = No move has changed the result so far.
coach-move-wins = This wins the game.
coach-move-draws = This fills the board, so it is a draw.
coach-move-win-win = This keeps the win.
coach-move-draw-draw = This keeps the draw.
coach-move-loss-loss = The game is lost unless the opponent slips.
coach-move-hastens = The game was already hard, but it could have lasted longer.
coach-move-win-draw = There was a win, and this move let it go.
coach-move-win-loss = There was a win, but this move lets the opponent win.
coach-move-draw-loss = There was a draw, but this move lets the opponent win.

## The story. $player made the move.

coach-moment-threat = With move { $ply }, { $player } got three stones of the { $direction } that later won.
coach-moment-plan = At move { $ply }, { $player }’s winning plan can be seen.
coach-moment-plan-flawless = { $opponent } made no slip. How { $player } won can be seen at move { $ply }.
coach-moment-turning-point = Move { $ply } was the turning point. For { $player }, { $better } was better than { $cell }.
coach-moment-theory = Only in the opening could { $player } have done much better. At move { $ply }, { $better } was better than { $cell }.
coach-moment-last-chance = Move { $ply } was { $player }’s last chance not to lose.
coach-moment-another-chance = At move { $ply }, { $player } had one more chance to hold out.
coach-moment-finish = With move { $ply }, { $player } finished a { $direction } on { $cell }.
coach-footnote =
    In theory, opening { $count ->
        [1] move
       *[other] moves
    } { $plies } also changed the result of perfect play. You need not worry about that.

## What to practise, by lesson.

coach-practise = { $advice } Try move { $ply } again.
coach-practise-nothing = No move made the result worse.
coach-practise-only-theory = Apart from opening theory, no move made the result worse.
coach-practise-plan = You made no slip. Learn your opponent’s plan from move { $ply }, and use it in your next game. { $advice }
coach-practise-missed-win = Begin each turn by looking for a win of your own.
coach-practise-centre = When nothing is urgent, look at the centre first.
coach-practise-double-threat = Look for moves that threaten twice, both yours and theirs.
coach-practise-waiting-threat = Red usually wants winning cells on odd rows, and Yellow on even ones. Cut such lines of theirs early.
coach-practise-check-above = Before you play, check whether the cell above wins for them.
coach-practise-safe-moves = As the board fills, count who runs out of safe moves first.
coach-practise-late-block = Before you build your own line, check whether they can win.
coach-practise-playing-under = Remember where their winning cells are, and never play just under one.
coach-practise-missed-diagonal = After each move, trace both diagonals through the new stone.
coach-practise-open-three = Spot a row with both ends open while it has only two stones.
coach-practise-diagonal = Count the stones that a diagonal still needs under it.
coach-practise-other = Before you play, think once more about their best answer.

## A review's tour. ✕ and ✓ stand for the cells that the board marks so. $count is how many lines
## it draws. A takeaway is a standing, a cause and an advice, and must fit three lines on a phone.

coach-lost-since = Already lost since move { $since }.
coach-lost-in-theory = In theory, already lost since move { $since }.
coach-lost-from-first = In theory, already lost since { $opponent }’s move 1.
coach-lost-from-start = Already lost from the start.
coach-tour-was-winning = { $player } could still have won.
coach-tour-won-anyway = { $player } won, but with some luck.
coach-cause-unblocked = { $player }’s ✕ left { $opponent } one stone from four in a { $direction }.
coach-cause-played-under = { $player }’s ✕ let { $opponent } make four right on top of it.
coach-cause-allowed-open-three = { $player }’s ✕ let { $opponent } make three with both ends open.
coach-cause-allowed-double-threat = { $player }’s ✕ let { $opponent } make two threats at once.
coach-cause-allowed-stacked-threats = { $player }’s ✕ let { $opponent } stack one threat on another.
coach-cause-allowed-chain = { $player }’s ✕ let { $opponent } win with threat after threat.
coach-cause-allowed-zugzwang = After ✕, { $player } runs out of safe moves, and { $opponent } wins.
coach-cause-allowed-lines =
    { $count ->
        [1] { $player }’s ✕ let { $opponent } turn this line into a win.
       *[other] { $player }’s ✕ let { $opponent } turn these lines into a win.
    }
coach-cause-unseen-win = { $player }’s ✕ let { $opponent } start a long, forced win.
coach-cause-unseen-sooner = { $player }’s ✕ made { $opponent }’s win come sooner.
coach-cause-missed-four = { $player } played ✕, but could have made four on ✓.
coach-cause-missed-open-three = { $player } played ✕, but ✓ would have won, as a three with both ends open.
coach-cause-missed-double-threat = { $player } played ✕, but ✓ would have won, with two threats at once.
coach-cause-missed-stacked-threats = { $player } played ✕, but ✓ would have won, with one threat on top of another.
coach-cause-missed-chain = { $player } played ✕, but ✓ would have won, with threat after threat.
coach-cause-missed-zugzwang = { $player } played ✕, but ✓ would have won: in the end { $opponent } must play under { $player }’s line.
coach-cause-missed-lines =
    { $count ->
        [0] { $player } played ✕, but ✓ would have won in the long run.
        [1] { $player } played ✕, but ✓ would have won, by building on this line.
       *[other] { $player } played ✕, but ✓ would have won, by building on these lines.
    }
coach-cause-spoiled-threat = { $player }’s ✕ let { $opponent } block this line right above it. ✓ would have won in time.
coach-advice-blocks = Always block first, on ✓.
coach-advice-keeps-off = Check the cell above; ✓ is safer.
coach-advice-cuts = Cut such a line early, on ✓.
coach-advice-cuts-soon = Block it right now, on ✓.
coach-advice-preempts = Take their next cell first: ✓.
coach-advice-threatens = Threaten first, with ✓.
coach-advice-builds = Build your own threat, on ✓.
coach-advice-holds = Think of their reply, and play ✓.
coach-advice-wins-first = Attack first: ✓ wins.
coach-advice-wins-four = Look for your own four first, on every turn.
coach-advice-wins-open-three = Look for moves that threaten twice.
coach-advice-wins-double-threat = Look for moves that threaten twice.
coach-advice-wins-stacked-threats = Look for moves that threaten twice.
coach-advice-wins-chain = Follow your threats to the end first.
coach-advice-wins-zugzwang = Build a threat that can wait.
coach-advice-wins-lines = When nothing is urgent, build your own lines.
coach-advice-spoiled-threat = Keep out from under your own threats.

## The better move at work. $result is one of the first three.

coach-keeps-win = { $player } can still win
coach-keeps-draw = { $player } need not lose
coach-keeps-loss = the game goes on, though { $opponent } is still ahead
coach-remedy-blocks = ✓ blocks the four, so { $result }.
coach-remedy-keeps-off = ✓ is one way to avoid that column, and { $result }.
coach-remedy-cuts = ✓ cuts { $opponent }’s line, so { $result }.
coach-remedy-preempts = ✓ takes the cell that { $opponent } would play next, and { $result }.
coach-remedy-threatens = ✓ makes { $opponent } block first, and { $result }.
coach-remedy-builds = ✓ gives { $player } a threat too, and { $result }.
coach-remedy-holds = With ✓ instead, { $result }.
coach-remedy-wins-four = ✓ makes four, and wins.
coach-remedy-wins-open-three = ✓ makes three with both ends open.
coach-remedy-wins-double-threat = ✓ makes two threats at once.
coach-remedy-wins-stacked-threats = ✓ makes a threat with another right above it.
coach-remedy-wins-chain = ✓ is the first of several threats in a row.
coach-remedy-wins-zugzwang = After ✓, { $player } only has to outwait { $opponent }.
coach-remedy-wins-lines = After ✓, { $opponent } cannot stop all of { $player }’s lines.
coach-tour-long-win = { $opponent } answers here, and can then force a win, though it takes many moves.
coach-tour-tried-again = If { $opponent } tries the same move now, { $player } just blocks it.
coach-tour-escape-draw = After the move that { $player } played, { $opponent } can hold the draw.
coach-tour-escape-loss = After the move that { $player } played, it is { $opponent } who can win with perfect play.

## The beats of a sequence. $player wins it.

coach-beat-builds = { $player } now has three in this line, and waits for its last cell.
coach-beat-goes-on = Play goes on, and { $player } gets the attack ready.
coach-beat-runs-out = Now it is { $opponent }’s turn, and { $player } wins on top of any move.
coach-beat-forces = { $player } threatens four, so { $opponent } has to block.
coach-beat-threatens = { $player } threatens to make four.
coach-beat-doubles = { $player } now has two threats at once.
coach-beat-stacks = { $player } now has one threat right on top of another.
coach-beat-four = { $player } makes four.
coach-beat-unblocked = { $opponent } does not block, and { $player } makes four.
coach-beat-blocks-one = { $opponent } cannot block both, and { $player } makes four.
coach-beat-block-opens = { $opponent } blocks the lower one, and { $player } makes four on top.
coach-beat-plays-under = { $opponent } plays under the last cell, and { $player } makes four on top.
coach-beat-must-play-under = { $opponent } has no safe move left, and { $player } makes four on top.
coach-beat-fills = With perfect play the board fills up, and nobody makes four.

## The tour of a game that no slip lost. $player is whose tour it is.

coach-tour-resignation-win = { $player } resigned while winning!
coach-tour-resignation-draw = { $player } resigned, but had not lost.
coach-tour-resignation-loss = { $player } resigned, but { $opponent } could win only in theory so far.
coach-tour-time-win = { $player } ran out of time while winning!
coach-tour-time-draw = { $player } ran out of time, but had not lost.
coach-tour-time-loss = { $player } ran out of time, but { $opponent } could win only in theory so far.
coach-advice-resignation = Play on next time.
coach-advice-time = Keep an eye on the clock.
coach-tour-go-on-win = ✓ leads to a win.
coach-tour-go-on-draw = ✓ holds the draw.
coach-tour-only-opening = { $player } slipped only in the opening.
coach-tour-no-slip = { $player } made no slip.
coach-tour-plan-waited = { $opponent } built this line, and waited until { $player } had to play under it.
coach-tour-plan-built = { $opponent } built up lines until they could not all be stopped.
coach-tour-plan-begun = { $opponent } was on the way to a win along the line shown.
coach-advice-centre = Open nearer the centre.
coach-advice-plan = Try this plan yourself.
coach-tour-theory = In theory ✓ was better than { $player }’s ✕, though nothing shows it yet.
coach-tour-theory-centre = ✓ was better than { $player }’s ✕, as cells near the centre lie in more lines.
coach-tour-begins = { $player } starts on the line that will win.
coach-tour-sound = { $player } made no mistake.
coach-tour-sound-after-opening = { $player } made no mistake after the opening.
coach-tour-praised = Here ✓ was the only good move: well found!
coach-advice-stronger = Try a stronger opponent next.
coach-advice-keep-on = Keep playing like that.
coach-tour-blocked = { $player } saw { $opponent }’s three, and blocked it.

## How the game ended. $player won it.

coach-tour-end-four = In the game, { $player } won with this { $direction }.
coach-tour-end-unblocked = In the game, { $opponent } later failed to block this { $direction }, and lost.
coach-tour-end-full-board = In the game, the board filled up: a draw.
coach-tour-end-resignation = The game ended here, when { $opponent } resigned.
coach-tour-end-time = The game ended here, when { $opponent } ran out of time.
coach-tour-end-decision = The host ended the game here.
coach-tour-end-open = The game has come this far, and is not over.
