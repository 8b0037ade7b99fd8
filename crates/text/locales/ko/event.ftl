# A tournament's page. $who is followed only by 의 or a comma, and $name by no particle.

event-title = 사목 · 대회에 참가하기
event-description = 별명만 적으면 사목 대회에 참가할 수 있습니다. 가입은 필요 없습니다.

## At the door

event-entering = 대회에 들어가고 있습니다
event-missing = 대회를 찾을 수 없습니다
event-removed = 대회에서 빠졌습니다
event-type-again = 코드 다시 적기
event-afresh = 다른 별명으로 참가하기
event-join-heading = 대회 { $code }
event-nickname = 별명
event-nickname-hint = 별명은 교실 화면과 다른 참가자에게 보입니다.
event-lost-seat = 이 기기의 자리가 다른 기기로 옮겨졌거나, 이제 쓸 수 없는 비밀 링크입니다.

## A player

event-wait-lobby = 참가했습니다. 진행자가 시작하면 대국이 저절로 열립니다.
event-wait-bye = 이번 라운드는 쉬고 { $points }점을 받습니다.
event-wait-others = 친구들이 아직 두고 있습니다({ $count }판).
event-wait-late = 다음 라운드부터 둡니다.
event-wait-paused = 진행자가 다음 라운드를 시작하면 대국이 저절로 열립니다.
event-then-game = 내 대국은 저절로 열립니다.
event-then-results = 모두 끝나면 결과가 나옵니다.
event-unsaved = 이 탭을 닫지 마세요.
event-to-puzzle = 기다리는 동안 퍼즐 풀기
event-puzzle = 퍼즐: { $task }
event-puzzle-wrong = 더 좋은 수가 있습니다
event-opponent = 대국 시작! 상대: { $who }
event-game-place = { $round }라운드{ $count ->
        [1] {""}
       *[other] {" · "}{ $number ->
            [1] 첫째 판
           *[other] 둘째 판
        }
    }
event-alone = 상대가 자리에 없습니다. 기권하지 말고 진행자에게 알려 주세요.
event-return-game = 곧 순서를 바꿔 한 판 더 둡니다.
event-next-game = 다음 판
event-go-on = 계속
event-own-result = { $count }명 가운데 { $rank }위, { $points }점입니다
event-own-games = 내 대국
event-won = 승리
event-lost = 패배
event-drawn = 무승부

## The standings

event-players = 참가자 { $count }명
event-standings = 순위표
event-podium = 시상대
event-rank = { $rank }위
event-points = { $count }점
event-and-more = 외 { $count }명
event-tie-breaks = 이기면 1점, 비기면 0.5점입니다. 점수가 같으면 더 강한 상대와 둔 사람(상대 점수 합)이 앞서고, 그래도 같으면 더 강한 상대를 이긴 사람(이긴 상대 점수)이 앞섭니다.

## The host

event-phase-lobby = 참가자 { $count }명
event-phase-playing = { $round }라운드(총 { $rounds }) · { $count }판 진행 중
event-phase-paused = { $round }라운드(총 { $rounds })가 끝났습니다
event-phase-finished = 최종 결과
event-round-robin = 모두 한 번씩, { $count }라운드
event-games = 한 상대와 { $count }판
event-invitation = QR 코드를 찍거나, 이 주소에서 코드를 적으세요.
event-lobby-empty = 참가한 사람이 여기에 나타납니다. 두 명부터 시작할 수 있습니다.
event-lobby-hint = 이름을 누르면 별명을 바꾸거나 명단에서 뺄 수 있습니다.
event-start = { $round }라운드 시작
event-code = 코드 { $code }
event-code-closed = 코드 { $code } (문 닫힘)
event-wall = 대국 현황
event-pairing-over = 끝
event-bye = 부전승: { $name }
event-unsaved-host = 이 브라우저에는 진행 권한을 저장할 수 없습니다. ‘대회 관리’에서 비밀 링크를 보관해 두세요.

event-menu = 대회 관리
event-menu-hint = 멈춘 대국은 판을 눌러 판정합니다. 참가자를 관리하려면 순위표에서 이름을 누르세요.
event-latecomer = 늦게 온 사람은 다음 라운드부터 둡니다
event-door-close = 문 닫기 (새 참가 막기)
event-door-open = 문 열기 (새 참가 받기)
event-door-is-closed = 문이 닫혀 있어 새로 참가할 수 없습니다.
event-add-round = 한 라운드 늘리기
event-last-round = { $round }라운드까지만 하기
event-readmit = 명단에 다시 넣기: { $name }
event-cancel = 취소

event-namesake = 같은 별명의 참가자가 있습니다. 그 참가자의 별명을 먼저 바꿔 주세요.
event-rename = 별명 바꾸기
event-offer = 자리 돌려주기
event-offer-withdraw = 자리 돌려주기 취소
event-offer-hint = 태블릿이 꺼지거나 바뀌었을 때, 다른 기기에서 이어 두게 합니다.
event-offer-made = 새 기기에서 코드({ $code })와 같은 별명({ $name })을 적으면 이어서 둡니다.
event-seat-offered = 새 기기 대기
event-remove = 명단에서 빼기
event-remove-forfeits = 지금 두고 있습니다. 빼면 이번 라운드의 남은 판은 상대가 이깁니다.

event-settle-title = 대국 판정
event-settle-hint = 결과를 고르면 두고 있던 판은 그 자리에서 끝납니다. 끝난 판의 결과도 고칠 수 있습니다.
event-game-number = { $number ->
        [1] 첫째 판
       *[other] 둘째 판
    }
event-won-by = { $name } 승
event-settle = 결과 저장

event-carry-title = 다른 기기에서 진행하기
event-carry-warning = 이 비밀 링크를 가진 사람은 누구나 대회를 진행하고 지울 수 있습니다. 교실 화면에 보이지 않게 한 뒤 여세요.
event-carry-reveal = 비밀 링크 보기
event-revoked = 새 링크를 만들었습니다. 이제 이 기기에서만 진행할 수 있습니다.
event-delete = 대회 지우기
event-delete-title = 대회를 지울까요?
event-delete-text = 모든 별명과 대국, 결과가 서버에서 지워지며 되돌릴 수 없습니다. 결과가 필요하면 먼저 내려받으세요.

event-last-boards = 마지막 라운드의 판 보기, 결과 고치기
event-print = 인쇄
event-csv = 엑셀 파일(CSV) 받기
event-mistakes = 우리 반이 자주 한 실수
event-mistakes-hint = 누르면 그 실수를 다루는 수업이 열립니다.
event-mistakes-none = 눈에 띄는 실수가 없습니다.
