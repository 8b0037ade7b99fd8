# The games kept on the device.

games-title = samok · My games
games-description = The games of Four in a Row played on this device, and the mistakes that keep coming back.
games-heading = My games
games-meaning = Every game that you finish is kept here. Press Review to go over one move by move.

games-list = Finished games
games-count =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
games-empty = No games yet. Play one to the end and it will be here.
games-won = { $who } won
games-draw = Draw
games-you = You
games-computer = Computer, level { $level }
games-you-won = You won
games-computer-won = The computer won
games-friend = Friend
games-friend-won = Your friend won
games-friend-resigned = Your friend resigned
games-won-on-time = Your friend ran out of time
games-lost-on-time = You ran out of time
games-decided = { $result } (by the host’s decision)
games-both-absent = Both absent, no points
games-resigned = You resigned
games-played-on = played on from move { $ply }
games-length = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
games-review = Review
games-delete = Delete
games-deleted = Deleted
games-restore = Restore
games-bin = Deleted games ({ $count })
games-bin-text = A deleted game can be restored for { $days ->
        [one] { $days } day
       *[other] { $days } days
    }.
games-purge = Delete for good
games-purge-title = Delete these games for good?
games-purge-text = No deleted game can be restored afterwards, on any device.
games-more = Show more ({ $count } left)

games-habits = Most common mistakes
games-habits-recent = Counted in the latest { $count ->
        [one] { $count } game
       *[other] { $count } games
    }.
games-habits-progress = Games checked: { $done } of { $total }.
games-habits-failed = The engine could not be started. Check your connection.
games-retry = Try again
games-habits-none = None of the common mistakes so far.
games-times =
    { $count ->
        [one] once
       *[other] { $count } times
    }
games-habit-late-block = Blocking too late
games-habit-playing-under = Playing under their winning cell
games-habit-missed-diagonal = Missing a diagonal
games-habit-open-three = Overlooking an open three
games-habit-double-threat = Overlooking a double threat
games-habit-waiting-threat = Overlooking a waiting threat
games-habit-safe-moves = Not counting the safe moves
games-habit-missed-win = Missing a win in one
games-habit-centre = Leaving the centre

games-backup = Where they are kept
games-file = As a file
games-file-text = Export your games and progress, and import them anywhere (up to { $limit } MB). Importing adds to what is already there.
games-export = Export
games-import = Import
games-export-refused = No file was saved, because your games can’t be read just now. Reload the page and try again.
games-export-waiting = Export only what is not saved yet
games-no-file = Didn’t get a file?
games-paste = Import from text
games-importing = Importing. Keep this page open.
games-imported =
    { $known ->
        [0] Games added: { $added }.
       *[other] Games added: { $added }. Already here: { $known }.
    }
games-imported-practice = Puzzle progress was merged too.
games-refused = Nothing was imported. { $reason } Your games and puzzle progress are as they were.
games-refused-game = Game { $game } in the file: { $reason }
games-refused-size = The file is larger than { $limit } MB.
games-refused-encoding = The file is not UTF-8 text, nor UTF-16 with its mark. Save it as UTF-8.
games-refused-not-json = The file is cut short, or is not JSON.
games-refused-foreign = The file was not exported from samok.
games-refused-newer = The file comes from a newer version of samok. Reload the page and try again.
games-refused-shape = A required field is missing or damaged.
games-refused-moves = It has a move that the rules don’t allow.
games-refused-result = It is unfinished, or its result doesn’t match its moves.
games-refused-time = The time when it ended can’t be read.
games-refused-seats = Its two players can’t be read.
games-refused-practice = Its puzzle progress is damaged.
games-refused-storage = This browser can’t save them.

games-storage-unavailable = Games can’t be saved, because this browser’s storage is blocked or full. If it is full, export your games and then delete some.
games-storage-damaged = Some of the saved games or puzzle progress was damaged, so only what can be read is used. The original has been kept.
games-storage-newer = A newer version of samok saved games here, and they have been left alone. Reload the page to see them.
games-storage-held = Your games can’t be opened while an older samok tab holds them. Close your other samok tabs.
games-save-unread = Download the original
