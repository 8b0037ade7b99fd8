# The course. A cell's name is followed by a noun or a comma, so no particle depends on it.
# $who and $other are the learner's and the opponent's colours, which take the same particles.

learn-title = 사목 · 차근차근 배우기
learn-description = 규칙부터 이기는 요령까지, 판 위에서 직접 두며 배우는 짧은 수업입니다.

course-heading = 차근차근 배우기
course-progress = { $count }개 중 { $done }개를 마쳤습니다
course-start = 시작하기
course-go-on = 이어서 배우기
course-all-done = 모든 수업을 마쳤습니다. 이제 초반 수를 익혀 더 강한 상대에게 도전해 보세요.
course-any-order = 순서와 상관없이 아무 수업이나 골라도 됩니다.
course-is-done = 완료
course-unknown = 그런 수업은 없습니다. 아래에서 골라 주세요.
course-credit = 따라 두기와 홀수·짝수 행의 이론은 1988년에 이 게임을 각각 풀어낸 빅터 앨리스(Victor Allis)와 제임스 앨런(James Allen)이 정리했습니다.
course-unsaved = 저장 공간이 가득 찼거나 막혀 있어서 진도가 저장되지 않습니다.
course-stage = { $number }부 · { $name }
course-stage-1 = 첫걸음
course-stage-2 = 막을 수 없는 수
course-stage-3 = 기다리는 힘
course-stage-4 = 따라 두기
course-stage-5 = 판 전체 보기
course-stage-6 = 끝까지 이기기

## In a lesson

course-step = { $count }단계 중 { $step }단계
course-to-move = { $who } 차례입니다.
course-drill = 연습
course-next = 다음
course-back = 이전
course-retry = 다시 두기
course-help = 정답 보기
course-helped = 초록색 칸에 두어 보세요.
course-why = 왜 그럴까요?
course-checking = 이유를 살펴보고 있습니다…
course-no-reason = 설명을 불러오지 못했습니다. 인터넷 연결을 확인해 주세요. 수업은 계속할 수 있습니다.
course-good = 잘했습니다!
course-followed = { $step }.
course-missed = 놓쳤습니다. { $step }.
course-replied = { $other }이 { $column }열에 두었습니다.
course-list = 수업 목록
course-finished = 수업을 마쳤습니다
course-to-next = 다음: { $title }
course-to-puzzles = 퍼즐로 연습
course-to-finish = 끝까지 이기기 연습
course-to-openings = 초반 수 익히기

course-ask-drop = 그 돌 위에 하나 더 쌓아 보세요.
course-ask-four = 네 개를 이어 보세요.
course-ask-block = 상대가 노리는 칸을 막아 보세요.
course-ask-centre = 줄이 가장 많이 지나는 칸에 두어 보세요.
course-ask-fork = 한 수로 승리 칸을 두 개 만들어 보세요.
course-ask-stop-fork = 상대가 양쪽이 열린 세 개를 만들기 전에 막아 보세요.
course-ask-safe = 위 칸을 살펴서 안전한 열에 두어 보세요.
course-ask-wait = 아직 둘 수 없는 곳에 승리 칸을 만들어 보세요.
course-ask-follow-up = 방금 놓인 돌 바로 위에 따라 두세요.
course-ask-pair = 짝이 되는 칸에 두세요.
course-ask-win = 배운 대로 이기는 수를 찾아보세요.
course-ask-draw = 배운 대로 지지 않는 수를 찾아보세요.
course-ask-take-to-win = 나에게 유리한 행에 승리 칸이 생기도록 두어 보세요.
course-ask-take-to-hold = 상대가 승리 칸을 만들 자리를 찾아 먼저 두세요.
course-ask-avoid = 두면 안 되는 칸이 하나 있습니다. 바로 위 칸을 살펴보고, × 표시를 할 곳을 눌러 보세요.
course-ask-routine = 기본 순서대로 한 수를 두세요.
course-ask-play-out = 이길 때까지 기본 순서대로 두세요.

## What a move did. $cells may be a list.

