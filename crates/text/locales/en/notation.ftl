# Reading positions.

notation-zero = move { $ply }: there is no column 0. Columns are 1 to 7
notation-no-such-column = move { $ply }: there is no column { $column }
notation-not-a-move = move { $ply }: “{ $found }” is not a column. Write moves as digits 1 to 7, such as 4453
notation-column-full = move { $ply }: column { $column } is full
notation-game-over = move { $ply }: the game ended at move { $last }
notation-wrong-cell = move { $ply }: a stone in column { $column } lands on { $lands }, not { $named }
notation-numbering = move number { $found } stands where { $expected } should
notation-moves-per-number = number { $number } has too few or too many moves. Give every number one move, or every number two
notation-floating = { $cell } has nothing under it
notation-counts = { $more ->
        [one] { $more } stone
       *[other] { $more } stones
    } against { $fewer }: players take turns, so the counts differ by one at most
notation-overlap = both players have a stone on { $cell }
notation-both-won = both sides have four in a row, but the first four ends the game
notation-played-on = no order of moves reaches this board: play went on after four in a row
notation-unreachable = no order of moves reaches this board
notation-other-side-began = no order of moves reaches this board, unless the other side began
notation-cell-count = { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }: only 7 x 6 is played here
notation-grid-size = a grid of { $columns } x { $rows }: only 7 x 6 is played here
notation-row-length = a row has { $cells ->
        [one] { $cells } cell
       *[other] { $cells } cells
    }, not 7
notation-unknown-mark = “{ $found }” is neither an empty cell nor one of the two kinds of stone
notation-ambiguous = this can be read as more than one position. Write moves such as 4453, or six rows of . X O with the top row first
notation-bad-json = the JSON is malformed or cut short
notation-no-position = no position found. Write moves such as 4453, a grid, a link with pos=, or JSON with “board” or “moves”
notation-several = there is more than one position. Give one at a time
notation-not-in-form = this is not in the form “{ $form }”
notation-misread = this shows that line { $line } was read wrongly, and so was its answer
notation-wrong-turn = “{ $mark }” is said to be to move, but has more stones than the other side
notation-rounded = the moves were rounded to a number, as a spreadsheet does, and digits are lost. Store them as text
notation-planes = the board is split into planes, one for each player, and nothing says whose is whose. Give one matrix of 0, 1 and 2
notation-in-a-row = this game needs { $length } in a row: only four in a row is played here
notation-text-beside-grid = other text stands beside the rows of the board. Give the moves or the board alone
notation-field-count = the row has { $fields ->
        [one] { $fields } field
       *[other] { $fields } fields
    }, but its header has { $expected }. Put quotes around a field that holds the separator
notation-unknown-header = the header above has no column that is named moves or board, and none for each of the 42 cells
notation-open-quote = a quotation mark is not closed, so the lines after it were taken for part of this row
notation-too-long = longer than the limit of { $limit } bytes

## Input that can be read in several ways

notation-doubt = this can be read in more than one way. { $readings }
notation-way-counts-from = Columns count from { $value }
notation-way-labelled = Only the first number is moves
notation-way-all-moves = It is all moves
notation-way-id-first = The first number is an id
notation-way-game-per-line = Each line is a game
notation-way-move-per-line = The lines are one game
notation-way-full-board = The lines are a full board
notation-way-began = “{ $value }” began
notation-way-rows = Rows from the top
notation-way-rows-up = Rows from the bottom
notation-way-columns = Columns, each from the bottom
notation-way-columns-down = Columns, each from the top
notation-way-cells-from = The cells start at field { $value }
