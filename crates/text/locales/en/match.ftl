# The report of a match.

match-total = Games: { $games } ({ $distinct } different), seed { $seed }. { $results }
match-results = Won { $wins }, drew { $draws }, lost { $losses }: a score of { $score }
match-share = { $share }% (95% interval: { $low } to { $high }%)
match-level = Against level { $number }: { $results }
match-side = As Player { $number }: { $results }

match-kept = Moves that kept the result: { $kept }%
match-stage =
    { $stage ->
        [opening] Opening
        [middle] Middle game
       *[end] Endgame
    }, { $least } to { $most } stones: { $shares }
match-all-stages = All stages: { $shares }
match-in-games = { $kept }% of { $count } in the games
match-in-tests = of { $count ->
        [one] { $count } test position
       *[other] { $count } test positions
    }, { $solved }

match-mistakes = Commonest mistakes
match-mistake = { $text }: { $count }. Here it played column { $column }, and { $better } was better:
match-habit-other = Deeper mistakes

match-worst = Worst games
match-game =
    { $result ->
        [win] A win
        [draw] A draw
       *[loss] A loss
    } as Player { $player } against level { $level }:

match-forfeits = Forfeits
match-forfeit =
    { $cause ->
        [timeout] Out of time
        [crash] Crashes
       *[illegal] Illegal answers
    }: { $count }. The first was at { $moves }:
match-unasked = After { $strikes ->
        [one] { $strikes } failure
       *[other] { $strikes } failures
    } it was asked no more. Games and test positions left: { $count }. Any game among them counts as lost.
match-fault-timeout = It did not answer within { $detail } s.
match-fault-slow-start = It did not start and answer within { $detail } s. The “startup” setting gives a start more time.
match-fault-crash = It died: { $detail }
match-fault-not-a-column = It answered “{ $detail }”, and not a column from { $first } to { $last }.
match-fault-full = It chose column { $detail }, which is full.

match-no-score-never-answered = no score: the agent never made a move. { $detail }
match-no-score-extra-line = no score: the agent is out of step. It wrote more lines than it was asked for, among them “{ $detail }”. Write one line for each question, and anything else to standard error.
match-no-score-behind = no score: the agent is out of step. Each of its answers is for the position before the one that it was asked.
