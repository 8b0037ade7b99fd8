# The command line.

cli-about-samok = 사목을 두고 배우는 사이트이자 명령줄 도구입니다
cli-about-serve = 사목 서버를 엽니다. 링크로 친구와 두기와 학급 대회도 할 수 있습니다
cli-about-show = 판을 그리고 차례나 승패를 알려 줍니다
cli-help-lang = 메시지 언어. 생략하면 로캘을 따릅니다
cli-help-listen = IP:포트, localhost:포트 또는 포트. 0.0.0.0:8080 주소로 열면 같은 네트워크의 휴대전화도 접속할 수 있습니다
cli-help-positions = 둔 순서대로 적은 열 번호 1~7(예: 4453), start, 링크, 판 그림 등. 생략하면 표준 입력을 읽습니다
cli-help-file = 파일에서 판을 읽습니다
cli-help-json = 판마다 JSON 객체를 한 줄씩 출력합니다

## Help pages and wrong calls

cli-usage-heading = 사용법
cli-usage-commands = 명령
cli-usage-arguments = 인수
cli-usage-options = 옵션
cli-usage-choices = 가능한 값
cli-usage-default = 기본값
cli-usage-variable = 환경 변수
cli-usage-help-command = 전체 도움말이나 명령별 도움말을 출력합니다
cli-usage-help-flag = 도움말을 출력합니다
cli-usage-version-flag = 버전을 출력합니다
cli-usage-unknown-command = “{ $command }” 명령은 없습니다.
cli-usage-unknown-argument = “{ $flag }” 인수는 여기에 쓸 수 없습니다.
cli-usage-no-command = 실행할 명령을 적어 주세요.
cli-usage-missing = { $flag } 인수가 필요합니다.
cli-usage-no-value = { $flag } 인수에 값이 필요합니다.
cli-usage-bad-choice = { $flag } 인수에 “{ $found }” 값은 쓸 수 없습니다. 가능한 값: { $choices }.
cli-usage-bad-value = { $flag } 인수에 “{ $found }” 값은 쓸 수 없습니다.
cli-usage-repeated = { $flag } 인수는 한 번만 쓸 수 있습니다.
cli-usage-conflict = { $flag } 인수와 { $other } 인수는 함께 쓸 수 없습니다.
cli-usage-see-help = 사용법은 --help 옵션으로 볼 수 있습니다.
cli-usage-meant = 비슷한 이름: { $meant }

## Reading positions

cli-prompt = 4453처럼 한 줄에 한 판씩 입력하거나, 판 그림을 붙여 넣고 빈 줄을 입력하세요. 끝내려면 Ctrl-D 키를 누르세요.
cli-place-line = { $number }번째 줄
cli-place-argument = { $number }번째 인수
cli-empty-argument = 비어 있습니다. 빈 판은 start라고 적으세요
cli-cannot-read = { $path } 파일을 읽을 수 없습니다: { $cause }
cli-cannot-write = 결과를 출력할 수 없습니다: { $cause }

## show

cli-show-turn = 플레이어 { $player } ({ $stone }) 차례
cli-show-won = 플레이어 { $player } ({ $stone }) 승리: { $cells }
cli-show-draw = 무승부

## serve

