# A game to win with no help: a test of the course, or the summit.

test-turn = Your turn
test-thinking = Your opponent is thinking
test-won = You passed!
test-lost = Not this time
test-drawn = It’s a draw
test-again-text = Never mind. See where it turned in the review, and have another go.
test-again = Try again
test-restart = Start over
test-failed = Your opponent couldn’t move. Check your connection.
test-reconnect = Retry
