# The coach. A message claims what its finding's type does, and no more.
# $player and $opponent are colours: both end in a consonant, so they take the same particles.
# A cell's name is always followed by a noun or set in brackets, so no particle depends on it.
# A number of 수 is a move's number, or counts both sides' stones. One side's turns are counted in 번.

coach-colour-1 = 빨강
coach-colour-2 = 노랑
coach-horizontal = 가로줄
coach-vertical = 세로줄
coach-diagonal = 대각선
coach-moves = { $count }번
coach-stones = { $count }번
coach-span = { $from }–{ $to }
coach-and = { $most } 칸과 { $last }
coach-and-many = { $most }, { $last }
coach-or = { $most } 칸이나 { $last }
coach-or-many = { $most } 또는 { $last }

## Findings, by kind. $player is whom the cells win for; $cells joins them with "and", $either with "or".

coach-win-now = { $player }은 지금 { $either } 칸에 두면 이깁니다.
coach-must-block = { $opponent }은 지금 { $cells } 칸을 막아야 합니다. 막지 않으면 { $player }이 그곳에 두어 이깁니다.
coach-double-threat = { $player }이 { $cells } 칸을 함께 노리는 이중 위협입니다. { $opponent }은 한 곳밖에 막지 못하므로 집니다.
coach-waiting-threat = { $cells } 칸은 { $player }이 두면 이기는 ‘승리 칸’이지만, 아래가 비어 있어서 아직 둘 수 없습니다.
coach-open-three = { $player }이 { $cell } 칸에 두면 양쪽이 열린 세 개가 됩니다. { $opponent }은 지금 { $stops } 칸에 두어야 곧바로 당하지 않습니다.
coach-diagonal-needs = { $player }의 대각선({ $from }–{ $to })은 { $cells } 칸만 남았습니다. 그 밑에 돌이 { $count }개 더 쌓여야 둘 수 있습니다.
coach-safe-columns = { $opponent }이 { $dangerous } 칸에 두면 { $player }이 바로 위에 두어 이깁니다. 그런 위험이 없는 열은 { $count }개입니다.
coach-parity-odd-serves = { $player }의 승리 칸({ $list })은 홀수 행에 있습니다. 선공인 { $player }에게는 대체로 홀수 행이 유리합니다.
coach-parity-even-serves = { $player }의 승리 칸({ $list })은 짝수 행에 있습니다. 후공인 { $player }에게는 대체로 짝수 행이 유리합니다.
coach-parity-even-idle = { $player }의 승리 칸({ $list })은 짝수 행에 있습니다. 선공인 { $player }에게는 대체로 홀수 행이 더 낫습니다.
coach-parity-odd-idle = { $player }의 승리 칸({ $list })은 홀수 행에 있습니다. 후공인 { $player }에게는 대체로 짝수 행이 더 낫습니다.
coach-makes-four = { $player }이 { $cells } 칸에 두어 네 개를 잇습니다.
coach-under-threat = 이 열에 두면 { $player }이 바로 위 { $cells } 칸에 두어 이깁니다.
coach-leaves-threat = 막아야 할 곳을 놓치는 수입니다. { $player }이 { $either } 칸에 두어 이깁니다.
coach-blocks = { $player }의 승리 칸({ $cells })을 막는 수입니다.
coach-makes-waiting-threat = 이 수로 { $cells } 칸이 { $player }의 승리 칸이 됩니다. 아래가 비어 아직 둘 수 없는 ‘대기 중인 위협’입니다.
coach-spoils-threat = { $player }이 자기 승리 칸({ $cells }) 바로 밑에 두는 수라서, { $opponent }이 그 칸을 막을 수 있게 됩니다.
coach-centre = 가운데 열({ $cells } 칸)은 지나는 줄이 가장 많아서 대체로 좋은 자리입니다.
coach-missed-win = { $player }은 { $either } 칸에 두었다면 바로 이겼습니다.
coach-missed-win-slower = { $player }은 { $either } 칸에 두었다면 바로 이겼습니다. 조금 돌아갈 뿐 여전히 이기는 판이라 실수는 아닙니다.
coach-missed-block = { $opponent }은 { $cells } 칸을 막아야 했습니다. 이제 { $player }이 그곳에 두면 이깁니다.
coach-missed-block-lost = { $cells } 칸을 막지 않아서 { $player }이 바로 이길 수 있습니다. 막아도 { $player }이 완벽하게 두면 지는 판이지만, 일단 막아야 상대가 실수할 여지가 생깁니다.
coach-played-under-threat = { $opponent }이 { $player }의 승리 칸({ $cells }) 바로 밑에 두었습니다. 이제 { $player }이 그 위에 두면 이깁니다.
coach-played-under-threat-lost = { $opponent }이 { $player }의 승리 칸({ $cells }) 바로 밑에 두었습니다. 이미 지는 판이었지만 더 버틸 수는 있었습니다.
coach-overlooked-line = 놓친 줄은 { $from } 칸에서 { $to } 칸까지 이어지는 { $player }의 { $direction }입니다.
coach-missed-centre = 가운데 열의 { $cells } 칸이 더 나았습니다. 급한 곳이 없을 때는 대체로 가운데가 좋습니다.
coach-best-play = 서로 완벽하게 두면 { $player }이 { $stones } 더 두어 이깁니다.
coach-best-play-example = 서로 완벽하게 두면 { $player }이 { $stones } 더 두어 이깁니다. 예를 들면 { $cells } 칸에서 { $direction }을 완성합니다.
coach-best-play-draw = 서로 완벽하게 두면 아무도 네 개를 잇지 못하고 비깁니다.
coach-game-over = { $player }이 { $cells } 칸을 이었습니다.
coach-game-over-draw = 아무도 네 개를 잇지 못한 채 판이 다 찼습니다.
coach-further-on = 서로 완벽하게 두면 { $player }이 이깁니다. 돌 { $count }개를 더 놓아 보면 그 이유가 판에 드러납니다.
coach-further-on-missed = { $player }이 { $played } 칸 대신 { $cell } 칸에 두었다면 이길 수 있었습니다. 거기서부터 돌 { $count }개를 놓아 보면 그 이유가 판에 드러납니다.
coach-further-on-draw = 서로 완벽하게 두면 비깁니다. 돌 { $count }개를 더 놓아 보면 한쪽이 어떻게 버티는지 판에 드러납니다.
coach-builds-line = { $player }의 { $direction }({ $from }–{ $to })에 돌이 세 개 모였습니다. 남은 { $cells } 칸이 { $player }의 승리 칸입니다.
coach-only-win = 잘 찾았습니다. { $player }이 이길 수 있는 곳은 { $cells } 칸뿐이었습니다.
coach-only-draw = 잘 버텼습니다. { $player }이 지지 않는 곳은 { $cells } 칸뿐이었습니다.
coach-trap = 좋은 함정입니다. 이제 { $opponent }이 { $either } 칸에 두면 { $player }이 이길 수 있습니다.

