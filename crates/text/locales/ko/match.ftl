# The report of a match.

match-total = { $games }판(서로 다른 게임 { $distinct }판), 시드 { $seed }. { $results }
match-results = { $wins }승 { $draws }무 { $losses }패, 득점률 { $score }
match-share = { $share }% (95% 구간 { $low }~{ $high }%)
match-level = { $number }단계 상대: { $results }
match-side = 플레이어 { $number }일 때: { $results }

match-kept = 결과를 그르치지 않은 수: { $kept }%
match-stage =
    { $stage ->
        [opening] 초반
        [middle] 중반
       *[end] 종반
    }(돌 { $least }~{ $most }개): { $shares }
match-all-stages = 전체: { $shares }
match-in-games = 게임에서 둔 { $count }수 중 { $kept }%
match-in-tests = 시험 문제 { $count }개 중 { $solved }

match-mistakes = 자주 한 실수
match-mistake = { $text }: { $count }번. 아래 판에서 { $column }열에 두었지만 { $better }열이 나았습니다:
match-habit-other = 알아채기 어려운 실수

match-worst = 가장 못 둔 게임
match-game =
    { $level }단계 상대, 플레이어 { $player }일 때 { $result ->
        [win] 이긴
        [draw] 비긴
       *[loss] 진
    } 게임:

match-forfeits = 몰수패
match-forfeit =
    { $cause ->
        [timeout] 시간 초과
        [crash] 비정상 종료
       *[illegal] 규칙에 어긋난 답
    }: { $count }번. 처음 일어난 수순은 { $moves }입니다:
match-unasked = { $strikes }번 실패하여 더는 묻지 않았습니다. 남은 게임과 시험 문제는 { $count }개이며, 그 가운데 게임은 진 것으로 셉니다.
match-fault-timeout = { $detail }초 안에 답하지 않았습니다.
match-fault-slow-start = 시작한 뒤 { $detail }초 안에 첫 답을 내지 않았습니다. 준비 시간은 “startup” 설정으로 늘립니다.
match-fault-crash = 실행이 멈췄습니다: { $detail }
match-fault-not-a-column = 답이 열 번호({ $first }~{ $last })가 아니라 “{ $detail }”입니다.
match-fault-full = 가득 찬 { $detail }열을 골랐습니다.

match-no-score-never-answered = 프로그램이 한 수도 두지 못해 점수를 내지 않습니다. { $detail }
match-no-score-extra-line = 질문과 답이 어긋나 점수를 내지 않습니다. 프로그램이 질문보다 많은 줄을 출력했고, 그중 하나는 “{ $detail }”입니다. 질문 하나에 한 줄만 쓰고, 나머지는 표준 오류로 보내세요.
match-no-score-behind = 질문과 답이 어긋나 점수를 내지 않습니다. 프로그램이 매번 바로 앞 질문에 답합니다.