cli-help-database = 방을 저장할 곳: sqlite:경로 또는 postgres://사용자@호스트/이름. 생략하면 데이터 폴더의 SQLite 파일을 씁니다
cli-help-public_url = 방문자가 쓰는 주소(예: https://samok.example). 링크와 QR 코드에 들어갑니다
cli-help-client_address_header = 프록시가 접속자의 주소를 적어 주는 헤더(예: X-Forwarded-For). 프록시 뒤에서만 지정하세요
cli-help-log_format = 표준 오류로 내보내는 로그의 형식
cli-help-log_level = 로그 수준. warn 단계는 문제만, info 단계는 시작과 종료까지, debug 단계는 모든 요청을 기록합니다
cli-help-room_days = 방과 대회를 보관하는 기간(마지막으로 바뀐 뒤 일수)
cli-help-max_rooms = 데이터베이스에 둘 방과 대회의 최대 개수
cli-help-no_copies = 방문자의 기보와 학습 기록을 서버에 백업하지 않습니다
cli-help-copy_days = 방문자의 백업을 보관하는 기간(마지막으로 방문한 뒤 일수)
cli-help-max_copies = 방문자 백업을 모두 합한 최대 용량(MB)
cli-help-client_copies = 한 주소에서 하루에 백업할 수 있는 최대 용량(MB)
cli-help-max_connections = 최대 동시 연결 수(웹소켓 포함)
cli-help-max_sockets = 최대 동시 웹소켓 수
cli-help-client_timeout = 느리거나 응답이 없는 접속자를 기다리는 시간(초)
cli-help-client_connections = 한 주소에 허용하는 동시 연결 수
cli-help-client_sockets = 한 주소에 허용하는 동시 웹소켓 수
cli-help-client_requests = 한 주소에 허용하는 초당 요청 수
cli-help-client_rooms = 한 주소가 한 시간에 만들 수 있는 방과 대회의 수
cli-help-no_rate_limit = 주소별 제한을 모두 풉니다. 부하 시험용입니다
cli-serve-ready = 사목 서버를 열었습니다: { $url }
cli-serve-loopback = 지금은 이 컴퓨터에서만 접속할 수 있습니다. 같은 네트워크의 휴대전화로 두려면 --listen 0.0.0.0:{ $port } 옵션을 붙여 다시 실행하세요.
cli-serve-network = 같은 네트워크의 휴대전화에서는: { $url } ({ $interface })
cli-serve-no-network = 이 컴퓨터에 아직 네트워크 주소가 없어 휴대전화에서는 접속할 수 없습니다.
cli-serve-stop = 끝내려면 Ctrl-C 키를 누르세요.
cli-serve-bad-address = “{ $address }” 주소는 쓸 수 없습니다. --listen 옵션에는 포트(8080) 또는 IP 주소와 포트(0.0.0.0:8080)를 적으세요
cli-serve-port-taken = { $port }번 포트는 이미 사용 중입니다. 그 포트를 쓰는 프로그램을 끝내거나 다른 포트를 고르세요: --listen { $other }
cli-serve-port-forbidden = { $port }번 포트를 쓸 권한이 없습니다. 다른 포트를 고르세요: --listen { $other }
cli-serve-foreign-address = { $address } 주소는 이 컴퓨터에 없습니다. 이 컴퓨터의 모든 주소로 열려면: --listen 0.0.0.0:{ $port }
cli-serve-failed = { $address } 주소로 서버를 열 수 없습니다: { $cause }
cli-serve-public = 초대 링크에 쓰는 주소: { $url }
cli-serve-rooms-file = 친구와 둔 판을 저장하는 곳: { $path }
cli-serve-rooms-memory = 친구와 둔 판은 메모리에만 두므로 서버를 끄면 사라집니다.
cli-serve-rooms-postgres = 친구와 둔 판은 PostgreSQL 데이터베이스에 저장합니다.
cli-serve-rooms-off = { $place } 위치에 판을 저장할 수 없어 링크로 친구와 두는 기능을 껐습니다: { $cause }. 나머지 기능은 그대로 쓸 수 있습니다. 다른 곳에 저장하려면: --database sqlite:경로
cli-serve-no-data-folder = 데이터 폴더를 찾지 못해 링크로 친구와 두는 기능을 껐습니다. 나머지 기능은 그대로 쓸 수 있습니다. 저장할 파일을 정하려면: --database sqlite:경로
cli-serve-bad-database = --database 옵션에는 sqlite:경로 또는 postgres://사용자@호스트/이름 형식으로 적으세요 ({ $cause })
cli-serve-database-newer = 새 버전의 samok에서 만든 데이터베이스({ $place })여서 건드리지 않았습니다. 프로그램을 업데이트하거나 --database 옵션으로 다른 데이터베이스를 지정하세요
cli-serve-database-damaged = 손상되었거나 samok용이 아닌 데이터베이스({ $place })여서 건드리지 않았습니다: { $cause }. 백업을 복원하거나 --database 옵션으로 다른 데이터베이스를 지정하세요
cli-serve-database-failed = 데이터베이스({ $place })를 열 수 없습니다: { $cause }
cli-serve-bad-public-url = --public-url 옵션에는 https://samok.example처럼 http:// 또는 https:// 뒤에 호스트와 포트만 적으세요. 경로는 붙일 수 없습니다
cli-serve-bad-header = --client-address-header 옵션에 “{ $found }” 값은 쓸 수 없습니다. X-Forwarded-For 같은 헤더 이름을 적으세요
cli-serve-bad-number = { $flag } 옵션에 “{ $found }” 값은 쓸 수 없습니다. 1~{ $most } 사이의 정수를 적으세요

## recover

cli-about-recover = 대회에 들어가지 못하게 된 진행자에게 진행 권한을 돌려줍니다
cli-help-code = 여섯 글자로 된 대회 코드
cli-recover-done = 이 링크는 진행자에게만 전하세요. { $hours }시간 안에 한 번만 쓸 수 있고, 그 뒤로는 링크를 연 사람만 진행할 수 있습니다.
cli-recover-no-url = 링크 앞에 사이트 주소를 붙이거나 --public-url 옵션으로 주소를 적으세요.
cli-recover-bad-code = “{ $found }” 값은 대회 코드가 아닙니다. 코드는 진행자 화면에 나오는 영문자와 숫자 여섯 글자입니다
cli-recover-missing = 이 데이터베이스에는 { $found } 대회가 없습니다. 보관 기간이 지났거나 서버가 다른 --database 값을 쓰고 있을 수 있습니다
cli-recover-failed = 대회를 되찾을 수 없습니다: { $found }

## export

cli-about-export = 어느 웹 호스팅에나 올릴 수 있게 사이트를 정적 파일로 내보냅니다
cli-help-export_folder = 새 폴더나 빈 폴더, 또는 전에 내보낸 폴더
cli-help-export_url = 사이트를 올릴 주소(예: https://school.example/samok/). 검색 엔진과 링크 미리보기에 쓰입니다
cli-help-base_path = 호스트에서 사이트가 놓일 경로(예: /samok/). 이 옵션과 --public-url 옵션을 모두 생략하면 어느 경로에서나 동작합니다
cli-help-export_server = 링크로 친구와 둘 때 쓸 samok 서버(예: https://samok.example). 생략하면 친구 탭이 빠집니다
cli-export-done = 사이트를 { $path } 폴더에 내보냈습니다(파일 { $count }개).
cli-export-anywhere = 이 폴더를 웹 호스팅의 어느 경로에나 올리면 됩니다. 파일을 직접 열면 동작하지 않습니다.
cli-export-at = 이 폴더를 웹 호스팅의 다음 위치에 올리세요: { $place }
cli-export-no-url = 검색 엔진과 링크 미리보기에 나오게 하려면 --public-url 옵션에 사이트 주소를 적으세요.
cli-export-server = 링크로 친구와 둘 때 쓰는 서버: { $url }
cli-export-no-server = 링크로 친구와 두기는 빠져 있습니다. 넣으려면 --server 옵션에 samok 서버의 주소를 적으세요.
cli-export-bad-url = --public-url 옵션에는 https://school.example/samok/처럼 http:// 또는 https:// 뒤에 호스트와 경로만 적으세요
cli-export-bad-path = --base-path 옵션에 “{ $found }” 값은 쓸 수 없습니다. /samok/처럼 호스트 안의 경로를 적으세요. 전체 주소는 --public-url 옵션에 적습니다
cli-export-bad-server = --server 옵션에는 https://samok.example처럼 http:// 또는 https:// 뒤에 호스트와 포트만 적으세요. 경로는 붙일 수 없습니다
cli-export-two-paths = --public-url 옵션의 경로({ $url })와 --base-path 옵션의 경로({ $path })가 다릅니다. --base-path 옵션을 빼거나 둘을 같게 맞추세요
cli-export-foreign-folder = { $path } 폴더는 비어 있지 않고, samok export 명령으로 만든 폴더도 아닙니다. 아무것도 바꾸지 않았습니다. 새 폴더나 빈 폴더를 지정하세요
cli-export-foreign-file = { $path } 자리에 samok export 명령으로 만들지 않은 파일이나 폴더가 있습니다. 아무것도 바꾸지 않았습니다. 다른 곳으로 옮기거나 다른 폴더를 지정하세요
cli-export-not-a-folder = { $path } 경로는 폴더가 아닙니다. 아무것도 바꾸지 않았습니다. 그 파일을 옮기거나 다른 폴더를 지정하세요
cli-export-link = { $path } 경로는 심볼릭 링크여서 따라가지 않습니다. 아무것도 바꾸지 않았습니다. 링크를 지우거나 실제 폴더를 지정하세요
cli-export-damaged-marker = 내보낸 파일의 목록({ $path })이 손상되었습니다. 아무것도 바꾸지 않았습니다. 새 폴더나 빈 폴더를 지정하세요
cli-export-newer-marker = { $path } 파일은 새 버전의 samok에서 만들었습니다. 아무것도 바꾸지 않았습니다. 프로그램을 업데이트하거나, 새 폴더나 빈 폴더를 지정하세요
cli-export-failed = { $path } 경로에 쓸 수 없습니다: { $cause }. 원인을 해결한 뒤 같은 명령을 다시 실행하세요

## solve

cli-about-solve = 둘 차례인 쪽을 기준으로 정확한 점수를 구합니다
cli-help-all = 일곱 열의 점수를 모두 구합니다. 가득 찬 열은 - 기호로 표시합니다
cli-help-weak = 승(1), 무(0), 패(-1)만 더 빠르게 가립니다
cli-help-line = 끝까지 완벽하게 둔 수순을 덧붙입니다
cli-help-csv = 머리글 아래에 판마다 한 줄씩 CSV 표로 출력합니다
cli-help-no_book = 오프닝 북 없이 탐색합니다
cli-help-threads = 탐색에 쓸 스레드 수. 생략하면 코어마다 하나씩 씁니다
cli-help-memory = 탐색 테이블의 크기(MiB)
cli-help-portable = AVX2 명령어를 쓰지 않습니다. 점수는 같습니다
cli-bad-threads = --threads 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most } 사이의 정수를 적으세요
cli-bad-memory = --memory 옵션에 “{ $found }” 값은 쓸 수 없습니다. MiB 단위로 { $least }~{ $most } 사이의 정수를 적으세요
cli-no-memory = 메모리를 { $memory } MiB만큼 확보할 수 없습니다. --memory 값을 줄이세요
cli-no-thread = 스레드를 시작할 수 없습니다: { $cause }. --threads 값을 줄이세요
cli-progress = { $done }/{ $total } 완료 · { $seconds }초 · 노드 { $nodes }개

## explain, plan and review

cli-about-explain = 누가 이기는 판인지, 열마다 어떻게 되는지를 이유와 함께 설명합니다
cli-about-review = 둔 판을 되짚어 보며(복기) 판의 흐름과 갈림길, 연습할 점을 알려 줍니다
cli-board-key = { $one } 빨강, { $two } 노랑
cli-about-plan = 기본 순서대로 두어 이기거나 비기는 작전(첫 수와 표시)을 알려 줍니다
cli-plan-key = * 지금 둘 칸   1 2 … 차지할 칸   # 피할 칸(×)
cli-explain-column = { $column }열: { $verdict }
cli-explain-best-column = { $column }열: { $verdict } (최선)
cli-explain-chances = 사람끼리 둔다면 빨강의 승산은 { $percent }%쯤으로 봅니다.
cli-review-story = 이 판의 흐름 (그림은 갈림길 직전의 판입니다)
cli-review-accuracy = 정확도는 { $accuracy }%입니다.
cli-review-moves = 전체 수순 (이기는 판, 지는 판은 서로 완벽하게 둘 때를 말합니다)
cli-review-practise = 연습할 점
cli-review-better =
    { $count ->
        [1] { $columns }열에 두어야 했습니다.
       *[other] { $columns }열 중 한 곳에 두어야 했습니다.
    }

## move and play

cli-about-move = 입력한 판에서 컴퓨터가 둘 수를 알려 줍니다
cli-about-play = 터미널에서 둘이서, 또는 컴퓨터와 둡니다
cli-help-computer_level = 컴퓨터의 단계. 1(입문)부터 7(완벽)까지입니다
cli-help-computer_seed = 같은 정수를 주면 컴퓨터가 같은 수를 둡니다. 생략하면 매번 달라집니다
cli-help-starts = 컴퓨터와 둘 때 먼저 두는 쪽. 생략하면 사람(you)이 먼저 둡니다
cli-bad-level = --level 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most } 사이의 정수를 적으세요
cli-bad-seed = --seed 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most } 사이의 정수를 적으세요
cli-move-over = 이미 끝난 게임이라 더 둘 수 없습니다
cli-play-no-terminal = play 명령은 입력과 출력이 모두 터미널이어야 합니다. 스크립트에서는 samok move 명령을 쓰세요
cli-play-failed = 터미널을 쓸 수 없습니다: { $cause }
cli-play-for-two = 둘이서 두는 사목
cli-play-against = 컴퓨터 { $level }단계와 두는 사목 (시드 { $seed })
cli-play-your-turn = 내 차례입니다 ({ $stone })
cli-play-thinking = 컴퓨터 ({ $stone }) 차례: 생각하고 있습니다
cli-play-you-won = 이겼습니다 ({ $stone }): { $cells }
cli-play-you-lost = 컴퓨터 ({ $stone }) 승리: { $cells }
cli-play-repeat = 같은 열을 빠르게 두 번 누르면 한 번만 둡니다.
cli-play-review = 복기하려면: samok review { $moves }
cli-play-keys = 1~7 두기   ← → 고르기   Enter 두기   N 새 게임   Q 끝내기