course-said-leaves-threat = 앗, { $other }이 { $cell } 칸에 두면 네 개가 이어집니다.
course-said-plays-under = 앗, 그 돌이 받침이 됩니다. { $other }이 바로 위 { $cell } 칸에 두어 이깁니다.
course-said-allows-fork = 그러면 { $other }이 { $cell } 칸에 두어 { $cells } 칸을 한꺼번에 노립니다.
course-said-spoils-threat = 내 승리 칸 밑을 채웠습니다. 이제 { $other }이 { $cell } 칸을 막아 버립니다.
course-said-one-threat = 위협이 { $cell } 칸 하나뿐이라 { $other }이 바로 막습니다.
course-said-elsewhere = 앗, 다른 곳에 놓였습니다. 가운데에 다시 두어 보세요.
course-said-no-four = 앗, 거기서는 네 개가 이어지지 않습니다.
course-said-fewer-lines = { $cell } 칸을 지나는 줄은 { $count }개입니다. 줄이 더 많이 지나는 칸을 찾아보세요.
course-said-no-threat = { $cell } 칸에 두면 찾는 승리 칸이 생기지 않습니다.
course-said-off-plan = { $cell } 칸은 이번에 연습하는 수가 아닙니다. 상대가 방금 둔 돌을 보세요.
course-said-loses = { $cell } 칸에 두면 { $other }에게 이길 길이 생깁니다.
course-said-only-draws = { $cell } 칸에 두면 { $other }이 잘 받아서 비길 수 있습니다.
course-said-harmless = { $cell } 칸에는 두어도 괜찮습니다. 다른 열을 살펴보세요.
course-said-dropped = 돌은 아래부터 쌓입니다. 칸마다 이름도 있습니다. 방금 둔 곳은 { $cell } 칸입니다.
course-said-four = 네 개를 이어서 { $who }이 이겼습니다.
course-said-blocked = 상대의 줄을 막았습니다.
course-said-most-lines = { $cell } 칸을 지나는 줄은 { $count }개로, 지금 둘 수 있는 칸 중에 가장 많습니다.
course-said-stopped = 미리 막았습니다. 이제 상대는 양쪽이 열린 세 개를 만들지 못합니다.
course-said-safe = 안전합니다. 상대는 아직 승리 칸에 둘 수 없습니다.
course-said-waits = { $cells } 칸이 내 승리 칸이 되었습니다. 상대가 그 바로 밑에 두면 내가 이깁니다.
course-said-answered = 상대의 수에 알맞게 받았습니다.
course-said-wins = 이대로 잘 두면 { $who }이 이깁니다.
course-said-draws = 이제 잘 두면 { $who }은 지지 않습니다.
course-said-cuts = { $other }이 { $cell } 칸에 두었다면 이 줄에 돌이 세 개 모일 뻔했습니다. 작전에서는 이런 칸에 숫자를 붙입니다.
course-said-opens-own = 여기에 두면 { $other }이 바로 위 { $cells } 칸을 차지해 내 줄을 끊습니다. 그래서 × 표시를 합니다.
course-said-opens-theirs = 여기에 두면 { $other }이 바로 위 { $cells } 칸에 두어 돌 세 개를 모읍니다. 그래서 × 표시를 합니다.

## The test at the end of a stage

course-test-beat = { $level }단계 이기기
course-test-convert = 유리한 판 마무리하기
course-test-beat-text = 한 번만 이기면 통과입니다. 져도 다시 하면 됩니다.
course-test-2-text = 이길 수 있는 판에서 시작합니다. 위협을 이어 가며 몰아가세요. 상대는 실수하지 않으니, 놓쳤다 싶으면 처음부터 하세요.
course-test-4-text = 이길 수 있는 판에서 시작합니다. 따라 두기로 끝까지 가 보세요. 상대는 실수하지 않으니, 놓쳤다 싶으면 처음부터 하세요.
course-test-6-text = 이길 수 있는 판이지만 표시는 없습니다. 이기는 수를 스스로 찾고, 기본 순서대로 끝까지 두어 보세요. 놓쳤다 싶으면 처음부터 하세요.
course-test-won-text = 축하합니다. { $number }부를 마쳤습니다.
course-test-won-last = 축하합니다. 가장 강한 상대를 도움 없이 이겼습니다. 이제 초반 수를 익혀, 이기는 판을 직접 만들어 보세요.

