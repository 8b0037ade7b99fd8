# A game to win: a test of the course, or the summit.

test-turn = 내 차례입니다
test-thinking = 상대가 생각하고 있습니다
test-won = 통과했습니다!
test-lost = 이번에는 졌습니다
test-drawn = 비겼습니다
test-again-text = 아쉽습니다. 한 판 더 해 볼까요?
test-again = 한 번 더 두기
test-restart = 처음부터
test-failed = 상대가 수를 두지 못했습니다. 인터넷 연결을 확인해 주세요.
test-reconnect = 다시 시도

## Reading the card aloud, in a test or a lesson

test-voice-read = 읽어 주기
test-voice-stop = 그만 읽기
