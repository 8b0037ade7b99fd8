# The command line.

cli-about-samok = Four in a Row: a site to play and learn on, and a command-line tool
cli-about-serve = Serve the game and its guide
cli-about-show = Draw positions and say how each game stands
cli-help-lang = The language of messages, instead of the locale’s
cli-help-listen = IP:PORT, localhost:PORT or PORT. With 0.0.0.0:8080 phones on your network can connect
cli-help-positions = Columns 1 to 7 in the order played, such as 4453, or start. With none, standard input is read
cli-help-file = Read positions from a file, one a line
cli-help-json = Print one JSON object a position

## Reading positions

cli-prompt = Type moves such as 4453, one game a line. Ctrl-C quits.
cli-place-line = line { $number }
cli-place-argument = argument { $number }
cli-note-label = read as the one move { $first } with a label. For both moves, write { $first }{ $second }
cli-note-arguments = each argument is a game of its own. For one game, write { $moves }
cli-no-such-column = move { $ply }: there is no column { $column }
cli-not-a-digit = move { $ply }: “{ $found }” is not a column. Write moves as digits 1 to 7, such as 4453
cli-column-full = move { $ply }: column { $column } is full
cli-game-over = move { $ply }: the game ended at move { $last }
cli-zero = move { $ply }: there is no column 0. Columns are 1 to 7; if yours count from 0, add 1 to each. Stopping here, since the other lines may count from 0 too
cli-empty-argument = it is empty. For the empty board, write start
cli-line-too-long = longer than the limit of { $limit } bytes
cli-cannot-read = cannot read { $path }: { $cause }
cli-cannot-write = cannot write the output: { $cause }

## show

cli-show-turn = Player { $player } ({ $stone }) to move
cli-show-won = Player { $player } ({ $stone }) wins: { $cells }
cli-show-draw = Draw

## serve

cli-serve-ready = samok is ready at { $url }
cli-serve-loopback = Only this computer can connect. For a phone on the same network, restart with --listen 0.0.0.0:{ $port }
cli-serve-network = From a phone on the same network: { $url } ({ $interface })
cli-serve-no-network = This computer has no network address yet, so a phone cannot connect.
cli-serve-stop = Press Ctrl-C to stop.
cli-serve-bad-address = cannot listen on “{ $address }”. Give --listen a port (8080) or an IP address and a port (0.0.0.0:8080)
cli-serve-port-taken = port { $port } is already in use. Stop the program that has it, or pick another: --listen { $other }
cli-serve-port-forbidden = no permission to use port { $port }. Pick another: --listen { $other }
cli-serve-foreign-address = { $address } is not an address of this computer. To listen on all of its own: --listen 0.0.0.0:{ $port }
cli-serve-failed = cannot serve on { $address }: { $cause }

## solve

cli-about-solve = Give the exact score of positions, for the player to move
cli-help-all = Score each of the seven columns; - marks a full one
cli-help-weak = Only tell win (1), draw (0) or loss (-1), which is quicker
cli-help-line = Add the moves of a best game to the end
cli-help-no_book = Search without the opening book
cli-help-threads = How many threads search. With none given, one for each core
cli-help-memory = The size of the search table, in MiB
cli-help-portable = Use no vector instructions. The scores are the same
cli-bad-threads = --threads takes a whole number from { $least } to { $most }, not “{ $found }”
cli-bad-memory = --memory takes a whole number of MiB from { $least } to { $most }, not “{ $found }”
cli-no-memory = cannot reserve { $memory } MiB of memory. Give --memory a smaller number
cli-no-thread = cannot start a thread: { $cause }. Give --threads a smaller number
cli-progress = { $done }/{ $total } done · { $seconds } s · { $nodes } nodes
