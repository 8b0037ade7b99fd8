# The page for teachers.

teachers-title = 선생님을 위한 사목 수업안
teachers-description = 규칙 배우기부터 학습지와 학급 대회까지, 사목을 처음 배우는 반에 맞춘 40분 수업안입니다.
teachers-heading = 40분 수업안
teachers-lead = 사목을 처음 배우는 반에 맞춘 수업입니다. 두기 전에 내 수와 상대의 수를 함께 살피는 습관을 기릅니다.
teachers-needs = 준비물은 교실 화면, 학생마다 태블릿이나 휴대전화 한 대, 미리 인쇄한 학습지 한 장입니다. 가입이나 설치는 필요 없습니다.
teachers-time = { $from }~{ $to }분

teachers-rules = 규칙 익히기
teachers-rules-how = 첫 수업을 화면에 띄우고, 학생들이 말하는 열에 돌을 놓습니다. 가로, 세로, 대각선으로 네 개를 먼저 이으면 이깁니다.
teachers-habits = 두기 전에 묻는 두 가지
teachers-habits-how = “지금 바로 이길 수 있나요?” “상대가 바로 이길 수 있나요?” 문제마다 열 번호를 손가락으로 들어 보이게 합니다.
teachers-sheet = 학습지 풀기
teachers-sheet-how = 막기 문제 여섯 개를 각자 풀고 짝과 견주어 본 뒤, 정답지로 함께 확인합니다.
teachers-join = 대회에 들어가기
teachers-join-how = 3라운드, 상대마다 두 판, 시간은 1분 + 3초로 대회를 엽니다. 학생들은 화면의 QR 코드를 찍거나 여섯 글자 코드를 입력하고 별명을 정합니다.
teachers-rounds = 3라운드 두기
teachers-rounds-how = 라운드마다 선생님이 시작 버튼을 누릅니다. 먼저 두는 쪽이 유리하므로 순서를 바꾸어 두 판을 두며, 한 판은 2~3분쯤 걸립니다. 먼저 끝난 학생은 퍼즐을 풉니다. 늦게 온 학생, 꺼진 태블릿, 멈춘 대국은 선생님 화면에서 해결합니다.
teachers-close = 돌아보기
teachers-close-how = 시상대를 보며 함께 축하하고, 우리 반이 가장 많이 한 실수 하나를 살펴봅니다. 결과는 인쇄하거나 CSV 파일로 받을 수 있습니다.
teachers-tournament = 학급 대회
teachers-no-tournament = 이 사이트에서는 학급 대회를 열 수 없습니다. 아래 방법을 참고해 주세요.

teachers-else = 이럴 때는
teachers-offline = 인터넷이 없으면 선생님 노트북에 samok을 설치해 다음 명령을 실행합니다. 학생들은 같은 와이파이에서 노트북의 주소로 접속합니다.
teachers-few-devices = 기기가 모자라면 대회 대신 두 명이 한 대로 둡니다.
teachers-next = 다음 시간에는 가장 많이 한 실수를 다루는 수업부터 이어 갑니다.
teachers-course = 수업 목록
