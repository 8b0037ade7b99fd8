## $player and $opponent are colours. Asterisks set off a term where it is defined.

guide-title = A guide to Four in a Row
guide-description = Learn the rules, the basic strategy and the common mistakes of Four in a Row from pictures, then practise on live boards.
guide-intro = Two players take turns stacking stones, and the first to line up four of their own wins. You may know the game by the trademark Connect Four.
guide-intro-ahead = You never have more than seven moves to choose from. So even in your first game you can see two moves ahead, by asking “If I go here, where will they go?”
guide-contents = Contents
guide-colour-1 = Red
guide-colour-2 = Yellow

guide-glance = At a glance
guide-glance-board = Board
guide-glance-board-text = 7 columns, 6 rows, 42 cells
guide-glance-first = Who starts
guide-glance-first-text = Always Red (Player 1)
guide-glance-turn = Your turn
guide-glance-turn-text = Pick a column and add one stone
guide-glance-win = A win
guide-glance-win-text = Be first to line up four: across, upright or diagonally
guide-glance-draw = A draw
guide-glance-draw-text = The board fills up and nobody has four
guide-glance-particular = On this site
guide-glance-particular-text = Stones appear at once, with no undo and no special rules
guide-start-caption = The board at the start. Count columns from the left and rows from the bottom. A cell’s name is a letter from a to g for its column, then its row: { $cell } is column { $column }, row { $row }.
guide-legend-1 = Player 1 is Red, with a ring
guide-legend-2 = Player 2 is Yellow, with a diamond

guide-rules = The rules
guide-rules-turns = Red (Player 1) opens on the empty board. From then on you take turns, one stone at a time, and nobody may pass.
guide-rules-drop = You pick only the column. Your stone settles as low in it as it can, on the floor or on a stone of either colour.
guide-rules-full = A column holds six stones and then closes. If you press it by mistake, it is still your turn.
guide-rules-win = You win the moment your stone makes an unbroken line of four in your colour: across, upright or along either diagonal. A longer line counts too.
guide-rules-draw = If all 42 cells fill and nobody has won, the game is drawn. You play to the end even when no line is possible any more, and the very last stone can still win.
guide-win-caption = { $player } has played { $cell } and made four on a diagonal. { $player } wins.

guide-differences = How this site may differ
guide-differences-instant = You will not see a stone fall: it shows up right where it belongs.
guide-differences-undo = A move cannot be taken back, so the board shows where your stone will land first. If your finger is on the wrong column, slide it off the board before lifting it.
guide-differences-options = The game is the plain one: no extra rules, one size of board, and always four to win.
guide-differences-elsewhere = Other versions may use another board or open in another way. What you read here describes this site only.

guide-strategy = Strategy
guide-strategy-words = Two terms will help. A *winning cell* is an empty cell where your stone would complete a four. Having one is a *threat*. The pictures circle a winning cell in its owner’s colour, with dashes if it cannot be played yet.

guide-centre = Start in the centre
guide-centre-text = The board has room for { $lines ->
        [one] { $lines } line
       *[other] { $lines } different lines
    } of four. The nearer a cell is to the middle, the more of them run through it, so the more a stone there can do.
guide-centre-more = Add up each column and you get, from the left, { $totals }. When nothing is urgent, look at the middle first.
guide-centre-caption = Each number counts the lines through that cell, with column totals underneath. { $player }’s stone on { $centre } is on { $centreLines ->
        [one] { $centreLines } line
       *[other] { $centreLines } lines
    }; { $opponent }’s on { $corner } is on only { $cornerLines }.

guide-double-threat = Threaten twice with one move
guide-double-threat-text = Your opponent can block only one cell a turn. Make two winning cells that can both be played right away, and you win: that is a *double threat*. It also works when only one can be played and the other sits directly on top of it.
guide-double-threat-more = Check two things. First, the cells must be different: if two lines need the same cell, one stone stops both. Second, your opponent must have no win ready to play, or they will take it instead of blocking.
guide-double-threat-caption = { $player }’s move on { $move } makes both { $first } and { $second } winning cells. Whichever { $opponent } blocks, the other is left.
guide-stacked-threat-caption = One threat on top of another. If { $opponent } blocks { $first }, { $player } lands on that very stone and wins on { $second }.

guide-waiting-threat = Set a threat and wait
guide-waiting-threat-text = While the cell below a winning cell is empty, nobody can reach it. That is a *waiting threat*. Your opponent loses by filling the cell below, so they have to keep playing elsewhere. If the turn is theirs when nowhere else is left, you win.
guide-waiting-threat-more = The height of your winning cell decides whose turn that will be. Usually Red, who starts, wants an odd row (3 or 5) and Yellow an even one (2, 4 or 6), though several threats at once can change this.
guide-waiting-threat-caption = { $player } is to move, with a winning cell on { $cell }, in row { $row }. Once the { $count ->
        [one] last cell in column { $column } is
       *[other] { $count } cells left in column { $column } are
    } filled, { $opponent } has only { $under } (crossed), and { $player } wins on top of it.

