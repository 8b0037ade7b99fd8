# Opening a room, and the words that a room shares with that page.

nav-friend = Friend
friend-title = samok · Play a friend by link
friend-description = Send a link, and play wherever you both are. No account is needed.
friend-heading = Play a friend

friend-name = Name (optional)
friend-who-starts = Who starts?
friend-starts-1 = I do
friend-starts-2 = My friend
friend-create = Make the link
friend-creating = Making the link…

friend-recent = Your recent rooms
friend-recent-with = Game with
friend-recent-alone = Waiting for a friend
friend-recent-unnamed = Game with a friend
friend-recent-turn = Your turn
friend-recent-over = Finished

friend-storage-unavailable = This browser can’t save your seat. Keep the private link, under Other device, to come back.
friend-storage-damaged = Some saved seats were damaged and could not be read.
friend-storage-newer = Your seat is not saved: a newer version’s are stored here. Keep the private link, under Other device.

## Why the server did not do something

friend-error-offline = The server can’t be reached. Check your connection and try again.
friend-error-request-timeout = The connection is too slow just now.
friend-error-bad-name = That name can’t be used. Try up to { $limit } ordinary characters.
friend-error-rate-limited = Too many requests came from your network. Wait a moment.
friend-error-storage-unavailable = The server can’t save games just now. Try again soon.
friend-error-storage-full = The server has no space left to save games. Try again later.
friend-error-server-full = The server is full. Try again later.
friend-error-room-full = Someone else took the seat first. You can watch.
friend-error-room-not-found = This room no longer exists.
friend-error-no-seat = The server does not know your seat in this room. Its private link may have been replaced.
friend-error-out-of-turn = It was not your turn.
friend-error-stale = The game had already moved on.
friend-error-wrong-phase = That can’t be done at this point of the game.
friend-error-illegal-move = That move can no longer be played.
friend-error-other = The server refused the request ({ $code }).
