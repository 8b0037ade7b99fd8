# The way to today's round, and from each of its parts to the next.

round-link = 오늘의 연습
round-so-far = 오늘의 연습 · { $count }개 중 { $done }개
round-on =
    오늘의 연습 계속 · { $kind ->
        [due] 다시 풀기
        [openings] 초반 복습
        [lesson] 수업
        [drill] 퍼즐
        [finish] 끝까지 이기기
       *[game] 대국
    }
round-end = 오늘의 연습 끝! 기록 보기
