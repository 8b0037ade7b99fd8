# Today's round, and how far a learner has come.

today-title = samok · Today
today-description = Ten minutes a day, chosen for you.
today-heading = Today’s practice

## The round

today-dealing = Looking through your latest games…
today-part-due = Try what you missed again
today-part-openings = Go over your openings
today-part-lesson = Lesson: { $title }
today-part-drill = Puzzles: { $title }
today-part-finish = Finish a win
today-part-game = Play { $title }
today-part-game-on = Go on with your game
today-part-game-over = A game with the computer
today-mends = You missed this in your latest games
today-count = { $done }/{ $count }
today-is-done = Done
today-start = Start
today-go-on = Go on
today-end = That is all for today. There is a new round tomorrow.
today-daily = Try the daily puzzle too
today-play = Play another game

## Whether today has counted

progress-counted =
    { $count ->
        [1] Today has counted.
       *[other] Today has counted: { $count } days in a row.
    }
progress-not-counted =
    { $count ->
        [0] Do any one of these, and today counts.
       *[other] Do any one of these to make today day { $next } in a row.
    }

## The trend

progress-trend-missed-blocks = Missed blocks a game
progress-trend-missed-blocks-about = How often you left your opponent a four to make. Fewer is better.
progress-trend-allowed-double-threats = Double threats allowed a game
progress-trend-allowed-double-threats-about = You have missed no block lately, so this is the next thing to watch. Fewer is better.
progress-week =
    { $ago ->
        [0] This week
        [1] Last week
       *[other] { $ago } weeks ago
    }
progress-week-rate = { $rate }
progress-week-games =
    { $count ->
        [0] no games
        [one] in 1 game
       *[other] over { $count } games
    }

## The rest

progress-more = More of your record
progress-due = Questions due: { $count }
progress-due-openings = Opening positions due: { $count }
progress-course = Lessons and tests done: { $done } of { $count }
progress-rating = Puzzle rating
progress-provisional = It is still provisional, and settles after a few more puzzles.
progress-best-streak = Best streak: { $count }
progress-mastery-about = How many of your last ten puzzles in each theme you solved at the first try.
progress-mastery-count = { $solved } of { $tried }
progress-levels = Against each level
progress-record = { $wins } won, { $draws } drawn, { $losses } lost
progress-unplayed = Play
progress-beaten = Beaten
progress-backup = Where your progress is kept
