# The game against the computer.

nav-computer = 컴퓨터
computer-title = 사목 · 컴퓨터와 두기
computer-description = 초보부터 완벽한 상대까지, 일곱 단계의 컴퓨터와 사목을 둡니다. 힌트를 받고 복기도 할 수 있습니다.

computer-you = 나
computer-name = 컴퓨터
computer-status-turn = 내 차례입니다
computer-status-thinking = 컴퓨터가 생각하고 있습니다
computer-status-stuck = 컴퓨터 차례입니다
computer-status-won = 이겼습니다. 축하합니다!
computer-status-lost = 컴퓨터가 이겼습니다
computer-status-draw = 무승부입니다
computer-status-resigned = 기권했습니다
computer-resign = 기권

computer-failed = 컴퓨터가 수를 두지 못했습니다. 인터넷 연결을 확인해 주세요.
computer-hint-failed = 힌트를 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.
computer-retry = 다시 시도

## After a game. $name is followed only by 에게, which fits every name.

computer-end-beaten = { $level }단계 { $name }에게 이겼습니다!
computer-end-beaten-last = 마지막 상대 { $name }에게 이겼습니다! 멋진 한 판을 복기해 보세요.
computer-end-won-on = 잘 마무리했습니다. 빈 판에서 시작해 이기면 이 단계를 이긴 것으로 기록됩니다.
computer-end-lost = 아쉽습니다. 복기해 보면 다음 판은 더 잘 둘 수 있습니다.
computer-end-resigned = 정말 지는 판이었을까요? 복기에서 확인해 보세요.
computer-end-draw = 끝까지 팽팽했습니다. 이길 기회가 있었는지 복기에서 찾아보세요.
computer-next = { $level }단계에 도전
computer-try = { $level }단계와 두기
computer-again = 한 판 더

## The coach against the first levels. A small child may hear these, so they name no cell.

computer-coach = 코치
computer-coach-calm = 중요한 칸이 생기면 코치가 판에 표시해 줍니다.
computer-coach-win-now = 표시된 칸에 두면 이깁니다!
computer-coach-must-block = 조심하세요! 표시된 칸을 막아야 합니다.
computer-coach-double-threat = 상대가 여러 곳을 노립니다. 표시된 칸을 하나라도 막아 보세요.
computer-coach-fork = 흰 점선 칸에 두면 다음 차례에 이길 수 있습니다.
computer-coach-no-defence = 막기 어려운 판입니다. 그래도 끝까지 두어 보세요.
computer-coach-open-three = 상대가 흰 점선 칸을 노립니다. 세 개가 되기 전에 막아 보세요.
computer-coach-fork-threat = 상대가 흰 점선 칸에 두면 막을 수 없습니다. 미리 대비하세요.
computer-coach-under-threat = × 칸은 피하세요. 상대가 그 위에 두어 이깁니다.
computer-coach-allows-fork = × 칸은 피하세요. 상대에게 막을 수 없는 수가 생깁니다.
computer-coach-waiting-threat = 점선 칸은 밑이 채워지면 네 개를 이을 수 있는 곳입니다.

## Playing on from a position

computer-side-from = 나는 { $who }, { $ply }수부터 이어 둡니다
computer-start-from = 같은 판에서 시작
computer-resume = 두던 게임으로 돌아가기 ({ $level }단계, { $count }수)
computer-shelf = 두다 만 다른 게임 ({ $count }판)
computer-bad-link = 링크에 담긴 판을 열 수 없습니다. { $cause }
computer-bad-level = 링크에 담긴 단계를 읽지 못했습니다. 단계는 1부터 7까지입니다.
computer-link-over = 링크에 담긴 판은 이미 끝나서 이어 둘 수 없습니다.
computer-link-failed = 링크에 담긴 판을 읽지 못했습니다. 인터넷 연결을 확인하고 새로 고쳐 주세요.

## Choosing an opponent

