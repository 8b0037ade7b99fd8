# The worksheet. On paper the stones are black and white.

worksheet-title = 사목 학습지
worksheet-description = 주제와 난이도를 골라 한 쪽에 여섯 문제씩 흑백으로 인쇄합니다. 정답지는 따로 나옵니다.
worksheet-heading = 학습지
worksheet-teachers = 선생님을 위한 40분 수업안

## Controls

worksheet-theme = 주제
worksheet-mixed = 골고루
worksheet-difficulty = 난이도
worksheet-difficulty-beginner = 입문
worksheet-difficulty-easy = 쉬움
worksheet-difficulty-medium = 보통
worksheet-difficulty-hard = 어려움
worksheet-pages = 쪽수
worksheet-print = 인쇄하기
worksheet-other = 다른 문제
worksheet-link = 학습지 링크
worksheet-copy = 링크 복사
worksheet-copied = 복사했습니다. 이 링크를 열면 같은 학습지가 나옵니다.
worksheet-copy-by-hand = 위의 링크를 직접 복사해 주세요.
worksheet-ready = 학습지 { $seed }번: 문제 { $pages }쪽과 정답지 1쪽입니다.

## Problems

worksheet-bad-theme = 주소에 적힌 주제({ $value })는 없는 주제입니다.
worksheet-bad-difficulty = 주소에 적힌 난이도({ $value })는 없는 난이도입니다.
worksheet-bad-pages = 주소에 적힌 쪽수({ $value })는 쓸 수 없습니다. 1쪽부터 { $most }쪽까지 만들 수 있습니다.
worksheet-bad-seed = 주소에 적힌 학습지 번호({ $value })는 쓸 수 없습니다. 링크가 바뀌지 않았는지 확인해 주세요.
worksheet-too-few =
    { $found ->
        [0] 고른 주제와 난이도에 맞는 문제가 없습니다. 다른 난이도를 골라 주세요.
       *[other] { $needed }문제가 필요한데, 고른 주제와 난이도에 맞는 문제가 { $found }개뿐입니다. 쪽수를 줄이거나 다른 난이도를 골라 주세요.
    }
worksheet-make = 위 설정으로 만들기

## The sheet

worksheet-sheet = 사목 퍼즐: { $theme }
worksheet-mark = { $difficulty } · 학습지 { $seed }번
worksheet-page = { $page }/{ $pages }쪽
worksheet-name = 이름
worksheet-rules = 돌은 고른 열의 맨 아래 빈칸으로 떨어집니다. 가로, 세로, 대각선으로 네 개를 먼저 이으면 이깁니다. 돌을 놓을 열 번호를 하나 쓰세요.
worksheet-stone-1 = 검은 돌
worksheet-stone-2 = 흰 돌
worksheet-turn = { $who } 차례
worksheet-task-make-four = 한 수로 네 개를 이어 보세요.
worksheet-task-win = 끝까지 잘 두면 이기는 첫 수를 찾아보세요.
worksheet-task-draw = 끝까지 잘 두면 비기는 첫 수를 찾아보세요.
worksheet-task-survive = 상대가 다음 수에 이기지 못하게 두세요.
worksheet-answer = 답 (열{"\u00A0"}번호)
worksheet-board = { $number }번 문제의 판.
worksheet-stones = { $who }: { $cells }.

worksheet-tip-mixed = 내가 바로 이길 수 있는지, 상대가 바로 이길 수 있는지부터 살펴보세요.
worksheet-tip-win-now = 내 돌 세 개가 놓인 줄을 찾아보세요.
worksheet-tip-block = 상대 돌 세 개가 놓인 줄을 찾아보세요.
worksheet-tip-diagonal = 계단처럼 비스듬히 놓인 돌을 살펴보세요.
worksheet-tip-dont-play-under = 내 돌 바로 위에 상대가 두면 어떻게 될지 살펴보세요.
worksheet-tip-double-threat = 한꺼번에 두 곳을 노리면 상대는 한 곳만 막을 수 있습니다.
worksheet-tip-stacked-threats = 위아래로 붙은 두 칸을 노리면, 아래가 막혀도 위에서 이깁니다.
worksheet-tip-forcing-chain = 상대가 막을 수밖에 없는 수를 이어서 두어 보세요.
worksheet-tip-waiting-threat = 아직 둘 수 없는 높은 칸을 노려 두고 기다려 보세요.
worksheet-tip-safe-moves = 누가 먼저 안전하게 둘 곳이 없어지는지 세어 보세요.
worksheet-tip-hold-draw = 이길 수는 없습니다. 남은 칸을 누가 차지할지 따져 보세요.

## The key

worksheet-key = 정답지: { $theme }
worksheet-key-lead = 답이 둘이면 어느 쪽을 써도 맞습니다. 괄호 안은 그 뒤에 이어질 수 있는 수로, 상대부터 번갈아 둘 열 번호입니다.
worksheet-key-or = 또는
worksheet-key-column = { $column }열