## Key lines: one claim, one reason, then perhaps a clue and a cut. $lines lists their ends.

coach-key-lines = { $player }은 핵심 줄 { $count }개({ $lines })만으로 이길 수 있습니다.
coach-key-lines-move = { $player }은 { $cell } 칸에 두면 핵심 줄 { $count }개({ $lines })만으로 이길 수 있습니다.
coach-key-lines-reply = { $opponent }이 { $cell } 칸에 두면 { $player }은 핵심 줄 { $count }개({ $lines })만으로 이길 수 있습니다.
coach-key-lines-missed = { $player }이 { $played } 칸 대신 { $cell } 칸에 두었다면 핵심 줄 { $count }개({ $lines })만으로 이길 수 있었습니다.
coach-key-lines-zugzwang = { $opponent }은 차례를 거를 수 없어서, 언젠가는 스스로 길을 열어 주어야 합니다.
coach-key-lines-force =
    { $count ->
        [1] { $opponent }은 어떻게 두어도 이 줄을 막지 못합니다.
       *[other] { $opponent }은 어떻게 두어도 이 줄들을 다 막지는 못합니다.
    }
coach-clue-undercuts = { $player }의 { $cell } 칸이 { $opponent }의 승리 칸({ $threat })보다 아래에 있어서 먼저 열립니다.
coach-clue-own-row-1 = { $cell } 칸은 홀수 행인데, 판이 차 가면 홀수 행은 대체로 먼저 둔 { $player }에게 돌아갑니다.
coach-clue-own-row-2 = { $cell } 칸은 짝수 행인데, 판이 차 가면 짝수 행은 대체로 나중에 둔 { $player }에게 돌아갑니다.
coach-clue-stacked = { $lower } 칸을 막으면 바로 위 { $upper } 칸이 열립니다.
coach-key-lines-cut = { $opponent }이 { $cell } 칸에 두었다면 핵심 줄을 끊을 수 있었습니다.

