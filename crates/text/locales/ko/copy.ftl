# The sealed copy of a browser’s games and progress.

copy-line-asking = 기보와 학습 기록, 참가한 방과 대회는 이 브라우저에 저장합니다. 서버 백업을 확인하는 중…
copy-line-kept =
    { $devices ->
        [1] 기보와 학습 기록, 참가한 방과 대회는 이 브라우저에 저장하고, 사이트 서버에도 암호화해 백업합니다.
       *[other] 기보와 학습 기록, 참가한 방과 대회는 기기 { $devices }대에 저장하고, 사이트 서버에도 암호화해 백업합니다.
    }
copy-line-nothing = 기보와 학습 기록, 참가한 방과 대회는 앞으로 이 브라우저에 저장하고, 사이트 서버에도 암호화해 백업합니다.
copy-line-waiting = 기보와 학습 기록은 이 브라우저에 있습니다. 새 기록은 서버에 연결되는 대로 백업합니다.
copy-line-full = 서버에 백업할 공간이 모자라, 새 기보와 학습 기록은 이 브라우저에만 있습니다.
copy-line-off = 서버 백업이 꺼져 있어 기보와 학습 기록은 이 브라우저에만 있습니다.
copy-line-unavailable = 이 서버에는 백업 기능이 없어 기보와 학습 기록은 이 브라우저에만 있습니다. 가끔 파일로 내보내 두세요.
copy-line-static = 이 사이트에는 백업할 서버가 없어 기보와 학습 기록은 이 브라우저에만 있습니다. 가끔 파일로 내보내 두세요.
copy-line-no-cookies = 쿠키가 막혀 있어 백업할 수 없습니다. 기보와 학습 기록은 이 브라우저에만 있습니다.
copy-line-no-storage = 지금은 브라우저의 저장 공간을 쓸 수 없어 서버에 백업하지 못합니다.
copy-line-newer = 새 버전에서 백업한 기록이 있습니다. 페이지를 새로 고쳐 주세요.

copy-on = 백업 켜기
copy-cancel = 취소
copy-close = 닫기

copy-link = 다른 기기 연결
copy-link-making = 링크를 만드는 중…
copy-link-text = 다른 기기로 QR 코드를 찍거나, 다른 브라우저에서 링크를 여세요. { $minutes }분 안에 한 번만 쓸 수 있습니다.
copy-link-typed = 직접 입력: { $address }
copy-link-warning = 남에게 보여 주지 마세요. 링크를 연 사람은 내 기보를 보고, 나 대신 두거나 대회를 진행할 수 있습니다.
copy-link-expired = 시간이 지나 이 링크는 쓸 수 없습니다.
copy-link-again = 새 링크 만들기

copy-join-title = 이 기기를 연결할까요?
copy-join-text = 두 기기의 기보와 학습 기록, 참가한 방과 대회를 합치고, 앞으로도 똑같이 맞춥니다.
copy-join-warning = 내가 만든 링크일 때만 연결하세요. 링크를 만든 사람도 이 기기의 기록을 모두 갖게 됩니다.
copy-join-moves = 내가 만든 링크일 때만 연결하세요. 지금 연결된 기기와는 끊어집니다. 모두 함께 쓰려면 이 기기에서 링크를 만드세요.
copy-join-confirm = 연결
copy-joined-title = 기기를 연결했습니다
copy-joined-text = 이제 어느 기기에서 두고 배우든 기록이 함께 쌓입니다.

copy-leave = 이 기기에서 내 기록 빼기
copy-leave-title = 이 기기에서 내 기록을 뺄까요?
copy-leave-text = 기보와 학습 기록, 참가한 방과 대회를 이 기기에서만 지웁니다. 다른 기기에는 그대로 남습니다. 이 기기에서 두던 게임은 사라집니다.
copy-leave-confirm = 빼기

copy-erase = 백업 끄고 지우기
copy-erase-title = 서버 백업을 지울까요?
copy-erase-text = 기기에 있는 기록은 그대로 남고, 기기 사이의 연결은 끊어집니다. 앞으로는 브라우저에서 기록이 지워지면 되살릴 수 없습니다.
copy-erase-confirm = 지우기

copy-failed-offline = 서버에 연결할 수 없습니다. 인터넷 연결을 확인하고 다시 해 보세요.
copy-failed-bad-link = 이미 썼거나 시간이 지난 링크입니다. 다른 기기에서 새 링크를 만드세요.
copy-failed-off = 서버 백업이 꺼져 있습니다. 먼저 백업을 켜 주세요.
copy-failed-full = 서버에 기록을 다 담을 공간이 없습니다. 대신 파일로 내보내 주세요.
copy-failed-no-cookies = 쿠키가 막혀 있습니다. 이 사이트의 쿠키를 허용하고 다시 해 보세요.
copy-failed-no-storage = 브라우저의 저장 공간이 막혀 있거나 가득 찼습니다.
copy-failed-newer = 페이지를 새로 고친 뒤 다시 해 보세요.
copy-failed-alone = 지금은 연결된 다른 기기가 없어서 아무것도 지우지 않았습니다.
