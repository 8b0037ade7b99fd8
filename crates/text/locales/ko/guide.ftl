## $player and $opponent are colours. Both names end in a consonant, so they take the same particles.
## Asterisks set off a term where it is defined.

guide-title = 사목 안내
guide-description = 사목의 규칙과 기본 전략, 자주 하는 실수를 그림으로 배우고 판 위에서 직접 연습합니다.
guide-intro = 사목은 두 사람이 번갈아 돌을 쌓아, 자기 돌 네 개를 먼저 한 줄로 잇는 게임입니다. 커넥트 포(Connect Four)라는 상표로도 알려져 있습니다.
guide-intro-ahead = 한 차례에 고를 수 있는 곳은 많아야 일곱 군데입니다. 그래서 오늘 처음 두는 분도 “내가 여기 두면 상대는 어디에 둘까?” 하고 두 수 앞을 내다볼 수 있습니다.
guide-contents = 목차
guide-colour-1 = 빨강
guide-colour-2 = 노랑

guide-glance = 한눈에 보기
guide-glance-board = 판
guide-glance-board-text = 7열 6행, 모두 42칸
guide-glance-first = 선공
guide-glance-first-text = 언제나 빨강(플레이어 1)
guide-glance-turn = 내 차례에는
guide-glance-turn-text = 열을 하나 골라 돌 한 개를 넣습니다
guide-glance-win = 승리
guide-glance-win-text = 가로, 세로, 대각선으로 네 개를 먼저 이으면 이깁니다
guide-glance-draw = 무승부
guide-glance-draw-text = 아무도 잇지 못한 채 판이 다 차면 비깁니다
guide-glance-particular = 이곳에서는
guide-glance-particular-text = 돌이 곧바로 놓이고, 무르기와 특수 규칙이 없습니다
guide-start-caption = 시작할 때의 판입니다. 열은 왼쪽부터, 행은 아래부터 셉니다. 칸은 열(a~g)과 행 번호를 붙여 부릅니다. { $cell } 칸은 { $column }열 { $row }행입니다.
guide-legend-1 = 플레이어 1: 고리 무늬가 있는 빨강
guide-legend-2 = 플레이어 2: 마름모 무늬가 있는 노랑

guide-rules = 규칙
guide-rules-turns = 빈 판에서 빨강(플레이어 1)이 먼저 둡니다. 그 뒤로는 한 개씩 번갈아 두며, 차례를 건너뛸 수 없습니다.
guide-rules-drop = 칸이 아니라 열(세로줄)을 고릅니다. 돌은 그 열의 빈칸 가운데 가장 낮은 곳에 놓입니다. 내 돌 위든 상대 돌 위든 언제나 쌓을 수 있습니다.
guide-rules-full = 돌 여섯 개로 가득 찬 열에는 둘 수 없습니다. 잘못 눌러도 차례는 넘어가지 않습니다.
guide-rules-win = 방금 둔 돌로 내 돌 네 개가 가로, 세로, 대각선 어느 쪽으로든 빈틈없이 이어지면 그 자리에서 이깁니다. 다섯 개 이상 이어져도 이깁니다.
guide-rules-draw = 42칸이 다 찼는데 이긴 사람이 없으면 무승부입니다. 승부가 날 가망이 없어도 끝까지 두며, 마지막 42번째 돌로 네 개를 이어도 이깁니다.
guide-win-caption = { $player }이 { $cell } 칸에 두어 대각선으로 네 개를 이었습니다. { $player }의 승리입니다.

guide-differences = 다른 사목과 다른 점
guide-differences-instant = 돌은 떨어지는 모습 없이 놓일 칸에 바로 나타납니다.
guide-differences-undo = 무르기가 없습니다. 대신 돌이 놓일 칸을 미리 보여 드립니다. 잘못 짚었다면 손가락을 떼지 말고 판 밖으로 옮기면 됩니다.
guide-differences-options = 특수 규칙이 없고, 판의 크기나 이어야 하는 돌의 수도 바꿀 수 없습니다.
guide-differences-elsewhere = 다른 곳에서는 판의 크기나 시작하는 방법이 다를 수 있습니다. 여기서는 이 사이트의 규칙만 설명합니다.

guide-strategy = 이기는 요령
guide-strategy-words = 먼저 두 가지 말을 익혀 두면 편합니다. 내 돌이 놓이기만 하면 네 개가 이어지는 빈칸을 *승리 칸*이라고 합니다. 그런 칸을 만들어 노리는 것을 *위협*이라고 합니다. 그림에서는 승리 칸에 돌과 같은 색으로 테두리를 둘렀고, 아직 둘 수 없는 칸이면 점선으로 그렸습니다.

guide-centre = 가운데부터 차지하기
guide-centre-text = 이 판에서 네 개를 이을 수 있는 줄은 모두 { $lines }개입니다. 가운데 칸일수록 많은 줄이 지나가므로, 같은 돌 하나라도 가운데에 두면 쓸모가 많습니다.
guide-centre-more = 열마다 칸의 숫자를 더하면 왼쪽부터 { $totals }입니다. 급한 곳이 없다면 가운데 쪽부터 살펴봅니다.
guide-centre-caption = 숫자는 그 칸을 지나는 줄의 수이고, 맨 아래는 열마다 더한 값입니다. { $player }이 둔 { $centre } 칸에는 { $centreLines }줄이 지나지만, { $opponent }이 둔 { $corner } 칸에는 { $cornerLines }줄뿐입니다.

