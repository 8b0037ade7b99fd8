# The game for two on one device.

game-title = samok · Four in a Row for two
game-description = Play Four in a Row with a friend on one screen. The first to line up four stones wins.
game-loading = Setting up the board
game-needs-script = Turn on JavaScript in your browser to play. The guide can be read without it.
game-load-failed = The game could not be loaded. Check your connection, and that your browser allows WebAssembly.
game-reload = Try again
game-read-guide = Read the guide

game-new = New game
game-swap = Swap and restart
game-moves = Moves
game-first-hint = Press a column to place a stone. Four in a line wins: across, up or diagonally.
game-keys-hint = On the board, the keys 1 to 7, ← → and Enter work too.

game-series = Names and score
game-name = Player { $player } name (optional)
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

game-storage-unavailable = This game can’t be saved, so a reload will lose it.
game-storage-damaged = The saved game was damaged. This is a new one.
game-storage-newer = Not saving: a newer version’s game is stored here.
