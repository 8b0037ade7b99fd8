# What every page shares.

site-name = 사목
site-locale = ko_KR
site-picture = 빨강이 돌 네 개를 이은 사목 판
site-picture-game = { $moves } 순서로 둔 사목 판
site-picture-board = 돌을 놓아 만든 사목 판
language-name = 한국어
skip-to-content = 본문으로 건너뛰기
nav-label = 주 메뉴
nav-pages-label = 이 메뉴의 페이지
nav-section-play = 대국
nav-section-learn = 배우기
nav-section-puzzles = 퍼즐
nav-section-games = 내 기보
nav-game = 둘이서
nav-guide = 안내
nav-learn = 수업
nav-openings = 초반 수
nav-today = 오늘
nav-games = 기보 목록
nav-puzzles = 골고루
nav-puzzles-daily = 오늘의 퍼즐
nav-puzzles-streak = 연속 풀기
nav-worksheet = 학습지

busy-title = 잠시만 기다려 주세요
busy-description = 접속이 한꺼번에 몰렸습니다. 몇 초 뒤에 다시 시도해 주세요. 두던 게임은 그대로 있습니다.
not-found-title = 페이지를 찾을 수 없습니다
not-found-description = 주소가 바뀌었거나 잘못 적힌 것 같습니다.
not-found-action = 사목 두러 가기

load-needs-script = 이 페이지를 쓰려면 브라우저에서 자바스크립트를 켜 주세요. 안내는 지금도 읽을 수 있습니다.
load-read-guide = 안내 읽기
load-old = 브라우저가 너무 오래되었거나 WebAssembly가 꺼져 있어 이 페이지를 열 수 없습니다. Safari { $safari }, Chrome { $chrome }, Firefox 98 버전부터 쓸 수 있습니다.
load-failed = 페이지를 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.
load-slow = 페이지를 아직 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.
load-again = 다시 불러오기