guide-double-threat = 한 수로 두 곳 노리기
guide-double-threat-text = 상대는 한 차례에 한 곳만 막을 수 있습니다. 그러니 바로 둘 수 있는 승리 칸을 한꺼번에 두 개 만들면 이깁니다. 이것이 *이중 위협*입니다. 승리 칸 두 개가 위아래로 붙어 있을 때는 아래 칸만 바로 둘 수 있어도 됩니다.
guide-double-threat-more = 두 가지는 꼭 확인해야 합니다. 첫째, 서로 다른 두 칸이어야 합니다. 두 줄의 빈칸이 같은 칸이면 돌 하나에 모두 막힙니다. 둘째, 상대가 바로 이길 수 있는 칸이 없어야 합니다. 있다면 상대는 막지 않고 먼저 이겨 버립니다.
guide-double-threat-caption = { $player }이 { $move } 칸에 두자 { $first } 칸과 { $second } 칸이 함께 승리 칸이 되었습니다. { $opponent }이 어느 쪽을 막아도 다른 쪽이 남습니다.
guide-stacked-threat-caption = 위아래로 붙은 이중 위협입니다. { $opponent }이 { $first } 칸을 막으면, { $player }은 그 돌을 딛고 { $second } 칸에 두어 이깁니다.

guide-waiting-threat = 위협을 걸어 두고 기다리기
guide-waiting-threat-text = 승리 칸의 바로 아래가 비어 있으면 아직은 누구도 그 칸에 둘 수 없습니다. 이것이 *대기 중인 위협*입니다. 상대는 그 아래 칸에 두는 순간 지므로 다른 열에만 두어야 합니다. 다른 곳이 모두 찼을 때 상대 차례라면 내가 이깁니다.
guide-waiting-threat-more = 그때 누구 차례가 되는지는 승리 칸이 몇 행에 있는지에 따라 다릅니다. 대체로 먼저 두는 빨강에게는 3행과 5행 같은 홀수 행이, 노랑에게는 짝수 행이 유리합니다. 다만 위협이 여러 개 얽히면 달라질 수 있습니다.
guide-waiting-threat-caption = { $player }의 승리 칸은 { $row }행의 { $cell } 칸이고, 지금은 { $player } 차례입니다. { $column }열에 남은 { $count }칸을 번갈아 채우고 나면 { $opponent }은 X 표시가 있는 { $under } 칸에 둘 수밖에 없고, { $player }이 그 위에 두어 이깁니다.

guide-check-above = 두기 전에 위 칸 보기
guide-check-above-text = 돌을 하나 놓으면 상대가 바로 위 칸에 둘 수 있게 됩니다. 누르기 전에 늘 한 칸 위를 보는 습관을 들이면 좋습니다. 그곳이 상대의 승리 칸이면 다른 열에 두어야 합니다. 그 수로 내가 바로 이길 때만 예외입니다.
guide-check-above-caption = { $player } 차례입니다. X 표시가 있는 { $under } 칸에 두면 세로로 세 개가 되지만, 바로 위 { $cell } 칸이 { $opponent }의 승리 칸입니다. 두 칸이 있는 { $column }열은 피해야 합니다.

guide-safe-moves = 끝이 보이면 안전한 수 세기
guide-safe-moves-text = 판이 차 갈수록 마음 놓고 둘 곳이 줄어듭니다. 두어도 상대가 바로 위에서 이기지 못하는 칸을 “나, 상대, 나, 상대” 하고 세어 봅니다. 안전한 수가 먼저 떨어지는 쪽이 위험한 열에 두어야 합니다.
guide-safe-moves-caption = { $cell } 칸은 누가 두든 이기는 칸이고, 안전한 수는 { $count }개 남았습니다. { $player }부터 두면 마지막 안전한 수는 { $opponent }이 둡니다. 결국 { $player }이 X 표시가 있는 { $under } 칸에 두게 되어 { $opponent }이 이깁니다.

guide-mistakes = 자주 하는 실수

guide-late-block = 내 줄만 보다가 늦게 막기
guide-late-block-text = 내 돌을 세 개로 늘려도 상대가 네 개를 먼저 이으면 소용이 없습니다. 차례가 오면 내가 바로 이길 수 있는지, 상대가 바로 이길 수 있는지부터 봅니다. 내 줄을 늘리는 것은 그다음입니다.
guide-late-block-caption = { $player }은 { $cell } 칸을 막아야 할 때 { $move } 칸에 두어 자기 돌을 세 개로 늘렸습니다. 이제 { $opponent }이 { $cell } 칸에 두어 한 수 먼저 이깁니다.

