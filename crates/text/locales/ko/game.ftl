# The game for two on one device.

game-title = 사목 · 둘이서 한 화면으로
game-description = 가로, 세로, 대각선으로 돌 네 개를 먼저 이으면 이기는 사목을 한 화면에서 둘이 함께 둡니다.
game-loading = 판을 준비하고 있습니다
game-needs-script = 사목을 두려면 브라우저에서 자바스크립트를 켜 주세요. 안내는 지금도 읽을 수 있습니다.
game-load-failed = 게임을 불러오지 못했습니다. 인터넷 연결과 브라우저의 WebAssembly 지원 여부를 확인해 주세요.
game-reload = 다시 불러오기
game-read-guide = 안내 읽기

game-new = 새 게임
game-swap = 선공 바꿔 새 게임
game-moves = 기보
game-first-hint = 열을 눌러 돌을 놓으세요. 가로, 세로, 대각선으로 돌 4개를 먼저 이으면 이깁니다.
game-keys-hint = 판에서 숫자 1~7이나 ← →, Enter 키로도 둘 수 있습니다.

game-series = 이름과 점수
game-name = 플레이어 { $player } 이름 (선택 사항)
game-first = 선공
game-second = 후공
game-wins = { $count }승
game-draws = 무승부 { $count }번
game-reset-score = 점수 지우기

game-storage-unavailable = 저장할 수 없어 새로 고치면 이 게임이 사라집니다.
game-storage-damaged = 저장된 게임이 손상되어 새로 시작합니다.
game-storage-newer = 새 버전의 기록이 있어 이 게임은 저장하지 않습니다.
