# The opening explorer and trainer. $who and $other are colours, which take the same particles.

openings-title = 사목 · 초반 수
openings-description = 첫 몇 수의 결과와 승산, 흔한 함정을 살펴보고, 자주 나오는 모양부터 익힙니다.

## Exploring

openings-prompt = 열을 눌러 첫 몇 수를 살펴보세요. 완벽하게 두면 +는 이기고, =는 비기고, −는 집니다.
openings-back = 한 수 뒤로
openings-restart = 처음부터
openings-moves = { $who }의 다음 수
openings-column = 열
openings-result = 결과
openings-chances = 승산
openings-likely = 빈도
openings-win = 승
openings-draw = 무
openings-loss = 패
openings-trap = 함정
openings-legend = 결과는 양쪽이 완벽하게 둘 때, 승산은 사람끼리 둘 때의 어림값입니다. 빈도는 컴퓨터 2~4단계가 그 수를 두는 비율입니다. 함정은 자주 두지만 손해인 수입니다.
openings-working = 계산하고 있습니다…
openings-failed = 분석 엔진을 불러오지 못했습니다. 인터넷 연결을 확인해 주세요.
openings-retry = 다시 시도
openings-bad-link = 주소에 적힌 수를 읽을 수 없어 빈 판에서 시작합니다. { $cause }
openings-bad-side = 주소의 train에는 red나 yellow만 쓸 수 있습니다.
openings-slip = 방금 둔 { $column }열은 손해입니다.
openings-traps = 흔한 함정

## Training

openings-train = 외워서 익히기
openings-train-1 = 빨강으로 이기기
openings-train-2 = 노랑으로 받아치기
openings-known = { $count }개 중 { $known }개 익힘
openings-due = 복습 { $count }개
openings-turn = 내 돌은 { $who }
openings-review = 복습
openings-new = 새 수순
openings-teach = 새로 익힐 모양입니다. 초록색으로 표시한 { $column }열에 두세요.
openings-ask = 어디에 두어야 할까요?
openings-replied = { $other }이 { $column }열에 두었습니다.
openings-other = 그 수도 좋습니다. 다만 여기서는 외울 것이 적은 { $column }열로 익힙니다.
openings-wrong = 아쉽습니다. 여기서는 { $column }열입니다. 내일 다시 물어봅니다.
openings-right = 맞았습니다!
openings-line-ends = 외울 수순은 여기까지입니다.
openings-key-lines = 판에 그린 핵심 줄만으로 이길 수 있습니다. 그 줄을 노리며 한 수씩 살펴 두세요.
openings-reviewed = 오늘 복습할 것을 모두 마쳤습니다.
openings-again = 다시 두기
openings-next = 다음
openings-repeat = 혼자 해 보기
openings-explore = 살펴보기
openings-all-done = 이 색의 수순을 모두 익혔습니다. 복습할 때가 되면 여기에 다시 나옵니다.
openings-unsaved = 저장 공간이 막혀 있거나 가득 차서 기록을 저장하지 못합니다.
