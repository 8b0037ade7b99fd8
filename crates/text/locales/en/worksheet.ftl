# The worksheet. On paper the stones are black and white.

worksheet-title = samok · Worksheet
worksheet-description = Print six puzzles a page in black and white, by theme and difficulty, with an answer key.
worksheet-heading = Worksheet
worksheet-teachers = For teachers: a forty-minute plan

## Controls

worksheet-theme = Theme
worksheet-mixed = Mixed
worksheet-difficulty = Difficulty
worksheet-difficulty-beginner = Beginner
worksheet-difficulty-easy = Easy
worksheet-difficulty-medium = Medium
worksheet-difficulty-hard = Hard
worksheet-pages = Pages
worksheet-print = Print
worksheet-other = Other puzzles
worksheet-link = Link to this sheet
worksheet-copy = Copy link
worksheet-copied = Copied. The link gives this same sheet again.
worksheet-copy-by-hand = Please copy the link above.
worksheet-ready =
    Sheet { $seed }: { $pages ->
        [1] one page
       *[other] { $pages } pages
    } of puzzles, and the key.

## Problems

worksheet-bad-theme = There is no theme “{ $value }”.
worksheet-bad-difficulty = There is no difficulty “{ $value }”.
worksheet-bad-pages = A sheet has 1 to { $most } pages, and the address asks for “{ $value }”.
worksheet-bad-seed = “{ $value }” is not the number of a sheet. Check that the link has not been changed.
worksheet-too-few =
    { $found ->
        [0] This theme has no puzzles of this difficulty. Choose another.
       *[other] This theme has too few puzzles of this difficulty: { $found } of the { $needed } that the sheet needs. Choose fewer pages or another difficulty.
    }
worksheet-make = Use the settings above

## The sheet

worksheet-sheet = Four in a Row: { $theme }
worksheet-mark = { $difficulty } · sheet { $seed }
worksheet-page = page { $page } of { $pages }
worksheet-name = Name
worksheet-rules = A stone drops to the lowest empty cell of its column. The first to line up four wins: across, up or on a diagonal. Write the number of one column to play.
worksheet-stone-1 = Black
worksheet-stone-2 = White
worksheet-turn = { $who } to move
worksheet-task-make-four = Make four with one move.
worksheet-task-win = Find the move that wins in the end.
worksheet-task-draw = Find the move that draws in the end.
worksheet-task-survive = Don’t let the other side win next move.
worksheet-answer = Answer (column)
worksheet-board = The board of puzzle { $number }.
worksheet-stones = { $who }: { $cells }.

worksheet-tip-mixed = First ask whether you can win at once, and then whether the other side can.
worksheet-tip-win-now = Look for a line that holds three of your stones.
worksheet-tip-block = Look for a line that holds three of their stones.
worksheet-tip-diagonal = Look for stones that climb like stairs.
worksheet-tip-dont-play-under = What happens if they play right on top of your stone?
worksheet-tip-double-threat = Aim at two cells at once. They can block only one.
worksheet-tip-stacked-threats = Aim at two cells, one on top of the other.
worksheet-tip-forcing-chain = Keep making moves that they have to block.
worksheet-tip-waiting-threat = Aim at a cell that is too high to play yet, and wait.
worksheet-tip-safe-moves = Count who will run out of safe moves first.
worksheet-tip-hold-draw = You cannot win. Work out who gets the cells that are left.

## The key

worksheet-key = Answer key: { $theme }
worksheet-key-lead = Where there are two answers, either is right. The columns in brackets are one way in which play goes on, the other side first.
worksheet-key-or = or
worksheet-key-column = Column { $column }
