# The opening explorer and trainer. $who and $other are colours, which take the same particles.
# $goal is win or draw.

openings-title = 사목 · 초반 수
openings-description = 먼저 두는 쪽은 언제나 이길 수 있습니다. 그 방법을 하나씩 익히고, 첫 몇 수의 결과와 함정을 살펴봅니다.

## Exploring

openings-prompt = { $who }이 둘 열을 눌러 보세요. 완벽하게 두면 +는 이기고, =는 비기고, −는 집니다.
openings-trap =
    { $count ->
       *[other] { $columns }열은 흔한 함정입니다.
    }
openings-back = 한 수 뒤로
openings-restart = 처음부터
openings-working = 계산하고 있습니다…
openings-failed = 분석을 시작하지 못했습니다. 인터넷 연결을 확인해 주세요.
openings-retry = 다시 시도
openings-bad-link = 주소에 적힌 수를 읽을 수 없어 빈 판에서 시작합니다. { $cause }
openings-bad-train = 주소의 train에는 red나 yellow만 쓸 수 있습니다.
openings-bad-chapter = 주소에 적힌 단원이 이 색에는 없습니다.
openings-bad-summit = 주소의 summit에는 guided나 unaided만 쓸 수 있고, train=red도 함께 적어야 합니다.
openings-slip = 방금 둔 { $column }열은 실수입니다.
openings-traps = 흔한 함정

## The map

openings-train = 외워서 익히기
openings-train-1 = 빨강으로 이기기
openings-train-2 = 노랑으로 받아치기
openings-about-1 = 어떻게 막아도 이기는 법
openings-about-2 = 빨강이 가운데에 안 둘 때
openings-known = 모양 { $count }개 중 { $known }개 익힘
openings-due = 복습 { $count }개
openings-covered =
    { $covered ->
        [0] 수순을 익힐수록 끝까지 자신 있게 둘 수 있는 판이 늘어납니다.
       *[other] 익힌 수와 기본 순서로 끝까지 둘 수 있는 판: 약 { $covered }%
    }
openings-all-chapters = 전체 단원 (자주 나오는 순)
openings-map-1 = 단원은 노랑이 처음에 두는 곳에 따라 나눕니다. 숫자는 차례로 둔 열이고, 여러 단원에 겹치는 모양도 있습니다. 노랑이 수순에 없는 수를 두면 기본 순서만으로 이깁니다.
openings-map-2 = 빨강이 자주 두는 수만 다룹니다. 여러 단원에 겹치는 모양도 있습니다.
openings-chapter-standing = 대국의 { $share }% · { $known }/{ $count }
openings-chapter-tower = 가운데 탑
openings-chapter-low-tower = 낮은 탑
openings-chapter-beside-centre = 붙인 뒤 가운데
openings-chapter-beside-on-top = 붙인 뒤 내 돌 위
openings-chapter-beside-other = 붙인 뒤 그 밖의 수
openings-chapter-gap-on-top = 띄운 뒤 내 돌 위
openings-chapter-gap-other = 띄운 뒤 그 밖의 수
openings-chapter-edge = 가장자리
openings-chapter-start-1 = 1·7열에서 시작할 때
openings-chapter-start-2 = 2·6열에서 시작할 때
openings-chapter-start-3 = 3·5열에서 시작할 때

## A line

openings-review = 복습
openings-start-teach = 먼저 몇 수를 외우고, 그다음은 기본 순서로 끝냅니다.
openings-start-summit = 가장 강한 컴퓨터와 두는 대국입니다.
openings-start-ask = 첫 수부터, 아는 데까지 두어 보세요.
openings-teach = 초록색으로 표시한 { $column }열에 두세요.
openings-ask = 어디에 두어야 할까요?
openings-replied = { $other }이 { $column }열에 두었습니다.
openings-other = 그 수도 좋습니다. 다만 여기서는 외우기 쉬운 { $column }열로 배웁니다.
openings-other-untold = 그 수도 좋아서 틀린 것으로 치지 않습니다. 이번에는 배운 수를 찾아보세요.
openings-wrong = 아쉽습니다. 여기서는 { $column }열입니다.
openings-comes-back = 내일 복습에 다시 나옵니다.
openings-right = 맞았습니다!
openings-line-ends = 외울 수는 여기까지입니다.
openings-plan-marks =
    이제 판의 표시를 보며 기본 순서대로 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }. 표시된 칸을 기억해 두세요.
openings-plan-bare =
    이제 기본 순서대로만 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }.
openings-plan-hidden =
    이제 표시가 어디 있었는지 떠올리며 끝까지 { $goal ->
        [win] 이겨
       *[draw] 버텨
    } 보세요.
openings-finish =
    { $goal ->
        [win] 끝까지 이기기
       *[draw] 무승부 지키기
    }
openings-show = 알려 주세요
openings-again = 다시 두기
openings-next = 다음
openings-repeat = 안 보고 다시
openings-end-told = 이 작전은 도움 없이 끝내야 익힌 것으로 칩니다.
openings-end-recalled = 도움 없이 해냈으니, 익힌 것으로 칩니다.
openings-explore = 이 판 둘러보기
openings-reviewed = 오늘 복습할 것을 모두 마쳤습니다.
openings-chapter-done = 이 단원을 모두 익혔습니다.
openings-go-on = 이어서 익히기
openings-all-done = 이 색의 수순을 모두 익혔습니다. 복습할 때가 되면 여기에 다시 나옵니다.
openings-unsaved = 저장 공간이 막혀 있거나 가득 차서 기록을 저장하지 못합니다.

## Why a move is played. $lines is how many lines are drawn.

openings-why-blocks = { $other }이 네 개를 잇지 못하게 막습니다.
openings-why-stops-double = { $other }이 만들려던 이중 위협을 미리 막습니다.
openings-why-threatens = 다음 수에 네 개를 이을 수 있어서, { $other }은 막을 수밖에 없습니다.
openings-why-waits = 표시한 줄에 세 개를 모아, 나중에 쓸 승리 칸을 만듭니다.
openings-why-cuts =
    { $other }이 두 개를 모은 { $lines ->
        [1] 줄을
       *[other] 두 줄을
    } 끊습니다.
openings-why-alone =
    여기서 { $goal ->
        [win] 이기는
       *[draw] 지지 않는
    } 수는 이것뿐입니다.
openings-why-pairs =
    표시한 { $lines ->
        [1] 줄에 내 돌이 두 개
       *[other] 두 줄에 내 돌이 두 개씩
    } 모입니다.
openings-why-spoils =
    { $other }이 만들기 시작한 { $lines ->
        [1] 줄을
       *[other] 두 줄을
    } 끊습니다.
openings-why-opens =
    표시한 { $lines ->
        [1] 줄에
       *[other] 두 줄에
    } 내 돌을 처음 놓습니다.
openings-why-passes = 아무도 네 개를 이을 수 없는 칸에 두고 기다립니다.

## The summit

openings-summit = 정상 도전: 가장 강한 7단계 이기기
openings-summit-guided = 필승법 보면서
openings-summit-unaided = 혼자 도전
openings-reached = ✓ 성공
openings-end-summit = 빈 판에서 시작해 7단계를 이겼습니다. 이번에는 필승법을 보지 않고 해 볼까요?
openings-summit-task = 힌트도 무르기도 없습니다. 지면 복기에서 필승법을 벗어난 곳을 알려 드립니다.
openings-summit-won = 실수하지 않는 상대를 처음부터 끝까지 혼자 힘으로 이겼습니다. 이보다 강한 상대는 없습니다.
