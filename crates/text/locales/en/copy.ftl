# The sealed copy of a browser’s games and progress.

copy-line-asking = Your games, progress and seats are kept in this browser. Checking the copy on this site’s server…
copy-line-kept =
    { $devices ->
        [one] Your games, progress and seats are kept in this browser, with an encrypted copy on this site’s server.
       *[other] Your games, progress and seats are kept on { $devices } devices, with an encrypted copy on this site’s server.
    }
copy-line-nothing = Your games, progress and seats will be kept in this browser, with an encrypted copy on this site’s server.
copy-line-waiting = Your games, progress and seats are kept in this browser. The latest will be copied to this site’s server once it can be reached.
copy-line-full = The copy on this site’s server has no more space, so your latest games and progress are in this browser only.
copy-line-off = The copy on the server is off, so your games and progress are in this browser only.
copy-line-unavailable = This server keeps no copies, so your games and progress are in this browser only. Export them now and then.
copy-line-static = This site has no server to keep a copy, so your games and progress are in this browser only. Export them now and then.
copy-line-no-cookies = This browser refuses the cookie that a copy needs, so your games and progress are in this browser only.
copy-line-no-storage = This browser’s storage can’t be used just now, so nothing is being copied to the server.
copy-line-newer = A newer version of samok has saved to your copy. Reload the page to catch up.

copy-on = Turn the copy on
copy-cancel = Cancel
copy-close = Close

copy-link = Add a device
copy-link-making = Making a link…
copy-link-text = Scan the code with your other device, or open the link in another browser. It works once, for { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }.
copy-link-typed = Or type { $address }
copy-link-warning = Keep it to yourself. Whoever opens it gets your games, and can play and host as you.
copy-link-expired = The link has expired.
copy-link-again = Make a new link

copy-join-title = Link this device?
copy-join-text = The games, progress and seats on both devices are merged, and stay the same from then on.
copy-join-warning = Go on only if you made this link yourself. Its maker gets all that is kept here.
copy-join-moves = Go on only if you made this link yourself. This device then stops sharing with the ones that it is linked to now. To link them all, make the link here instead.
copy-join-confirm = Link
copy-joined-title = The devices are linked
copy-joined-text = What you play and learn on one now reaches the other.

copy-leave = Remove from this device
copy-leave-title = Remove your things from this device?
copy-leave-text = Your games, progress and seats are removed here, and stay on your other devices. Unfinished games on this device are lost.
copy-leave-confirm = Remove

copy-erase = Turn off and erase the copy
copy-erase-title = Erase the copy on the server?
copy-erase-text = Each device keeps what it has, but they are no longer linked. If a browser is cleared, nothing comes back.
copy-erase-confirm = Erase

copy-failed-offline = The server can’t be reached. Check your connection and try again.
copy-failed-bad-link = This link was used already, or has expired. Make a new one on the other device.
copy-failed-off = The copy has been turned off. Turn it on first.
copy-failed-full = The server has no space for all of your games. Use Export instead.
copy-failed-no-cookies = This browser refuses cookies. Allow them for this site, and try again.
copy-failed-no-storage = This browser’s storage is blocked or full.
copy-failed-newer = Reload the page, and try again.
copy-failed-alone = No other device has your games now, so nothing was removed.
