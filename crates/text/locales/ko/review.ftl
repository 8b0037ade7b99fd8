# The review of a game.

review-title = 사목 복기
review-description = 끝난 게임을 한 수씩 되짚으며, 어느 수에서 왜 승부가 갈렸는지 알아봅니다.
review-meaning = 복기는 끝난 판을 한 수씩 되짚어 보는 일입니다.

review-working = 한 수씩 살펴보고 있습니다. 잠시만 기다려 주세요.
review-checking = 이 수를 살펴보고 있습니다.
review-failed = 분석을 시작하지 못했습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.
review-retry = 다시 시도
review-empty = 복기할 게임이 없습니다
review-empty-text = 게임을 끝낸 뒤 ‘복기하기’를 누르거나, 지난 게임의 기록인 ‘내 기보’에서 하나를 골라 주세요.
review-only-board = 판 그림에는 둔 순서가 없어 한 수씩 돌아볼 수 없습니다. 여기서 누가 왜 이기는지는 분석판에서 볼 수 있습니다.
review-unreadable = 주소에 담긴 게임을 읽지 못했습니다
review-games = 내 기보 보기
review-to-room = 방으로 돌아가기
review-title-rematch = ● 재대결 신청 · 사목
review-room-idle = 방은 아직 열려 있습니다.
review-room-offered = 친구가 재대결을 신청했습니다.
review-room-asked = 재대결을 신청했습니다.
review-room-begun = 다음 판이 시작되었습니다.
review-to-tournament = 대회로 돌아가기
review-tournament-on = 대회가 진행 중입니다.
review-tournament-over = 대회가 끝났습니다.
review-tournament-game = 내 대국이 시작되었습니다.
review-title-game = ● 대국 시작 · 사목
review-ruling = 대회에 기록된 결과: { $result }

review-move = { $ply }수, { $who } { $cell }
review-player = { $colour }({ $name })
review-judgement-turning-point = 갈림길
review-judgement-theory = 초반 이론
review-judgement-praised = 좋은 수
review-judgement-slip = 실수
review-level = 서로 완벽하게 두면 비깁니다.
review-ahead = 서로 완벽하게 두면 { $who }이 이깁니다.
review-next-reason = 다른 설명 보기 ({ $shown }/{ $count })
review-instead = 판은 이 수를 두기 전의 모습입니다. 실제로 둔 { $cell } 칸에는 ✕ 표시를 했습니다.

review-graph = 승산과 완벽하게 둘 때의 결과 그래프
review-back = 이전 수
review-forward = 다음 수
review-sheet = 모든 수
review-key = 그래프의 막대는 사람끼리 둘 때의 승산을 어림한 것으로, 위는 빨강, 아래는 노랑입니다. 맨 아래 띠는 서로 완벽하게 둘 때 이기는 쪽입니다. ??는 갈림길, ?는 실수, !는 좋은 수입니다. 판의 초록 동그라미는 더 나은 수입니다.
review-drill = 연습하기

## The tour. A stop's name stands above the board.

review-ply = { $ply }수째
review-show = 판에서 보기
review-next = 다음
review-previous = 이전
review-to-moves = 한 수씩 모두 보기
review-to-tour = 요점으로 돌아가기
review-stop-happened = 실제로는 이렇게
review-stop-allowed = 이렇게 될 수 있습니다
review-stop-better = 더 좋은 수를 두면
review-stop-played-on = 계속 두었다면
review-stop-spoiled = { $ply }수, 놓친 승리
review-stop-escape = { $ply }수, 아찔했던 순간
review-stop-lost = { $ply }수, 불리해진 수
review-stop-turning-point = { $ply }수, 그 전의 실수
review-stop-their-slip = { $ply }수, 상대의 실수
review-stop-opening = { $ply }수, 아쉬운 초반
review-stop-plan = 이긴 쪽의 작전
review-stop-block = { $ply }수, 좋은 수비
review-stop-end = 실제 대국의 끝
review-closing-try = 그 장면으로 돌아왔습니다. 더 좋은 수를 직접 찾아볼까요?
review-closing-spoiled = 이길 수 있던 판입니다. 끝까지 두어서 이겨 볼까요?
review-closing-other-side = 이번에는 이긴 쪽을 맡아 직접 이겨 보세요.
review-closing-play = 복기는 여기까지입니다. 한 판 더 둘까요?
review-other-player = { $who } 쪽 복기

## Trying again

review-try = 다시 두어 보기
review-try-heading = { $ply }수부터 다시 두어 보기
review-ask-win = { $who } 차례입니다. 이기는 수가 있습니다. 열을 눌러 찾아보세요.
review-ask-draw = { $who } 차례입니다. 지지 않는 수가 있습니다. 열을 눌러 찾아보세요.
review-ask-longer = { $who } 차례입니다. 어려운 판이지만 더 오래 버티는 수가 있습니다. 열을 눌러 찾아보세요.
review-tried-kept =
    { $goal ->
        [win] 맞았습니다! { $column }열에 두면 이길 수 있습니다.
        [longer] 맞았습니다! { $column }열에 두면 더 오래 버티며 상대의 실수를 기다릴 수 있습니다.
       *[draw] 맞았습니다! { $column }열에 두면 비길 수 있습니다.
    }
review-tried-given =
    { $goal ->
        [win] { $column }열에 두면 이길 수 있었습니다.
        [longer] { $column }열에 두면 더 오래 버틸 수 있었습니다.
       *[draw] { $column }열에 두면 비길 수 있었습니다.
    }
review-tried-missed-draw = 아쉽습니다. { $column }열에 두면 비기고 맙니다.
review-tried-missed-loss = 아쉽습니다. { $column }열에 두면 상대가 이길 수 있습니다.
review-tried-missed-sooner = 아쉽습니다. { $column }열보다 오래 버티는 곳이 있습니다.
review-answer = 정답 보기
review-again = 다시 두기
review-leave = 복기 계속

## Where Red left the strategy. $ply is the move's number.

review-strategy = 더 배우기: 빨강의 필승법
review-strategy-kept = 빨강은 끝까지 필승법대로 두었습니다.
review-strategy-other = { $ply }수에서 필승법을 벗어났습니다. 그 수로도 이기지만, 외워 둘 곳은 { $column }열입니다.
review-strategy-wrong = { $ply }수에서 필승법을 벗어났습니다. { $column }열에 두면 이길 수 있었습니다.
review-strategy-plan = 작전까지 잘 왔다가 { $ply }수에서 벗어났습니다. 작전대로라면 { $column }열입니다.
review-strategy-learnt = 전에 익힌 수순입니다.
review-strategy-new = 아직 익히지 않은 수순입니다.
review-strategy-added = 이 수순은 복습에 다시 나옵니다.
review-strategy-unsaved = 저장 공간이 막혀 있거나 가득 차서 수순을 저장하지 못합니다.
review-strategy-show = 그 수 보기
review-strategy-add = 복습에 넣기
review-strategy-learn = 지금 익히기
