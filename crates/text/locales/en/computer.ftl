# The game against the computer.

nav-computer = Computer
computer-title = samok · Play the computer
computer-description = Play Four in a Row against seven levels of computer, from a beginner to perfect play, with hints and a review.

computer-you = You
computer-name = Computer
computer-status-turn = Your move
computer-status-thinking = The computer is thinking
computer-status-stuck = The computer is to move
computer-status-won = You win
computer-status-lost = The computer wins
computer-status-draw = It’s a draw
computer-status-resigned = The computer wins by resignation
computer-resign = Resign

computer-failed = The computer could not move. Check your connection.
computer-hint-failed = The hint could not be loaded. Check your connection.
computer-retry = Try again

## After a game

computer-end-beaten = You beat level { $level }, the { $name }!
computer-end-beaten-last = You beat the { $name }, the last of all! Relive it in the review.
computer-end-won-on = Well finished. Win from the empty board, and the level counts as beaten.
computer-end-lost = Not this time. The review will help you next game.
computer-end-resigned = You resigned. The review shows how the game really stood.
computer-end-draw = You held on to the end. The review shows whether a win was there.
computer-next = On to level { $level }
computer-try = Play level { $level }
computer-again = Again

## The coach against the first levels. A small child may hear these, so they name no cell.

computer-coach = Coach
computer-coach-calm = The coach will mark the cells that matter.
computer-coach-win-now = Play the marked cell, and you win!
computer-coach-must-block = Look out! Block the marked cell.
computer-coach-double-threat = They have more than one way to win. Block a marked cell.
computer-coach-fork = Play inside the white dots, and you can win next turn.
computer-coach-no-defence = This one is hard to stop. Keep going!
computer-coach-open-three = They want the white dots. Block them before they have three.
computer-coach-fork-threat = If they play inside the white dots, you can’t stop them. Act first.
computer-coach-under-threat = Keep off the cross. They would win on top of it.
computer-coach-allows-fork = Keep off the cross. After it you couldn’t stop them.
computer-coach-waiting-threat = A dashed cell makes four once it can be reached.

## Playing on from a position

computer-side-from = You are { $who }, playing on from move { $ply }
computer-start-from = Start from there
computer-resume = Back to your unfinished game (level { $level }, move { $count })
computer-shelf = Other unfinished games ({ $count })
computer-bad-link = The position in this link can’t be opened. { $cause }
computer-bad-level = The level in this link can’t be read. Levels go from 1 to 7.
computer-link-over = The game in this link is over, so it can’t be played on.
computer-link-failed = The position in this link could not be read. Check your connection and reload.

## Choosing an opponent

computer-change = Change
computer-choose = The level and who starts
computer-levels = Choose your opponent
computer-who-starts = Who starts
computer-starts-1 = I start
computer-starts-2 = Computer starts
computer-side-1 = You are Red and move first
computer-side-2 = You are Yellow and move second
computer-start = Start new game
computer-cancel = Cancel
computer-suggested = Suggested
computer-beaten = ★ Beaten

computer-level = Level { $level } · { $name }
computer-level-1 = Chick
computer-level-1-about = Builds its own lines and often misses yours.
computer-level-2 = Rabbit
computer-level-2-about = Blocks most threes, but can miss a diagonal.
computer-level-3 = Raccoon
computer-level-3-about = Always takes a win and blocks a single threat.
computer-level-4 = Fox
computer-level-4-about = Looks a little ahead and sets double threats.
computer-level-5 = Owl
computer-level-5-about = Sees most short traps, and sets its own.
computer-level-6 = Tiger
computer-level-6-about = Looks far ahead and plans for the ending.
computer-level-7 = Dragon
computer-level-7-about = Never errs. If it starts, it always wins.

## A hint: the idea names no cell or column. $cells may be a list.

computer-hint-idea = Hint
computer-hint-cells = Show cells
computer-hint-move = Show move
computer-hint-why = See why
computer-hint-working = Looking for a hint…

