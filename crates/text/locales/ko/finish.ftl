# "Finish the win". $goal is win or draw, and $who is the learner's colour.

finish-title = 사목 · 끝까지 이기기
finish-description = 이길 수 있는 판을 끝까지 두어 이겨 봅니다. 기본 순서와 표시 몇 개만 알면 됩니다.

finish-goal-win = 끝까지 이기기
finish-goal-draw = 무승부 지키기
finish-returned = 지난번에 놓친 판
finish-status-open = 내 차례입니다
finish-status-replying = 상대 차례입니다
finish-status-slipped = 잠깐, 멈춰 볼까요?
finish-working = 작전을 세우고 있습니다…
finish-failed = 판을 살펴보지 못했습니다. 인터넷 연결을 확인해 주세요.
finish-reconnect = 다시 시도
finish-bad-link = 주소의 판을 읽지 못했습니다. { $cause }
finish-link-over = 이미 끝난 판입니다.
finish-other = 다른 판 두어 보기

## Help

finish-help = 도움 고르기
finish-help-told = 한 수씩 안내
finish-help-marks = 표시만 보기
finish-help-none = 도움 없이
finish-show = 표시 보기
finish-start =
    { $goal ->
        [win] 이길
       *[draw] 비길
    } 수 있는 판입니다. 기본 순서대로 두어 보세요.
finish-new-plan = 작전을 새로 세웠습니다.
finish-left-plan = 그 수도 좋지만, 배우던 작전에서는 벗어났습니다.
finish-marks =
    기본 순서대로 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }. 잇기, 막기, 이중 위협, 위험한 칸을 먼저 살핀 뒤 숫자와 × 표시를 보세요.
finish-no-marks =
    지금은 숫자나 × 표시가 필요 없습니다. 기본 순서대로만 두면 { $goal ->
        [win] 이깁니다
       *[draw] 지지 않습니다
    }.
finish-unaided =
    도움 없이 끝까지 { $goal ->
        [win] 이겨
       *[draw] 버텨
    } 보세요. 잘못 두면 바로 알려 드립니다.
finish-legend-take =
    { $count ->
        [1] 안전하면 먼저 두기
       *[other] 안전하면 작은 번호부터 두기
    }
finish-legend-avoid = 되도록 두지 않기

## A slip

finish-slipped-draw = 그렇게 두면 비기고 맙니다.
finish-slipped-loss = 그렇게 두면 집니다.
finish-missed = 놓친 것: { $step }
finish-retry = 다시 두기

## The end

finish-won = 이겼습니다!
finish-held = 무승부를 지켰습니다!
finish-end-told = 이번에는 안내 없이, 기본 순서와 판 위의 표시만으로 해 보세요.
finish-end-marks = 표시만 보고 해냈습니다. 이번에는 도움 없이 해 볼까요?
finish-end-none = 아무 도움 없이 해냈습니다.
finish-end-slipped = 도중에 틀렸지만 끝까지 해냈습니다. 이번에는 실수 없이 해 보세요.
finish-again-marks = 표시만 보고 다시
finish-again-none = 도움 없이 다시
finish-again-same = 한 번 더
finish-next = 다음 판

## The positions that come with the site

finish-grades = 다른 판 고르기 · 표시가 많을수록 어렵습니다
finish-grade =
    { $marks ->
        [0] 표시 없음
       *[other] 표시 { $marks }개
    }
finish-to-course = 기본 순서를 수업에서 배우기
