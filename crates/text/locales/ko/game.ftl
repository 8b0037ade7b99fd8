# The game for two on one device.

game-title = 사목 · 둘이서 한 화면으로
game-description = 가로, 세로, 대각선으로 돌 네 개를 먼저 이으면 이기는 사목을 한 화면에서 둘이 함께 둡니다.
game-loading = 판을 준비하고 있습니다

game-new = 새 게임
game-swap = 선공 바꿔 새 게임
game-guide = 게임 방법 보기
game-moves = 기보
game-first-hint = 열을 눌러 돌을 놓으세요. 가로, 세로, 대각선으로 돌 4개를 먼저 이으면 이깁니다.
game-keys-hint = 숫자 키 1~7로도 둘 수 있고, 판에서는 ← → 키와 Enter 키도 됩니다.

game-series = 이름과 점수
game-name = { $seat } 이름 (선택 사항)
game-first = 먼저 둡니다
game-second = 나중에 둡니다
game-wins = { $count }승
game-draws = 무승부 { $count }번
game-reset-score = 점수 지우기
game-restore-score = 점수 되살리기

game-storage-unavailable = 저장할 수 없어 새로 고치면 이 게임이 사라집니다.
game-storage-damaged = 저장된 게임이 손상되어 새로 시작합니다.
game-storage-newer = 새 버전의 기록이 있어 이 게임은 저장하지 않습니다.
game-unkept-unavailable = 저장 공간이 모자랍니다. 공간이 생기면 내 기보에 보관합니다.
game-unkept-newer = 페이지를 새로 고치면 이 판이 내 기보에 저장됩니다.

game-review-hint = 복기: 어느 수에서 승부가 갈렸는지 되짚어 봅니다.

## The coach. Every argument may be a list. $stops are the cells that avert the threat.

game-coach = 코치
game-coach-calm = 당장 급한 위협은 없습니다. 생기면 판에 표시해 드립니다.
game-coach-win-now = { $cells } 칸에 두면 바로 이깁니다.
game-coach-must-block = 지금 { $cells } 칸을 막지 않으면 상대가 네 개를 잇습니다.
game-coach-double-threat = 상대가 { $cells } 칸을 한꺼번에 노리고 있어 다 막을 수 없습니다.
game-coach-open-three = 상대가 { $either } 칸에 두면 양쪽이 열린 세 개가 됩니다. { $stops } 칸에 먼저 두세요.
game-coach-fork = { $either } 칸에 두면 상대가 어떻게 받아도 다음 차례에 이깁니다.
game-coach-no-defence = 어디에 두어도 상대가 돌 두 개만 더 두면 이길 수 있습니다.
game-coach-fork-threat = 상대가 { $either } 칸에 두면 막을 수 없게 됩니다. { $stops } 칸에 먼저 두세요.
game-coach-allows-fork = { $columns }열에 두면 상대에게 막을 수 없는 수가 생깁니다.
game-coach-under-threat = { $columns }열에 두면 상대가 바로 위 칸에 두어 이깁니다.
game-coach-waiting-threat = 점선으로 표시한 { $cells } 칸은 아래가 채워지면 네 개를 이을 수 있는 자리입니다.
