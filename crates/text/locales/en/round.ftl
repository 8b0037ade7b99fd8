# The way to today's round, and from each of its parts to the next.

round-link = Today’s practice
round-so-far = Today’s practice · { $done } of { $count }
round-on =
    Next today: { $kind ->
        [due] what is due
        [openings] openings
        [lesson] a lesson
        [drill] puzzles
        [finish] finish a win
       *[game] a game
    }
round-end = Today’s practice is done!
