# Following a reason up on the board. $who and $learner are colours.

reason-chances = Between people, { $who }’s chances are about { $percent }%.
reason-leave = Back
reason-failed = The engine has stopped. Go back and try again.

## Stepping to where the reason shows

reason-walk = Step there
reason-walk-heading = Best play, { $step } of { $count }
reason-walk-stone = { $who } plays { $cell }.
reason-walk-back = Previous
reason-walk-next = Next
reason-walk-end = Reason

## Playing against a proof or a plan of $who's

reason-challenge =
    { $what ->
       *[proof] Try to beat it
    }
reason-challenge-heading =
    Beat { $who }’s { $what ->
        [plan] plan
       *[proof] proof
    }
reason-ask-win = Press a column to play { $learner }. Can you stop { $who }?
reason-ask-draw = Press a column to play { $learner }. Can you beat { $who }?
reason-rule-four = { $who } made four on { $cell }.
reason-rule-named = { $who } played { $cell }, as planned.
reason-rule-pair = That cell was one of a pair, so { $who } took the other, { $cell }.
reason-rule-on-top = { $who } followed up on top, on { $cell }.
reason-rule-safe-cell = { $who } filled a safe cell too, { $cell }, which leaves an even number.
reason-rule-attack = { $who } played { $cell }, the quickest way to win.
reason-rule-hold = { $who } played { $cell }, which leaves { $learner } no way to win.
reason-rule-block = { $who } blocked on { $cell }.
reason-rule-double-threat = { $who } made a double threat with { $cell }.
reason-rule-take = { $who } took the numbered cell, { $cell }.
reason-rule-centre = The cell on top would not do, so { $who } played the most central one left, { $cell }.
reason-proof-won =
    The { $what ->
        [plan] plan
       *[proof] proof
    } held. Try another way.
reason-proof-drew = The board is full, so it is the draw that { $who } planned.
reason-undo = Take back
reason-restart = Start over
