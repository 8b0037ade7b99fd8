# What every page shares.

site-name = samok
site-locale = en_GB
site-picture = A Four in a Row board, on which Red has lined up four stones
site-picture-game = The Four in a Row board after the moves { $moves }
site-picture-board = A Four in a Row board that was set up
language-name = English
skip-to-content = Skip to the content
nav-label = Main
nav-pages-label = Pages of this section
nav-section-play = Play
nav-section-learn = Learn
nav-section-puzzles = Puzzles
nav-section-games = My games
nav-game = Two players
nav-guide = Guide
nav-learn = Course
nav-openings = Openings
nav-today = Today
nav-games = Kept games
nav-puzzles = Mixed
nav-puzzles-daily = Daily
nav-puzzles-streak = Streak
nav-worksheet = Worksheet

busy-title = Please wait a moment
busy-description = Too many requests have come at once. Try again in a few seconds. Your games are safe.
not-found-title = Page not found
not-found-description = The address may have changed, or it may be mistyped.
not-found-action = Play a game

load-needs-script = Turn on JavaScript in your browser to use this page. The guide can be read without it.
load-read-guide = Read the guide
load-old = This browser is too old for this page, or has WebAssembly turned off. The page needs Safari { $safari }, Chrome { $chrome }, Firefox 98 or a later one.
load-failed = The page could not be loaded. Check your connection.
load-slow = The page still hasn’t loaded. Check your connection.
load-again = Try again
