# The playable board.

board-label = Board. Play with the keys 1 to 7, or the left and right arrows and Enter
board-colour-1 = Red
board-colour-2 = Yellow
board-player = Player { $player }
board-seat = { $colour } (Player { $player })
board-named = { $name }
board-honorifics = { "" }
board-you-are = You are { $who }
board-turn = { $who } to move
board-won = { $who } wins
board-draw = It’s a draw
board-full = Column { $column } is full. Pick another.
board-sound = Sound and vibration
board-book-stalled = The opening book has not arrived. Check your connection. Trying again…

## From one page to the next

board-to-lesson = Take the lesson
board-to-analysis = Analyse
board-to-review = Review
board-to-computer = Play on from here
board-to-finish-win = Finish the win
board-to-finish-draw = Hold the draw
board-to-finish-spoiled = Finish this win
board-to-finish-other-side = Play the winning side
board-to-game = Play a game

## For screen readers

board-sentence = { $text }.
board-move = { $who }, column { $column }, { $cell }.
board-cleared = The board is empty.
board-winning-cells = Winning cells: { $cells }.
board-table = The board, cell by cell
board-row = Row { $row }
board-column = Column { $column }
board-column-open = Column { $column }, play { $cell }
board-column-full = Column { $column }, full
board-cell-empty = empty
board-cell-last = last move
board-cell-better = a better move
board-cell-win = in the winning line
board-mark-of = { $text } ({ $who })
board-mark-threat = threat
board-mark-waiting = waiting threat
board-mark-danger = dangerous to play
board-mark-ghost = stone to come
board-mark-take = cell to take
board-mark-avoid = cell to avoid
board-mark-focus = cell to watch
