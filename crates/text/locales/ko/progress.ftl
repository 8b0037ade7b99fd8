# Today's round, and how far a learner has come.

today-title = 사목 · 오늘의 연습
today-description = 하루 10분, 내 실력에 맞춰 연습합니다.
today-heading = 오늘의 연습

## The round

today-dealing = 최근 대국을 살펴 오늘의 연습을 고르고 있습니다…
today-part-due = 틀렸던 문제 다시 풀기
today-part-openings = 초반 수순 복습
today-part-lesson = 수업: { $title }
today-part-drill = 퍼즐: { $title }
today-part-finish = 끝까지 이기기
today-part-game = { $title } 상대로 한 판
today-part-game-on = 두던 대국 이어 두기
today-part-game-over = 컴퓨터와 한 판
today-mends = 최근 대국에서 놓친 부분입니다
today-count = { $done }/{ $count }
today-is-done = 완료
today-start = 시작하기
today-go-on = 이어서 하기
today-end = 오늘의 연습을 모두 마쳤습니다. 내일 새 연습이 나옵니다.
today-daily = 오늘의 퍼즐도 풀어 보기
today-play = 한 판 더 두기

## Whether today has counted

progress-counted =
    { $count ->
        [1] 오늘 출석했습니다.
       *[other] 오늘까지 { $count }일 연속 출석했습니다.
    }
progress-not-counted =
    { $count ->
        [0] 하나만 해도 오늘 출석으로 칩니다.
       *[other] 오늘도 하나만 하면 { $next }일 연속 출석입니다.
    }

## The trend

progress-trend-missed-blocks = 한 판에 몇 번 못 막았나요?
progress-trend-missed-blocks-about = 상대가 네 개를 이을 칸을 막지 않은 횟수입니다. 적을수록 좋습니다.
progress-trend-allowed-double-threats = 한 판에 몇 번 이중 위협을 내줬나요?
progress-trend-allowed-double-threats-about = 당장 막을 곳은 놓치지 않고 있어서, 그다음 실수를 셉니다. 적을수록 좋습니다.
progress-week =
    { $ago ->
        [0] 이번 주
        [1] 지난주
       *[other] { $ago }주 전
    }
progress-week-rate = { $rate }번
progress-week-games =
    { $count ->
        [0] 대국 없음
        [1] 1판
       *[other] { $count }판 평균
    }

## The rest

progress-more = 내 기록 더 보기
progress-due = 다시 풀 문제 { $count }개
progress-due-openings = 복습할 초반 장면 { $count }개
progress-course = 수업과 시험 { $count }개 중 { $done }개 완료
progress-rating = 퍼즐 레이팅
progress-provisional = 몇 문제 더 풀어야 정확해집니다.
progress-best-streak = 연속 풀기 최고 기록 { $count }개
progress-mastery-about = 주제마다 최근 10문제 중 한 번에 맞힌 개수입니다.
progress-mastery-count = { $tried }개 중 { $solved }개
progress-levels = 단계별 전적
progress-record = { $wins }승 { $draws }무 { $losses }패
progress-unplayed = 도전하기
progress-beaten = 이긴 적 있음
progress-backup = 기록 보관과 다른 기기 연결
