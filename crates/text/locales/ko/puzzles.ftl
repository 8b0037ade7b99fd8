# The puzzles page.

puzzles-title = 사목 퍼즐
puzzles-description = 내 실력에 맞는 사목 퍼즐을 풀어 보세요. 틀린 문제는 잊을 만할 때 다시 나옵니다.
puzzles-drill = 퍼즐로 연습하기:
puzzles-lesson = 직접 두면서 배우기

puzzles-theme-win-now = 바로 이기기
puzzles-theme-block = 막기
puzzles-theme-diagonal = 대각선
puzzles-theme-dont-play-under = 밑에 두지 않기
puzzles-theme-double-threat = 이중 위협
puzzles-theme-stacked-threats = 위아래 위협
puzzles-theme-forcing-chain = 연속 위협
puzzles-theme-waiting-threat = 대기 중인 위협
puzzles-theme-safe-moves = 안전한 수 세기
puzzles-theme-hold-draw = 무승부 지키기

## Choosing

puzzles-choose = 무엇을 풀까요?
puzzles-mode-mixed = 골고루 풀기
puzzles-mode-daily = 오늘의 퍼즐
puzzles-mode-due = 다시 풀기
puzzles-themes = 주제별로 풀기
puzzles-own = 내 게임에 나온 장면
puzzles-returned = 전에 틀린 문제

## The task

puzzles-turn = { $who } 차례, { $task }
puzzles-heading-solved = 퍼즐을 풀었습니다
puzzles-heading-shown = 정답을 판에 표시했습니다
puzzles-task-win = 이기는 수를 찾아보세요.
puzzles-task-draw = 비기는 수를 찾아보세요.
puzzles-task-win-now = 돌 네 개를 이어 보세요.
puzzles-task-block = 상대가 이길 자리를 막으세요.
puzzles-task-diagonal = 대각선을 잘 보고 두세요.
puzzles-task-dont-play-under = 바로 위 칸을 조심해서 두세요.
puzzles-task-double-threat = 한꺼번에 두 곳을 노려 보세요.
puzzles-task-stacked-threats = 위아래 두 칸을 노려 보세요.
puzzles-task-forcing-chain = 계속 막게 만들어 이겨 보세요.
puzzles-task-waiting-threat = 나중에 이길 자리를 만드세요.
puzzles-task-safe-moves = 안전한 칸을 세어 보고 두세요.
puzzles-task-hold-draw = 비길 수 있는 수를 찾아보세요.

## How it is going

puzzles-start = 돌을 놓을 열을 눌러 주세요.
puzzles-start-own = 지난 게임에 나온 장면입니다. 이번에는 더 좋은 수를 찾아보세요.
puzzles-start-again = 한 번 더 생각해 보세요.
puzzles-right = 좋은 수입니다!
puzzles-go-on = 상대가 { $column }열에 두었습니다. 다음 수를 찾아보세요.
puzzles-solved = 정답입니다!
puzzles-solved-late = 해냈습니다!
puzzles-wrong = 아쉽지만 정답이 아닙니다.
puzzles-wrong-loss = 아쉽습니다. 그렇게 두면 상대가 이길 수 있습니다.
puzzles-wrong-draw = 아쉽습니다. 그렇게 두면 이길 판을 비깁니다.
puzzles-checking = 이유를 살펴보고 있습니다.
puzzles-no-reason = 설명을 불러오지 못했습니다. 퍼즐은 계속 풀 수 있습니다.
puzzles-shown = 정답은 { $column }열입니다.
puzzles-shown-line = 돌에 적힌 번호가 두는 순서입니다.
puzzles-also = { $columns }열도 정답입니다.
puzzles-theme-was = 주제:
puzzles-comes-back = 이 문제는 나중에 다시 나옵니다.

puzzles-retry = 다시 두기
puzzles-solution = 정답 보기
puzzles-next = 다음 퍼즐
puzzles-link = 이 퍼즐 링크

## Progress

