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
