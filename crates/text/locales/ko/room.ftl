# A game with a friend by link. $who is followed only by 의, a comma or a noun.

room-title = 사목 · 친구와 한 판
room-title-host = { $host } 사목 한 판
room-title-pair = { $host } { $guest }의 사목 대국
# $host in those two, by how its last syllable ends.
room-host-consonant = { $who }과
room-host-vowel = { $who }와
room-title-turn = ● 내 차례 · 사목
room-title-rematch = ● 재대결 신청 · 사목
room-description = 링크를 열면 함께 두거나 관전할 수 있습니다. 돌 네 개를 먼저 이으면 이깁니다. 가입은 필요 없습니다.
room-picture = 지금 두고 있는 판

room-status-connecting = 방에 들어가고 있습니다
room-status-turn = 내 차례입니다
room-status-invited = { $who }의 초대입니다
room-status-invited-unnamed = 친구가 초대했습니다
room-status-early = 친구를 초대하세요. 내가 먼저 둡니다
room-status-waiting = 친구를 기다리고 있습니다
room-status-pending = 방금 둔 수를 보내는 중입니다
room-status-paused = 대국이 잠시 멈췄습니다
room-status-won = 이겼습니다
room-status-won-by-resignation = { $who }의 기권으로 이겼습니다
room-status-by-resignation = { $who } 승리 (상대 기권)
room-status-won-by-time = { $who }의 시간이 다 되어 내가 이겼습니다
room-status-lost-by-time = 내 시간이 다 되어 졌습니다
room-status-by-time = { $who } 승리 (시간 초과)
room-status-won-by-decision = 진행자 판정으로 이겼습니다
room-status-by-decision = { $who } 승리 (진행자 판정)
room-status-decided-draw = 진행자 판정으로 비겼습니다
room-status-settled = 진행자가 대국을 끝냈습니다
room-status-absent = 둘 다 오지 않아 점수가 없습니다

## The seats

room-you = 나
room-empty-seat = 빈자리
room-present = 접속 중
room-away = 자리 비움
room-unknown = 알 수 없음
room-said-joined = { $who }, 참가했습니다.
room-said-back = { $who }, 접속했습니다.
room-said-away = { $who }, 자리를 비웠습니다.

## Inviting and joining

room-invite-title = 이 링크를 친구에게 보내세요
room-invite-text = 링크를 열고 먼저 참가한 사람이 상대가 됩니다. 다른 사람은 관전할 수 있습니다.
room-invite-link = 초대 링크
room-device-link = 다른 기기를 연결하는 비밀 링크
room-copy = 링크 복사
room-share = 공유
room-copied = 복사했습니다.
room-copy-by-hand = 링크를 선택해 두었습니다. 길게 누르거나 Ctrl+C를 눌러 복사하세요.
room-qr = 링크의 QR 코드
room-loopback = 이 링크는 이 컴퓨터에서만 열립니다.
room-loopback-remedy = 다른 기기에서도 열려면 서버를 --listen 0.0.0.0:8080 옵션으로 켜고 이 컴퓨터의 네트워크 주소로 접속하거나, --public-url 옵션을 지정하세요.

room-join-first = 참가하면 내가 먼저 둡니다
room-join-second = 참가하면 상대가 먼저 둡니다
room-join = 참가하기
room-joining = 참가하고 있습니다…
room-watch = 관전만 하기
room-watching = 관전 중입니다
room-own-game = 새 방 만들기

room-carry = 다른 기기
room-carry-title = 다른 기기에서 이어 두기
room-carry-warning = 비밀 링크입니다. 링크만 있으면 누구나 나 대신 둘 수 있으니 남에게 보내지 마세요. 초대 링크가 아닙니다.
room-carry-link = 내 자리로 가는 비밀 링크
room-revoke = 링크 새로 만들기
room-revoke-hint = 이 링크를 남이 알게 되었다면 새로 만드세요. 예전 링크는 다른 어느 기기에서도 쓸 수 없게 됩니다.
room-revoked = 새 링크를 만들었습니다. 예전 링크는 이제 쓸 수 없고, 다른 기기에서는 관전만 할 수 있습니다.
room-carry-invalid = 이 방에서는 쓸 수 없는 비밀 링크입니다.
room-close = 닫기

## Resigning and the rematch

room-resign = 기권
room-resign-title = 기권할까요?
room-resign-text = 기권하면 상대가 이기고, 되돌릴 수 없습니다.
room-resign-cancel = 계속 두기
room-rematch = 재대결
room-rematch-accept = 수락
room-rematch-decline = 거절
room-rematch-withdraw = 신청 취소
room-rematch-asked = 재대결을 신청했습니다. 답을 기다리고 있습니다.
room-rematch-off = 재대결은 하지 않기로 했습니다.
room-rematch-offered = { $who }의 재대결 신청입니다. 순서를 바꿔서 둡니다.

## A tournament's pause

room-paused = 진행자가 대국을 멈췄습니다. 다시 시작할 때까지 기다려 주세요.
room-resumed = 진행자가 대국을 다시 시작했습니다.

## Trouble

room-offline = 연결이 끊겼습니다. 자동으로 다시 연결합니다…
room-offline-move = 연결이 끊겼습니다. 방금 둔 수는 연결되는 대로 보냅니다.
room-offline-resign = 연결이 끊겼습니다. 다시 연결되는 대로 기권합니다.
room-offline-rematch = 연결이 끊겼습니다. 다시 연결되면 재대결을 신청합니다.
room-offline-decline = 연결이 끊겼습니다. 다시 연결되면 답을 보냅니다.
room-offline-timed = 연결이 끊겨 다시 연결합니다. 시간은 계속 흐르고 있을 수 있습니다.
room-offline-timed-move = 연결이 끊겨 수를 아직 못 보냈습니다. 내 시간은 흐르고 있을 수 있습니다.
room-time-may-run = 시간은 계속 흐르고 있을 수 있습니다.
room-stalled = 서버에 게임을 저장하지 못합니다. 복구되면 시간이 바로 다시 흐릅니다.
room-restored = 서버 문제로 방이 예전 상태로 돌아갔습니다. 여기서부터 이어서 두세요.
room-sending = 다시 보내는 중입니다…
room-taken-back = 방금 둔 수가 취소되었습니다. { $reason }
room-paused-first = 진행자가 먼저 대국을 멈췄습니다.
room-missing-title = 방을 찾을 수 없습니다
room-missing-text = 링크가 잘렸거나, 오랫동안 쓰지 않아 닫힌 방입니다.