## A plan: one claim, then a sentence for each sort of mark that it has.

coach-plan =
    { $player }은 기본 순서대로만 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }.
coach-plan-move =
    { $player }은 { $cell } 칸에 두고, 그다음부터 기본 순서대로만 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }.
coach-plan-reply =
    { $opponent }이 { $played } 칸에 두면, { $player }은 { $cell } 칸에 둔 뒤 기본 순서대로만 두어도 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }.
coach-plan-missed =
    { $player }이 { $played } 칸 대신 { $cell } 칸에 두었다면, 그다음부터는 기본 순서대로만 두어도 { $goal ->
        [win] 이겼습니다
       *[draw] 지지 않았습니다
    }.
coach-plan-take =
    { $count ->
        [1] 숫자 칸({ $list })은 안전하게 둘 수 있을 때 바로 차지합니다.
       *[other] 숫자 칸({ $list })은 안전하게 둘 수 있을 때 작은 번호부터 차지합니다.
    }
coach-plan-avoid =
    { $count ->
       *[other] × 칸({ $list })에는 되도록 두지 않습니다.
    }
coach-plan-impossible = 이 판에는 표시 다섯 개 이하로 되는 작전이 없습니다. 최선의 수를 둔 뒤에 다시 물어보세요.
coach-plan-unknown = 이 판에서는 작전을 찾지 못했습니다. 최선의 수를 둔 뒤에 다시 물어보세요.

## How a proof begins. $line starts with $player's stone on $start, and $ending is one of the next group.

coach-lead-move-stone = { $player }이 { $line } 칸에 두면, { $ending }
coach-lead-move-chain = { $player }이 { $start } 칸부터 몰아가면 { $opponent }은 받을 수밖에 없습니다. { $line } 순서로 돌이 놓이고 나면 { $ending }
coach-lead-reply-stone = { $opponent }이 { $first } 칸에 두면 { $player }은 { $line } 칸에 둘 수 있습니다. 그러면 { $ending }
coach-lead-reply-chain = { $opponent }이 { $first } 칸에 두면 { $player }이 { $start } 칸부터 몰아가고, { $opponent }은 받을 수밖에 없습니다. { $line } 순서로 돌이 놓이고 나면 { $ending }
coach-lead-forced-stone = { $opponent }은 { $first } 칸에 둘 수밖에 없고, { $player }은 { $line } 칸에 둡니다. 그러면 { $ending }
coach-lead-forced-chain = { $opponent }은 { $first } 칸에 둘 수밖에 없고, { $player }이 { $start } 칸부터 몰아갑니다. { $line } 순서로 돌이 놓이고 나면 { $ending }
coach-lead-missed-stone = { $player }은 { $played } 칸 대신 { $line } 칸에 둘 수 있었습니다. 그러면 { $ending }
coach-lead-missed-chain = { $player }은 { $played } 칸 대신 { $start } 칸부터 몰아갈 수 있었습니다. { $opponent }은 받을 수밖에 없고, { $line } 순서로 돌이 놓이고 나면 { $ending }
coach-proof-goes-on = { $player }이 { $cell } 칸에 두어 같은 방법을 이어 갑니다.

## How a proof ends, with $opponent to move.

