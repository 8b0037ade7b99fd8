# The routine. $columns is one column or several, and ends in 열.

routine-title = 기본 순서
routine-show = 기본 순서 보기
routine-hide = 기본 순서 닫기
routine-rule = 내 차례마다 1번부터 살피다가 둘 곳이 나오면 둡니다. 4번과 6번에 나오는 칸은 달리 둘 곳이 없을 때만 둡니다. 승리 칸은 두면 네 개가 이어지는 빈칸입니다.
routine-step = 기본 순서 { $step }번, { $name }
routine-column = { $column }열
routine-and = { $most }과 { $last }
routine-or = { $most }이나 { $last }

routine-1 = 네 개 잇기
routine-1-how = 이을 수 있으면 바로
routine-2 = 막기
routine-2-how = 상대가 네 개를 이을 칸
routine-3 = 이중 위협
routine-3-how = 승리 칸 두 곳, 또는 위아래 두 칸 노리기
routine-4 = 위험한 칸 피하기
routine-4-how = 상대의 승리 칸 밑, 상대에게 이중 위협을 내주는 칸
routine-5 = 숫자 칸 차지하기
routine-5-how = 작은 번호부터
routine-6 = 아낄 칸 남기기
routine-6-how = 내 승리 칸 바로 밑과 × 칸
routine-7 = 따라 두기
routine-7-how = 방금 놓인 돌 위, 안 되면 가운데 쪽
routine-name-first = 작전의 첫 수
routine-name-unplanned = 아직 작전이 없을 때

## Why a move is played

routine-told-four = { $columns }에 두면 네 개가 이어집니다.
routine-told-block = 상대가 네 개를 이으려 합니다. { $columns }을 막으세요.
routine-told-double-threat = { $columns }에 두세요. 상대가 승리 칸 하나를 막아도 다른 하나에서 이깁니다.
routine-told-only-safe = 안전한 곳은 { $columns }뿐입니다.
routine-told-take = { $columns }의 숫자 칸에 두세요.
routine-told-on-top = 상대가 방금 둔 돌 바로 위, { $columns }에 두세요.
routine-told-centre = 따라 둘 수 없으니, 남은 곳 중 가운데 쪽인 { $columns }에 두세요.
routine-told-first = 초록색으로 표시한 { $columns }에 두세요.
routine-told-unplanned = 아직 간단한 작전이 없어서 둘 곳을 알려 드립니다. 초록색으로 표시한 { $columns }에 두세요.

## Why not another, and what the move does

routine-aside-under-theirs = { $columns }은 상대의 승리 칸 밑이라 위험합니다.
routine-aside-allowing = { $columns }에 두면 상대에게 이중 위협을 내줍니다.
routine-aside-under-own = { $columns }은 내 승리 칸 밑이라 두지 않고 아낍니다.
routine-aside-crossed = { $columns }은 × 칸이라 두지 않습니다.
routine-aside-threatened = 상대가 { $columns }에 두어 이중 위협을 만들려 합니다.
routine-aside-builds = 그어진 줄에 내 돌이 세 개 모입니다.
routine-aside-cuts = 상대가 여기에 두면 돌 세 개가 모입니다.
routine-aside-overrules = 숫자나 ×보다 이 칸이 먼저입니다.
routine-aside-only-crossed = × 칸만 남았을 때는 그곳에 둡니다.
routine-aside-only-under-own = 내 승리 칸 밑이지만, 달리 안전한 곳이 없습니다.
routine-aside-punishes = 이대로면 상대가 { $columns }의 흐린 돌 자리를 차지합니다.
routine-aside-four = 방금 { $columns }에 두었으면 바로 이겼습니다. 그래도 아직 이기는 판입니다.

## What a move missed

routine-missed-four = { $columns }에 두었으면 네 개를 이을 수 있었습니다.
routine-missed-block = 상대가 네 개를 이을 { $columns }을 먼저 막아야 합니다.
routine-missed-double-threat = { $columns }에 두었으면 한 수로 두 곳을 노릴 수 있었습니다.
routine-missed-under-theirs = 상대의 승리 칸 바로 밑입니다. 상대가 그 위에 두면 네 개가 이어집니다.
routine-missed-allowing = 이제 상대가 흐린 돌 자리에 두면 두 곳을 한꺼번에 노립니다.
routine-missed-take = 숫자 칸은 안전하면 작은 번호부터 차지합니다. 여기서는 { $columns }입니다.
routine-missed-under-own = 내 승리 칸 밑을 채우면 상대가 그 칸을 막아 버립니다.
routine-missed-crossed = 다른 곳이 남아 있으면 × 칸에는 두지 않습니다.
routine-missed-on-top = 급한 일이 없을 때는 상대가 방금 둔 돌 바로 위, { $columns }에 둡니다.
routine-missed-centre = 따라 둘 수 없을 때는 남은 칸 중 가운데에 가장 가까운 { $columns }에 둡니다.
routine-missed-first = 이 작전은 { $columns }에서 시작합니다.
routine-missed-unplanned = 여기서는 { $columns }에 두면 됩니다. 찾기 어려운 수라 놓쳐도 괜찮습니다.
