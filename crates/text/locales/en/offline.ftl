# Using the site without a network.

offline-heading = Use it offline
offline-checking = Checking what is saved on this device…
offline-ready = The game for two and the guide already work without a network. Save the rest to play the computer, solve puzzles, analyse and review as well.
offline-saving = Saving. Please keep this page open.
offline-saved = Everything is saved on this device. Only playing a friend by link needs a network.
offline-network = Saving stopped, because a file did not arrive. Check your connection, then go on from where it stopped.
offline-quota = Saving stopped, because this device has no room left. Free some space, then go on from where it stopped.
offline-insecure = The site cannot be saved from this address: browsers allow that only over HTTPS or on localhost. Everything else works while you are connected.
offline-refused = This browser does not let the site be saved. A private window or blocked site data may be the cause. Everything else works while you are connected.
offline-progress = Saved so far
offline-button-save = Save everything ({ $megabytes } MB)
offline-button-resume = Go on saving ({ $megabytes } MB left)
offline-button-retry = Try again
offline-button-saving = Saving…
offline-button-saved = Saved
offline-install = Install as an app
offline-install-by-hand = To install it as an app, choose Share, then Add to Home Screen. Open the app and save there, since it has storage of its own.

unsaved-title = This page is not saved yet
unsaved-description = The site cannot be reached just now. Once you are connected, press “Save everything” at the foot of My games to use this page offline too.
unreachable-title = Playing a friend needs a network
unreachable-description = The site cannot be reached just now. Two people can still play on this device.
reconnecting-title = The room cannot be reached
reconnecting-description = Your seat and the game are safe. This page goes back into the room by itself once the network returns.
