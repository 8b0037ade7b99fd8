# Opening a room, and the words that a room shares with that page.

nav-friend = 친구 초대
friend-title = 사목 · 링크로 친구와 두기
friend-description = 링크만 보내면 멀리 있는 친구와 둘 수 있습니다. 가입은 필요 없습니다.
friend-heading = 친구와 두기

friend-name = 내 이름 (선택 사항)
friend-who-starts = 누가 먼저 둘까요?
friend-starts-1 = 내가 먼저
friend-starts-2 = 친구가 먼저
friend-create = 초대 링크 만들기
friend-creating = 링크를 만들고 있습니다…

friend-recent = 최근에 들어간 방
friend-recent-with = 상대:
friend-recent-alone = 친구를 기다리는 방
friend-recent-unnamed = 친구와 두는 방
friend-recent-turn = 내 차례
friend-recent-over = 끝남

friend-storage-unavailable = 이 브라우저에는 내 자리를 저장할 수 없습니다. ‘다른 기기’에서 비밀 링크를 복사해 두세요.
friend-storage-damaged = 전에 들어간 방의 기록이 일부 손상되어 읽지 못했습니다.
friend-storage-newer = 새 버전의 기록이 있어 내 자리를 저장하지 않습니다. ‘다른 기기’에서 비밀 링크를 복사해 두세요.

## Why the server did not do something

friend-error-offline = 서버에 연결할 수 없습니다. 인터넷 연결을 확인하고 다시 시도해 주세요.
friend-error-request-timeout = 지금은 연결이 너무 느립니다.
friend-error-bad-name = 쓸 수 없는 이름입니다. 일반 문자로 { $limit }자까지 적어 주세요.
friend-error-rate-limited = 같은 네트워크에서 접속이 너무 많습니다. 잠시 기다려 주세요.
friend-error-storage-unavailable = 지금은 서버에 게임을 저장할 수 없습니다. 잠시 뒤에 다시 시도해 주세요.
friend-error-storage-full = 서버의 저장 공간이 가득 찼습니다. 나중에 다시 시도해 주세요.
friend-error-server-full = 지금은 이용하는 사람이 너무 많습니다. 나중에 다시 시도해 주세요.
friend-error-room-full = 다른 사람이 먼저 참가했습니다. 관전은 할 수 있습니다.
friend-error-room-not-found = 이미 없어진 방입니다.
friend-error-no-seat = 이 방에서 내 자리를 찾지 못했습니다. 비밀 링크가 바뀌었을 수 있습니다.
friend-error-out-of-turn = 내 차례가 아니었습니다.
friend-error-stale = 그사이 게임이 더 진행되었습니다.
friend-error-wrong-phase = 지금은 할 수 없습니다.
friend-error-illegal-move = 이제는 둘 수 없는 수입니다.
friend-error-other = 서버에서 처리하지 못했습니다({ $code }).
