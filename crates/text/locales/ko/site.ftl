# What every page shares.

site-name = 사목
language-name = 한국어
skip-to-content = 본문으로 건너뛰기
nav-label = 주 메뉴
nav-game = 대국
nav-guide = 안내

not-found-title = 페이지를 찾을 수 없습니다
not-found-description = 주소가 바뀌었거나 잘못 입력된 것 같습니다.
not-found-action = 사목 두러 가기
