# A game's clock.

clock-label = Time for each player
clock-none = No clock
clock-quick = Quick: { $setting }
clock-normal = Normal: { $setting }
clock-calm = Calm: { $setting }
clock-minutes = { $count } min
clock-seconds = { $count } s
clock-setting = { $time }, +{ $increment } s a move
clock-invited = Clock: { $setting }
clock-own = Your time left
clock-of = { $who }’s time left
clock-warning = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    } left.
