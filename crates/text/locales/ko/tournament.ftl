# A tournament's page. $who is followed only by 의 or a comma, and $name by no particle.

tournament-title = 사목 · 대회에 참가하기
tournament-description = 별명만 적으면 사목 대회에 참가할 수 있습니다. 가입은 필요 없습니다.

## At the door

tournament-entering = 대회에 들어가고 있습니다
tournament-missing = 대회를 찾을 수 없습니다
tournament-removed = 대회에서 빠졌습니다
tournament-unadmitted = 진행자가 받아 주면 들어갑니다
tournament-unadmitted-text = 대회가 이미 시작되었습니다. 진행자에게 왔다고 알려 주세요. 받아 주면 이 화면이 저절로 바뀝니다.
tournament-turned-away = 대회에 들어가지 못했습니다
tournament-turned-away-text = 진행자에게 물어보세요. 명단에 넣어 주면 이 화면이 저절로 바뀝니다.
tournament-type-again = 코드 다시 적기
tournament-afresh = 다른 별명으로 참가하기
tournament-join-heading = 대회 { $code }
tournament-nickname = 별명
tournament-nickname-hint = 별명은 교실 화면과 다른 참가자에게 보입니다.
tournament-lost-seat = 내 자리를 다른 기기로 옮겼거나, 이제 쓸 수 없는 비밀 링크입니다.
tournament-door-shut = 지금은 진행자가 자리를 돌려준 사람만 들어갈 수 있습니다.
tournament-link-spent = 이미 썼거나 시간이 지난 진행자 링크입니다. 보내 준 사람에게 새 링크를 받거나, 진행 기기의 ‘대회 관리’에서 새로 만드세요.
tournament-link-crowded = 진행 기기를 더 늘릴 수 없습니다. 첫 진행 기기의 ‘대회 관리’에서 다른 기기의 연결을 끊으세요.

## Several people on one device

tournament-switch = 참가자 바꾸기
tournament-who = 이 기기에서 누가 두나요?
tournament-go-on-as = 이어서 하기: { $name }
tournament-go-on-as-host = 진행자로 이어서 하기
tournament-other-nickname = 다른 사람의 별명
tournament-other-hint = 이미 참가한 사람은 먼저 진행자에게 ‘자리 돌려주기’를 부탁하세요. 이 기기를 쓰던 사람의 자리는 그대로 남습니다.

## A player

tournament-wait-lobby = 참가했습니다. 진행자가 시작하면 대국이 저절로 열립니다.
tournament-wait-bye = 이번 라운드는 쉬고 { $points }점을 받습니다.
tournament-wait-others = 친구들이 아직 두고 있습니다({ $count }판).
tournament-wait-late = 다음 라운드부터 둡니다.
tournament-wait-paused = 진행자가 다음 라운드를 시작하면 대국이 저절로 열립니다.
tournament-then-game = 내 대국은 저절로 열립니다.
tournament-then-results = 모두 끝나면 결과가 나옵니다.
tournament-unsaved = 이 탭을 닫지 마세요.
tournament-to-puzzle = 기다리는 동안 퍼즐 풀기
tournament-puzzle = 퍼즐: { $task }
tournament-puzzle-wrong = 더 좋은 수가 있습니다
tournament-opponent = 대국 시작! 상대: { $who }
tournament-game-place = { $round }라운드{ $count ->
        [1] {""}
       *[other] {" · "}{ $number ->
            [1] 첫째 판
           *[other] 둘째 판
        }
    }
tournament-alone = 상대가 자리에 없습니다. 기권하지 말고 진행자에게 알려 주세요.
tournament-return-game = 곧 순서를 바꿔 한 판 더 둡니다.
tournament-next-game = 다음 판
tournament-go-on = 계속
tournament-own-result = { $count }명 가운데 { $rank }위, { $points }점입니다
tournament-own-games = 내 대국
tournament-won = 승리
tournament-lost = 패배
tournament-drawn = 무승부
tournament-both-absent = 둘 다 불참
tournament-by-host = 판정