## rules

course-rules-1 = 세로줄을 ‘열’이라고 합니다. 가운데 4열을 눌러 보세요.
course-rules-2 = 내 돌 네 개를 이으면 이깁니다. 위로 네 개를 쌓아 보세요.
course-rules-3 = 옆으로 이어도 이깁니다. 어디에 두면 네 개가 될까요?
course-rules-4 = 계단처럼 비스듬히 이어도 이깁니다. 빨강 계단을 찾아보세요.
course-rules-5 = 가득 찬 열에는 둘 수 없습니다. 다른 곳에서 네 개를 이어 보세요.
course-rules-tip = 옆으로, 위로, 비스듬히. 네 개를 먼저 이으면 이깁니다.

## missed-win

course-missed-win-1 = 표시된 칸에 두면 네 개가 됩니다. 이런 칸이 ‘승리 칸’입니다. 지금은 빨강 차례라서 빨강이 먼저 이깁니다.
course-missed-win-2 = 돌 사이가 비어 있기도 합니다. 어디에 두면 빨강이 이길까요?
course-missed-win-3 = 이번에는 내 돌이 노랑입니다. 막기 전에, 내가 이길 곳부터 찾아보세요.
course-missed-win-tip = 내 차례에는 바로 이길 곳부터 찾습니다.

## late-block

course-late-block-1 = 빨강이 하나만 더 두면 네 개입니다. 이것이 ‘위협’입니다. 노랑은 표시된 칸을 꼭 막아야 합니다.
course-late-block-2 = 조심하세요! 노랑이 벌써 세 개입니다. 얼른 막아 보세요.
course-late-block-3 = 상대가 먼저 네 개를 이으면 집니다. 어디를 막아야 할까요?
course-late-block-tip = 상대가 세 개를 모았으면 먼저 막습니다.

## diagonal

course-diagonal-1 = 비스듬한 줄이 ‘대각선’입니다. 점선으로 표시된 칸에는 아직 둘 수 없습니다. 밑에 돌 세 개가 먼저 쌓여야 합니다.
course-diagonal-2 = 표시된 칸이 두 개입니다. 지금 바로 둘 수 있는 쪽은 어디일까요?
course-diagonal-3 = 이번에는 표시가 없습니다. 빨강 계단의 빈칸을 찾아보세요.
course-diagonal-tip = 내 돌로 된 계단을 찾고, 빈칸 밑에 돌이 있는지 봅니다.

## missed-diagonal

course-missed-diagonal-1 = 상대도 계단을 만듭니다. 빨강이 표시된 칸에 두면 대각선으로 네 개가 됩니다.
course-missed-diagonal-2 = 노랑 계단이 숨어 있습니다. 찾아서 막아 보세요.
course-missed-diagonal-3 = 이번에는 빨강 계단이 숨어 있습니다. 어디를 막아야 할까요?
course-missed-diagonal-tip = 상대가 둘 때마다 계단이 생겼는지 봅니다.

## centre

course-centre-1 = 숫자는 그 칸을 지나는 네 칸짜리 줄이 몇 개인지 나타냅니다. 가운데는 13개, 구석은 3개뿐입니다. 그만큼 가운데 돌이 쓸모가 많습니다.
course-centre-2 = 첫 수입니다. 줄이 가장 많이 지나는 칸에 두어 보세요.
course-centre-3 = 상대 돌 위에 쌓아도 좋습니다. 이번에는 어느 칸이 가장 좋을까요?
course-centre-tip = 급한 곳이 없을 때는 가운데 열부터 살펴봅니다.

## open-three

course-open-three-1 = 빨강 돌 세 개의 양 끝인 b1, f1 칸이 모두 비었습니다. 노랑이 한쪽을 막아도 빨강은 다른 쪽에 두어 이깁니다.
course-open-three-2 = 양쪽이 열린 세 개를 직접 만들어 보세요.
course-open-three-3 = 이번에는 막을 차례입니다. 세 개가 되면 늦습니다. 빨강 돌 두 개의 옆을 지금 막으세요.
course-open-three-tip = 양옆이 빈 가로줄은 돌이 두 개일 때가 중요합니다. 내 것이면 늘리고, 상대 것이면 막습니다.

