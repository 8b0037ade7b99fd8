# Making a tournament or finding one, and the words that a tournament's page shares with that page.

nav-tournaments = 대회
tournaments-title = 사목 · 학급 대회
tournaments-description = 코드 하나로 반 전체가 함께 둡니다. 동아리나 가족 모임에도 좋고, 가입은 필요 없습니다.
tournaments-heading = 학급 대회

tournaments-enter-heading = 대회에 참가하기
tournaments-code = 화면에 나온 코드
tournaments-enter = 들어가기
tournaments-code-length = 코드는 영문과 숫자 { $count }글자입니다. 다시 확인해 주세요.
tournaments-code-hangul = 한글이 입력되었습니다. 자판을 영문으로 바꾸고 다시 적어 주세요.

tournaments-create-heading = 대회 열기
tournaments-name = 대회 이름 (선택 사항)
tournaments-rounds = 라운드 수
tournaments-rounds-count = { $count }라운드
tournaments-rounds-all = 모두 한 번씩 만나기 (20명까지)
tournaments-games = 한 상대와 둘 판 수
tournaments-games-2 = 두 판, 순서를 바꿔서 (추천)
tournaments-games-1 = 한 판
tournaments-create = 대회 만들기
tournaments-to-teachers = 선생님을 위한 40분 수업안

tournaments-recent = 최근 대회
tournaments-role-host = 진행
tournaments-role-player = 참가

## Why the server did not do something

tournaments-error-offline = 서버에 연결할 수 없습니다. 와이파이를 확인하고 다시 시도해 주세요.
tournaments-error-bad-name = 별명은 { $limit }자까지 적을 수 있습니다.
tournaments-error-event-not-found = 코드에 맞는 대회가 없습니다. 코드가 틀렸거나 지워진 대회입니다.
tournaments-error-no-seat = 이 기기는 이제 이 대회에 연결되어 있지 않습니다.
tournaments-error-removed = 진행자가 참가자 명단에서 뺐습니다. 다시 넣어 주면 이 화면이 저절로 바뀝니다.
tournaments-error-door-closed = 지금은 새로 참가할 수 없습니다. 아직 끝나지 않은 대회라면 진행자에게 문을 열어 달라고 말해 주세요.
tournaments-error-event-full = 자리가 모두 찼습니다.
tournaments-error-name-taken = 이미 쓰고 있는 별명입니다. 내 자리라면 진행자에게 ‘자리 돌려주기’를 부탁하고, 아니라면 다른 별명을 적어 주세요.
tournaments-error-too-few-players = 참가자가 두 명 이상이어야 합니다.
tournaments-error-wrong-phase = 아직 끝나지 않은 대국이 있습니다.
tournaments-error-stale = 그사이 대회가 더 진행되었습니다. 화면을 다시 확인해 주세요.

## The columns of the results

tournaments-column-rank = 순위
tournaments-column-name = 이름
tournaments-column-points = 점수
tournaments-column-wins = 승
tournaments-column-draws = 무
tournaments-column-losses = 패
tournaments-column-byes = 부전승
tournaments-column-buchholz = 상대 점수 합
tournaments-column-sonneborn-berger = 이긴 상대 점수
tournaments-column-round = { $round }라운드