## The standings

tournament-players = 참가자 { $count }명
tournament-standings = 순위표
tournament-podium = 시상대
tournament-rank = { $rank }위
tournament-points = { $count }점
tournament-and-more = 외 { $count }명
tournament-tie-breaks = 이기면 1점, 비기면 0.5점입니다. 점수가 같으면 더 강한 상대와 둔 사람(상대 점수 합)이 앞서고, 그래도 같으면 더 강한 상대를 이긴 사람(이긴 상대 점수)이 앞섭니다. 상대가 없어 쉰 라운드(부전승)는 나와 점수가 같은 상대를 이긴 것으로 치되, 그 상대의 점수는 만점의 절반까지만 셉니다.

## The host

tournament-phase-lobby = 참가자 { $count }명
tournament-phase-playing = { $round }라운드(총 { $rounds }) · { $count }판 진행 중
tournament-phase-stopped = { $round }라운드(총 { $rounds }) · { $playing ->
        [0] {""}
       *[other] { $playing }판{"\u00A0"}진행,{" "}
    }{ $paused }판{"\u00A0"}멈춤
tournament-phase-paused = { $round }라운드(총 { $rounds })가 끝났습니다
tournament-phase-finished = 최종 결과
tournament-round-robin = 모두 한 번씩, { $count }라운드
tournament-games = 한 상대와 { $count }판
tournament-invitation = QR 코드를 찍거나, 이 주소에서 코드를 적으세요.
tournament-lobby-empty = 참가한 사람이 여기에 나타납니다. 두 명부터 시작할 수 있습니다.
tournament-lobby-hint = 이름을 누르면 별명을 바꾸거나 명단에서 뺄 수 있습니다.
tournament-lobby-all = 모두 들어온 뒤에 시작하세요. 모두 한 번씩 만나는 대회는 시작하고 나면 늦게 온 사람을 받지 못할 수 있습니다.
tournament-start = { $round }라운드 시작
tournament-pause-round = 모두 멈추기
tournament-resume-round = 모두 이어 두기
tournament-code = 코드 { $code }
tournament-code-closed = 코드 { $code } (문 닫힘)
tournament-code-full = 코드 { $code } (자리 없음)
tournament-wall = 대국 현황
tournament-pairing-over = 끝
tournament-pairing-paused = 멈춤
tournament-bye = 부전승: { $name }
tournament-unsaved-host = 이 브라우저에는 진행 권한을 저장할 수 없습니다. 이 탭을 열어 두거나, ‘대회 관리’에서 다른 기기도 연결해 두세요.
tournament-expires = 더 바뀌는 것이 없으면 결과는 { $date }에 서버에서 지워집니다.

tournament-menu = 대회 관리
tournament-menu-hint = 판을 누르면 멈추거나, 다시 두게 하거나, 판정할 수 있습니다. 참가자를 관리하려면 순위표에서 이름을 누르세요.
tournament-latecomer = 늦게 온 사람은 승인하면 다음 라운드부터 둡니다
tournament-latecomer-closed = 새로 참가할 수 없습니다
tournament-latecomer-full = 늦게 온 사람을 받을 자리가 없습니다
tournament-latecomer-last = 늦게 온 사람이 둘 라운드가 없습니다
tournament-door-close = 문 닫기 (새 참가 막기)
tournament-door-open = 문 열기 (새 참가 받기)
tournament-door-is-closed = 문이 닫혀 있어 새로 참가할 수 없습니다.
tournament-is-full = 자리가 모두 찼습니다. 다른 참가자를 빼야 새로 받을 수 있습니다.
tournament-knocking = 승인 대기 { $count }명
tournament-knocking-title = 승인을 기다리는 사람
tournament-knocking-none = 이제 기다리는 사람이 없습니다.
tournament-admit = 승인
tournament-turn-away = 거절
tournament-add-round = 한 라운드 늘리기
tournament-last-round = { $round }라운드까지만 하기
tournament-readmit = 명단에 다시 넣기: { $name }
tournament-cancel = 취소