## double-threat

course-double-threat-1 = 빨강이 방금 둔 돌로 b2, f4 칸이 함께 승리 칸이 되었습니다. 노랑은 한 곳밖에 막지 못합니다. 이것이 ‘이중 위협’입니다.
course-double-threat-2 = 한 수로 승리 칸을 두 개 만들어 보세요. 빈칸을 사이에 둔 돌도 이어질 수 있습니다.
course-double-threat-3 = 빨강의 줄은 두 개지만 빈칸은 c4 칸 하나뿐이라 이중 위협이 아닙니다. 돌 하나로 둘 다 막아 보세요.
course-double-threat-4 = 두 곳을 노릴 자리가 보이나요? 잠깐, 상대가 먼저 이기면 소용이 없습니다.
course-double-threat-tip = 서로 다른 승리 칸 두 개를 한꺼번에 만듭니다. 그 전에 상대의 위협이 없는지 확인합니다.

## stacked-threats

course-stacked-threats-1 = 노랑의 승리 칸(e1, e2)이 위아래로 붙어 있습니다. 빨강이 아래를 막으면, 노랑은 그 돌을 딛고 위 칸에서 이깁니다.
course-stacked-threats-2 = 위아래로 붙은 승리 칸 두 개를 만들어 보세요. 가로줄과 대각선을 함께 보세요.
course-stacked-threats-3 = 한 번 더 해 봅니다. 상대가 막으려고 놓는 돌이 내 받침이 됩니다.
course-stacked-threats-tip = 상대가 막은 돌 바로 위에서 내가 이길 수 있는지 봅니다.

## forcing-chain

course-forcing-chain-1 = 위협을 하면 상대는 막을 수밖에 없습니다. 빨강이 1번 돌을 두면 노랑은 2번으로 막아야 하고, 그때 3번 돌로 승리 칸이 여러 개 생깁니다.
course-forcing-chain-2 = 방금 본 순서대로 직접 두어 보세요.
course-forcing-chain-3 = 먼저 위협을 해서 상대가 막게 만드세요. 그러면 막을 수 없는 수가 생깁니다.
course-forcing-chain-tip = “내가 위협하면 상대는 저기를 막고, 그다음 나는?” 하고 미리 그려 봅니다.

## check-above

course-check-above-1 = 돌을 놓으면 상대가 그 위에 둘 수 있게 됩니다. 빨강이 × 표시가 있는 b1 칸에 두면, 노랑이 그 위 b2 칸에 두어 이깁니다.
course-check-above-2 = 빨강의 승리 칸 두 개가 허공에 떠 있습니다. 그 밑을 피해서 아무 데나 두세요.
course-check-above-3 = 이번에는 표시가 없습니다. 누르기 전에 한 칸 위를 보고, 안전한 열에 두세요.
course-check-above-tip = 누르기 전에, 내 돌 바로 위가 상대의 승리 칸인지 확인합니다.

## playing-under

course-playing-under-1 = 노랑이 무심코 둔 돌이 받침이 되었습니다. 조금 전까지 둘 수 없던 c2 칸에서 이제 빨강이 이깁니다.
course-playing-under-2 = 이번에는 빨강이 같은 실수를 했습니다. 기회를 잡으세요.
course-playing-under-3 = 내 줄이 늘어나는 솔깃한 자리일수록 조심하세요. 받침이 되지 않는 곳에 두어 보세요.
course-playing-under-tip = 승리 칸 바로 밑은 받침 자리입니다. 상대의 받침은 놓아 주지 말고, 상대가 내 받침을 놓으면 그 위에 둡니다.

## waiting-threat

course-waiting-threat-1 = 빨강의 d3 칸은 밑이 비어 있어 노랑이 막을 수도 없습니다. 노랑이 그 밑에 두면 빨강이 위에 두어 이깁니다. 이것이 ‘대기 중인 위협’입니다.
course-waiting-threat-2 = 아직 둘 수 없는 높은 곳에 내 승리 칸을 만들어 보세요. 대각선을 살펴보세요.
course-waiting-threat-3 = d2 칸은 노랑의 승리 칸입니다. 내가 그 밑을 채우면 상대가 막아 버립니다. 아껴 두고 다른 곳에 두세요.
course-waiting-threat-tip = 높은 곳에 승리 칸을 만들어 두고, 그 바로 밑은 상대가 채우게 합니다.

