# The games kept on the device.

games-title = 사목 · 내 기보
games-description = 이 기기에서 둔 사목 게임을 모아 보고, 자주 하는 실수를 찾아봅니다.
games-heading = 내 기보
games-meaning = 기보는 게임에서 둔 수를 차례대로 적은 기록입니다. ‘복기’를 누르면 그 게임을 한 수씩 되짚어 볼 수 있습니다.

games-list = 끝난 게임
games-count = { $count }판
games-empty = 아직 기보가 없습니다. 게임을 끝까지 두면 여기에 저절로 저장됩니다.
games-won = { $who } 승리
games-draw = 무승부
games-you = 나
games-computer = 컴퓨터 { $level }단계
games-you-won = 이겼습니다
games-computer-won = 컴퓨터 승리
games-friend = 친구
games-friend-won = 친구가 이겼습니다
games-friend-resigned = 친구가 기권했습니다
games-won-on-time = 친구 시간이 다 되었습니다
games-lost-on-time = 내 시간이 다 되었습니다
games-decided = { $result } (판정)
games-both-absent = 둘 다 불참, 점수 없음
games-resigned = 기권했습니다
games-played-on = { $ply }수부터 이어 둠
games-length = { $count }수
games-review = 복기
games-delete = 지우기
games-deleted = 지웠습니다
games-restore = 되살리기
games-bin = 지운 기보 ({ $count }판)
games-bin-text = 지운 기보는 { $days }일 동안 되살릴 수 있습니다.
games-purge = 완전히 지우기
games-purge-title = 지운 기보를 완전히 지울까요?
games-purge-text = 어느 기기에서도 되살릴 수 없습니다.
games-more = 더 보기 ({ $count }판 남음)

games-habits = 자주 하는 실수
games-habits-recent = 최근 { $count }판을 살펴본 결과입니다.
games-habits-progress = 기보 { $total }판 가운데 { $done }판을 살펴보았습니다.
games-habits-failed = 분석을 시작하지 못했습니다. 인터넷 연결을 확인해 주세요.
games-retry = 다시 시도
games-habits-none = 아직 눈에 띄는 버릇이 없습니다.
games-times = { $count }번
games-habit-late-block = 내 줄만 보다가 늦게 막기
games-habit-playing-under = 상대의 승리 칸 밑에 두기
games-habit-missed-diagonal = 대각선 놓치기
games-habit-open-three = 양쪽이 열린 세 개 놓치기
games-habit-double-threat = 이중 위협 놓치기
games-habit-waiting-threat = 대기 중인 위협 놓치기
games-habit-safe-moves = 안전한 수 세지 않기
games-habit-missed-win = 바로 이기는 수 놓치기
games-habit-centre = 가운데 열 놓치기

games-backup = 기록 보관
games-file = 파일로 보관하기
games-file-text = 기보와 학습 기록을 파일로 내보내고 어디서든 가져올 수 있습니다({ $limit }MB까지). 가져오면 지금 있는 기록과 합칩니다.
games-export = 내보내기
games-import = 가져오기
games-export-refused = 지금은 기보를 읽을 수 없어 파일을 만들지 않았습니다. 페이지를 새로 고친 뒤 다시 해 보세요.
games-export-waiting = 아직 저장되지 않은 기록만 내보내기
games-no-file = 파일을 못 받았나요?
games-paste = 글로 가져오기
games-importing = 가져오는 중입니다. 이 페이지를 열어 두세요.
games-imported =
    { $known ->
        [0] 기보 { $added }판을 가져왔습니다.
       *[other] 새 기보 { $added }판을 가져왔습니다. { $known }판은 이미 있습니다.
    }
games-imported-practice = 퍼즐 기록도 합쳤습니다.
games-refused = 가져오지 못했습니다. { $reason } 지금 있는 기보와 퍼즐 기록은 그대로입니다.
games-refused-game = 파일의 { $game }번째 게임: { $reason }
games-refused-size = 파일이 { $limit }MB보다 큽니다.
games-refused-encoding = UTF-8 텍스트도, BOM이 있는 UTF-16 텍스트도 아닙니다. UTF-8로 다시 저장하세요.
games-refused-not-json = 파일이 중간에 잘렸거나 JSON 형식이 아닙니다.
games-refused-foreign = 사목에서 내보낸 파일이 아닙니다.
games-refused-newer = 새 버전에서 만든 파일입니다. 페이지를 새로 고친 뒤 다시 해 보세요.
games-refused-shape = 꼭 필요한 항목이 빠졌거나 손상되었습니다.
games-refused-moves = 규칙에 맞지 않는 수가 있습니다.
games-refused-result = 끝나지 않은 게임이거나, 적힌 결과가 둔 수와 맞지 않습니다.
games-refused-time = 끝난 시각을 읽을 수 없습니다.
games-refused-seats = 누가 둔 게임인지 읽을 수 없습니다.
games-refused-practice = 퍼즐 기록이 손상되었습니다.
games-refused-storage = 이 브라우저에 저장할 수 없습니다.

games-storage-unavailable = 브라우저의 저장 공간이 막혀 있거나 가득 차서 기보를 저장할 수 없습니다. 가득 찼다면 기보를 파일로 내보낸 뒤 몇 판을 지워 주세요.
games-storage-damaged = 저장된 기보나 퍼즐 기록에 손상된 부분이 있어, 읽을 수 있는 것만 보여 드립니다. 원본은 지우지 않고 보관하고 있습니다.
games-storage-newer = 새 버전에서 저장한 기보가 있어 그대로 두었습니다. 페이지를 새로 고치면 볼 수 있습니다.
games-storage-held = 예전에 열어 둔 사목 탭 때문에 기보를 열 수 없습니다. 다른 사목 탭을 닫아 주세요.
games-save-unread = 원본 내려받기