coach-end-double-threat = { $opponent }은 { $cells } 칸의 이중 위협을 다 막지 못하고 집니다.
coach-end-open-three = { $opponent }은 세 개가 이어진 줄의 양 끝인 { $cells } 칸을 다 막지 못하고 집니다.
coach-end-stacked-threats = { $opponent }이 { $lower } 칸을 막아도 { $player }이 바로 위 { $upper } 칸에 두어 이깁니다.
coach-end-no-safe-move = { $opponent }은 { $either } 칸 바로 밑에 둘 수밖에 없고, { $player }이 그 위에 두어 이깁니다.
coach-end-safe-moves = 남은 안전한 칸 { $count }개를 번갈아 채운 끝에 { $opponent }이 { $either } 칸 밑에 두게 되어 { $player }이 이깁니다.
coach-end-follow-up-win = { $player }은 { $opponent }의 돌 바로 위에 두는 ‘따라 두기’만으로 늦어도 { $either } 칸에서 이깁니다.
coach-end-follow-up-draw = { $player }은 { $opponent }의 돌 바로 위에 두는 ‘따라 두기’만 하면 지지 않습니다.
coach-follow-up-pair = 다만 { $one } 칸과 { $other } 칸은 짝이어서, { $opponent }이 한쪽에 두면 다른 쪽에 둡니다.
coach-follow-up-next-pair = { $one } 칸과 { $other } 칸도 짝입니다.
coach-end-short-win = { $opponent }이 어떻게 두어도 { $player }이 길어야 { $stones } 더 두어 이깁니다.
coach-end-short-win-threat = { $opponent }이 어떻게 두어도, { $cell } 칸을 노리는 { $player }이 길어야 { $stones } 더 두어 이깁니다.
coach-end-short-draw = { $opponent }이 남은 칸에 어떻게 두어도 { $player }은 지지 않고 버틸 수 있습니다.
coach-end-no-line-left = { $opponent }은 남은 칸을 모두 차지해도 네 개를 이을 수 없으니 { $player }은 지지 않습니다.
coach-end-full-board = 판이 다 차서 비깁니다.

## A position and its columns. $player is to move, and $moves and $stones count the winner's stones.

coach-summary-win-now = { $player } 차례이고, 바로 이길 수 있습니다.
coach-summary-win = { $player } 차례입니다. 서로 완벽하게 두면 { $player }이 { $stones } 더 두어 이깁니다.
coach-summary-draw = { $player } 차례입니다. 서로 완벽하게 두면 비깁니다.
coach-summary-loss = { $player } 차례입니다. 서로 완벽하게 두면 { $opponent }이 { $stones } 더 두어 이깁니다.
coach-summary-loss-now = { $player } 차례이지만, 어디에 두어도 { $opponent }이 다음 수로 이길 수 있습니다.
coach-summary-won = { $player }이 이겼습니다.
coach-summary-drawn = 무승부입니다.
coach-verdict-win-now = 바로 승리
coach-verdict-win = { $moves } 만에 승리
coach-verdict-draw = 무승부
coach-verdict-loss = { $moves } 만에 패배
coach-verdict-loss-now = 다음 수에 패배

## A reviewed game. $player made the move that is named, or else won.

coach-game-over-after-draw = 무승부입니다. { $player }이 { $cell } 칸에 둔 { $ply }수로 이길 기회를 놓쳤습니다.
coach-game-open = 아직 끝나지 않은 판입니다. { $standing }
coach-game-won = { $player }이 이겼습니다. { $turn }
coach-game-turn = 갈림길은 { $player }이 { $cell } 칸에 둔 { $ply }수였습니다.
coach-game-turn-lost = { $lost } 그 뒤의 갈림길은 { $player }이 { $cell } 칸에 둔 { $ply }수였습니다.
coach-game-theory = { $player }은 초반을 지난 뒤로는 실수 없이 두었습니다.
coach-game-won-flawless = { $player }이 이겼습니다. { $opponent }은 실수하지 않았지만, { $player }이 끝까지 빈틈을 주지 않았습니다.
coach-game-drawn-flawless = 무승부입니다. 양쪽 모두 실수하지 않았습니다.
coach-game-standing-after-loss = { $player }이 { $cell } 칸에 둔 { $ply }수부터는 { $opponent }이 완벽하게 두면 이깁니다.
coach-game-standing-after-draw = { $player }이 { $cell } 칸에 둔 { $ply }수로 이길 기회를 놓쳐, 서로 완벽하게 두면 비깁니다.
coach-game-standing-flawless = 지금까지 결과를 바꾼 실수는 없습니다.
coach-move-wins = 이 수로 이겼습니다.
coach-move-draws = 판이 다 차서 비겼습니다.
coach-move-win-win = 여전히 이길 수 있는 판입니다.
coach-move-draw-draw = 여전히 비길 수 있는 판입니다.
coach-move-loss-loss = 상대가 실수하지 않으면 지는 판입니다.
coach-move-hastens = 이미 어려운 판이었지만, 더 오래 버틸 수 있었습니다.
coach-move-win-draw = 이길 수 있었는데, 이 수로 그 기회를 놓쳤습니다.
coach-move-win-loss = 이길 수 있었는데, 이 수로 상대에게 이길 기회를 주었습니다.
coach-move-draw-loss = 비길 수 있었는데, 이 수로 상대에게 이길 기회를 주었습니다.

