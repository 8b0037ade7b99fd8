# What every page shares.

site-name = samok
language-name = English
skip-to-content = Skip to the content
nav-label = Main
nav-game = Play
nav-guide = Guide

not-found-title = Page not found
not-found-description = The address may have changed, or it may be mistyped.
not-found-action = Play a game
