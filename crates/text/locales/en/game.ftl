# The game for two on one device.

game-title = samok · Four in a Row for two
game-description = Play Four in a Row with a friend on one screen. The first to line up four stones wins.
game-loading = Setting up the board

game-new = New game
game-swap = Swap and restart
game-guide = How to play
game-moves = Moves
game-first-hint = Press a column to place a stone. Four in a line wins: across, up or diagonally.
game-keys-hint = The keys 1 to 7 play too, and on the board so do ← → and Enter.

game-series = Names and score
game-name = Name of { $seat }, optional
game-first = Moves first
game-second = Moves second
game-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
game-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
game-reset-score = Reset score
game-restore-score = Undo reset

game-storage-unavailable = This game can’t be saved, so a reload will lose it.
game-storage-damaged = The saved game was damaged. This is a new one.
game-storage-newer = Not saving: a newer version’s game is stored here.
game-unkept-unavailable = No room in My games. The game is added once there is.
game-unkept-newer = Reload the page to add this game to My games.

game-review-hint = The review shows which move decided the game.

## The coach. Every argument may be a list. $stops are the cells that avert the threat.

game-coach = Coach
game-coach-calm = Nothing is urgent right now. Threats will be marked on the board.
game-coach-win-now = You can make four right now: { $cells }.
game-coach-must-block = Block { $cells } now, or your opponent makes four there.
game-coach-double-threat = Your opponent threatens { $cells }, and you can block only one.
game-coach-open-three = At { $either } your opponent would get three with both ends open. Play { $stops } first.
game-coach-fork = Play { $either }, and you make four next turn whatever the reply.
game-coach-no-defence = Wherever you play, your opponent can make four with two more stones.
game-coach-fork-threat = At { $either } your opponent could no longer be stopped. Play { $stops } first.
game-coach-allows-fork = A stone in column { $columns } lets your opponent make a threat that cannot be stopped.
game-coach-under-threat = A stone in column { $columns } lets your opponent win on top of it.
game-coach-waiting-threat = A dashed cell makes four once it can be reached: { $cells }.