## match

cli-about-match = 사목 프로그램을 단계별 컴퓨터와 겨루게 하고 시험 문제를 내어 실력을 잽니다
cli-help-agent = 수순 한 줄(빈 판은 start)을 읽고, 마지막 낱말이 열 번호(1~7)인 한 줄을 쓰는 셸 명령
cli-help-match_levels = 상대할 단계. 3 또는 1,3,5처럼 적습니다. 생략하면 일곱 단계 모두입니다
cli-help-games = 단계마다 둘 판 수
cli-help-test_positions = 게임을 마친 뒤에 낼 시험 문제의 수
cli-help-match_seed = 시작하는 판, 컴퓨터가 둘 수, 시험 문제를 정하는 정수
cli-help-timeout = 답 하나를 기다리는 시간(초)
cli-help-startup = 프로그램을 띄울 때마다 따로 주는 준비 시간(초)
cli-help-site = 보고서의 링크가 가리킬 samok 사이트
cli-help-match_json = 보고서를 JSON 객체 하나로 출력합니다
cli-bad-games = --games 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most } 사이의 정수를 적으세요
cli-bad-positions = --positions 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most } 사이의 정수를 적으세요
cli-bad-timeout = --timeout 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most }초 사이로 적으세요
cli-bad-startup = --startup 옵션에 “{ $found }” 값은 쓸 수 없습니다. { $least }~{ $most }초 사이로 적으세요
cli-match-bad-site = --site 옵션에는 http:// 또는 https://, 호스트, 필요하면 폴더까지 적으세요. 예: https://school.example/samok/
cli-match-no-agent = --agent 옵션에 실행할 명령을 적으세요. 예: “samok move --level 3”
cli-match-flush = 한 줄을 쓸 때마다 출력 버퍼를 비워야 합니다.
cli-match-last-words = 표준 오류에 마지막으로 쓴 줄: “{ $words }”
cli-match-cannot-start = “{ $command }” 명령을 실행할 수 없습니다: { $cause }