## zugzwang

course-zugzwang-1 = 사목에서는 차례를 건너뛸 수 없습니다. 빨강에게 남은 곳은 × 표시 두 칸뿐이고, 어디에 두어도 노랑이 그 위에 두어 이깁니다.
course-zugzwang-2 = 안전한 칸이 딱 하나 남았습니다. 내가 차지하면 상대는 내 승리 칸 밑에 두어야 합니다.
course-zugzwang-3 = 공격하지 않아도 이길 수 있습니다. 상대가 둘 곳을 없애 보세요.
course-zugzwang-tip = 두어도 승리 칸이 열리지 않는 곳을 찾습니다. 마지막 안전한 칸에 내가 두면 됩니다.

## safe-moves

course-safe-moves-1 = 안전한 칸이 세 개 남았고 노랑 차례입니다. “노랑, 빨강, 노랑” 하고 세어 보면 빨강이 먼저 둘 곳이 없어집니다.
course-safe-moves-2 = 센 대로 두어 보세요. 서두르지 말고 안전한 칸만 채우면 됩니다.
course-safe-moves-3 = c4 칸은 양쪽 모두의 승리 칸입니다. 그 밑에 두는 쪽이 집니다. 안전한 칸을 세어 보고 두세요.
course-safe-moves-tip = 안전한 칸을 “나, 상대, 나, 상대” 하고 셉니다. 내 차례에 홀수 개 남았다면 마지막 칸은 내 것입니다.

## follow-up

course-follow-up-1 = 노랑이 매번 빨강 돌 바로 위에 두었습니다. 이것이 ‘따라 두기’입니다. 가로줄을 ‘행’이라고 하는데, 이렇게 두면 짝수 행(2, 4, 6행)은 모두 노랑 차지가 됩니다.
course-follow-up-2 = 끝까지 따라 두면 빈칸은 이렇게 채워집니다. 빨강은 네 개를 잇지 못하고, 노랑은 f6 칸을 차지해 이깁니다.
course-follow-up-3 = 직접 해 보세요. 빨강이 방금 둔 돌 바로 위에 두기만 하면 됩니다.
course-follow-up-4 = 내 승리 칸(e4)도 짝수 행입니다. 빨강이 그 밑에 둘 때까지 따라 두세요.
course-follow-up-tip = 따라 두면 노랑은 짝수 행을 얻습니다. 빨강이 홀수 행으로 먼저 이기지 못할 때 통합니다.

## odd-even

course-odd-even-1 = 빨강의 승리 칸(g4)은 짝수 행입니다. 노랑이 따라 두면 그 칸은 노랑이 차지해서, 빨강은 이기지 못합니다.
course-odd-even-2 = 빨강에게는 g3 칸처럼 홀수 행의 승리 칸이 필요합니다. 이제는 빨강이 따라 두면 됩니다. 노랑이 그 밑에 둘 때까지 기다리세요.
course-odd-even-3 = 빨강으로 3행이나 5행에 승리 칸을 만들어 보세요.
course-odd-even-4 = 노랑은 짝수 행이면 충분합니다. 2행이나 4행에 승리 칸을 만들어 보세요.
course-odd-even-tip = 대체로 빨강은 홀수 행, 노랑은 짝수 행에 만든 승리 칸이 힘을 씁니다.

## pairs

course-pairs-1 = 빨강의 가로줄에는 A로 표시한 c1, d1 칸이 둘 다 필요합니다. 두 칸 모두 바로 둘 수 있으니, 빨강이 한쪽에 두면 노랑이 다른 쪽에 두면 됩니다. 이런 두 칸이 ‘짝’입니다.
course-pairs-2 = 빨강이 짝의 한쪽에 두었습니다. 다른 쪽에 두세요.
course-pairs-3 = 따라 두기만으로 안 될 때 짝을 씁니다. 노랑은 e2, f2 칸만 짝으로 받고 나머지는 따라 두면 a4 칸에서 이깁니다.
course-pairs-4 = 빨강이 짝의 한쪽에 두었습니다. 짝으로 받은 다음, 따라 두어 이겨 보세요.
course-pairs-tip = 바로 둘 수 있는 두 칸 중 하나는 꼭 내 차지가 됩니다. 상대가 한쪽에 두면 다른 쪽에 둡니다.

