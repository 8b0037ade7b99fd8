# The playable board. $who is followed only by 의 or a comma,
# so that no particle depends on how a name ends.

board-label = 사목 판. 숫자 1부터 7, 또는 좌우 화살표와 Enter 키로 둡니다
board-colour-1 = 빨강
board-colour-2 = 노랑
board-player = 플레이어 { $player }
board-seat = { $colour }(플레이어 { $player })
board-named = { $name } 님
# A name with one of these endings takes no 님. After a space, it must be a word by itself.
board-honorifics = 님|씨|쌤| 샘| 군| 양| 형|언니|오빠|누나|엄마|아빠|어머니|아버지|할머니|삼촌|이모|고모
board-you-are = 내 돌은 { $who }
board-turn = { $who }의 차례입니다
board-won = { $who }의 승리입니다
board-draw = 무승부입니다
board-full = { $column }열은 가득 찼습니다. 다른 열에 두세요.
board-sound = 소리와 진동
board-book-stalled = 초반 수 자료를 다시 받고 있습니다. 인터넷 연결을 확인해 주세요.

## From one page to the next

board-to-lesson = 수업에서 배우기
board-to-analysis = 분석판에서 보기
board-to-review = 복기하기
board-to-computer = 컴퓨터와 이어 두기
board-to-finish-win = 끝까지 이기기
board-to-finish-draw = 무승부 지키기
board-to-finish-spoiled = 놓친 승리 되찾기
board-to-finish-other-side = 이긴 쪽에서 두기
board-to-game = 한 판 두기

## For screen readers

board-sentence = { $text }.
board-move = { $who }, { $column }열 { $cell } 칸.
board-cleared = 판을 비웠습니다.
board-winning-cells = 이어진 칸은 { $cells }입니다.
board-table = 칸별로 읽는 판
board-row = { $row }행
board-column = { $column }열
board-column-open = { $column }열, { $cell } 칸에 두기
board-column-full = { $column }열, 가득 참
board-cell-empty = 빈칸
board-cell-last = 마지막 수
board-cell-better = 더 나은 수
board-cell-win = 승리한 줄
board-mark-of = { $text }({ $who })
board-mark-threat = 위협
board-mark-waiting = 대기 중인 위협
board-mark-danger = 두면 위험한 칸
board-mark-ghost = 앞으로 놓일 돌
board-mark-take = 차지할 칸
board-mark-avoid = 피할 칸
board-mark-focus = 눈여겨볼 칸