## The story. $player made the move.

coach-moment-threat = { $player }이 { $ply }수째에 { $direction }에 돌 세 개를 모았습니다. 나중에 이 줄로 이깁니다.
coach-moment-plan = { $player }의 { $ply }수에서 이기는 작전이 드러납니다.
coach-moment-plan-flawless = { $opponent }은 실수하지 않았습니다. { $player }이 어떻게 이겼는지는 { $ply }수에서 드러납니다.
coach-moment-turning-point = { $player }의 { $ply }수가 갈림길이었습니다. { $cell } 칸보다 { $better } 칸이 나았습니다.
coach-moment-theory = { $player }은 초반에만 아쉬운 수가 있었습니다. { $ply }수는 { $cell } 칸보다 { $better } 칸이 나았습니다.
coach-moment-last-chance = { $player }이 패배를 피할 마지막 기회는 { $ply }수였습니다.
coach-moment-another-chance = { $ply }수에서도 { $player }에게 더 버틸 기회가 있었습니다.
coach-moment-finish = { $player }이 { $ply }수째에 { $cell } 칸에서 { $direction }을 완성했습니다.
coach-footnote =
    { $count ->
       *[other] 참고로, 초반의 { $plies }수도 양쪽이 완벽하게 둔다면 결과를 바꾸는 수입니다. 이론일 뿐이니 마음 쓰지 않아도 됩니다.
    }

## What to practise, by lesson.

coach-practise = { $advice } { $ply }수 장면을 다시 두어 보세요.
coach-practise-nothing = 결과를 바꾼 실수가 없었습니다.
coach-practise-only-theory = 초반 이론을 빼면 결과를 바꾼 실수가 없었습니다.
coach-practise-plan = 실수 없이 두었습니다. { $ply }수에 드러난 상대의 작전을 배워 다음 판에 써 보세요. { $advice }
coach-practise-missed-win = 차례가 오면 바로 이길 수 있는 칸부터 찾아봅니다.
coach-practise-centre = 급한 곳이 없을 때는 가운데 열부터 살펴봅니다.
coach-practise-double-threat = 한 수로 두 곳을 노릴 자리가 나와 상대에게 있는지 살펴봅니다.
coach-practise-waiting-threat = 빨강은 홀수 행, 노랑은 짝수 행에 승리 칸을 만들면 대체로 유리합니다. 상대가 그런 줄을 만들기 전에 끊습니다.
coach-practise-check-above = 두기 전에 바로 위 칸이 상대의 승리 칸인지 확인합니다.
coach-practise-safe-moves = 판이 차 가면 안전한 수가 누구에게 먼저 떨어지는지 세어 봅니다.
coach-practise-late-block = 내 줄을 키우기 전에 상대가 바로 이길 수 있는지부터 봅니다.
coach-practise-playing-under = 상대의 승리 칸이 몇 열에 있는지 기억하고, 그 바로 밑은 피합니다.
coach-practise-missed-diagonal = 돌이 놓일 때마다 그 돌을 지나는 두 대각선을 훑어봅니다.
coach-practise-open-three = 양쪽이 열린 가로줄은 돌이 두 개일 때 미리 알아봅니다.
coach-practise-diagonal = 대각선의 빈칸 밑에 돌이 몇 개 더 필요한지 세어 봅니다.
coach-practise-other = 두기 전에 상대가 어떻게 받을지 한 번 더 내다봅니다.

