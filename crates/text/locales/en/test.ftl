# A game to win: a test of the course, or the summit.

test-turn = Your turn
test-thinking = Your opponent is thinking
test-won = You passed!
test-lost = Not this time
test-drawn = It’s a draw
test-again-text = Never mind. Have another go!
test-again = Play again
test-restart = Start over
test-failed = Your opponent couldn’t move. Check your connection.
test-reconnect = Retry

## Reading the card aloud, in a test or a lesson

test-voice-read = Read aloud
test-voice-stop = Stop reading
