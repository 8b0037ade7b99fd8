# The analysis board.

nav-analysis = 분석
analysis-title = 사목 분석판
analysis-description = 어느 열에 두면 이기고 지는지, 왜 그런지를 판 위에 그려서 알려 드립니다.
analysis-engine-failed = 분석 엔진을 불러오지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.
analysis-retry = 다시 시도
analysis-working = 계산하고 있습니다…
analysis-working-reasons = 이유를 찾고 있습니다…
analysis-bad-link = 링크에 담긴 판을 열 수 없습니다. { $cause }

## What each column leads to

analysis-scores = 각 열에 두었을 때의 결과
analysis-win = 승리
analysis-draw = 무승부
analysis-loss = 패배
analysis-in = { $moves }번 만에
analysis-full = 가득 참
analysis-best = 가장 좋은 수
analysis-column-verdict = { $cell } 칸: { $verdict }
analysis-pick-hint = 각 열의 결과를 누르면 이유가 나옵니다. 별표는 가장 좋은 수입니다.
analysis-overview = 판 전체 보기
analysis-reason = 이유
analysis-more = 더 살펴볼 점
analysis-hidden = 답을 가렸습니다. 어디에 두면 좋을지 먼저 생각해 보세요.
analysis-hide = 답 가리기
analysis-show = 답 보기

## Moving about

analysis-first = 처음으로
analysis-back = 한 수 뒤로
analysis-forward = 한 수 앞으로
analysis-last = 끝으로
analysis-moves = 기보
analysis-no-moves = 판의 열을 눌러 양쪽 돌을 번갈아 놓아 보세요.
analysis-set-up = 처음 돌 { $count }개는 미리 놓아둔 것이라 순서가 없습니다.
analysis-keys = ← → 또는 [ ] 키로 한 수씩 오갑니다.
analysis-variations = 다른 수순
analysis-variation = { $ply }수부터 { $cells }
analysis-best-line = 완벽한 수순 보기
analysis-stop = 멈추기

## Tools

analysis-tools = 도구
analysis-new = 판 비우기
analysis-copy = 링크 복사
analysis-copied = 링크를 복사했습니다.
analysis-copy-by-hand = 이 링크를 직접 복사해 주세요
analysis-picture = 그림 저장
analysis-picture-failed = 이 브라우저에서는 그림을 만들 수 없습니다.
analysis-paste = 붙여넣기
analysis-paste-label = 수순(4453), 링크, 판 그림을 붙여 넣으세요
analysis-paste-moves = { $count }수까지 둔 게임으로 읽었습니다.
analysis-paste-board = 판 그림으로 읽어서 둔 순서는 알 수 없습니다. 먼저 둔 쪽이 빨강입니다.
analysis-paste-other-began = 다른 색이 먼저 두었습니다
analysis-paste-from-zero = 열을 0부터 세었습니다
analysis-paste-which = 여러 가지로 읽을 수 있습니다. 맞는 것을 골라 주세요.
analysis-open = 이 판 분석하기
analysis-cancel = 취소

analysis-setup = 판 만들기
analysis-setup-hint = 색을 고르고 칸을 누르세요
analysis-setup-rule = 빨강이 먼저 두므로 빨강 돌은 노랑 돌과 개수가 같거나 하나 더 많아야 합니다. 놓은 돌은 한 번 더 누르면 빠집니다.
analysis-brush = 놓을 돌
analysis-brush-count = { $colour } { $count }개
analysis-erase = 지우개
analysis-clear = 모두 지우기