## A review's tour. ✕ and ✓ stand for the cells that the board marks so. $count is how many lines
## it draws. A takeaway is a standing, a cause and an advice, and must fit three lines on a phone.

coach-lost-since = { $since }수부터 이미 지는 판이었습니다.
coach-lost-in-theory = 이론상 { $since }수부터 이미 지는 판입니다.
coach-lost-from-first = 이론상 { $opponent }의 1수부터 이미 지는 판입니다.
coach-lost-from-start = 처음부터 이미 지는 판이었습니다.
coach-tour-was-winning = { $player }이 이길 수 있었던 판입니다.
coach-tour-won-anyway = { $player }이 이겼지만 아찔했습니다.
coach-cause-unblocked = { $player }이 ✕에 두느라 { $opponent }의 { $direction }을 막지 못했습니다.
coach-cause-played-under = { $player }이 ✕에 둔 탓에 { $opponent }이 바로 위에 두어 이길 수 있습니다.
coach-cause-allowed-open-three = { $player }이 ✕에 둔 탓에 { $opponent }이 세 개를 잇고 양끝을 노립니다.
coach-cause-allowed-double-threat = { $player }이 ✕에 둔 탓에 { $opponent }이 두 곳을 함께 노릴 수 있습니다.
coach-cause-allowed-stacked-threats = { $player }이 ✕에 둔 탓에 { $opponent }이 위아래 두 칸을 노릴 수 있습니다.
coach-cause-allowed-chain = { $player }이 ✕에 둔 탓에 { $opponent }이 연달아 공격해서 이깁니다.
coach-cause-allowed-zugzwang = { $player }은 ✕ 탓에 결국 { $opponent }이 이길 칸 밑에 두게 됩니다.
coach-cause-allowed-lines =
    { $count ->
        [1] { $player }이 ✕에 둔 탓에 { $opponent }이 이 줄로 이길 수 있습니다.
       *[other] { $player }이 ✕에 둔 탓에 { $opponent }이 이 두 줄로 이길 수 있습니다.
    }
coach-cause-unseen-win = { $player }이 ✕에 둔 탓에 { $opponent }이 승기를 잡습니다.
coach-cause-unseen-sooner = { $player }이 ✕에 둔 탓에 { $opponent }이 더 빨리 이깁니다.
coach-cause-missed-four = { $player }은 ✕ 말고 ✓에 두었다면 바로 네 개를 이었습니다.
coach-cause-missed-open-three = { $player }은 ✕ 말고 ✓에 두었다면 양쪽이 트인 세 개로 이겼습니다.
coach-cause-missed-double-threat = { $player }은 ✕ 말고 ✓에 두었다면 두 곳을 한꺼번에 노려 이겼습니다.
coach-cause-missed-stacked-threats = { $player }은 ✕ 말고 ✓에 두었다면 위아래 두 칸을 함께 노려 이겼습니다.
coach-cause-missed-chain = { $player }은 ✕ 말고 ✓에 두었다면 연달아 공격해서 이겼습니다.
coach-cause-missed-zugzwang = { $player }은 ✕ 말고 ✓에 두었다면 이겼습니다. { $opponent }이 결국 이 줄 밑을 채워야 하기 때문입니다.
coach-cause-missed-lines =
    { $count ->
        [0] { $player }은 ✕ 말고 ✓에 두었다면 결국 이길 수 있었습니다.
        [1] { $player }은 ✕ 말고 ✓에 두었다면 이 줄을 살려 이길 수 있었습니다.
       *[other] { $player }은 ✕ 말고 ✓에 두었다면 두 줄을 살려 이길 수 있었습니다.
    }
