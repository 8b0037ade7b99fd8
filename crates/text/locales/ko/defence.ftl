# The themes of puzzles in which the learner defends ahead of time.

puzzles-theme-stop-threats = 미리 막기
puzzles-theme-cut-line = 줄 끊기
puzzles-task-stop-threats = 상대의 노림수를 미리 막으세요.
puzzles-task-cut-line = 상대가 만들려는 줄을 끊으세요.
