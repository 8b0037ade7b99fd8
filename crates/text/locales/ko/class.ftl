# Making a tournament or finding one, and the words that an event's page shares with that page.

nav-class = 대회
class-title = 사목 · 학급 대회
class-description = 코드 하나로 반 전체가 함께 둡니다. 동아리나 가족 모임에도 좋고, 가입은 필요 없습니다.
class-heading = 학급 대회

class-enter-heading = 대회에 참가하기
class-code = 화면에 나온 코드
class-enter = 들어가기
class-code-length = 코드는 영문과 숫자 { $count }글자입니다. 다시 확인해 주세요.
class-code-hangul = 한글이 입력되었습니다. 자판을 영문으로 바꾸고 다시 적어 주세요.

class-create-heading = 대회 열기
class-event-name = 대회 이름 (선택 사항)
class-rounds = 라운드 수
class-rounds-count = { $count }라운드
class-rounds-all = 모두 한 번씩 만나기 (20명까지)
class-games = 한 상대와 두는 판
class-games-2 = 두 판, 순서를 바꿔서 (추천)
class-games-1 = 한 판
class-create = 대회 만들기
class-to-teachers = 선생님을 위한 40분 수업안

class-recent = 최근 대회
class-role-host = 진행
class-role-player = 참가

## Why the server did not do something

class-error-offline = 서버에 연결할 수 없습니다. 와이파이를 확인하고 다시 시도해 주세요.
class-error-bad-name = 별명을 { $limit }자 안으로 적어 주세요.
class-error-event-not-found = 이 코드의 대회가 없습니다. 코드가 틀렸거나 지워진 대회입니다.
class-error-no-seat = 이 기기는 이제 이 대회에 연결되어 있지 않습니다.
class-error-removed = 진행자가 참가자 명단에서 뺐습니다. 다시 넣어 주면 이 화면이 저절로 바뀝니다.
class-error-door-closed = 지금은 새로 참가할 수 없습니다. 아직 끝나지 않은 대회라면 진행자에게 문을 열어 달라고 말해 주세요.
class-error-event-full = 자리가 모두 찼습니다.
class-error-name-taken = 이미 쓰고 있는 별명입니다. 내 자리라면 진행자에게 ‘자리 돌려주기’를 부탁하고, 아니라면 다른 별명을 적어 주세요.
class-error-too-few-players = 참가자가 두 명 이상이어야 합니다.
class-error-wrong-phase = 아직 끝나지 않은 대국이 있습니다.
class-error-stale = 그사이 대회가 더 진행되었습니다. 화면을 다시 확인해 주세요.

## The columns of the results

class-column-rank = 순위
class-column-name = 이름
class-column-points = 점수
class-column-wins = 승
class-column-draws = 무
class-column-losses = 패
class-column-byes = 부전승
class-column-buchholz = 상대 점수 합
class-column-sonneborn-berger = 이긴 상대 점수
class-column-round = { $round }라운드