coach-cause-spoiled-threat = { $player }이 ✕에 두면 { $opponent }이 바로 위를 막습니다. ✓에 두고 기다리면 이길 수 있었습니다.
coach-advice-blocks = 다른 곳보다 먼저 ✓에 두어 막으세요.
coach-advice-keeps-off = 바로 위 칸을 조심하고 ✓에 두세요.
coach-advice-cuts = ✓에 먼저 두어 상대 줄을 끊으세요.
coach-advice-cuts-soon = 지금 ✓에 두어 미리 막으세요.
coach-advice-preempts = 상대보다 먼저 ✓에 두세요.
coach-advice-threatens = ✓에 두어 먼저 공격하세요.
coach-advice-builds = ✓에 두어 나도 세 개를 모으세요.
coach-advice-holds = 상대의 다음 수를 보고 ✓에 두세요.
coach-advice-wins-first = ✓에 두어 먼저 공격하면 이깁니다.
coach-advice-wins-four = 차례마다 바로 이길 곳부터 찾으세요.
coach-advice-wins-open-three = 한 수로 두 곳을 노릴 자리를 찾으세요.
coach-advice-wins-double-threat = 그런 자리가 있는지 먼저 찾으세요.
coach-advice-wins-stacked-threats = 그런 자리가 있는지 먼저 찾으세요.
coach-advice-wins-chain = 공격이 어디까지 이어지는지 먼저 읽어 보세요.
coach-advice-wins-zugzwang = 세 개를 모아 놓고 기다리세요.
coach-advice-wins-lines = 급한 곳이 없으면 내 줄부터 이으세요.
coach-advice-spoiled-threat = 내가 이길 칸 밑에는 두지 마세요.

## The better move at work. $result is one of the first three.

coach-keeps-win = { $player }에게 아직 이길 기회가 있습니다
coach-keeps-draw = { $player }이 비길 수 있습니다
coach-keeps-loss = { $opponent }이 실수할 때까지 더 버텨 볼 수 있습니다
coach-remedy-blocks = ✓에 두어 그 줄을 막으면 { $result }.
coach-remedy-keeps-off = 그 열을 피해 ✓에 두면 { $result }.
coach-remedy-cuts = ✓에 두어 { $opponent } 줄을 끊으면 { $result }.
coach-remedy-preempts = { $opponent }보다 먼저 ✓에 두면 { $result }.
coach-remedy-threatens = ✓에 두어 { $opponent }이 먼저 막게 하면 { $result }.
coach-remedy-builds = ✓에 두어 { $player }도 세 개를 모으면 { $result }.
coach-remedy-holds = 대신 ✓에 두면 { $result }.
coach-remedy-wins-four = ✓에 두면 네 개가 이어져 이깁니다.
coach-remedy-wins-open-three = ✓에 두면 양쪽이 트인 세 개가 됩니다.
coach-remedy-wins-double-threat = ✓에 두면 두 곳을 한꺼번에 노립니다.
coach-remedy-wins-stacked-threats = ✓에 두면 위아래 두 칸을 함께 노립니다.
coach-remedy-wins-chain = ✓부터 쉴 틈 없이 공격합니다.
coach-remedy-wins-zugzwang = { $player }이 ✓에 두고 나면 { $opponent }이 안전하게 둘 곳이 먼저 없어집니다.
coach-remedy-wins-lines = ✓에 두고 나면 { $opponent }은 { $player } 줄을 다 막지 못합니다.
coach-tour-long-win = { $opponent }이 이렇게 받으면, 오래 걸리기는 해도 결국 이길 수 있습니다.
coach-tour-tried-again = 이제는 { $opponent }이 똑같이 공격해도 { $player }이 막아 낼 수 있습니다.
coach-tour-escape-draw = { $player }이 둔 수에는 { $opponent }이 이렇게 받아서 비길 수 있습니다.
coach-tour-escape-loss = { $player }이 둔 수 뒤에는 오히려 { $opponent }이 이길 수 있습니다.

## The beats of a sequence. $player wins it.

