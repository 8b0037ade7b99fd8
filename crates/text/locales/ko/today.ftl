# The names of the lessons and tests.

today-test = { $stage }부 시험

lesson-rules = 네 개 잇기
lesson-missed-win = 바로 이기기
lesson-late-block = 상대의 세 개 막기
lesson-diagonal = 대각선 쌓기
lesson-missed-diagonal = 숨은 대각선 막기
lesson-centre = 가운데 차지하기
lesson-open-three = 양쪽이 열린 세 개
lesson-double-threat = 한 수로 두 곳 노리기
lesson-stacked-threats = 위아래로 노리기
lesson-forcing-chain = 위협으로 몰아가기
lesson-check-above = 두기 전에 위 칸 보기
lesson-playing-under = 받침 놓아 주지 않기
lesson-waiting-threat = 위협 걸어 두고 기다리기
lesson-zugzwang = 둘 곳 없애기
lesson-safe-moves = 안전한 수 세기
lesson-follow-up = 따라 두기
lesson-odd-even = 홀수 행과 짝수 행
lesson-pairs = 짝을 이룬 두 칸
lesson-hold-draw = 무승부 지키기
lesson-undercut = 더 낮은 위협으로 앞지르기
lesson-several-threats = 여러 열의 위협 비교하기
lesson-first-moves = 첫 수의 비밀
lesson-routine = 기본 순서 익히기
lesson-quiet-turns = 급한 일이 없을 때
lesson-reading-marks = 작전 표시 읽기
lesson-attack-cells = 이기는 칸 찾기
lesson-defence-cells = 버티는 칸 찾기
