# Today, and how far a learner has come.

today-title = samok · Today
today-description = What there is to do today, and how far you have come.
today-heading = Today

progress-run = { $count ->
        [one] You have made a start.
       *[other] That is { $count } days in a row.
    }
progress-no-run = One lesson or puzzle makes today your first day.
progress-mastery = Mastery by theme
progress-mastery-about = How many you solved of your last ten new puzzles in each theme.
progress-mastery-count = { $solved } of { $tried }
progress-untried = Not tried
progress-rating = Puzzle rating
progress-provisional = It is still provisional, and settles after a few more puzzles.
progress-rating-chart = From { $from } to { $to }, your rating went from { $first } to { $last }.
progress-best-streak = Best streak: { $count }
progress-levels = Against each level
progress-record = { $wins } won, { $draws } drawn, { $losses } lost
progress-unplayed = Play
progress-backup = All of this is in the export.