guide-check-above = Look one cell up
guide-check-above-text = Every stone you play opens the cell above it to your opponent. Make a habit of looking there before you press. If they would win on it, pick another column, unless your own move wins on the spot.
guide-check-above-caption = { $player } is to move. Playing { $under } (crossed) would stack three, but { $cell }, just above, wins for { $opponent }. { $player } should stay out of column { $column }.

guide-safe-moves = Count safe moves near the end
guide-safe-moves-text = As the board fills, harmless moves get scarce. Find the cells that open no winning cell for the other side, and count them off: mine, theirs, mine, theirs. The player left without one has to step into danger.
guide-safe-moves-caption = { $cell } wins for either side, and { $count ->
        [one] { $count } safe move remains
       *[other] { $count } safe moves remain
    }. { $player } is to move, so { $opponent } gets the last of them. { $player } then has to play { $under } (crossed), and { $opponent } wins.

guide-mistakes = Common mistakes

guide-late-block = Blocking too late
guide-late-block-text = Your three is worth nothing if their four comes first. Begin each turn with two questions: can I win now, and can they? Only then work on your own line.
guide-late-block-caption = { $player } had to block { $cell }, but played { $move } to make three. Now { $opponent } wins on { $cell }, one move ahead.

guide-playing-under = Playing under their winning cell
guide-playing-under-text = A winning cell in mid-air is no danger yet, which makes it easy to forget. Fill the cell below and you have built your opponent a step. When you spot such a cell, remember its column.
guide-playing-under-caption = By playing { $move }, { $player } has opened { $cell }. { $opponent } could not reach it before, and now wins there.

guide-missed-diagonal = Missing a diagonal
guide-missed-diagonal-text = Rows and columns catch the eye, while a diagonal hides among the other stones, especially when its gap is in the middle. After each of your opponent’s moves, trace an X through the new stone.
guide-missed-diagonal-caption = { $opponent } threatens nothing in any row or column, but the diagonal from { $from } to { $to } lacks just one stone. { $player } must block { $cell } now.

guide-missed-win = Missing your own win
guide-missed-win-text = When you are busy blocking, it is easy to walk past your own winning cell. Four in a line end the game, so there is nothing left to block. Begin each turn by looking for a line that holds three of your stones.
guide-missed-win-caption = { $player } could have won on { $cell }, but blocked { $move } instead. Now { $opponent } blocks { $cell }, and the chance is gone.

guide-full-column = Pressing a full column
guide-full-column-text = If you press and no stone appears, the game is not stuck. A full column looks closed, and tells you so when pressed. The turn is still yours, so pick another.
guide-full-column-caption = Column { $column } is full. { $player } can play in any of the other { $count }.

guide-exercises = Try it yourself
guide-exercises-text = Play Red and Yellow in turn to build each shape. Either colour will do, in any columns.

guide-open-three = An open three
guide-open-three-text = Put three stones of one colour side by side on the bottom row, leaving the cell at each end empty. Then try to stop them with the other colour.
guide-open-three-caption = One solution: play columns { $moves }. Block { $first } and { $second } wins, or the other way round. The time to block was when there were only two.

guide-raised-three = The same three, one row up
guide-raised-three-text = Now build that shape in row 2. Lay stones for it to stand on first, but keep the cells below its ends empty.
guide-raised-three-caption = One solution: play columns { $moves }. With nothing below them, { $first } and { $second } can be neither played nor blocked yet.

guide-diagonal = Build a diagonal
guide-diagonal-text = Line up four of one colour diagonally. Each stands at a different height, so build a staircase, counting how many more stones each column needs.
guide-diagonal-caption = One solution: play columns { $moves }. From the left, the four stand at heights { $heights }, and it takes { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    } just to hold them up.

guide-two-players = Two people, one device
guide-two-players-swap = Red (Player 1) opens every game, so trade seats or colours after each one to keep things fair.
guide-two-players-aloud = Nothing can be taken back, so call your move (“column 4”) before you press.
guide-two-players-count = When the middle column fills, there is suddenly less room. Pause there and count each side’s threats.

guide-solution = Show a solution
guide-next = Your move
guide-next-rules = Those are all the rules. Ready for a game?
guide-next-computer = Play the computer
guide-next-action = Two players

guide-picture-empty = An empty board of 7 columns and 6 rows.
guide-picture-stones = { $player } stones: { $cells }.
guide-picture-board = A board in play.
guide-picture-numbers = Numbers in the cells: { $numbers }.
