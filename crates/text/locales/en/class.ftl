# Making a tournament or finding one, and the words that an event's page shares with that page.

nav-class = Class
class-title = samok · Class tournament
class-description = One code brings a whole class, club or family together. No account is needed.
class-heading = Class tournament

class-enter-heading = Join a tournament
class-code = The code on the screen
class-enter = Enter
class-code-length = A code has { $count } letters and digits. Look at it again.
class-code-hangul = That is in Hangul. Switch the keyboard to English and type it again.

class-create-heading = Host a tournament
class-event-name = Its name (optional)
class-rounds = Rounds
class-rounds-count = { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
class-rounds-all = All against all (up to 20 players)
class-games = Games against each opponent
class-games-2 = Two, so that each starts once
class-games-1 = One
class-create = Make the tournament
class-to-teachers = A forty-minute plan for teachers

class-recent = Your recent tournaments
class-role-host = Host
class-role-player = Player

## Why the server did not do something

class-error-offline = The server can’t be reached. Check the Wi-Fi and try again.
class-error-bad-name = Give a nickname of up to { $limit } characters.
class-error-event-not-found = No tournament has this code. It may be mistyped, or the tournament was deleted.
class-error-no-seat = This device no longer has a place in the tournament.
class-error-removed = The host has taken you off the list. If they put you back, this page goes on by itself.
class-error-door-closed = Nobody new can join just now. Unless the tournament is over, ask the host to open the door.
class-error-event-full = Every place is taken.
class-error-name-taken = That nickname is taken. If it is you, ask the host to give your seat back. If not, choose another.
class-error-too-few-players = A round needs at least two players.
class-error-wrong-phase = A game is still running.
class-error-stale = The tournament has moved on meanwhile. Have another look.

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
