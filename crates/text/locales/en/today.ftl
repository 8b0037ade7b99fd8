# The names of the lessons and tests.

today-test = Test { $stage }

lesson-rules = Make four
lesson-missed-win = Win when you can
lesson-late-block = Block their three
lesson-diagonal = Build a diagonal
lesson-missed-diagonal = Spot their diagonal
lesson-centre = Take the centre
lesson-open-three = The open three
lesson-double-threat = Two threats at once
lesson-stacked-threats = Stacked threats
lesson-forcing-chain = A chain of threats
lesson-check-above = Check the cell above
lesson-playing-under = Don’t build their step
lesson-waiting-threat = A threat that waits
lesson-zugzwang = Having to move
lesson-safe-moves = Count the safe moves
lesson-follow-up = Follow up
lesson-odd-even = Odd and even rows
lesson-pairs = Cells in pairs
lesson-hold-draw = Hold the draw
lesson-undercut = Undercut a threat
lesson-several-threats = Threats side by side
lesson-first-moves = The first moves
lesson-routine = The routine
lesson-quiet-turns = Quiet turns
lesson-reading-marks = Read the marks
lesson-attack-cells = The cell that wins
lesson-defence-cells = The cell that holds