coach-beat-builds = { $player }이 이 줄에 세 개를 모았고, 이제 한 칸만 남았습니다.
coach-beat-goes-on = 몇 수를 더 두면서 { $player }이 공격을 준비합니다.
coach-beat-runs-out = 이제 { $opponent } 차례인데, 어디에 두어도 { $player }이 바로 위에 두어 이깁니다.
coach-beat-forces = { $player }이 네 개를 노리니 { $opponent }은 막아야 합니다.
coach-beat-threatens = { $player }이 네 개를 노립니다.
coach-beat-doubles = { $player }이 두 곳을 한꺼번에 노립니다.
coach-beat-stacks = { $player }이 위아래 두 칸을 함께 노립니다.
coach-beat-four = { $player }이 네 개를 잇습니다.
coach-beat-unblocked = { $opponent }이 막지 않아서 { $player }이 네 개를 잇습니다.
coach-beat-blocks-one = { $opponent }은 한쪽밖에 막지 못해서 { $player }이 네 개를 잇습니다.
coach-beat-block-opens = { $opponent }이 아래를 막으면 { $player }이 그 위에서 네 개를 잇습니다.
coach-beat-plays-under = { $opponent }이 밑을 채워 주자 { $player }이 그 위에서 네 개를 잇습니다.
coach-beat-must-play-under = { $opponent }은 밑을 채울 수밖에 없고, { $player }이 그 위에서 네 개를 잇습니다.
coach-beat-fills = 서로 완벽하게 두면 판이 다 차서 비깁니다.

## The tour of a game that no slip lost. $player is whose tour it is.

coach-tour-resignation-win = { $player }은 이기고 있는데 기권했습니다!
coach-tour-resignation-draw = { $player }은 아직 지지 않았는데 기권했습니다.
coach-tour-resignation-loss = { $opponent }이 이론상 앞설 뿐인데 { $player }이 기권했습니다.
coach-tour-time-win = { $player }은 이기고 있는데 시간이 다 되었습니다!
coach-tour-time-draw = { $player }은 아직 지지 않았는데 시간이 다 되었습니다.
coach-tour-time-loss = { $opponent }이 이론상 앞설 뿐인데 { $player }의 시간이 다 되었습니다.
coach-advice-resignation = 다음에는 끝까지 두어 보세요.
coach-advice-time = 남은 시간을 보면서 두세요.
coach-tour-go-on-win = ✓에 두면 이길 수 있습니다.
coach-tour-go-on-draw = ✓에 두면 비길 수 있습니다.
coach-tour-only-opening = { $player }의 실수는 초반뿐입니다.
coach-tour-no-slip = { $player }은 실수하지 않았습니다.
coach-tour-plan-waited = { $opponent }은 이 줄을 만들고 { $player }이 빈칸 밑에 둘 때까지 기다렸습니다.
coach-tour-plan-built = { $opponent }은 줄을 이어 가다가 두 곳을 함께 노렸습니다.
coach-tour-plan-begun = { $opponent }은 표시한 줄로 이기려던 참이었습니다.
coach-advice-centre = 초반에는 가운데에 두세요.
coach-advice-plan = 다음 판에 따라 해 보세요.
coach-tour-theory = 아직 눈에 보이지는 않지만, 이론상 { $player }은 ✕보다 ✓에 두는 편이 낫습니다.
coach-tour-theory-centre = 가운데에 둘수록 줄을 만들기 쉬우니, { $player }은 ✕보다 ✓가 나았습니다.
coach-tour-begins = { $player }이 나중에 이길 줄을 만들기 시작합니다.
coach-tour-sound = { $player }은 실수 없이 두었습니다.
coach-tour-sound-after-opening = { $player }은 초반을 지난 뒤로 실수 없이 두었습니다.
coach-tour-praised = 여기서 좋은 수는 ✓ 하나뿐인데 잘 찾았습니다!
coach-advice-stronger = 다음에는 더 센 상대와 두어 보세요.
coach-advice-keep-on = 앞으로도 이렇게 두면 됩니다.
coach-tour-blocked = { $player }이 { $opponent }의 세 개를 놓치지 않고 막았습니다.

## How the game ended. $player won it.

coach-tour-end-four = 실제 판에서는 { $player }이 이 { $direction }을 이어 이겼습니다.
coach-tour-end-unblocked = 실제 판에서는 { $opponent }이 나중에 이 { $direction }을 막지 않아서 졌습니다.
coach-tour-end-full-board = 실제 판은 칸이 다 차서 비겼습니다.
coach-tour-end-resignation = 여기서 { $opponent }이 기권해 판이 끝났습니다.
coach-tour-end-time = 여기서 { $opponent }의 시간이 다 되어 판이 끝났습니다.
coach-tour-end-decision = 여기서 진행자가 판을 끝냈습니다.
coach-tour-end-open = 여기까지 두었고, 판은 아직 끝나지 않았습니다.