puzzles-rating = 내 레이팅(추정치)
puzzles-difficulty = 퍼즐 난이도(추정치)
puzzles-unrated = 레이팅에는 처음 푼 결과만 들어갑니다.
puzzles-estimates = 레이팅은 실력을 숫자로 어림한 값입니다. 퍼즐 난이도는 여러 단계의 컴퓨터가 푼 결과를 보고 매겼습니다.
puzzles-waiting = 나중에 다시 풀 문제가 { $count }개 있습니다.
puzzles-backup = 기록 내보내기·가져오기

## Problems

puzzles-unknown-id = 주소에 적힌 퍼즐({ $name })을 찾을 수 없습니다. 링크가 잘리지 않았는지 확인해 주세요.
puzzles-unknown-theme = 주소에 적힌 주제({ $name })를 찾을 수 없습니다. 목록에서 골라 주세요.
puzzles-unknown-mode = 주소에 적힌 풀이 방식({ $name })을 찾을 수 없습니다. 목록에서 골라 주세요.
puzzles-none = 이 조건에 맞는 퍼즐이 없습니다. 목록에서 다른 것을 골라 주세요.
puzzles-only-finishes = ‘끝까지 이기기’로 넘어갑니다…
puzzles-none-due = 지금은 다시 풀 문제가 없습니다. 틀린 퍼즐이나 복기에서 찾은 실수는 하루 뒤부터 여기에 나옵니다.
puzzles-storage-unavailable = 브라우저의 저장 공간이 막혀 있거나 가득 차서 기록을 저장하지 못합니다. 퍼즐은 계속 풀 수 있습니다.
puzzles-storage-damaged = 저장된 기록이 일부 손상되어 온전한 것만 불러왔습니다. 원본은 ‘내 기보’에서 내려받을 수 있습니다.
puzzles-storage-newer = 새 버전에서 저장한 기록이 있어 그대로 두었습니다. 페이지를 새로 고치면 이어서 쓸 수 있습니다.

## The goal, hints, a streak and the daily result

puzzles-goal-win = 목표: 이기기
puzzles-goal-draw = 목표: 비기기
puzzles-goal-survive = 목표: 지지 않기
puzzles-goal-hold-out = 목표: 오래 버티기
puzzles-task-survive = 지지 않는 수를 찾아보세요.
puzzles-task-hold-out = 가장 오래 버티는 수를 찾아보세요.
puzzles-hint = 힌트
puzzles-hint-more = 힌트 하나 더
puzzles-hinted = 표시한 곳을 눈여겨보세요.
puzzles-hinted-unrated = 힌트를 본 문제는 레이팅에 들어가지 않습니다.
puzzles-hinted-theme = 주제는 ‘{ $theme }’입니다.
puzzles-hinted-move = 초록색으로 표시한 칸에 두어 보세요.
puzzles-provisional = 임시
puzzles-mode-streak = 연속 풀기
puzzles-streak-label = 연속 풀기 · { $number }번 문제
puzzles-streak-start = 맞힐수록 어려워지고, 한 번 틀리면 끝납니다. 레이팅은 바뀌지 않습니다.
puzzles-streak-count = { $count }문제 연속 정답
puzzles-streak-over =
    { $count ->
        [0] 이번 도전은 여기까지입니다.
       *[other] { $count }문제를 맞히고 끝났습니다.
    }
puzzles-streak-best = 최고 기록은 { $count }문제입니다.
puzzles-restart = 다시 도전
puzzles-share = 결과 공유
puzzles-share-heading = 사목 오늘의 퍼즐 { $date }
puzzles-share-result = 오늘의 결과
puzzles-share-result-of = { $date } 결과
puzzles-daily-of = { $date } 퍼즐
puzzles-to-daily = 오늘의 퍼즐
puzzles-copied = 복사했습니다. 원하는 곳에 붙여 넣으세요.
puzzles-copy-by-hand = 위의 글을 직접 복사해 주세요.
puzzles-retire = 이 문제 그만 보기
puzzles-retired = 이 문제는 이제 다시 나오지 않습니다.
puzzles-unretire = 되돌리기