guide-playing-under = 상대의 승리 칸 밑에 두기
guide-playing-under-text = 허공에 떠 있는 승리 칸은 당장 위험하지 않아 잊기 쉽습니다. 그러다 무심코 그 밑을 채우면 상대에게 발판을 놓아 주는 셈입니다. 상대의 승리 칸을 찾으면 몇 열인지 기억해 둡니다.
guide-playing-under-caption = { $player }이 { $move } 칸에 두어 발판을 놓아 주었습니다. 조금 전까지 { $cell } 칸에 둘 수 없던 { $opponent }이 이제 그곳에 두어 이깁니다.

guide-missed-diagonal = 대각선 놓치기
guide-missed-diagonal-text = 가로와 세로는 눈에 잘 띄지만 대각선은 다른 돌 사이에 묻힙니다. 중간이 빈 대각선은 더 그렇습니다. 상대가 둘 때마다 그 돌을 지나는 두 대각선을 X자로 훑어보면 놓치지 않습니다.
guide-missed-diagonal-caption = 가로와 세로만 보면 { $opponent }이 노리는 곳은 없습니다. 하지만 { $from } 칸에서 { $to } 칸으로 가는 대각선은 한 칸만 비었습니다. { $player }은 지금 { $cell } 칸을 막아야 합니다.

guide-missed-win = 바로 이기는 수 놓치기
guide-missed-win-text = 막는 데만 마음을 쓰다 보면 내 승리 칸을 지나치기 쉽습니다. 네 개를 먼저 이으면 게임이 끝나므로, 그때는 막을 필요가 없습니다. 차례가 오면 내 돌 세 개가 놓인 줄부터 찾아봅니다.
guide-missed-win-caption = { $player }은 { $cell } 칸에 두면 바로 이길 수 있었는데, { $move } 칸에 두어 상대를 막았습니다. 이제 { $opponent }이 { $cell } 칸을 막으면 기회가 사라집니다.

guide-full-column = 가득 찬 열 누르기
guide-full-column-text = 눌렀는데 돌이 놓이지 않아도 게임이 멈춘 것은 아닙니다. 가득 찬 열은 닫힌 모양으로 바뀌고, 누르면 다 찼다고 알려 드립니다. 차례는 그대로이니 다른 열을 고르면 됩니다.
guide-full-column-caption = { $column }열이 가득 찼습니다. { $player }은 나머지 { $count }개 열 가운데 하나에 두면 됩니다.

guide-exercises = 직접 해 보기
guide-exercises-text = 혼자서 빨강과 노랑을 번갈아 두며 모양을 만들어 봅니다. 어느 색으로, 어느 열에 만들어도 좋습니다.

guide-open-three = 양쪽이 열린 세 개
guide-open-three-text = 맨 아래 행에 같은 색 돌 세 개를 나란히 놓되, 양 끝 칸은 비워 둡니다. 다 만들었으면 다른 색으로 막아 봅니다.
guide-open-three-caption = 예를 들어 { $moves }열에 차례로 둡니다. { $first } 칸을 막으면 상대가 { $second } 칸에 두어 이기고, 반대도 마찬가지입니다. 돌이 두 개일 때 미리 막아야 합니다.

guide-raised-three = 한 칸 위에 세 개
guide-raised-three-text = 이번에는 같은 모양을 2행에 만듭니다. 받침이 될 돌부터 깔되, 끝 칸의 아래는 비워 둡니다.
guide-raised-three-caption = 예를 들어 { $moves }열에 차례로 둡니다. { $first } 칸과 { $second } 칸은 아래가 비어 있어 아직 둘 수도, 막을 수도 없습니다.

guide-diagonal = 대각선 쌓기
guide-diagonal-text = 같은 색 돌 네 개를 대각선으로 잇습니다. 네 칸의 높이가 모두 다르니, 열마다 돌이 몇 개 더 필요한지 세면서 계단처럼 쌓아 봅니다.
guide-diagonal-caption = 예를 들어 { $moves }열에 차례로 둡니다. 네 돌의 높이는 왼쪽부터 { $heights }이고, 그 밑을 받치는 데만 돌 { $count }개가 들었습니다.

guide-two-players = 한 기기로 둘이 두기
guide-two-players-swap = 늘 빨강(플레이어 1)이 먼저 두므로, 한 판이 끝날 때마다 자리나 색을 바꾸면 공평합니다.
guide-two-players-aloud = 무를 수 없으니 “4열에 둘게요” 하고 말로 확인한 뒤에 누릅니다.
guide-two-players-count = 가운데 열이 다 차면 둘 곳이 눈에 띄게 줄어듭니다. 이때 잠깐 멈추고 양쪽의 위협을 세어 보세요.

guide-solution = 풀이 보기
guide-next = 이제 한 판 둘 차례입니다
guide-next-rules = 규칙은 이것이 전부입니다. 한 판 두어 볼까요?
guide-next-computer = 컴퓨터와 두기
guide-next-action = 둘이서 두기

guide-picture-empty = 돌이 하나도 없는 7열 6행 판입니다.
guide-picture-stones = { $player } 돌: { $cells }.
guide-picture-board = 돌이 놓인 판입니다.
guide-picture-numbers = 칸에 적힌 숫자는 { $numbers }입니다.
