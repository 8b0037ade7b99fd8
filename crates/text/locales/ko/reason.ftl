# Following a reason up on the board. $who and $learner are colours.

reason-chances = 사람끼리 둔다면 { $who }의 승산은 { $percent }%쯤입니다.
reason-leave = 돌아가기
reason-failed = 분석이 멈췄습니다. 돌아갔다가 다시 시도해 주세요.

## Stepping to where the reason shows

reason-walk = 따라가 보기
reason-walk-heading = 완벽하게 두면 { $step }/{ $count }
reason-walk-stone = { $who }이 { $cell } 칸에 둡니다.
reason-walk-back = 이전
reason-walk-next = 다음
reason-walk-end = 이유 보기

## Playing against a proof or a plan of $who's

reason-challenge =
    { $what ->
        [plan] 작전
       *[proof] 증명
    } 깨 보기
reason-challenge-heading =
    { $who }의 { $what ->
        [plan] 작전
       *[proof] 증명
    } 깨 보기
reason-ask-win = 열을 눌러 { $learner } 돌을 두어 보세요. { $who }을 막을 수 있을까요?
reason-ask-draw = 열을 눌러 { $learner } 돌을 두어 보세요. { $who }을 이길 수 있을까요?
reason-rule-four = { $who }이 { $cell } 칸에 두어 네 개를 이었습니다.
reason-rule-named = { $who }이 미리 정해 둔 대로 { $cell } 칸에 두었습니다.
reason-rule-pair = 짝을 이룬 칸이어서, { $who }이 다른 한쪽인 { $cell } 칸에 두었습니다.
reason-rule-on-top = { $who }이 바로 위 { $cell } 칸에 따라 두었습니다.
reason-rule-safe-cell = { $who }도 안전한 { $cell } 칸을 채워, 남은 안전한 칸을 짝수로 맞췄습니다.
reason-rule-attack = { $who }이 가장 빨리 이기는 { $cell } 칸에 두었습니다.
reason-rule-hold = { $who }이 { $cell } 칸에 두어 { $learner }에게 이길 길을 남기지 않았습니다.
reason-rule-block = { $who }이 { $cell } 칸을 막았습니다.
reason-rule-double-threat = { $who }이 { $cell } 칸에 두어 이중 위협을 만들었습니다.
reason-rule-take = { $who }이 작전대로 숫자 칸({ $cell })을 차지했습니다.
reason-rule-centre = 바로 위에 따라 둘 자리가 아니어서, { $who }이 남은 칸 중 가운데에 가까운 { $cell } 칸에 두었습니다.
reason-proof-won =
    { $what ->
        [plan] 작전대로 되었습니다
       *[proof] 설명한 대로 되었습니다
    }. 다르게도 두어 보세요.
reason-proof-drew = 판이 다 차서 비겼습니다. { $who }은 끝내 지지 않았습니다.
reason-undo = 무르기
reason-restart = 처음부터
