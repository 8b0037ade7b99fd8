## The columns of the results

class-column-rank = Rank
class-column-name = Name
class-column-points = Points
class-column-wins = Wins
class-column-draws = Draws
class-column-losses = Losses
class-column-byes = Byes
class-column-buchholz = Buchholz
class-column-sonneborn-berger = Sonneborn-Berger
class-column-round = Round { $round }