## puzzles

cli-about-puzzles = 퍼즐마다 수순, ID, 주제, 추정 레이팅, 첫 수의 정답 열을 보여 줍니다
cli-help-theme = 이 주제의 퍼즐만 보여 줍니다

## strategy

cli-about-strategy = 먼저 두는 쪽의 필승법을 보여 줍니다: 외울 수와 그 뒤에 쓸 작전
cli-strategy-play = { $column }열에 두기
cli-strategy-routine = 그다음은 기본 순서
cli-strategy-take = 차지할 칸 { $cells }
cli-strategy-avoid = 피할 칸 { $cells }

## completions and manual

cli-about-completions = 셸에서 samok 명령을 자동 완성하는 스크립트를 출력합니다
cli-about-manual = 설명서(man 페이지)를 폴더에 저장합니다
cli-help-shell = 스크립트를 읽을 셸
cli-help-manual_folder = 설명서를 저장할 폴더(예: ~/.local/share/man/ko/man1)
cli-manual-failed = { $path } 폴더에 설명서를 저장할 수 없습니다: { $cause }
cli-manual-description =
    사목을 두고 배우는 프로그램입니다. “samok serve” 명령은 사이트를 열고, 나머지 명령으로는 터미널에서 판을 풀고 해설을 읽고 컴퓨터와 둘 수 있습니다.

    판은 “samok solve 4453”처럼 지금까지 둔 열 번호(왼쪽부터 1~7)로 적습니다. 링크, 판 그림, JSON, CSV도 인수나 파일, 표준 입력에서 읽습니다.

    점수는 둘 차례인 쪽이 기준입니다. 0은 무승부, 양수는 승리, 음수는 패배이며, 0에서 멀수록 게임이 빨리 끝납니다.

    종료 코드는 문제가 없으면 0, 읽지 못한 입력이 있거나 작업에 실패하면 1, 명령을 잘못 적으면 2입니다.