computer-change = 바꾸기
computer-choose = 단계와 선공 고르기
computer-levels = 상대를 고르세요
computer-who-starts = 먼저 둘 쪽
computer-starts-1 = 내가 먼저
computer-starts-2 = 컴퓨터가 먼저
computer-side-1 = 나는 빨강, 먼저 둡니다
computer-side-2 = 나는 노랑, 나중에 둡니다
computer-start = 새 게임 시작
computer-cancel = 취소
computer-suggested = 추천
computer-beaten = ★ 이긴 상대

computer-level = { $level }단계 · { $name }
computer-level-1 = 병아리
computer-level-1-about = 자기 줄만 보다가 상대의 줄을 자주 놓칩니다.
computer-level-2 = 토끼
computer-level-2-about = 웬만한 위협은 막지만 대각선에 약합니다.
computer-level-3 = 너구리
computer-level-3-about = 눈앞의 승리와 위협은 놓치지 않습니다.
computer-level-4 = 여우
computer-level-4-about = 몇 수 앞을 보고 이중 위협을 노립니다.
computer-level-5 = 부엉이
computer-level-5-about = 짧은 함정은 대개 피하고 직접 파기도 합니다.
computer-level-6 = 호랑이
computer-level-6-about = 멀리 내다보고 끝내기까지 계산합니다.
computer-level-7 = 용
computer-level-7-about = 실수가 없습니다. 먼저 두면 반드시 이깁니다.

## A hint: the idea names no cell or column. $cells may be a list.

computer-hint-idea = 힌트
computer-hint-cells = 칸 보기
computer-hint-move = 정답 보기
computer-hint-why = 이유 보기
computer-hint-working = 힌트를 찾고 있습니다…