## hold-draw

course-hold-draw-1 = 이길 수 없을 때는 비기는 것도 실력입니다. 그림처럼 노랑이 남은 칸을 다 차지해도 네 개가 되지 않습니다. 빨강은 이제 지지 않습니다.
course-hold-draw-2 = 노랑이 아직 이을 수 있는 줄을 찾아보세요. 돌 하나로 모두 끊을 수 있습니다.
course-hold-draw-3 = 따라 두기는 수비에도 좋습니다. 따라 두어서 빨강의 승리 칸(g4)을 차지하세요.
course-hold-draw-tip = 상대가 아직 이을 수 있는 줄을 하나씩 찾아, 줄마다 한 칸은 내가 차지합니다.

## undercut

course-undercut-1 = 빨강의 승리 칸(d3)과 노랑의 승리 칸(d4)이 같은 열에 있습니다. 돌은 아래부터 쌓이니 낮은 쪽이 먼저 열립니다. 이 판은 빨강이 이깁니다.
course-undercut-2 = 노랑이 d4 칸을 노립니다. 같은 열의 더 낮은 곳에 내 승리 칸을 만들어 보세요.
course-undercut-3 = 이번에는 노랑입니다. 빨강의 d3 칸보다 낮은 곳을 노려 보세요.
course-undercut-tip = 같은 열에서는 대체로 낮은 승리 칸이 유리합니다. 상대의 승리 칸 아래에 내 승리 칸을 만듭니다.

## several-threats

course-several-threats-1 = 빨강은 홀수 행의 b3 칸을, 노랑은 짝수 행의 e4 칸을 노립니다. 열이 서로 다르면 대체로 빨강의 홀수 행이 유리합니다. 이 판도 빨강이 이깁니다.
course-several-threats-2 = 노랑이 짝수 행의 e4 칸을 노립니다. 다른 열의 홀수 행에 내 승리 칸을 만들어 보세요.
course-several-threats-3 = 빨강이 홀수 행의 c3 칸을 노립니다. 노랑도 다른 열의 홀수 행에 승리 칸을 만들면 대체로 비길 수 있습니다.
course-several-threats-4 = 노랑은 홀수 행의 승리 칸 하나로는 이기기 어렵지만, 서로 다른 열에 두 개가 있으면 대체로 이깁니다. 하나 더 만들어 보세요.
course-several-threats-tip = 열이 다르면 대체로 홀수 행의 승리 칸이 승부를 가릅니다. 예외가 있으니 끝에는 꼭 세어 봅니다.

## first-moves

course-first-moves-1 = 사목은 컴퓨터가 끝까지 계산해 낸 게임입니다. 서로 완벽하게 두면, 빨강은 첫 수가 4열이면 이기고(+), 3열이나 5열이면 비기고(=), 나머지는 집니다(−).
course-first-moves-2 = 노랑이 가운데로 따라왔습니다. 빨강이 이기는 수는 하나뿐입니다.
course-first-moves-3 = 가운데가 늘 답은 아닙니다. 노랑이 바로 옆에 붙으면, 반대쪽으로 멀리 벌려야 이깁니다.
course-first-moves-4 = 빨강이 2열에서 시작했으니 노랑에게 기회가 왔습니다. 그 돌의 가운데 쪽 옆에 붙여 두세요.
course-first-moves-tip = 첫 수는 4열이지만 그 뒤로는 가운데가 늘 답은 아닙니다. 자주 나오는 모양부터 외워 둡니다.

## routine