## Reading positions

cli-hint-zero = { $text }. 0부터 센 기록이라면 --zero-based 옵션을 붙이세요. 다른 줄도 0부터 세었을 수 있어 여기서 멈춥니다
cli-hint-zero-based = { $text }. --zero-based 옵션을 쓰면 열 번호는 0~6입니다
cli-hint-first = { $text }. 먼저 둔 쪽은 --first 옵션으로 정합니다
cli-hint-misread = { $text }. 여기서 멈춥니다. --file 옵션으로 넣으면 전체를 살핀 뒤에 읽습니다. 먼저 둔 쪽을 --first 옵션으로 알려 주어도 됩니다
cli-remedy-header = 열 이름을 적은 머리글을 넣으세요
cli-remedy-blank-lines = 사이에 빈 줄을 넣으세요
cli-not-text = { $encoding } 텍스트가 아닙니다. 한국어 Windows에서 저장했다면 --encoding cp949를, 그 밖에는 cp1252나 utf-16le 같은 인코딩을 알려 주세요
cli-bad-encoding = --encoding에는 cp949, cp1252, utf-16le 같은 이름을 적습니다. “{ $found }” 값은 쓸 수 없습니다
cli-note-once = { $text } (이 안내는 한 번만 나옵니다)
cli-note-board = 판 그림에는 둔 순서가 없습니다. { $setup }수까지는 이 판이 나오는 수순의 한 예일 뿐입니다
cli-review-board = 판 그림에는 둔 순서가 없어 복기할 수 없습니다. 수순을 넣거나, samok explain으로 이 판의 설명을 보세요
cli-place-item = { $place }: { $number }번째 항목
cli-note-empty = 입력에 판이 하나도 없습니다
cli-help-from = 형식을 알아서 찾지 않고 이 형식만 읽습니다
cli-help-to = 판을 그리는 대신 이 형식으로 적습니다
cli-help-zero_based = 입력의 열 번호를 0~6으로 읽습니다
cli-help-first = 양쪽 돌 수가 같은 판에서 먼저 둔 쪽
cli-help-one_based = 괄호 안의 목록도 열 번호를 1~7로 읽습니다
cli-help-one_game = 한 줄에 한 수씩 적거나 띄어 적은 수를 한 게임으로 읽습니다
cli-help-layout = 칸을 적은 순서. 돌이 쌓인 모양만으로 알 수 없을 때 씁니다
cli-help-encoding = UTF-8도, BOM이 있는 UTF-16도 아닌 입력의 인코딩(예: cp949)