tournament-namesake = 별명이 같은 참가자가 있습니다. 그 참가자의 별명을 먼저 바꿔 주세요.
tournament-rename = 별명 바꾸기
tournament-offer = 자리 돌려주기
tournament-offer-withdraw = 자리 돌려주기 취소
tournament-offer-hint = 태블릿이 꺼지거나 바뀌었을 때, 다른 기기에서 이어 두게 합니다.
tournament-offer-made = 새 기기에서 코드({ $code })를 넣고 쓰던 별명({ $name })을 적으면 이어서 둘 수 있습니다.
tournament-seat-offered = 새 기기 대기
tournament-remove = 명단에서 빼기
tournament-remove-done = 명단에서 뺐습니다.
tournament-remove-forfeits = 명단에서 뺐습니다. 이번 라운드의 남은 판은 상대가 이깁니다. 되돌리면 두던 판을 그대로 이어 둡니다.
tournament-undo = 되돌리기

tournament-pause-game = 이 판 멈추기
tournament-resume-game = 이 판 이어 두기
tournament-settle-hint = 결과를 저장하면 두고 있던 판은 그 자리에서 끝납니다. 끝난 판의 결과도 고칠 수 있습니다.
tournament-game-number = { $number ->
        [1] 첫째 판
       *[other] 둘째 판
    }
tournament-won-by = { $name } 승
tournament-settle = 결과 저장
tournament-replay = 다시 두기
tournament-replay-title = { $number ->
        [1] 첫째 판을
       *[other] 둘째 판을
    } 다시 둘까요?
tournament-replay-text = 빈 판에서 다시 시작합니다. 지금까지 둔 수와 결과는 지워지며 되돌릴 수 없습니다.
tournament-replay-confirm = 처음부터 다시 두기

tournament-carry-title = 다른 기기에서 진행하기
tournament-carry-warning = 링크를 가장 먼저 연 기기에서도 대회를 진행할 수 있습니다. 교실 화면에 보이지 않게 한 뒤 만드세요.
tournament-carry-reveal = 일회용 링크 만들기
tournament-carry-live = { $minutes }분 안에 한 번만 쓸 수 있습니다. 복사하지 않고 이 창을 닫으면 취소됩니다.
tournament-carry-taken = 링크를 연 기기가 연결되었습니다. 내 기기가 아니라면 아래에서 연결을 끊으세요.
tournament-carry-spent = 그 링크는 이제 쓸 수 없습니다.
tournament-carry-unused = 앞서 만든 링크를 아직 아무도 쓰지 않았습니다.
tournament-carry-withdraw = 링크 취소하기
tournament-later-devices = 이 기기보다 나중에 연결된 진행 기기: { $count }대
tournament-shut-out = 그 기기의 연결 끊기
tournament-revoked = 나중에 연결된 기기에서는 이제 진행할 수 없습니다.
tournament-delete = 대회 지우기
tournament-delete-elsewhere = 대회는 첫 진행 기기에서만 지울 수 있습니다.
tournament-delete-title = 대회를 지울까요?
tournament-delete-text = 모든 별명과 대국, 결과가 서버에서 지워지며 되돌릴 수 없습니다. 각자 둔 대국은 참가자의 ‘내 기보’에 남습니다. 결과가 필요하면 먼저 내려받으세요.

tournament-last-boards = 마지막 라운드의 판 보기, 결과 고치기
tournament-print = 인쇄
tournament-csv = 엑셀 파일(CSV) 받기
tournament-mistakes = 우리 반이 자주 한 실수
tournament-mistakes-hint = 누르면 그 실수를 다루는 수업이 열립니다.
tournament-mistakes-none = 눈에 띄는 실수가 없습니다.
