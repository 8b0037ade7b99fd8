# A game to win with no help: a test of the course, or the summit.

test-turn = 내 차례입니다
test-thinking = 상대가 생각하고 있습니다
test-won = 통과했습니다!
test-lost = 이번에는 졌습니다
test-drawn = 비겼습니다
test-again-text = 괜찮습니다. 어디서 갈렸는지 복기에서 살펴보고 다시 도전해 보세요.
test-again = 다시 도전
test-restart = 처음부터
test-failed = 상대가 수를 두지 못했습니다. 인터넷 연결을 확인해 주세요.
test-reconnect = 다시 시도
