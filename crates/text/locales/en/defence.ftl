# The themes of puzzles in which the learner defends ahead of time.

puzzles-theme-stop-threats = Stop it early
puzzles-theme-cut-line = Cut the line
puzzles-task-stop-threats = stop their attack in time.
puzzles-task-cut-line = cut the line they need.