computer-idea-win-now = 지금 바로 네 개를 이을 수 있습니다. 가로, 세로, 대각선을 모두 살펴보세요.
computer-cells-win-now = { $cells } 칸에서 내 줄이 완성됩니다.
computer-move-win-now = { $column }열에 두면 네 개가 이어집니다.
computer-idea-must-block = 컴퓨터가 하나만 더 두면 네 개를 잇습니다. 그 줄을 찾아 막으세요.
computer-cells-must-block = 컴퓨터가 { $cells } 칸을 노리고 있습니다.
computer-move-must-block = { $column }열에 두어 막으세요.
computer-idea-double-threat = 컴퓨터가 여러 곳을 한꺼번에 노리고 있습니다. 한 곳이라도 막고 실수를 기다려 보세요.
computer-cells-double-threat = 컴퓨터가 { $cells } 칸을 노리고 있습니다.
computer-move-double-threat = { $column }열에 두어 한 곳이라도 막으세요.
computer-idea-open-three = 컴퓨터가 양쪽이 열린 세 개를 만들려고 합니다. 그 전에 대비하세요.
computer-cells-open-three = 그대로 두면 컴퓨터가 { $cells } 칸을 한꺼번에 노리게 됩니다.
computer-move-open-three = { $column }열에 두면 컴퓨터가 열린 세 개로 바로 이기지는 못합니다.
computer-idea-makes-double-threat = 한 수로 두 곳을 노릴 수 있습니다. 컴퓨터는 한 곳밖에 막지 못합니다.
computer-cells-makes-double-threat = { $cells } 칸을 한꺼번에 노리는 수를 찾아보세요.
computer-move-makes-double-threat = { $column }열에 두면 표시된 칸을 한꺼번에 노릴 수 있습니다.
computer-idea-makes-stacked-threats = 위아래로 붙은 승리 칸을 노려 보세요. 컴퓨터가 아래를 막으면 위가 열립니다.
computer-cells-makes-stacked-threats = { $cells } 칸을 보세요. 컴퓨터가 아래 칸을 막게 만들면 됩니다.
computer-move-makes-stacked-threats = { $column }열에 두면 승리 칸 두 개가 위아래로 붙습니다.
computer-idea-forcing-chain = 컴퓨터가 막을 수밖에 없는 수를 이어 가면 마지막에 위협이 두 개 생깁니다.
computer-cells-forcing-chain = 마지막에는 { $cells } 칸을 함께 노리게 됩니다.
computer-move-forcing-chain = { $column }열부터 몰아가세요. 마지막에는 표시된 칸을 함께 노리게 됩니다.
computer-idea-no-safe-move = 컴퓨터가 안전하게 둘 곳이 하나도 남지 않게 할 수 있습니다.
computer-cells-no-safe-move = 컴퓨터는 결국 내 승리 칸인 { $cells } 칸 아래에 두어야 합니다.
computer-move-no-safe-move = { $column }열부터 두면 컴퓨터가 안전하게 둘 곳이 없어집니다.
computer-idea-safe-moves = 안전한 칸이 몇 개 남았는지 세어 보세요. 잘 두면 컴퓨터가 둘 곳이 먼저 떨어집니다.
computer-cells-safe-moves = 컴퓨터는 결국 내 승리 칸인 { $cells } 칸 아래에 두어야 합니다.
computer-move-safe-moves = { $column }열부터 두면 컴퓨터의 안전한 칸이 먼저 떨어집니다.
computer-idea-follow-up-win = 따라 두기만 해도 승리 칸이 내 차지가 되는 모양을 만들 수 있습니다.
computer-cells-follow-up-win = 그러면 늦어도 { $cells } 칸에서 네 개를 잇게 됩니다.
computer-move-follow-up-win = { $column }열부터 두어 따라 두기로 이기는 모양을 만드세요.
computer-idea-short-win = 컴퓨터가 어떻게 막아도 곧 이기는 수가 있습니다.
computer-cells-short-win = 컴퓨터가 끝까지 버텨도 { $cells } 칸에서 네 개를 잇게 됩니다.
computer-move-short-win = { $column }열에 두면 컴퓨터가 어떻게 막아도 곧 이깁니다.
computer-idea-plan = 이기는 작전이 있습니다. 첫 수만 찾으면 그다음은 기본 순서대로 두면 됩니다.
computer-cells-plan = 작전의 첫 수는 점선으로 표시한 { $cells } 칸에서 찾아보세요.
computer-move-plan = { $column }열에 두고, 그다음부터는 기본 순서대로 두세요.
computer-marks-take = 그 뒤에는 숫자 칸을 차지하세요.
computer-marks-avoid = 그 뒤에는 × 칸을 피하세요.
computer-marks-both = 그 뒤에는 숫자 칸은 차지하고 × 칸은 피하세요.
computer-idea-makes-waiting-threat = 나중에 쓸 위협을 만들어 보세요. 아직 둘 수 없는 높은 곳에 승리 칸을 만들면 됩니다.
computer-cells-makes-waiting-threat = { $cells } 칸을 내 승리 칸으로 만드는 수를 찾아보세요.
computer-move-makes-waiting-threat = { $column }열에 두면 표시된 칸이 내 승리 칸이 됩니다.
computer-idea-centre = 초반에는 여러 방향으로 줄을 뻗기 좋은 자리부터 차지하세요.
computer-cells-centre = 지금 둘 수 있는 곳 중에서는 { $cells } 칸이 한가운데입니다.
computer-move-centre = { $column }열에 두어 가운데를 차지하세요.
computer-idea-win = 시간은 걸리지만 잘 두면 이기는 형세입니다. 컴퓨터의 줄을 살피며 내 줄을 키우세요.
computer-cells-win = { $cells } 칸에 두면 이기는 형세가 이어집니다.
computer-move-win = { $column }열에 두세요. 이보다 빨리 이기는 수는 없습니다.
computer-idea-draw = 서로 완벽하게 두면 비기는 형세입니다. 컴퓨터의 줄을 견제하며 내 줄을 키우세요.
computer-cells-draw = { $cells } 칸에 두면 비기는 형세가 이어집니다.
computer-move-draw = { $column }열에 두면 비기는 형세가 이어집니다.
computer-idea-loss = 컴퓨터가 완벽하게 두면 지는 형세입니다. 최대한 버티면서 실수를 기다려 보세요.
computer-cells-loss = { $cells } 칸에 두면 가장 오래 버틸 수 있습니다.
computer-move-loss = { $column }열에 두세요. 이보다 오래 버티는 수는 없습니다.