computer-idea-win-now = You can make four right now. Check every direction.
computer-cells-win-now = Your line can be completed at { $cells }.
computer-move-win-now = Play column { $column } to make four.
computer-idea-must-block = The computer is one stone from four. Find its line and block it.
computer-cells-must-block = The computer threatens to make four at { $cells }.
computer-move-must-block = Play column { $column } to block it.
computer-idea-double-threat = The computer has more than one way to make four. Block one, and hope that it misses the rest.
computer-cells-double-threat = The computer threatens { $cells }.
computer-move-double-threat = Play column { $column } to block one of them.
computer-idea-open-three = The computer is about to get three in a row with both ends open. Act before it does.
computer-cells-open-three = It would then threaten { $cells } together.
computer-move-open-three = Play column { $column }, so that the open three cannot win at once.
computer-idea-makes-double-threat = One move can make two threats at once. The computer can block only one.
computer-cells-makes-double-threat = Find the move that threatens { $cells } together.
computer-move-makes-double-threat = Play column { $column } to threaten the marked cells together.
computer-idea-makes-stacked-threats = You can get one winning cell on top of another. Blocking the lower opens the upper.
computer-cells-makes-stacked-threats = Look at { $cells }: make the computer block the lower one.
computer-move-makes-stacked-threats = Play column { $column } to get one winning cell on top of another.
computer-idea-forcing-chain = Keep leaving the computer just one reply, and you end with two threats.
computer-cells-forcing-chain = The chain ends with your threats at { $cells }.
computer-move-forcing-chain = Start the chain in column { $column }. It ends with threats in the marked cells.
computer-idea-no-safe-move = You can leave the computer without a safe move.
computer-cells-no-safe-move = It will have to play under a winning cell of yours: { $cells }.
computer-move-no-safe-move = Start in column { $column }, and leave the computer no safe move.
computer-idea-safe-moves = Count the safe moves. You can make the computer run out first.
computer-cells-safe-moves = It will have to play under a winning cell of yours: { $cells }.
computer-move-safe-moves = Start in column { $column }, and the computer runs out of safe cells first.
computer-idea-follow-up-win = Set it up so that you can just answer each of the computer’s stones, and a winning cell falls to you.
computer-cells-follow-up-win = Your four then comes at { $cells }, if not sooner.
computer-move-follow-up-win = Start in column { $column } to set up a win by following up.
computer-idea-short-win = You have a move that wins soon, however the computer defends.
computer-cells-short-win = Against the longest defence, your four comes at { $cells }.
computer-move-short-win = Play column { $column }, and you win soon however it defends.
computer-idea-plan = You have a winning plan. Find its first move, and the routine does the rest.
computer-cells-plan = The plan starts in a dotted ring: { $cells }.
computer-move-plan = Play column { $column }, and then keep to the routine.
computer-marks-take = Later, take the numbers.
computer-marks-avoid = Later, keep off the crosses.
computer-marks-both = Later, take the numbers and keep off the crosses.
computer-idea-makes-waiting-threat = Make a threat for later: three stones of a line whose last cell cannot be played yet.
computer-cells-makes-waiting-threat = Find the move that gives you a waiting threat at { $cells }.
computer-move-makes-waiting-threat = Play column { $column } to get a waiting threat in the marked cell.
computer-idea-centre = Early on, take the cells that the most lines of four run through.
computer-cells-centre = Of the cells open now, { $cells } is the most central.
computer-move-centre = Play column { $column } to take the centre.
computer-idea-win = You can force a win, though it takes patience. Build your lines and watch the computer’s.
computer-cells-win = A stone here keeps the win: { $cells }.
computer-move-win = Play column { $column }: nothing wins sooner.
computer-idea-draw = With perfect play this is a draw. Keep the computer’s lines in check while you build yours.
computer-cells-draw = A stone here keeps the draw: { $cells }.
computer-move-draw = Play column { $column } to keep the draw.
computer-idea-loss = Perfect play would beat you from here. Hold out as long as you can, and watch for a slip.
computer-cells-loss = A stone here holds out longest: { $cells }.
computer-move-loss = Play column { $column }: nothing holds out longer.
