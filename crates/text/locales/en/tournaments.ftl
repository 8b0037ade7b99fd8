# Making a tournament or finding one, and the words that a tournament's page shares with that page.

nav-tournaments = Class
tournaments-title = samok · Class tournament
tournaments-description = One code brings a whole class, club or family together. No account is needed.
tournaments-heading = Class tournament

tournaments-enter-heading = Join a tournament
tournaments-code = The code on the screen
tournaments-enter = Enter
tournaments-code-length = A code has { $count ->
        [one] { $count } letter or digit
       *[other] { $count } letters and digits
    }. Look at it again.
tournaments-code-hangul = That is in Hangul. Switch the keyboard to English and type it again.

tournaments-create-heading = Host a tournament
tournaments-name = Its name (optional)
tournaments-rounds = Rounds
tournaments-rounds-count = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
tournaments-rounds-all = All against all (up to 20 players)
tournaments-games = Games against each opponent
tournaments-games-2 = Two, so that each starts once
tournaments-games-1 = One
tournaments-create = Make the tournament
tournaments-to-teachers = A forty-minute plan for teachers

tournaments-recent = Your recent tournaments
tournaments-role-host = Host
tournaments-role-player = Player

## Why the server did not do something

tournaments-error-offline = The server can’t be reached. Check the Wi-Fi and try again.
tournaments-error-bad-name = Give a nickname of up to { $limit } characters.
tournaments-error-event-not-found = No tournament has this code. It may be mistyped, or the tournament was deleted.
tournaments-error-no-seat = This device no longer has a place in the tournament.
tournaments-error-removed = The host has taken you off the list. If they put you back, this page goes on by itself.
tournaments-error-door-closed = Nobody new can join just now. Unless the tournament is over, ask the host to open the door.
tournaments-error-event-full = Every place is taken.
tournaments-error-name-taken = That nickname is taken. If it is you, ask the host to give your seat back. If not, choose another.
tournaments-error-too-few-players = A round needs at least two players.
tournaments-error-wrong-phase = A game is still running.
tournaments-error-stale = The tournament has moved on meanwhile. Have another look.

## The columns of the results

tournaments-column-rank = Rank
tournaments-column-name = Name
tournaments-column-points = Points
tournaments-column-wins = Wins
tournaments-column-draws = Draws
tournaments-column-losses = Losses
tournaments-column-byes = Byes
tournaments-column-buchholz = Buchholz
tournaments-column-sonneborn-berger = Sonneborn-Berger
tournaments-column-round = Round { $round }