course-routine-1 = 이기는 판을 놓치지 않으려면 차례마다 같은 순서로 살핍니다. 이 기본 순서의 1번은 네 개 잇기입니다. 상대가 노리는 곳이 있어도, 내가 이을 수 있으면 먼저 잇습니다.
course-routine-2 = 2번은 막기입니다. 내가 이을 곳이 없으면, 상대가 네 개를 이을 칸이 있는지 봅니다.
course-routine-3 = 3번은 이중 위협입니다. 이을 곳도 막을 곳도 없으면, 한 수로 두 곳을 노릴 수 있는지 봅니다.
course-routine-4 = 4번은 위험한 칸 피하기입니다. 먼저 상대의 승리 칸 바로 밑을 빼고, 남는 곳에 두세요.
course-routine-5 = 4번에서는 상대에게 이중 위협을 내주는 칸도 피합니다. 상대가 한 수로 두 곳을 노릴 자리를 찾아 미리 막으세요.
course-routine-tip = 잇기, 막기, 이중 위협, 위험한 칸 피하기. 언제나 이 순서입니다.

## quiet-turns

course-quiet-turns-1 = 급한 일이 없는 차례가 훨씬 많습니다. 그럴 때는 기본 순서의 마지막인 7번, 상대가 방금 둔 돌 바로 위에 둡니다.
course-quiet-turns-2 = 상대가 둔 열이 가득 차서 따라 둘 수 없으면, 가운데에 가장 가까운 열에 둡니다.
course-quiet-turns-3 = 7번보다 6번이 먼저입니다. 내 승리 칸 바로 밑은 상대가 채우도록 남겨 둡니다. 지금은 따라 두면 그 칸을 채우게 되니, 가운데에 가까운 다른 곳에 두세요.
course-quiet-turns-4 = 이 판은 기본 순서만으로 이깁니다. 차례마다 1번부터 살피며 끝까지 두어 보세요.
course-quiet-turns-tip = 내 승리 칸 밑은 남기고, 따라 두고, 안 되면 가운데에 둡니다.

## reading-marks

course-reading-marks-1 = 기본 순서만으로 모자라는 판에는 표시를 몇 개 더합니다. 이것이 ‘작전’입니다. 숫자 칸은 둘 수 있으면 따라 두기보다 먼저 차지합니다(5번).
course-reading-marks-2 = 숫자 칸 여러 곳에 둘 수 있으면, 번호가 작은 칸을 차지합니다.
course-reading-marks-3 = 숫자보다 안전이 먼저입니다(4번). 숫자 칸이 상대의 승리 칸 밑이면 그 칸에는 두지 말고, 기본 순서를 이어 가세요.
course-reading-marks-4 = 다른 곳이 남아 있으면 × 칸에는 두지 않습니다(6번). 따라 둘 칸이 × 칸이면 가운데에 가까운 곳에 둡니다.
course-reading-marks-5 = 아직 둘 수 없는 숫자 칸은 잠시 잊어도 됩니다. 기본 순서대로 두다가, 둘 수 있게 되면 차지하세요. 끝까지 두어 보세요.
course-reading-marks-tip = 숫자는 작은 번호부터 차지하고, ×는 피합니다. 1번부터 4번까지가 언제나 먼저입니다.

## attack-cells

course-attack-cells-1 = 실전에는 표시가 없으니 스스로 찾아야 합니다. 대개 나에게 유리한 행(빨강은 홀수, 노랑은 짝수)에 승리 칸이 생기는 자리가 좋습니다. 찾아서 두세요.
course-attack-cells-2 = 내 돌이 두 개 놓인 줄에서, 빈칸의 바로 밑은 대개 피해야 합니다. × 표시를 할 곳을 눌러 보세요.
course-attack-cells-tip = 내 돌이 두 개 놓인 줄을 찾습니다. 그 줄의 빈칸은 차지하고, 빈칸의 바로 밑은 피합니다.

## defence-cells

course-defence-cells-1 = 버틸 때는 상대의 눈으로 봅니다. 상대가 자기에게 유리한 행에 승리 칸을 만들 자리를 찾아 먼저 두세요.
course-defence-cells-2 = 상대 돌이 두 개 놓인 줄에서, 빈칸의 바로 밑은 피합니다. × 표시를 할 곳을 눌러 보세요.
course-defence-cells-tip = 상대 돌이 두 개 놓인 줄을 찾습니다. 그 줄의 빈칸은 먼저 차지하고, 빈칸의 바로 밑은 피합니다.
